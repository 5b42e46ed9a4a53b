"""Read Markdown, by way of the HTML that it stands for."""

import re

from markdown_it import MarkdownIt

from dictui.documents import web
from dictui.documents.document import Paragraph
from dictui.errors import InputError

MAX_DEPTH = 64  # the parser drops what lies deeper

_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n[\w-]+ ?[:=].*?\n\1[ \t]*(?:\n|\Z)", re.DOTALL
)
# Sites such as GitHub Pages read the Markdown inside these; CommonMark would leave it as text.
_MARKDOWN_IN_HTML = re.compile(r"""(<\w+ [^<>]{0,200}markdown=["']?1[^<>]{0,200}>)\n[ \t]*""")


def read(text: str) -> list[Paragraph]:
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_DEPTH + 1})
    parser.enable(["table", "strikethrough"])
    tokens = parser.parse(_MARKDOWN_IN_HTML.sub(r"\1\n\n", _FRONT_MATTER.sub("", text)))
    if any(token.level >= MAX_DEPTH for token in tokens):
        raise InputError(f"its quotes or lists are nested over {MAX_DEPTH} deep; flatten them")
    return web.read(parser.renderer.render(tokens, parser.options, {}))
