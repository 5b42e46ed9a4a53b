"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ModelOption = Annotated[
    Path | None,
    typer.Option(
        "--model", metavar="DIR", help="An exported model to use. DICTUI_MODEL does the same."
    ),
]
PosOption = Annotated[
    str | None,
    typer.Option("--pos", metavar="POS", help="noun, verb, adjective or adverb (n, v, adj, adv)."),
]
SourceOption = Annotated[
    str | None,
    typer.Option("--source", metavar="NAME", help="Use only this dictionary; see `dictui list`."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, one object a query.")]
OffensiveOption = Annotated[
    bool, typer.Option("--offensive", help="Also offer slurs and obscenities, and their examples.")
]
