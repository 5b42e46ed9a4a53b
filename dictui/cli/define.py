"""`dictui define`."""

from typing import Annotated

import typer

from dictui.cli import records
from dictui.cli.batch import ANSWERED, MISSED, run_batch
from dictui.cli.options import JsonOption, ModelOption, OffensiveOption, PosOption, SourceOption
from dictui.cli.screen import show
from dictui.cli.streams import emit, tell
from dictui.core.dictionary import Dictionary
from dictui.core.queries import MAX_COUNT
from dictui.core.results import Definition
from dictui.errors import InputError
from dictui.lexicon.entries import Pos
from dictui.lexicon.occurrences import read_asterisks
from dictui.view.candidates import source_notices
from dictui.view.entry import correction, definition_lines, definition_notices


def define(
    command: typer.Context,
    words: Annotated[
        list[str], typer.Argument(metavar="WORD...", help="A word or phrase, or - for a batch.")
    ],
    context: Annotated[
        str | None,
        typer.Option(
            "--context",
            "-c",
            metavar="SENTENCE",
            help="The word's sentence. *Asterisks* mark which occurrence is meant.",
        ),
    ] = None,
    pos: PosOption = None,
    count: Annotated[
        int | None,
        typer.Option("-n", metavar="N", min=1, max=MAX_COUNT, help="How many senses to list."),
    ] = None,
    no_generate: Annotated[
        bool, typer.Option("--no-generate", help="Give only the dictionary's senses.")
    ] = False,
    save: Annotated[
        bool, typer.Option("--save", help="Save the first sense with its sentence; see `saved`.")
    ] = False,
    offensive: OffensiveOption = False,
    as_json: JsonOption = False,
    source: SourceOption = None,
    model: ModelOption = None,
) -> None:
    """Define a word, and rank its senses for a sentence.

    With -, each line of standard input is WORD[<tab>SENTENCE[<tab>POS]].

    \b
    dictui define take off
    dictui define bank -c "She asked the bank for a loan"
    dictui define - --json < words.tsv
    """
    dictionary = Dictionary(model or command.obj)
    dictionary.has("", source)  # a bad source is one error, not one for each line
    default_pos = Pos.parse(pos) if pos else None
    # A row of a batch has only the first sense.
    listed = 1 if words == ["-"] and not as_json else count

    def look_up(word: str, sentence: str | None, pos: str | None) -> Definition:
        marked = read_asterisks(sentence or "")
        return dictionary.define(
            word,
            marked.text,
            pos,
            spans=marked.spans,
            count=listed,
            generate=not no_generate,
            source=source,
            offensive=offensive,
        )

    def answer(line: str) -> tuple[str, int]:
        word, sentence, line_pos, *extra = [*line.rstrip("\t ").split("\t"), "", ""]
        if any(extra):
            raise InputError("the line has too many tabs; give WORD[<tab>SENTENCE[<tab>POS]]")
        found = look_up(word, sentence.strip() or context, line_pos.strip() or default_pos)
        if save:
            _save(found)
        output = records.as_json(found) if as_json else records.definition_row(found)
        return output, ANSWERED if found.senses else MISSED

    if words == ["-"]:
        status = run_batch(answer, as_json, records.DEFINITION_COLUMNS)
    else:
        definition = look_up(" ".join(words), context, default_pos)
        status = ANSWERED if definition.senses else MISSED
        for notice in definition_notices(definition):
            tell(notice)
        if save:
            tell(_save(definition))
        if as_json:
            emit(records.as_json(definition))
        else:
            show(definition_lines(definition, correction(dictionary, definition, source)))
    for notice in source_notices(dictionary, source, searching=False):
        tell(notice)
    raise typer.Exit(status)


def _save(definition: Definition) -> str:
    """Save the first sense, if there is one, and say what was done."""
    # Imported here, so that a plain look-up does not wait for them.
    from dictui.notebook.entries import saved_word
    from dictui.notebook.store import Notebook

    if not definition.senses:
        return "there is no sense to save"
    word = saved_word(definition.senses[0], definition.context or "")
    Notebook().save(word)
    return f"saved “{word.word}”: {word.definition}"
