import json
import subprocess
import sys

import pytest
from hypothesis import settings

from dictui.core.dictionary import Dictionary
from dictui.core.source import Source
from dictui.core.sources import Sources
from dictui.lexicon.store import BUILT_IN, Lexicon
from dictui.model.folder import shipped
from dictui.model.parts import open_model

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-snapshots", action="store_true", help="accept the app's screens")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own user folder, and the shipped model."""
    monkeypatch.setenv("DICTUI_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("DICTUI_MODEL", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def lexicon():
    return Lexicon()


@pytest.fixture(scope="session")
def lexicons():
    return list(map(Lexicon, BUILT_IN.values()))


@pytest.fixture(scope="session")
def sources(lexicons, tmp_path_factory):
    model, empty = open_model(shipped()), tmp_path_factory.mktemp("empty")
    return Sources.of(model, [Source(one, model, empty) for one in (model.lexicon, *lexicons[1:])])


@pytest.fixture(scope="session")
def dictionary(tmp_path_factory):
    return Dictionary(shipped(), tmp_path_factory.mktemp("empty"))


class Command:
    """The real `dictui`, in a process of its own."""

    argv = (sys.executable, "-m", "dictui")

    def __call__(self, *arguments, stdin=b"", **options):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        result = subprocess.run(
            [*self.argv, *map(str, arguments)], input=data, capture_output=True, **options
        )
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        assert "Traceback" not in result.stderr
        return result

    def records(self, *arguments, stdin=b""):
        output = self(*arguments, "--json", stdin=stdin).stdout
        return [json.loads(line) for line in output.splitlines()]

    def start(self, *arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([*self.argv, *map(str, arguments)], **pipes)


@pytest.fixture(scope="session")
def dictui():
    return Command()
