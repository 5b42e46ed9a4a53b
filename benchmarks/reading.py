"""Time `read` against the app's first paint, and `gloss` against a `define` a word. Linux only.

python reading.py NOVEL...    in any format that dictui reads
"""

import fcntl
import os
import pty
import struct
import subprocess
import sys
import termios
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from measuring import per_query, whole_process

from dictui.core.segmentation import sentences_of, words_of
from dictui.documents.opening import open_document

DICTUI = [str(Path(sys.executable).with_name("dictui"))]
SAMPLE = 2_000  # words that `define` is timed on
RUNS = 7


def first_paint(command, sign):
    """Seconds until the terminal is sent `sign`."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 40, 140, 0, 0))
    start, seen = perf_counter(), b""
    with subprocess.Popen(command, **dict.fromkeys(("stdin", "stdout", "stderr"), theirs)) as app:
        os.close(theirs)
        while sign not in seen:
            seen += os.read(ours, 65536)
        seconds = perf_counter() - start
        app.kill()
    os.close(ours)
    return seconds


def uses(novel):
    """A line of `define -` for each word."""
    for chapter in open_document(novel).chapters:
        for paragraph in chapter.paragraphs:
            for start, end in [] if paragraph.is_code else sentences_of(paragraph.text):
                sentence = paragraph.text[start:end]
                for word in words_of(sentence):
                    yield f"{sentence[word.start : word.end]}\t{sentence}"


def main(novel):
    app = median(first_paint(DICTUI, b"Sentence") for _ in range(RUNS))
    page = median(first_paint([*DICTUI, "read", novel], "B2 ·".encode()) for _ in range(RUNS))
    print(f"{novel.name}\n  read: {page * 1000:.0f} ms, {page / app:.2f}x the app's first paint")
    lines = list(uses(novel))
    sample = lines[:: max(1, len(lines) // SAMPLE)]
    seconds = whole_process([*DICTUI, "gloss", novel, "--json"], runs=1)
    print(f"  gloss: {len(lines):,} words in {seconds:.1f} s")
    for options in ([], ["--no-generate"]):
        each, _ = per_query([*DICTUI, "define", "-", *options], sample)
        name = " ".join(["define", *options])
        print(f"    {each * len(lines) / seconds:.1f}x {name} at {each * 1000:.1f} ms a word")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["DICTUI_HOME"] = home
        for path in sys.argv[1:]:
            main(Path(path))
