import json

import pytest
from dictui.trainer.data.splits import Split
from dictui.trainer.evaluation.unknown_words import read_unknown_cases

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
    assert (guesses["cases"] > 0, guesses["circular"]) == (True, 0)


def test_development_and_test_words_are_apart(dictionary, wiktionary):
    development, test = (
        {case.word for case in read_unknown_cases(dictionary, wiktionary, split)}
        for split in (Split.DEVELOPMENT, Split.TEST)
    )
    assert development and test and not development & test


@pytest.mark.parametrize("name", ["missing.tsv", "missing.data.xml", "notes.txt"])
def test_a_file_that_cannot_be_scored_is_named(dictui, name):
    result = dictui("eval", name)
    assert result.returncode == 2
    assert name in result.stderr
