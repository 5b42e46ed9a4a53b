"""`dictui find`."""

from typing import Annotated

import typer

from dictui.cli import records
from dictui.cli.batch import ANSWERED, MISSED, run_batch
from dictui.cli.options import JsonOption, ModelOption, OffensiveOption, PosOption, SourceOption
from dictui.cli.screen import show
from dictui.cli.streams import emit, tell
from dictui.core.dictionary import Dictionary
from dictui.core.queries import MAX_COUNT
from dictui.core.results import Findings
from dictui.lexicon.occurrences import read_asterisks
from dictui.view.candidates import candidate_lines, findings_notice, source_notices


def find(
    command: typer.Context,
    description: Annotated[
        list[str] | None,
        typer.Argument(metavar="[DESCRIPTION]...", help="What the word means, or - for a batch."),
    ] = None,
    count: Annotated[
        int, typer.Option("-n", metavar="N", min=1, max=MAX_COUNT, help="How many words to list.")
    ] = 10,
    pos: PosOption = None,
    pattern: Annotated[
        str | None,
        typer.Option(
            metavar="P",
            help="* any letters, ? one, @ a vowel, # a consonant, //letters an anagram.",
        ),
    ] = None,
    rhymes: Annotated[
        str | None, typer.Option(metavar="WORD", help="Only words that rhyme with this.")
    ] = None,
    syllables: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=99, help="Only words this long, spoken.")
    ] = None,
    offensive: OffensiveOption = False,
    as_json: JsonOption = False,
    source: SourceOption = None,
    model: ModelOption = None,
) -> None:
    """Find words from a description, from filters, or from both.

    With -, each line of standard input is a description.

    \b
    dictui find fear of heights
    dictui find very happy --pos adj --pattern 'e*'
    dictui find opposite of brave
    dictui find 'She gave it a ___ glance'
    dictui find 'It was a *big* mistake'
    dictui find --rhymes station --syllables 4
    """
    dictionary = Dictionary(model or command.obj)

    def search(query: str, count: int) -> Findings:
        marked = read_asterisks(query)
        return dictionary.find(
            marked.text,
            count,
            spans=marked.spans,
            pos=pos,
            pattern=pattern,
            rhymes=rhymes,
            syllables=syllables,
            source=source,
            offensive=offensive,
        )

    def answer(line: str) -> tuple[str, int]:
        found = search(line, count)
        output = records.as_json(found) if as_json else records.findings_row(found)
        return output, ANSWERED if found.candidates else MISSED

    if description == ["-"]:
        dictionary.has("", source)
        if pos or pattern or rhymes or syllables:
            search("", 1)  # a bad filter or source is one error, not one for each line
        status = run_batch(answer, as_json, columns=1)
    else:
        findings = search(" ".join(description or ()), count)
        status = ANSWERED if findings.candidates else MISSED
        if verdict := findings_notice(findings):
            tell(verdict)
        if as_json:
            emit(records.as_json(findings))
        else:
            show(candidate_lines(findings))
    for notice in source_notices(dictionary, source, searching=bool(description)):
        tell(notice)
    raise typer.Exit(status)
