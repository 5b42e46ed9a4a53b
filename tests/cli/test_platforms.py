import os
import shlex
import subprocess
import sys

import pytest

from dictui.cli import main


def test_a_suffix_that_reads_as_options_gets_a_hint(dictui):
    assert "dictui define -- -ness" in dictui("define", "-ness").stderr


def test_windows_does_not_expand_a_pattern(monkeypatch):
    settings = {}
    monkeypatch.setattr(main, "prepare_streams", lambda: None)
    monkeypatch.setattr(main, "app", settings.update)
    with pytest.raises(SystemExit):
        main.main()
    assert settings["windows_expand_args"] is False


@pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")
class TestPaging:
    def shown(self, dictui, **settings):
        ours, theirs = os.openpty()
        environment = os.environ | {"LINES": "3", "LC_ALL": "C", "TERM": "xterm", **settings}
        arguments = [*dictui.argv, "define", "ladle", "--no-generate"]
        subprocess.run(arguments, stdin=theirs, stdout=theirs, env=environment, check=True)
        os.write(theirs, b"end")
        text = b""
        while not text.endswith(b"end"):
            text += os.read(ours, 65536)
        for end in (ours, theirs):
            os.close(end)
        return text.decode()

    def test_the_pager_gets_utf_8_and_the_manuals_pager_is_not_used(self, dictui, tmp_path):
        pager = f"cat > {shlex.quote(str(tmp_path / 'page'))}"
        assert "ladle" not in self.shown(dictui, PAGER=pager, MANPAGER="cat")
        assert "leɪd" in (tmp_path / "page").read_text(encoding="utf-8")

    @pytest.mark.parametrize("pager", ["", "no-such-pager"])
    def test_without_a_pager_the_text_is_printed(self, dictui, pager):
        assert "ladle" in self.shown(dictui, PAGER=pager)
