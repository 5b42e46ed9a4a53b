import os
import signal
import subprocess
import sys
from dataclasses import fields

import pytest

from dictui.cli.records import DEFINITION_COLUMNS

PICNIC = "We had a picnic on the bank of the river"


def test_define_shows_the_generated_definition_and_then_the_senses(dictui):
    result = dictui("define", "bank", "-c", PICNIC)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.index("Generated") < result.stdout.index("noun sloping land")
    assert "\x1b" not in result.stdout


def test_define_as_json(dictui):
    (record,) = dictui.records("define", "banks", "-c", "Trees lined the banks of the river")
    assert record["word"] == "banks"
    assert record["generated"].keys() == {"text", "score", "verified"}
    assert record["suggestions"] == []
    expected = {"id": "bank%1:17:01::", "lemma": "bank", "pos": "noun", "source": "wordnet"}
    assert expected.items() <= record["senses"][0].items()
    assert {"definition", "examples", "synonyms", "score"} <= record["senses"][0].keys()


def test_a_phrase_needs_no_quotes_and_generation_can_be_left_out(dictui):
    (record,) = dictui.records("define", "take", "off", "--no-generate", "--pos", "v")
    assert (record["senses"][0]["lemma"], record["generated"]) == ("take off", None)


def test_find_as_json(dictui):
    (record,) = dictui.records("find", "fear", "of", "heights", "-n", 3)
    assert record["query"] == "fear of heights"
    assert len(record["candidates"]) == 3
    assert {"word", "pos", "definition", "score"} <= record["candidates"][0].keys()


def test_a_guess_is_labelled_and_a_typo_leads_with_its_correction(dictui):
    assert "Generated guess" in dictui("define", "cageless").stdout
    assert dictui("define", "recieve").stdout.startswith("Did you mean receive?")


def test_json_has_the_fields_of_the_results_in_python(dictui, dictionary):
    (record,), definition = dictui.records("define", "bank", "-n", 1), dictionary.define("bank")
    assert list(record) == [field.name for field in fields(definition)]
    assert list(record["senses"][0]) == [field.name for field in fields(definition.senses[0])]


def test_asterisks_mark_a_word_in_both_commands(dictui):
    assert dictui.records("define", "bank", "-c", "a bank, a *bank*")[0]["spans"] == [[10, 14]]
    assert "replace “big”" in dictui("find", "It was a *big* mistake").stderr


def test_model_written_text_says_so(dictui):
    assert "model-written" in dictui("define", "selfie", "--no-generate").stdout
    assert "model-written" in dictui("list").stdout.partition("\ndictui ")[2]


def test_an_irregular_form_says_what_it_is_a_form_of(dictui):
    assert "a form of goose" in dictui("define", "geese", "--no-generate").stdout


def test_markup_and_escapes_stay_text(dictui):
    output = dictui("define", "bank", "-c", "[/bold] \x1b[31m 100% 'a' bank").stdout
    assert "[/bold] [31m 100% 'a' bank" in output
    assert "\x1b" not in output


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["define", "zzxqkw"], 1, "not in the dictionary"),
        (["define", "selfie", "--source", "wordnet"], 1, "it is in dictui"),
        (["define", "-", "--source", "nowhere"], 2, "no dictionary is named"),
        (["find", "--pattern", "zzxq*"], 1, "no word passes"),
        (["define"], 2, "WORD"),
        (["define", "bank", "--pos", "thing"], 2, "not a part of speech"),
        (["find"], 2, "nothing to search for"),
        (["find", "cat", "-n", "0"], 2, "-n"),
        (["find", "-", "--pattern", "[a]"], 2, "cannot read the pattern"),
        ([], 2, "needs a terminal"),
        (["find", "cat", "--model", "nowhere"], 3, "cannot load the model"),
        (["--model", "nowhere", "define", "cat"], 3, "cannot load the model"),
    ],
)
def test_each_failure_has_its_status_and_message(dictui, arguments, status, message):
    result = dictui(*arguments, stdin="cat\n")
    assert result.returncode == status
    assert message in result.stderr


def test_the_environment_can_name_the_model(dictui, monkeypatch):
    monkeypatch.setenv("DICTUI_MODEL", "nowhere")
    assert dictui("define", "cat").returncode == 3


def test_an_ascii_locale_changes_nothing(dictui):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert dictui("define", "café", env=ascii_only).stdout == dictui("define", "café").stdout


def test_define_and_find_write_nothing(dictui, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    dictui("define", "bank", "-c", PICNIC, cwd=tmp_path)
    dictui("find", "baby cat", cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []


class TestBatch:
    def test_each_line_keeps_its_place(self, dictui):
        lines = (
            f"bank\t{PICNIC}\n\nzzxqkw\nrun\t\tverb\nrun\tgo\tthing\n".encode() + b"caf\xe9\ndog"
        )
        records = dictui.records("define", "-", stdin=lines)
        words = ["bank", None, "zzxqkw", "run", None, None, "dog"]
        assert [record.get("word") for record in records] == words
        assert ["error" in record for record in records] == [word is None for word in words]
        rows = [row.split("\t") for row in dictui("define", "-", stdin=lines).stdout.splitlines()]
        assert [len(row) for row in rows] == [DEFINITION_COLUMNS] * len(words)
        assert rows[0][:3] == ["bank", "bank%1:17:01::", "noun"]

    @pytest.mark.parametrize(
        ("lines", "status"),
        [("", 0), ("cat\n\ndog\n", 0), ("cat\nzzxqkw\n", 1), ("?\nzzxqkw\n", 2)],
    )
    def test_the_status_is_that_of_the_worst_line(self, dictui, lines, status):
        assert dictui("define", "-", "--no-generate", stdin=lines).returncode == status

    def test_a_file_from_windows_gives_the_same_answers(self, dictui):
        clean = dictui("find", "-", stdin="baby cat\nvery big\n").stdout
        assert dictui("find", "-", stdin="\ufeffbaby cat\r\nvery big").stdout == clean

    def test_utf_16_is_refused_and_not_misread(self, dictui):
        result = dictui("find", "-", stdin="baby cat\nvery big\n".encode("utf-16"))
        assert (result.returncode, result.stdout.strip()) == (2, "")
        assert "UTF-8" in result.stderr

    def test_lines_that_end_in_a_bare_carriage_return_are_not_read_as_one(self, dictui):
        (record,) = dictui.records("find", "-", stdin="baby cat\rvery big\r")
        assert "carriage return" in record["error"]

    def test_an_enormous_line_is_refused_and_the_batch_goes_on(self, dictui):
        records = dictui.records("find", "-", stdin="word " * 4_000_000 + "\nbaby cat\n")
        assert "longer than" in records[0]["error"]
        assert [record.get("query") for record in records] == [None, "baby cat"]

    def test_an_answer_does_not_depend_on_its_neighbours(self, dictui):
        alone = dictui.records("find", "baby cat")
        assert dictui.records("find", "-", stdin="a very large ship\nbaby cat\n")[1:] == alone

    def test_a_caller_that_waits_gets_its_answer_and_can_interrupt(self, dictui):
        with dictui.start("find", "-") as process:
            process.stdin.write(b"baby cat\n")
            process.stdin.flush()
            assert b"kitten" in process.stdout.readline()
            process.send_signal(signal.SIGINT)
            assert process.wait() == 130
            assert process.stderr.read().strip() == b""

    def test_a_closed_pipe_ends_it_silently(self, dictui):
        with dictui.start("define", "-", "--no-generate") as process:
            process.stdout.close()
            process.stdin.write(b"cat\n")
            process.stdin.close()
            assert (process.wait(), process.stderr.read()) == (141, b"")


def test_the_shell_completes_commands_and_options(dictui):
    def completed(line):
        words = {"COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
        return dictui(env=os.environ | words | {"_DICTUI_COMPLETE": "complete_bash"}).stdout.split()

    assert completed("dictui de") == ["define"]
    assert completed("dictui find --rh") == ["--rhymes"]


def run_watched(arguments, prelude=""):
    """Run a command with the network forbidden, and list the packages that it imported."""
    program = f"""
import atexit, sys
{prelude}
def forbid(event, _):
    assert event not in ("socket.connect", "socket.getaddrinfo"), event
sys.addaudithook(forbid)
atexit.register(lambda: print(*{{name.split(".")[0] for name in sys.modules}}))
sys.argv[1:] = {arguments!r}
from dictui.cli.main import main
main()
"""
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["find", "baby cat"], {"torch", "textual", "transformers"}),
        (["define", "bank", "-c", PICNIC], {"torch", "textual", "transformers"}),
        (["define", "bank", "--no-generate"], {"numpy", "onnxruntime", "faiss", "tokenizers"}),
    ],
)
def test_commands_import_nothing_heavy_and_stay_offline(arguments, unwanted):
    result = run_watched(arguments)
    imported = set(result.stdout.splitlines()[-1].split())
    assert (result.returncode, "typer" in imported) == (0, True)
    assert not imported & unwanted


def test_without_the_extra_train_says_what_to_install():
    result = run_watched(["train", "smoke"], prelude="sys.modules['torch'] = None")
    assert result.returncode == 2
    assert "pip install '.[train]'" in result.stderr
