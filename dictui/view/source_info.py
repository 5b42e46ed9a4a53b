"""The dictionaries as lines."""

from collections.abc import Iterator

from dictui.core.source_info import SourceInfo
from dictui.view.lines import Line, Role, Span

_INDENT = (Span("  "),)


def source_lines(info: SourceInfo) -> Iterator[Line]:
    name = (Span(f"{info.name}  ", Role.HEADWORD),)
    if info.fault:
        yield Line((Span(info.fault, Role.LABEL),), name)
        return
    size = f"{info.words:,} words, {info.senses:,} senses, {info.bytes / 1e6:,.1f} MB"
    yield Line((Span(size),), name)
    yield Line((Span(info.origin, Role.QUIET),), _INDENT)
    if not info.readable:
        yield Line((Span(f"in {info.language}; not ranked by meaning", Role.LABEL),), _INDENT)
    elif not info.indexed:
        yield Line((Span("no index for this model; run `dictui reindex`", Role.LABEL),), _INDENT)
