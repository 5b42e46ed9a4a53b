"""Whatever comes in, and whatever goes wrong around it, a command ends with its own status."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /proc, /dev/full or sh")

# Each line, with whether `define` and `find` refuse it.
LINES = {
    b"?!...": True,
    "🙂🙂".encode(): True,
    b"a\0b": True,
    b"\xff\xfe\xfd": True,
    b"\x1b\x07\x08": True,
    b"w" * 5000: True,
    "🙂 cat".encode(): False,
    "猫が好き".encode(): False,
    "قِطَّة".encode(): False,
    "a\u2028b\u0085c\u202e".encode(): False,
    b"\x1b]0;title\x07 cat": False,
    b"'; DROP TABLE word; --": False,
    b'100% _a_ "b" [/bold]': False,
}


@pytest.mark.parametrize("command", ["define", "find"])
def test_an_odd_line_gets_one_answer_or_one_refusal(dictui, command):
    records = dictui.records(command, "-", stdin=b"\n".join(LINES))
    assert ["error" in record for record in records] == list(LINES.values())
    rows = dictui(command, "-", stdin=b"\n".join(LINES)).stdout
    assert len(rows.splitlines()) == len(LINES)
    assert rows.replace("\t", "").replace("\n", "").isprintable()


def test_threads_change_neither_order_nor_answers(dictui, dictionary, lexicon):
    glosses = [synset.gloss for synset in lexicon.synsets()[5000:5150]]
    rows = dictui("find", "-", "-n", 3, stdin="\n".join(glosses)).stdout.splitlines()
    alone = [[c.word for c in dictionary.find(gloss, 3).candidates] for gloss in glosses]
    assert [row.split("\t")[1:] for row in rows] == alone


@on_linux
def test_memory_stays_level_through_a_long_batch_and_a_100_megabyte_line(dictui, lexicon):
    words = [f"{word}\n".encode() for word in lexicon.words()[:20_000]]

    def peak_after(chunks, lines):
        writer = threading.Thread(
            target=lambda: (process.stdin.writelines(chunks), process.stdin.flush())
        )
        writer.start()
        assert all(process.stdout.readline() for _ in range(lines))
        writer.join()
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1000  # megabytes

    with dictui.start("define", "-", "--no-generate") as process:
        early = peak_after(words[:4000], 4000)
        assert peak_after(words[4000:], 16_000) < early + 10
        assert peak_after([*[b"x" * 10**6] * 100, b"\n"], 1) < early + 15


@on_linux
@pytest.mark.parametrize(
    ("redirection", "status", "message"),
    [("cat >/dev/full", 2, "No space left"), ("- <&-", 0, ""), ("cat >&-", 0, "")],
)
def test_a_full_or_closed_stream(dictui, redirection, status, message):
    script = ["sh", "-c", f'"$@" find {redirection}', "sh", *dictui.argv]
    result = subprocess.run(script, capture_output=True, text=True)
    assert (result.returncode, result.stderr.count("\n")) == (status, bool(message))
    assert message in result.stderr


def test_a_home_that_cannot_be_written_stops_only_what_writes(dictui, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DICTUI_HOME", str(tmp_path / "file" / "home"))  # not even root can
    readers = (["define", "cat"], ["find", "baby cat"], ["list"], ["saved"])
    assert [dictui(*arguments).returncode for arguments in readers] == [0] * len(readers)
    result = dictui("add", "-", stdin="nit,A small point\n")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)


@pytest.mark.skipif(os.name == "nt", reason="it sends a POSIX signal")
@pytest.mark.parametrize(
    ("arguments", "module"),
    [
        (["define", "cat"], "typer"),
        (["define", "cat"], "onnxruntime.capi._pybind_state"),
        (["find", "cat"], "faiss.loader"),
        (["add", "-"], "filelock"),
        (["list"], "dictui.core.source_info"),
        (["reindex"], "filelock"),
        (["saved"], "dictui.notebook.store"),
        (["train", "smoke"], "torch"),
        (["eval", "x.tsv"], "dictui.trainer"),
    ],
)
def test_ctrl_c_ends_each_command_silently(tmp_path, arguments, module):
    program = f"""
import signal, sys
def interrupt(event, details):
    if event == "import" and details[0].startswith({module!r}):
        signal.raise_signal({signal.SIGINT:d})
sys.addaudithook(interrupt)
from dictui.__main__ import run
run()
"""
    command = [sys.executable, "-c", program, *arguments]
    result = subprocess.run(command, input="", capture_output=True, text=True, cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.strip()) == (130, "", "")
