import pytest

from dictui import Dictionary, InputError
from dictui.core import source
from dictui.view.entry import definition_lines


@pytest.fixture
def words(stocked):
    return Dictionary()


def found(findings):
    return [candidate.word for candidate in findings.candidates]


def sources(definition):
    return [sense.source for sense in definition.senses]


@pytest.mark.parametrize(
    ("description", "term"),
    [
        ("an unreliable test that gives different results each run", "flake"),
        ("combine commits together", "glorp"),
        ("a giant transparent sphere that you tumble downhill inside", "zorb"),
    ],
)
def test_a_term_is_found_from_other_words(words, description, term):
    assert term in found(words.find(description, 3))


def test_a_glossary_leaves_other_searches_alone(words):
    assert found(words.find("fear of heights"))[0] == "acrophobia"
    assert found(words.find("baby cat")).count("kitten") == 1


def test_an_added_sense_is_generated_from_and_verified(words):
    shown = words.define("glorped", "I glorped them").shown
    assert shown.verified and "commits" in shown.text


def test_duplicates_are_listed_once_unless_one_is_asked_for(words):
    assert "team" not in sources(words.define("kitten"))
    assert sources(words.define("kitten", sense="team:kitten:noun:1"))[0] == "team"


def test_forms_spelling_and_completion_cover_added_words(words):
    assert words.define("zorbim").senses[0].lemma == "zorb"
    assert words.define("quuxen").senses[0].definition == "plural of quux"
    assert "yak shave" in words.define("yak shaev").suggestions
    assert words.complete("glorp") == "glorp"
    assert str(definition_lines(words.define("c++", pos="noun"), None)[0]) == "c++"
    assert sources(words.define("c++")) == ["team", "dictui"]


def test_filters_cover_every_dictionary(words):
    assert {"zorb", "sorb"} <= set(found(words.find("", 50, pattern="?orb")))
    assert found(words.find("", 5, pattern="paraplu*")) == ["parapluie"]
    assert found(words.find("", 5, rhymes="cake", syllables=1, source="team")) == ["flake"]


def test_an_added_slur_is_held_back(words):
    assert "zorbhead" not in found(words.find("a person who rolls down hills", 100))
    assert "zorbhead" in found(words.find("a person who rolls down hills", 100, offensive=True))


def test_another_language_is_looked_up_but_not_ranked(words):
    last = words.define("chat", "le chat miaule et chasse les souris").senses[-1]
    assert (last.source, last.score) == ("fr", 0)
    assert words.define("parapluie", "un parapluie").shown is None
    assert "parapluie" not in found(words.find("objet pour se protéger de la pluie", 1000))
    with pytest.raises(InputError, match="cannot search fr by meaning"):
        words.find("rain", source="fr")


def test_a_large_dictionary_without_an_index_is_named_and_still_defines(stocked, monkeypatch):
    monkeypatch.setattr(source, "_MAX_INDEXED_ON_DEMAND", 5)
    min(stocked.glob("team.*.faiss")).unlink()
    words = Dictionary()
    assert words.unindexed() == ["team"]
    assert "glorp" not in found(words.find("combine commits together"))
    assert sources(words.define("glorp", "Please glorp your commits"))[0] == "team"


def test_a_glossarys_sense_mostly_wins_where_it_fits_and_only_there(words):
    fits = {
        ("canary", "We shipped the canary to 1% of users before the full rollout"): True,
        ("shepherd", "Her design proposal needs a shepherd to get it through review"): True,
        ("flake", "That test is a flake, so rerun the build"): True,
        ("nit", "Just one nit in the review: the comma"): True,
        ("canary", "The yellow canary sang in its cage"): False,
        ("shepherd", "The shepherd led his sheep down the hill"): False,
        ("flake", "A flake of snow landed on her sleeve"): False,
        ("nit", "The nurse combed a nit out of his hair"): False,
    }
    wins = [fits[query] for query in fits if sources(words.define(*query))[0] == "team"]
    assert (wins.count(True) >= 2, wins.count(False)) == (True, 0)


def test_one_more_entry_moves_no_score_far(dictui, tmp_path):
    def score(size):
        rows = [f"term{n},A made-up thing number {n}\n" for n in range(size - 1)]
        text = "".join(["word,definition\nflake,A test that fails at random\n", *rows])
        assert dictui("add", "-", "--name", "team", stdin=text).returncode == 0
        senses = Dictionary().define("flake", "That test is a flake").senses
        return next(sense.score for sense in senses if sense.source == "team")

    assert score(2001) == pytest.approx(score(2000), abs=0.05)


def test_a_large_dictionarys_rare_word_does_not_lead_a_common_form(stocked, monkeypatch):
    monkeypatch.setattr(source.Source, "size", 100_000)
    lemmas = [sense.lemma for sense in Dictionary().define("went", generate=False).senses]
    assert lemmas[0] == "go" and "went" in lemmas


def test_a_source_limits_both_jobs(words):
    assert sources(words.define("canary", source="team")) == ["team"]
    assert words.define("umbrella", source="team").shown is None
    assert {one.source for one in words.find("a bird", source="team").candidates} == {"team"}
    with pytest.raises(InputError, match="choose from wordnet, dictui, fr, team, wiki"):
        words.find("a bird", source="nowhere")


def test_a_variant_spelling_goes_on_to_the_meaning_and_is_sought_in_every_source(dictui):
    rows = [
        "word,definition",
        "kittin,Alternative spelling of kitten.",
        "selfesteem,Pride",
        "bœuf,Beef",
    ]
    dictui("add", "-", stdin="\n".join(rows))
    define = Dictionary().define
    assert "young domestic cat" in [sense.definition for sense in define("kittin").senses]
    assert set(sources(define("self-esteem"))) == {"stdin", "wordnet"}
    assert all("stdin" in sources(define(word)) for word in ("bœuf", "boeuf"))


def test_a_dictionary_can_be_given_its_home(stocked, monkeypatch, tmp_path):
    monkeypatch.setenv("DICTUI_HOME", str(tmp_path / "elsewhere"))
    assert (Dictionary().has("glorp"), Dictionary(home=stocked.parent).has("glorp")) == (
        False,
        True,
    )


def test_an_accent_counts_only_if_it_is_typed(dictui):
    dictui("add", "-", stdin="word,definition\npâté,A meat paste\npate,The head\npâle,Wan\n")
    find = Dictionary().find
    assert set(found(find(pattern="pâ?e", source="stdin"))) == {"pâté", "pâle"}
    assert found(find(pattern="*é", source="stdin")) == ["pâté"]
    assert len(found(find(pattern="pa?e", source="stdin"))) == 2
