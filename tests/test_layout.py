import ast
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BASE = {"errors", "files", "lexicon"}
RUNTIME = BASE | {"home", "documents", "formats", "model", "library", "core"}
MAY_IMPORT = {
    "dictui/lexicon": BASE,
    "dictui/model": BASE | {"model"},
    "dictui/documents": BASE | {"documents"},
    "dictui/formats": BASE | {"formats"},
    "dictui/library": RUNTIME - {"core"},
    "dictui/core": RUNTIME,
    "dictui/notebook": {"errors", "files", "home", "core", "notebook"},
    "dictui/view": RUNTIME | {"notebook", "view"},
    "dictui/tui": RUNTIME | {"notebook", "view", "tui"},
    "dictui/lsp": RUNTIME | {"view", "lsp"},
    "dictui/cli": RUNTIME | {"notebook", "view", "tui", "lsp", "cli", "trainer"},
    "trainer": RUNTIME,
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_run_one_way(folder):
    names = [name for path in (ROOT / folder).rglob("*.py") for name in imports(path)]
    assert {name[1] for name in names if name[0] == "dictui"} <= MAY_IMPORT[folder]
    assert any(name[0] == "torch" for name in names) == (folder == "trainer")


def test_only_train_and_eval_reach_the_trainer():
    paths = (ROOT / "dictui").rglob("*.py")
    users = {p.name for p in paths if any(name[:2] == ["dictui", "trainer"] for name in imports(p))}
    assert users == {"train.py", "evaluate.py"}


def test_the_wheel_takes_every_package():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    files = [path for top in ("dictui", "trainer", "assets") for path in (ROOT / top).rglob("*.py")]
    folders = {".".join(path.parent.relative_to(ROOT).parts) for path in files}
    packages = {name if name.startswith("dictui") else f"dictui.{name}" for name in folders}
    assert set(settings["tool"]["setuptools"]["packages"]) == packages


def test_the_wheel_takes_every_data_file():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    patterns = settings["tool"]["setuptools"]["package-data"]["*"]
    files = [path for top in ("dictui", "trainer") for path in (ROOT / top).rglob("*.*")]
    left_out = {path.name for path in files if not any(map(path.match, ["*.py*", *patterns]))}
    assert left_out == {"wordnet.sqlite", "dictui.sqlite", "LICENSES.txt"}  # the build writes these
