import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from dictui.notebook.store import Notebook

fcntl = pytest.importorskip("fcntl")
termios = pytest.importorskip("termios")

ALTERNATE_SCREEN, MAIN_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"
BRACKETED_PASTE = b"\x1b[?2004h"  # asked for once the terminal passes keys on as they are


def read_until(terminal, text):
    seen = b""
    while text not in seen:
        seen += os.read(terminal, 65536)
    return seen


def test_keys_typed_before_the_first_paint_are_taken_in_order(dictui):
    ours, theirs = os.openpty()
    with subprocess.Popen(dictui.argv, stdin=theirs, stdout=theirs, stderr=theirs) as app:
        os.close(theirs)
        read_until(ours, BRACKETED_PASTE)
        os.write(ours, b"ladle\t\x1b[200~a clean\rladle\x1b[201~\x13\x11")  # ctrl+s, ctrl+q
        read_until(ours, MAIN_SCREEN)
        assert app.wait() == 0
    os.close(ours)
    assert [(word.word, word.sentence) for word in Notebook().saved()] == [
        ("ladle", "a clean ladle")
    ]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_end_restores_the_terminal(dictui, name):
    ours, theirs = os.openpty()
    before = termios.tcgetattr(ours)
    with subprocess.Popen(dictui.argv, stdin=theirs, stdout=theirs, stderr=theirs) as app:
        os.close(theirs)
        read_until(ours, ALTERNATE_SCREEN)
        app.send_signal(signal.Signals[name])
        assert b"Traceback" not in read_until(ours, MAIN_SCREEN)
        assert app.wait() == 128 + signal.Signals[name]
    assert termios.tcgetattr(ours) == before
    os.close(ours)


def test_the_reader_ends_and_keeps_its_place_when_its_terminal_closes(dictui, tmp_path):
    (story := tmp_path / "story.txt").write_text("A cat sat by the ladle.")
    ours, theirs = os.openpty()
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with subprocess.Popen(
        [*dictui.argv, "read", story],
        **streams,
        start_new_session=True,
        preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
    ) as app:
        os.close(theirs)
        read_until(ours, BRACKETED_PASTE)
        os.write(ours, b"G")
        read_until(ours, b"spoon")
        os.close(ours)
        assert app.wait() == 128 + signal.SIGHUP
    with closing(sqlite3.connect(Notebook().path)) as database:
        assert database.execute("SELECT character FROM bookmark").fetchall() == [(21,)]
