"""`dictui eval`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from dictui.cli.extra import needing_train_extra
from dictui.cli.judge import ask
from dictui.cli.options import ModelOption
from dictui.cli.progress import progress_bars
from dictui.cli.streams import emit
from dictui.core.dictionary import Dictionary
from dictui.errors import InputError
from dictui.lexicon.text import printable

# `eval` does one of three jobs. Each refuses the others' options, in these words.
_FOR_MODEL = dict.fromkeys(("--model", "--development"), "{} is not for runs; leave it out")
_FOR_SCORES = ("--track", "--ensemble", "--mover", "--html", "--submit")
_SCORING_MODEL = dict.fromkeys(
    (*_FOR_SCORES, "--compare", "--reference"),
    "{} is for a paper recipe's runs; name one with --run",
)
_SCORING_RUNS = _FOR_MODEL | {"--reference": "{} is for a comparison; add --compare"}
_COMPARING = _FOR_MODEL | dict.fromkeys(_FOR_SCORES, "{} does not go with --compare; leave one out")


class Track(StrEnum):
    REVDICT = "revdict"
    DEFMOD = "defmod"


def evaluate(
    command: typer.Context,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="The test sets.")],
    development: Annotated[
        bool, typer.Option("--development", help="Use the development words, not the test words.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    model: ModelOption = None,
    runs: Annotated[
        list[Path] | None,
        typer.Option("--run", metavar="DIR", help="Score a paper recipe's run; repeat for more."),
    ] = None,
    track: Annotated[Track | None, typer.Option(help="Score the runs in one direction.")] = None,
    ensemble: Annotated[
        bool, typer.Option("--ensemble", help="Also score the mean of the runs' vectors.")
    ] = False,
    mover: Annotated[
        bool, typer.Option("--mover", help="Add MoverScore, which downloads a 540 MB model.")
    ] = False,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a report of the runs.")
    ] = None,
    submit: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write CODWOE submission files.")
    ] = None,
    compare: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Judge two runs blind, and keep your answers in FILE."),
    ] = None,
    reference: Annotated[
        bool, typer.Option("--reference", help="With --compare, see the reference, not the word.")
    ] = False,
) -> None:
    """Score a model through the core that `define` and `find` use, or score the papers' runs.

    \b
    For a model, a file's name says what it tests:
      *lookups.tsv   define, on what people look up
      *requests.tsv  find, on a writer's requests
      idioms.tsv     define, on idiomatic and literal uses
      ls07*.tsv      find, on words to replace
      *.tsv          find, on lines of description, tab, word
      *.data.xml     sense choice and definitions of known words
      *.jsonl[.gz]   guesses at Wiktionary words that no training run sees

    \b
    Runs take any file that the paper recipes train on:
      dictui eval test.txt --run runs/a --run runs/b --html report.html
      dictui eval test.txt --run runs/a --run runs/b --compare answers.json
    """
    refusals = _COMPARING if runs and compare else _SCORING_RUNS if runs else _SCORING_MODEL
    for option in command.command.params:
        if command.params[option.name or ""] and option.opts[0] in refusals:
            raise InputError(refusals[option.opts[0]].format(option.opts[0]))
    with needing_train_extra():
        if runs and compare:
            _compare(runs, files, reference, compare, as_json)
        elif runs:
            from dictui.trainer.evaluation.runs import Request

            request = Request([track] if track else list(Track), ensemble, mover, html, submit)
            _score_runs(runs, files, request, as_json)
        else:
            _score_model(Dictionary(model or command.obj), files, development, as_json)


def _score_model(
    dictionary: Dictionary, files: list[Path], development: bool, as_json: bool
) -> None:
    from dictui.trainer.evaluation.report import score_file, table

    with progress_bars() as progress:
        report = {str(path): score_file(dictionary, path, development, progress) for path in files}
    emit(json.dumps(report, indent=2) if as_json else table(report))


def _score_runs(runs: list[Path], files: list[Path], request: Any, as_json: bool) -> None:
    from dictui.trainer.evaluation.runs import as_records, as_text, score_runs

    with progress_bars() as progress:
        results = score_runs(runs, files, request, progress)
    emit(json.dumps(as_records(results), indent=2) if as_json else as_text(results))


def _compare(
    runs: list[Path], files: list[Path], reference: bool, answers: Path, as_json: bool
) -> None:
    from dictui.trainer.data.pairs import read_pairs
    from dictui.trainer.evaluation.pairwise import compare
    from dictui.trainer.export.paper_run import load_runs

    if len(files) > 1:
        raise InputError("a comparison takes one file; give only one with --compare")
    tally = compare(load_runs(runs), read_pairs(files[0]), reference, answers, ask)
    lines = (f"{count:>4}  {printable(outcome)}" for outcome, count in tally.items())
    emit(json.dumps(tally, indent=2) if as_json else "\n".join(lines))
