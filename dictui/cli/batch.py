"""Batch mode: one line of standard input gives one line of standard output."""

import io
import json
import sys
from collections.abc import Callable, Iterator

from dictui.cli.streams import emit, tell
from dictui.core.queries import MAX_SENTENCE
from dictui.errors import InputError

ANSWERED, MISSED = 0, 1
_MAX_LINE = 2 * MAX_SENTENCE  # characters

Answer = Callable[[str], tuple[str, int]]  # from a line to its output and exit status


def run_batch(answer: Answer, as_json: bool, columns: int) -> int:
    """Answer every line, whatever is wrong with some, and return the worst status."""
    worst = ANSWERED
    for number, line in enumerate(_lines(), 1):
        try:
            if len(line) > _MAX_LINE:
                raise InputError(f"the line is longer than {_MAX_LINE:,} characters; shorten it")
            if "\r" in line:
                raise InputError("the line has a carriage return; end lines with LF or CRLF")
            if not line.strip():
                # A blank line keeps its place, and is no reason to fail the batch.
                emit(_no_answer("the line is empty", as_json, columns))
                continue
            output, status = answer(line)
        except InputError as error:
            tell(f"line {number}: {error}")
            output, status = _no_answer(str(error), as_json, columns), error.status
        emit(output)
        worst = max(worst, status)
    return worst


def _no_answer(error: str, as_json: bool, columns: int) -> str:
    return json.dumps({"error": error}) if as_json else "\t" * (columns - 1)


def _lines() -> Iterator[str]:
    """Lines without their ends. Of a line over the limit, only enough is kept to tell so."""
    text = io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "surrogateescape", newline="\n")
    while line := text.readline(_MAX_LINE + 2):
        rest = line
        while rest and not rest.endswith("\n") and len(line) > _MAX_LINE:
            rest = text.readline(_MAX_LINE)
        yield line.rstrip("\r\n")
