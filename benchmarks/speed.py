"""Time dictui beside the usual stack, in one run. Needs the `train` extra, on Linux."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from dictui.lexicon.store import Lexicon

DICTUI = [str(Path(sys.executable).with_name("dictui"))]
BASELINE = [sys.executable, str(Path(__file__).with_name("baselines.py"))]
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def whole_process(command, stdin="", runs=9):
    times = []
    for _ in range(runs):
        start = perf_counter()
        subprocess.run(command, input=stdin, text=True, check=True, **QUIET)
        times.append(perf_counter() - start)
    return median(times)


def per_query(command, lines):
    """Seconds for each line after the first, and the peak memory in megabytes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as process:
        times = []
        for line in lines:
            start = perf_counter()
            print(line, file=process.stdin, flush=True)
            if not process.stdout.readline():
                raise SystemExit(f"{command} ended early")
            times.append(perf_counter() - start)
        status = Path(f"/proc/{process.pid}/status").read_text()
    return sum(times[1:]) / len(times[1:]), int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def app(home):
    """Seconds to the first paint, and from a word's last key to its entry, in a real terminal."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 40, 140, 0, 0))

    def wait_for(text, keys=b""):
        start, seen = perf_counter(), b""
        os.write(ours, keys)
        while text not in seen:
            if perf_counter() - start > 20 or not select.select([ours], [], [], 20)[0]:
                os.write(ours, b"\x11")
                raise SystemExit(f"the app never showed {text}")
            seen += os.read(ours, 65536)
        return perf_counter() - start

    def idle(keys):
        os.write(ours, keys)
        while select.select([ours], [], [], 0.4)[0]:
            os.read(ours, 65536)

    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(DICTUI, env=os.environ | {"DICTUI_HOME": home}, **streams):
        paint, answers = wait_for(b"Sentence"), []
        wait_for(b"feline", b"cat")
        for word, sign in ((b"bank", b"sloping"), (b"ladle", b"spoon"), (b"run", b"feet")):
            idle(b"\x15")  # ctrl+u clears the field
            idle(word[:-1])
            answers.append(wait_for(sign, word[-1:]))
        idle(b"\x11")  # ctrl+q
    return paint, median(answers)


def main(scratch):
    synsets = [synset for synset in Lexicon().synsets() if synset.examples]
    descriptions = [synset.gloss for synset in synsets[::16]]
    uses = [f"{synset.lemmas[0]}\t{synset.examples[0]}" for synset in synsets[::64]]
    subprocess.run([*BASELINE, "index", f"{scratch}/flat"], check=True, **QUIET)
    usual_find = [*BASELINE, "find", f"{scratch}/flat"]
    usual_start = whole_process(usual_find, "fear of heights\n", runs=3)

    def row(name, ours, theirs, peer):
        print(
            f"{name:<34}{ours * 1000:8.1f} ms {theirs * 1000:8.1f} ms {theirs / ours:6.2f}x  {peer}"
        )

    def importing(modules):
        return whole_process([sys.executable, "-c", f"import {modules}"]), f"import {modules}"

    print(f"{'':<34}{'dictui':>11} {'baseline':>11} {'speed':>7}")
    ours = whole_process([*DICTUI, "find", "fear of heights"])
    row("find, whole process", ours, usual_start, "MiniLM and FAISS")
    ours = whole_process([*DICTUI, "define", "bank", "-c", "We sat on the bank of the river"])
    row("define, whole process", ours, usual_start, "MiniLM and FAISS")
    ours = whole_process([*DICTUI, "define", "bank", "--no-generate"])
    row("plain look-up, whole process", ours, *importing("typer, sqlite3"))
    ours, find_memory = per_query([*DICTUI, "find", "-"], descriptions)
    row("find, in a batch", ours, per_query(usual_find, descriptions[::10])[0], "MiniLM and FAISS")
    ours, define_memory = per_query([*DICTUI, "define", "-"], uses)
    row("define, in a batch", ours, per_query([*BASELINE, "define"], uses[::50])[0], "flan-t5-base")
    paints, answers = zip(*(app(scratch) for _ in range(3)), strict=True)
    row("app, first paint", median(paints), *importing("textual.app"))
    print(f"{'app, last key to results':<34}{median(answers) * 1000:8.1f} ms")
    print(f"peak memory: find {find_memory:.0f} MB, define {define_memory:.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(folder)
