"""Turn the lexicons and the user's data into one corpus."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, islice

from dictui.lexicon.entries import DICTUI, Pos, Sense, Synset
from dictui.lexicon.function_words import FUNCTION_WORDS
from dictui.lexicon.lookup import all_forms, look_up, stems
from dictui.lexicon.matching import Matcher
from dictui.lexicon.morphology import fold
from dictui.lexicon.occurrences import Marked, Occurrence, mentions
from dictui.lexicon.store import Lexicon
from dictui.lexicon.tokens import tokens_of
from dictui.model import passages

from . import wording
from .entries import Defined, read_english
from .examples import Corpus, DecoderExample, Description, Use
from .files import DataFiles
from .semcor import Tagged, read_semcor, read_tagged
from .splits import Split, is_development, split_of_word

_CHATTY_SHARE = 0.08
_POS_GIVEN_SHARE = 0.25
_DISGUISED_SHARE = 0.3
_FULL_WEIGHT_USES = 30  # a sense with more tagged uses than this has each drawn less often
_MIN_BLANK_SENTENCE = 40  # characters; a shorter one points to no word
_MAX_EXAMPLES = 3
_FRAGMENTS = 3  # of each gloss


def build_corpus(lexicons: Sequence[Lexicon], files: DataFiles, every: int = 1) -> Corpus:
    """Read all sources, taking one record in `every`. The result depends on nothing else."""
    builder = _Builder(lexicons)
    for folder in files.semcor:
        builder.add_tagged(list(islice(read_semcor(folder), 0, None, every)), "semcor")
    for path in files.tagged:
        builder.add_tagged(list(islice(read_tagged(path), 0, None, every)), "tagged")
    for path in files.dictionaries:
        for entry in islice(read_english(path), 0, None, every):
            builder.add_entry(entry)
    for senses in builder.by_synset[::every]:
        builder.add_synset(senses)
        for sense in senses:
            builder.add_wording(sense)
    return builder.corpus


def build_own_corpus(lexicon: Lexicon, every: int = 1) -> Corpus:
    """A corpus from a dictionary alone. Parts of its glosses stand in for queries and sentences."""
    builder = _Builder([lexicon])
    for senses in builder.by_synset[::every]:
        builder.add_synset(senses)
        builder.add_fragments(senses)
    return builder.corpus


class _Builder:
    def __init__(self, lexicons: Sequence[Lexicon]) -> None:
        lexicon, *others = lexicons
        self._lexicon, self._lexicons = lexicon, {one.name: one for one in lexicons}
        self._chance, self._matcher = random.Random(0), Matcher(Lexicon())
        self._senses = {sense.key: sense for one in lexicons for sense in one.all_senses()}
        self._words = list(dict.fromkeys(word for one in lexicons for word in one.words()))
        self._word_ids = {word: place for place, word in enumerate(self._words)}
        sizes = (one.count("synset") for one in lexicons)
        self._first_synsets = dict(zip(self._lexicons, accumulate(sizes, initial=0), strict=False))
        self._look_up = cache(lambda word: look_up(lexicon, word, others))
        self._forms = cache(lambda word: all_forms(lexicon, word, self._look_up(word)))
        self._stems = cache(lambda word: stems(lexicon, fold(word)))
        by_synset = defaultdict(list)
        word_synsets: list[list[int]] = [[] for _ in self._words]
        for sense in self._senses.values():
            by_synset[self._id(sense)].append(sense)
            word_synsets[self._word_ids[fold(sense.lemma)]].append(self._id(sense))
        self.by_synset = list(by_synset.values())
        self.corpus = Corpus(
            synsets=[passages.of_synset(senses[0].synset) for senses in self.by_synset],
            synset_pos=[senses[0].synset.pos for senses in self.by_synset],
            words=[passages.of_word(word) for word in self._words],
            word_synsets=word_synsets,
        )

    def add_synset(self, senses: Sequence[Sense]) -> None:
        commonest = max(senses, key=lambda sense: sense.count)
        synset, id = commonest.synset, self._id(commonest)
        source = DICTUI if commonest.source == DICTUI else "wordnet"
        self._reword(synset, source, min(1.0 + sum(sense.count for sense in senses), 6.0), id)
        if clauses := wording.clauses(synset.gloss):
            self._describe(clauses[0], "wordnet", commonest.lemma, synset.pos, id)
        contexts = []
        for example in synset.examples:
            for sense in senses:
                if found := self._locate(sense.lemma, example):
                    self._use_in_sentence(found, sense, source)
                    contexts.append((sense.lemma, found.parts))
                    break
        for lemma, context in contexts[:_MAX_EXAMPLES] or [(commonest.lemma, ())]:
            self._guess(lemma, synset.pos, context, synset.gloss, source)

    def add_fragments(self, senses: Sequence[Sense]) -> None:
        synset = senses[0].synset
        for _ in range(_FRAGMENTS if synset.gloss else 0):
            sense, words = self._chance.choice(senses), wording.fragment(synset.gloss, self._chance)
            text, cut = " ".join(words), self._chance.randint(0, len(words))
            self._describe(
                text, "fragments", sense.lemma, synset.pos, self._id(sense), synset.gloss
            )
            context = (" ".join([*words[:cut], ""]), sense.lemma, " ".join(["", *words[cut:]]))
            self._use(context, sense, "fragments", document=synset.gloss)

    def add_wording(self, sense: Sense) -> None:
        """The model-written descriptions and sentences."""
        synset = sense.synset
        (descriptions,) = self._lexicons[sense.source].descriptions([sense.row])
        for text in filter(None, [*descriptions, synset.plain]):
            self._describe(text, "everyday", sense.lemma, synset.pos, self._id(sense))
        for text in descriptions[1:2]:
            if not is_development(text):
                self._use(passages.of_hint(sense.lemma, text), sense, "hints")
        for sentence in sense.sentences:
            if found := self._locate(sense.lemma, sentence):
                self._use_in_sentence(found, sense, "everyday")
                if not is_development(sentence):
                    self._guess(sense.lemma, synset.pos, found.parts, synset.gloss, "everyday")

    def add_entry(self, entry: Defined) -> None:
        is_known = bool(self._look_up(entry.word))
        if fold(entry.word) in self._word_ids and not entry.obsolete:
            for clause in wording.clauses(entry.gloss)[:2]:
                self._describe(clause, "wiktionary", entry.word, entry.pos, None, entry.gloss)
        if split_of_word(entry.word) is Split.TRAIN and not is_development(entry.gloss):
            self._reword(Synset(-1, entry.pos, (entry.word,), entry.gloss, (), ""), "wiktionary", 1)
        located = [self._locate(entry.word, example) for example in entry.examples]
        source = "wiktionary" if is_known else "unlisted"
        for context in [found.parts for found in located if found][:_MAX_EXAMPLES] or [()]:
            self._guess(entry.word, entry.pos, context, entry.gloss, source)

    def add_tagged(self, uses: Sequence[Tagged], source: str) -> None:
        documents: dict[str, Counter[str]] = defaultdict(Counter)
        for use in uses:
            documents[use.document][use.keys[0]] += 1
        totals = Counter(use.keys[0] for use in uses)
        for use in uses:
            if sense := self._senses.get(use.keys[0]):
                weight = min(1.0, (_FULL_WEIGHT_USES / totals[sense.key]) ** 0.5)
                own = documents[use.document] if source == "semcor" else None
                self._use(use.context, sense, source, weight, use.document, own)

    def _id(self, sense: Sense) -> int:
        return self._first_synsets[sense.source] + sense.synset.id

    def _locate(self, word: str, sentence: str) -> Occurrence | None:
        return self._matcher.locate(word, (), sentence)

    def _use_in_sentence(self, found: Occurrence, sense: Sense, source: str) -> None:
        """A reader marks one word of a phrase, so that word too must lead to the phrase's sense."""
        words = [
            Occurrence(found.text, ((token.start, token.end),))
            for token in tokens_of(found.text)
            if found.overlaps([(token.start, token.end)]) and token.folded not in FUNCTION_WORDS
        ]
        marked = [found, self._chance.choice(words)] if " " in sense.lemma and words else [found]
        if len(found.spans) == 1 and len(found.text) >= _MIN_BLANK_SENTENCE:
            word, pos = self._word_ids[fold(sense.lemma)], sense.synset.pos
            blank, held_out = passages.of_blank(found.parts), is_development(found.text)
            if fold(sense.lemma) not in FUNCTION_WORDS:
                example = Description(blank, "blanks", 1.0, held_out, word, pos, self._id(sense))
                self.corpus.descriptions.append(example)
        for one in marked:
            around = self._matcher.phrases_around(one, self._lexicons.values())
            phrases = [other for match in around for other in self._look_up(match.phrase)]
            self._use(one.parts, sense, source, phrases=phrases)

    def _describe(
        self, text: str, source: str, lemma: str, pos: Pos, synset: int | None, whole: str = ""
    ) -> None:
        word = self._word_ids[fold(lemma)]
        has_pos = any(self.corpus.synset_pos[s] is pos for s in self.corpus.word_synsets[word])
        if has_pos and not mentions(self._forms(lemma), text):
            held_out = is_development(whole or text)
            if self._chance.random() < _CHATTY_SHARE and self._lexicon.about.language == "en":
                text = wording.chatty(text, self._chance)
            passage = passages.of_description(text)
            self.corpus.descriptions.append(
                Description(passage, source, 1.0, held_out, word, pos, synset)
            )

    def _use(
        self,
        context: Marked,
        sense: Sense,
        source: str,
        weight: float = 1.0,
        document: str = "",
        own_counts: Counter[str] | None = None,
        phrases: Sequence[Sense] = (),
    ) -> None:
        # The lexicon's counts come from SemCor. Leaving out a document's own tags makes them
        # only as good a guide to that document as they are to new text.
        counts: dict[int, int] = defaultdict(int)
        others = [*self._look_up(" ".join(context[1::2]).lower()), *phrases]
        for other in {one.key: one for one in (sense, *others)}.values():
            counts[self._id(other)] += max(
                0, other.count - (own_counts[other.key] if own_counts else 0)
            )
        held_out = is_development(document or "".join(context))
        weight *= 1.0 if len(counts) > 1 else 0.2
        self.corpus.uses.append(
            Use(context, source, weight, held_out, self._id(sense), tuple(counts.items()))
        )

    def _reword(self, synset: Synset, source: str, weight: float, id: int | None = None) -> None:
        forms = {form for lemma in synset.lemmas for form in self._forms(lemma)}
        if text := wording.concise(synset.gloss, forms) or wording.concise(synset.gloss, ()):
            # Every built-in sense is trained on, because users will ask for those very senses.
            held_out = id is None and is_development(synset.lemmas[0] + text)
            passage = passages.of_synset(synset)
            self.corpus.rewordings.append(
                DecoderExample(passage, source, weight, held_out, text, id)
            )

    def _guess(self, word: str, pos: Pos, context: Marked, gloss: str, source: str) -> None:
        split = split_of_word(word)
        text = wording.concise(gloss, self._forms(word))
        if split is Split.TEST or text is None or is_development(gloss):
            return
        variants = [(word, context)]
        if len(context) == 3 and split is Split.TRAIN and self._chance.random() < _DISGUISED_SHARE:
            # Under a made-up name, a word can be defined only from its sentence.
            name = self._made_up_word()
            variants.append((name, (context[0], name, context[2])))
        for name, sentence in variants:
            given = pos if self._chance.random() < _POS_GIVEN_SHARE else None
            passage = passages.of_unknown(name, self._stems(name), given, sentence)
            weight = 2.0 if sentence else 1.0
            held_out = split is Split.DEVELOPMENT
            self.corpus.guesses.append(DecoderExample(passage, source, weight, held_out, text))

    def _made_up_word(self) -> str:
        first, second = (word.split()[0] for word in self._chance.sample(self._words, 2))
        return first[:3] + second[1:][-4:]
