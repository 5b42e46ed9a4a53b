import csv
import subprocess
import sys
from importlib.metadata import version

import pytest

from dictui.notebook.store import Notebook

TEXT = "Chapter 1\n\nThe [b]garrulous\nman sat down.\n\nChapter 2\n\nThey circumambulate it.\n"


@pytest.fixture
def story(tmp_path):
    (tmp_path / "story.txt").write_text(TEXT)
    return tmp_path / "story.txt"


def test_json_has_the_word_its_sentence_and_its_sense(dictui, home):
    first, second = dictui.records("gloss", "-", "--level", "c1", stdin=TEXT)
    assert first["sentence"] == "The [b]garrulous man sat down."
    assert first["sentence"][first["start"] : first["end"]] == first["word"] == first["lemma"]
    assert (first["pos"], first["source"], second["chapter"]) == (
        "adjective",
        "wordnet",
        "Chapter 2",
    )
    assert not home.exists()


def test_a_person_sees_a_chapter_s_words_less_the_known_ones(dictui, story):
    shown = dictui("gloss", story, "--chapter", 1, "--level", "C1").stdout
    assert shown.startswith("garrulous") and shown.endswith("  The [b]garrulous man sat down.\n")
    Notebook().set_known("garrulous", True)
    result = dictui("gloss", story, "--chapter", 1, "--level", "C1")
    assert (result.returncode, result.stdout) == (
        0,
        "",
    ) and "nothing in it is hard" in result.stderr


def test_glosses_are_exported(dictui, story, tmp_path):
    for name in ("words.csv", "words.apkg"):
        assert (
            "wrote 2" in dictui("gloss", story, "--level", "C1", "--export", tmp_path / name).stderr
        )
    with (tmp_path / "words.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["word"] for row in csv.DictReader(file)] == ["garrulous", "circumambulate"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gloss", "story.txt", "--level", "Z9"], "use A2, B1"),
        (["gloss", "story.txt", "--chapter", "3"], "from 1 to 2"),
        (["gloss", "story.txt", "--export", "story.txt"], "end it in .csv"),
        (["gloss", "gone.txt"], "cannot read gone.txt"),
        (["gloss", "-"], "no text"),
        (["read", "."], "cannot read ."),
        (["read", "story.txt"], "needs a terminal"),
        (["story.txt"], "run: dictui read story.txt"),
        (["take", "off"], "run: dictui define take off"),
        (["glos"], "did you mean gloss?"),
    ],
)
def test_a_mistake_gets_its_remedy(dictui, story, arguments, message):
    result = dictui(*arguments, cwd=story.parent)
    assert result.returncode == 2 and message in result.stderr


def test_the_version_and_the_commands_are_shown(dictui):
    assert dictui("--version").stdout == f"dictui {version('dictui')}\n"
    listed = dictui("--help").stdout
    assert all(f"\n  {name} " in listed for name in ("read", "gloss", "lsp", "history"))


def test_a_plain_look_up_imports_nothing_of_reading():
    command = [sys.executable, "-X", "importtime", "-m", "dictui", "define", "cat", "--no-generate"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    unwanted = ("dictui.documents", "dictui.notebook", "dictui.cli.gloss", "dictui.core.levels")
    assert "dictui.core.define" in imports and not any(name in imports for name in unwanted)
