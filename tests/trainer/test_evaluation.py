import json

import pytest
from dictui.trainer.data.cases import unknown_words
from dictui.trainer.data.entries import read_english
from dictui.trainer.data.splits import Split
from dictui.trainer.evaluation.calibration import calibration

SENTENCES = """<corpus><text><sentence>
<wf>The</wf><instance id="a" lemma="bank" pos="NOUN">banks</instance><wf>lend</wf><wf>money</wf>
</sentence><sentence>
<wf>The</wf><wf>river</wf><instance id="b" lemma="bank" pos="NOUN">bank</instance>
</sentence></text></corpus>"""


def test_eval_scores_each_kind_of_file(dictui, tmp_path, wiktionary):
    (tmp_path / "find.tsv").write_text("fear of heights\tacrophobia\nfear of heights\tzzxq\n")
    (tmp_path / "uses.data.xml").write_text(SENTENCES)
    (tmp_path / "uses.gold.key.txt").write_text("a bank%1:14:00::\nb bank%1:17:01::\n")
    result = dictui("eval", "find.tsv", "uses.data.xml", wiktionary, "--json", cwd=tmp_path)
    find, uses, guesses = json.loads(result.stdout).values()
    assert (find["accuracy at 1"], find["median rank"], find["rank deviation"]) == (0.5, 500, 500)
    assert (uses["first sense"], uses["right sense, lemma and POS given"]) == (0.5, 1)
    assert uses["meaning"] > uses["meaning, constant phrase"]
    assert (guesses["cases"] > 0, guesses["offered"]) == (True, 0)  # "zorp18" is no word


def test_development_and_test_words_are_apart(dictionary, wiktionary):
    development, test = (
        {case.word for case in unknown_words(read_english(wiktionary), split, dictionary.has)}
        for split in (Split.DEVELOPMENT, Split.TEST)
    )
    assert development and test and not development & test


@pytest.mark.parametrize("name", ["missing.tsv", "missing.data.xml", "notes.txt"])
def test_a_file_that_cannot_be_scored_is_named(dictui, name):
    result = dictui("eval", name)
    assert result.returncode == 2
    assert name in result.stderr


def test_eval_scores_lookups_and_requests_by_kind(dictui, tmp_path):
    (tmp_path / "my.lookups.tsv").write_text(
        "plain\tThe river *bank* was muddy\tbank\ta slope\tbank%1:17:01::\n"
        "recent\tThe *bank* lent money\tbank\tnot listed\t\n"
    )
    (tmp_path / "my.requests.tsv").write_text("terse\tfear of heights\tzzxq|acrophobia\n")
    result = dictui("eval", "my.lookups.tsv", "my.requests.tsv", "--json", cwd=tmp_path)
    lookups, requests = json.loads(result.stdout).values()
    assert (lookups["first sense is right, plain"], lookups["first sense is right, recent"]) == (
        1,
        0,
    )
    assert (lookups["right sense is listed"], requests["accuracy at 10, terse"]) == (0.5, 1)


def test_calibration_sets_scores_against_how_often_they_are_right():
    scores = calibration([(0.95, True), (0.95, False), (0.5, True), (0.5, False)])
    assert list(scores.values()) == pytest.approx([0.5, 0.5, 0.225])
