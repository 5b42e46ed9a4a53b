"""Tell what each of a run's data files is, and read the ones that are tables."""

import csv
import gzip
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from dictui.errors import InputError


@dataclass(frozen=True)
class DataFiles:
    semcor: list[Path] = field(default_factory=list)
    tagged: list[Path] = field(default_factory=list)
    idioms: list[Path] = field(default_factory=list)
    substitutes: list[Path] = field(default_factory=list)
    dictionaries: list[Path] = field(default_factory=list)

    @classmethod
    def of(cls, paths: Sequence[Path]) -> "DataFiles":
        files = cls()
        for path in paths:
            name = path.name.removesuffix(".gz")
            if not path.exists():
                raise InputError(f"there is no {path}; check the path")
            if any(path.rglob("br-*")):
                files.semcor.append(path)
            elif name == "senses.tsv":
                files.tagged.append(path)
            elif name == "idioms.tsv":
                files.idioms.append(path)
            elif name == "coinco.tsv":
                files.substitutes.append(path)
            else:
                files.dictionaries.extend(sorted(path.glob("*.jsonl*")) or [path])
        return files


def read_table(path: Path, *columns: str) -> list[list[str]]:
    """Tab-separated rows with no header. The `columns` are named in an error."""
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig", newline="") as file:
            rows = list(filter(None, csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)))
        for row in rows:
            if len(row) != len(columns):
                raise ValueError(f"a line has {len(row)} fields: {row[0][:40]}")
    except (OSError, EOFError, ValueError, csv.Error) as error:
        layout = ", tab, ".join(columns)
        raise InputError(f"cannot read {path} ({error}); give UTF-8 lines of {layout}") from error
    return rows
