"""Recipes: each TOML file in this folder describes one kind of run."""

import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from dictui.errors import InputError

from .settings import DictionaryRecipe, PaperRecipe

Built = TypeVar("Built")

_FOLDER = Path(__file__).parent
_ROOTS = {"default": DictionaryRecipe, "paper-hill": PaperRecipe}  # these have every setting


def recipe_summaries() -> dict[str, str]:
    paths = sorted(_FOLDER.glob("*.toml"), key=lambda path: path.stem)
    return {path.stem: _read(path)["about"] for path in paths}


def load_recipe(
    name: str, on_gpu: bool, overrides: Sequence[str] = ()
) -> DictionaryRecipe | PaperRecipe:
    """Read a recipe by name or path. An override is "name=value" or "table.name=value"."""
    kind, settings, for_cpu = _inherit(Path(name) if name.endswith(".toml") else _built_in(name))
    for changes in [{} if on_gpu else for_cpu, *map(_parse_override, overrides)]:
        settings = _merge(settings, changes)
    recipe: DictionaryRecipe | PaperRecipe = build_recipe(kind, settings)
    if recipe.shape.width % recipe.shape.heads:
        raise InputError("the setting shape.heads must divide shape.width; change one of them")
    if (recipe.shape.slots == 1) != (kind is PaperRecipe):
        raise InputError("the setting shape.slots is 1 in a paper recipe and more in any other")
    return recipe


def build_recipe(kind: type[Built], settings: Mapping[str, Any]) -> Built:
    try:
        return msgspec.convert(settings, kind)
    except msgspec.ValidationError as error:
        problem, _, name = str(error).partition(" - at `$.")
        raise InputError(
            f"the setting {name.rstrip('`')} is wrong ({problem}); change it"
        ) from error


def _built_in(name: object) -> Path:
    if not (path := _FOLDER / f"{name}.toml").is_file():
        raise InputError(f"no recipe {name!r}; give a TOML file, or see `dictui train --list`")
    return path


def _inherit(path: Path) -> tuple[type, dict[str, Any], dict[str, Any]]:
    """A recipe's kind, its settings over those of the one it extends, and its own [cpu] table."""
    own = _read(path)
    for_cpu = own.pop("cpu", {})
    if path.parent == _FOLDER and path.stem in _ROOTS:
        return _ROOTS[path.stem], own, for_cpu
    kind, inherited, _ = _inherit(_built_in(own.pop("extends", "default")))
    return kind, _merge(inherited, own), for_cpu


def _read(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read the recipe {path} ({error}); give UTF-8 TOML") from error


def _parse_override(override: str) -> dict[str, Any]:
    name, _, text = override.partition("=")
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        value = text  # a string needs no quotes on the command line
    table, _, key = name.strip().partition(".")
    return {table: {key: value} if key else value}


def _merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for name, value in changes.items():
        if name not in base:
            raise InputError(f"there is no setting {name!r}; choose from {', '.join(base)}")
        is_table = isinstance(value, dict) and isinstance(base[name], dict)
        merged[name] = _merge(base[name], value) if is_table else value
    return merged
