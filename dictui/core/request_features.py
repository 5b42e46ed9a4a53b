"""The evidence for each word that could answer a request. Each kind has a ranker of its own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from dictui.core.filters import Allowed
from dictui.core.readings import Reading
from dictui.core.requests import Kind, Register, Request
from dictui.core.senses import rank_alone, rank_in_context
from dictui.core.sources import Sources
from dictui.core.word_features import Shortlist, shortlist_near
from dictui.lexicon.entries import Pos, Sense
from dictui.lexicon.morphology import fold, words_of
from dictui.model import passages
from dictui.model.graphs import Floats

Weighted = list[tuple[Sense, float]]
Links = dict[str, dict[str, float]]  # for each kind of link, the weight of each folded word

_MAX_SENSES = 6
_LINKS = ("synonym", "similar", "broader", "narrower", "family", "antonym")
_STEM = 5  # letters that relatives share


def request_shortlist(
    sources: Sources, request: Request, allowed: Allowed, depth: int
) -> Shortlist:
    encoder, word = sources.model.encoder, fold(request.word)
    senses = _senses(sources, request)
    links = _links(sources, senses)
    if request.sentence:
        embeddings = {"blank": encoder.embed(passages.of_blank(request.sentence.parts))}
    else:
        embeddings = {"word": encoder.embed(passages.of_word(word))}
    if senses:
        embeddings["sense"] = _mean_meaning(sources, senses)
        embeddings["negation"] = encoder.embed(passages.of_description(f"not {word}"))
    if request.kind is Kind.OPPOSITE:
        links, embeddings["antonym"] = _with_opposites(
            sources, senses, links, embeddings["negation"]
        )
    if request.kind is Kind.REPLACE and request.sentence:
        embeddings["use"] = encoder.embed(request.sentence.parts)

    centre = next(embeddings[name] for name in ("antonym", "sense", "blank") if name in embeddings)
    phrase = request.sentence.text if request.sentence and not senses else word
    wanted = [name for name in links if ("antonym" in name) == (request.kind is Kind.OPPOSITE)]
    invited = {other for name in wanted for other in links[name]}
    near = shortlist_near(sources.model, centre, phrase, allowed, depth, invited)

    words, codes, vectors = _columns(near, allowed)
    lemmas = {word, *(fold(sense.lemma) for sense, _ in senses)}
    stems = tuple(lemma[:_STEM] for lemma in lemmas if lemma)
    pos_weights = np.zeros(len(Pos))
    for sense, weight in senses:
        pos_weights[sense.synset.pos.code] += weight
    before = words_of(request.sentence.parts[0])[-1:] if request.sentence else []
    features = {
        **near.features,
        **{f"{name} cosine": 10 * vectors @ one for name, one in embeddings.items()},
        **{name: [weights.get(w, 0.0) ** 0.5 for w in words] for name, weights in links.items()},
        "same pos": pos_weights[codes],
        "same word": [w in lemmas for w in words],
        "same stem": [w.startswith(stems) for w in words],
        "holds word": [bool(word) and word in w for w in words],
        "length": np.log([len(w) for w in words]),
        "frequency gain": near.features["frequency"] - sources.english.zipf(word),
        "wrong article": [before == ["a" if w[0] in "aeiou" else "an"] for w in words],
        "verb": codes == Pos.VERB.code,
        "formal": request.register is Register.FORMAL,
        "simple": request.register is Register.SIMPLE,
    }
    features["frequency gain if formal"] = features["frequency gain"] * features["formal"]
    features["frequency gain if simple"] = features["frequency gain"] * features["simple"]
    return near._replace(features=features)


def _senses(sources: Sources, request: Request) -> Weighted:
    """The word's likeliest, with weights that sum to 1."""
    if not request.word:
        return []
    everywhere, sentence = sources.everywhere(), request.sentence
    spans = sentence.spans if sentence else ()
    readings = [Reading(sense, spans) for sense in everywhere.look_up(request.word)]
    if sentence:
        ranked = rank_in_context(everywhere, sentence, readings, is_pos_given=False)
    else:
        ranked = [
            one._replace(score=one.score**2)
            for one in rank_alone(everywhere, request.word, readings)
        ]
    total = sum(score for _, score in ranked[:_MAX_SENSES]) or 1.0
    return [(reading.sense, score / total) for reading, score in ranked[:_MAX_SENSES]]


def _links(sources: Sources, senses: Weighted) -> Links:
    links: Links = {name: defaultdict(float) for name in (*_LINKS, "antonym of synonym")}
    for sense, weight in senses:
        for name, word in dict.fromkeys(_linked(sources, sense)):
            links[name][fold(word)] += weight
    return links


def _linked(sources: Sources, sense: Sense) -> Iterator[tuple[str, str]]:
    yield from (("synonym", word) for word in sense.synonyms)
    for _, kind, lemma, word in sources.of_sense(sense).lexicon.relations([sense.synset.id]):
        if lemma in ("", sense.lemma):
            yield kind, word
        elif kind == "antonym":
            yield "antonym of synonym", word


def _with_opposites(
    sources: Sources, senses: Weighted, links: Links, negation: Floats
) -> tuple[Links, Floats]:
    """The links with the antonyms' own, and where the opposite meaning lies."""
    antonyms: dict[str, float] = defaultdict(float)
    near = sorted({**links["similar"], **links["synonym"]}.items(), key=lambda pair: -pair[1])
    indirect = _links(sources, _nearest_senses(sources, near[:10], senses))["antonym"]
    for share, weights in (
        (1.0, links["antonym"]),
        (0.3, links["antonym of synonym"]),
        (0.1, indirect),
    ):
        for word, weight in weights.items():
            antonyms[word] += share * weight
    opposite = _nearest_senses(sources, list(antonyms.items()), senses)
    own = _links(sources, opposite)
    more = {f"{name} of antonym": own[name] for name in ("synonym", "similar")}
    centre = negation + 2 * _mean_meaning(sources, opposite) if opposite else negation
    return {**links, **more, "antonym of neighbour": indirect}, centre / np.linalg.norm(centre)


def _nearest_senses(
    sources: Sources, words: Sequence[tuple[str, float]], senses: Weighted
) -> Weighted:
    """Each word in its sense that is nearest to these, with its weight."""
    centre, nearest = _mean_meaning(sources, senses), []
    for word, weight in words:
        if own := sources.english.senses([word]):
            nearest.append((own[int((sources.vectors(own).meanings @ centre).argmax())], weight))
    return nearest


def _mean_meaning(sources: Sources, senses: Weighted) -> Floats:
    weights = np.array([weight + 1e-6 for _, weight in senses], dtype=np.float32)
    total = weights @ sources.vectors([sense for sense, _ in senses]).meanings
    mean: Floats = total / np.linalg.norm(total)
    return mean


def _columns(near: Shortlist, allowed: Allowed) -> tuple[list[str], "np.ndarray", Floats]:
    """The word, part of speech and meaning of each sense in a shortlist."""
    words, codes, vectors = [], [], []
    for owner, source in enumerate(allowed):
        assert source.index, "only indexed sources are searched"
        rows, columns = near.senses[near.owners == owner], source.columns
        words += source.lexicon.words_at(columns.word[rows].tolist())
        codes.append(columns.pos[rows])
        vectors.append(source.index.meanings.vectors(columns.synset[rows].tolist()))
    return words, np.concatenate(codes), np.concatenate(vectors)
