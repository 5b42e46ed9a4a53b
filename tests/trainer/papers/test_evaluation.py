import json
import os
import shutil
import sys
from html.parser import HTMLParser

import numpy as np
import pytest
from dictui.trainer.data.pairs import read_pairs
from dictui.trainer.evaluation.pairwise import compare
from dictui.trainer.export.paper_run import load_runs

from dictui.cli.judge import ask
from dictui.errors import InputError

RUDE = "<script>alert(1)</script> [/bold] $\\frac$ \x1b[31m"


@pytest.fixture(scope="module")
def test_set(toy):
    return toy / "test.codwoe.json"


@pytest.fixture(scope="module")
def seeds(trained):
    return [trained("paper-codwoe"), trained("paper-codwoe", "seed=1")]


@pytest.fixture
def rewritten(test_set, tmp_path):
    def rewritten(name, change):
        records = json.loads(test_set.read_text())
        (tmp_path / name).write_text(json.dumps(list(map(change, records))))
        return tmp_path / name

    return rewritten


def test_a_run_is_scored_in_both_tracks_beside_the_nonsense(
    evaluate, test_set, seeds, bert, monkeypatch
):
    monkeypatch.setenv("MOVERSCORE_MODEL", str(bert))
    (scores,) = evaluate(test_set, "--run", seeds[0], "--mover", "--json")[str(test_set)].values()
    for measure in ("corpus BLEU", "ROUGE-L", "sense-BLEU", "lemma-BLEU", "MoverScore"):
        assert scores["definition modelling"][measure] > scores["nonsense n-grams"][measure]
    assert scores["reverse dictionary"]["cosine"] > 0.8
    assert scores["cosine by group"].keys() == scores["lemma-BLEU by group"].keys()


def test_a_word_without_a_vector_is_left_out_and_counted(evaluate, trained, tmp_path):
    (tmp_path / "test.tsv").write_text(
        "a red cat that runs .\tred cat runs\na thing that nobody has ever seen\tzzxq\n"
    )
    lines = evaluate(tmp_path / "test.tsv", "--run", trained("paper-hill")).splitlines()
    assert {"cases 1", "left out for want of a vector 1"} <= {" ".join(s.split()) for s in lines}


def test_blind_files_give_a_submission_for_each_track(evaluate, rewritten, seeds, tmp_path):
    revdict = rewritten("a.json", lambda record: {key: record[key] for key in ("id", "gloss")})
    defmod = rewritten("b.json", lambda record: {key: record[key] for key in ("id", "sgns")})
    evaluate(revdict, defmod, "--run", seeds[0], "--submit", tmp_path / "out")
    vectors, glosses = (json.loads(path.read_text()) for path in sorted(tmp_path.glob("out/*")))
    ids = [pair.id for pair in read_pairs(revdict)]
    assert [(record["id"], len(record["sgns"])) for record in vectors] == [(i, 16) for i in ids]
    assert [(record["id"], record["gloss"][:2]) for record in glosses] == [(i, "a ") for i in ids]


def test_an_ensemble_is_the_mean_of_its_members_vectors(evaluate, test_set, seeds, tmp_path):
    runs = [f"--run={run}" for run in seeds]
    report = evaluate(test_set, *runs, "--ensemble", "--submit", tmp_path, "--json")
    mean, *members = (
        [pair.vectors["sgns"] for pair in read_pairs(path)]
        for path in sorted(tmp_path.glob("*.revdict.json"))
    )
    assert np.allclose(mean, np.mean(members, axis=0), atol=1e-5)
    *errors, together = (run["reverse dictionary"]["MSE"] for run in report[str(test_set)].values())
    assert together < np.mean(errors)


def test_the_report_stands_alone_and_shows_data_as_text(evaluate, rewritten, seeds, tmp_path):
    rude = rewritten("rude.json", lambda record: record | dict.fromkeys(("word", "pos"), RUDE))
    run = shutil.copytree(seeds[0], tmp_path / "_$x$ & y")
    printed = evaluate(rude, "--run", run, "--run", seeds[1], "--html", tmp_path / "report.html")
    tags, texts = [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = lambda text: texts.append(text.strip())
    parser.feed((tmp_path / "report.html").read_text(encoding="utf-8"))
    images = [attributes["src"] for tag, attributes in tags if tag == "img"]
    assert len(images) == 5 + 2  # a curve for each loss, and a PCA for each run
    assert all(image.startswith("data:image/svg+xml") for image in images)
    assert not {"script", "link"} & {tag for tag, _ in tags}
    assert {RUDE, run.name, "ranking score", read_pairs(rude)[0].gloss} <= set(texts)
    assert "[/bold]" in printed and "\x1b" not in printed


@pytest.mark.parametrize(
    ("recipe", "options", "cause"),
    [
        (None, ["--html", "report.html"], "name one with --run"),
        ("paper-codwoe", ["--reference"], "--compare"),
        ("paper-codwoe", ["--ensemble"], "two or more runs"),
        ("paper-codwoe", ["--compare", "answers.json"], "--run twice"),
        ("paper-codwoe-baseline", ["--track", "defmod"], "not trained for this track"),
        ("paper-hill", ["--submit", "out"], "sgns, char or electra"),
    ],
)
def test_options_that_cannot_work_are_refused(evaluate, trained, test_set, recipe, options, cause):
    with pytest.raises(InputError, match=cause):
        evaluate(test_set, *(["--run", trained(recipe)] if recipe else []), *options)


@pytest.fixture(scope="module")
def candidates(trained):
    return load_runs([trained("paper-codwoe"), trained("paper-codwoe", "steps=10")])


def test_a_comparison_is_blind_and_resumes_where_it_stopped(candidates, toy, tmp_path):
    pairs, answers = read_pairs(toy / "train.codwoe.json"), tmp_path / "answers.json"
    asked, choices = [], []

    def judge(place, prompt, definitions):
        asked.append(place)
        if len(asked) == 4:
            raise KeyboardInterrupt
        fits = [len(set(prompt.split()) & set(text.split())) for text in definitions]
        choices.append(fits.index(max(fits)))
        return choices[-1]

    with pytest.raises(KeyboardInterrupt):
        compare(candidates, pairs, True, answers, judge)
    good, bad, same, left = compare(candidates, pairs, True, answers, judge).values()
    assert asked[3] == asked[4] and len(asked) == len(set(asked)) + 1
    assert (good + bad + same, left) == (80, 0)
    assert good > 70 and set(choices) == {0, 1}


def test_answers_are_never_overwritten_by_another_comparison(candidates, test_set, tmp_path):
    pairs, answers = read_pairs(test_set), tmp_path / "answers.json"
    compare(candidates, pairs, False, answers, lambda *_: 0)
    for contents, cause in [
        (answers.read_text(), "another comparison"),
        ('{"format": 2}', "newer dictui"),
        ("my notes", "not a file of answers"),
    ]:
        answers.write_text(contents)
        with pytest.raises(InputError, match=cause):
            compare(candidates, pairs, True, answers, lambda *_: 0)
        assert answers.read_text() == contents


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
def test_the_judge_is_asked_until_the_answer_is_a_choice(monkeypatch, capsys):
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "wb", buffering=0) as keys, os.fdopen(terminal) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        keys.write(b"both\n2\nq\n")
        assert [ask("1 of 2", RUDE, ["this", RUDE]) for _ in range(2)] == [1, None]
    shown = capsys.readouterr()
    assert not shown.out and "  1  this" in shown.err and "\x1b" not in shown.err
