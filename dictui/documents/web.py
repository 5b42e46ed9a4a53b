"""Read the paragraphs of an HTML page, without its menus and scripts."""

import re

from selectolax.lexbor import LexborHTMLParser

from dictui.documents.document import Paragraph
from dictui.documents.unwrapping import unwrap
from dictui.errors import InputError
from dictui.lexicon.text import printable

MAX_DEPTH = 512  # as in browsers

_TAG = re.compile(r"<(/?)([a-zA-Z][^\s/<>]*+)[^<>]*+>")
# An HTML parser takes XHTML's <title/> or <script/> for a start, and the page for its content.
_EMPTY_ELEMENT = re.compile(r"<(?!(?i:br)\b)(\w++)([^<>]*)/>")
_NEVER_NESTED = frozenset(
    """area base br col embed hr img input link meta param source track wbr
    li dt dd tr td th option""".split()  # noqa: SIM905
)
_UNREAD = """script, style, noscript, template, nav, svg, math, button, select, textarea, iframe,
    rt, [hidden], [aria-hidden=true], [role=navigation], [role=search], [role=contentinfo],
    [role=doc-noteref], [role=doc-pagebreak], .pagenum, .mw-editsection, sup.reference"""
_BLOCKS = """p, div, li, dt, dd, td, th, caption, blockquote, section, article, aside, header,
    footer, figure, figcaption, summary, address, hr, ul, ol, dl, table, center"""
# These mark the blocks while the tags come off. They are noncharacters, which no text has.
_BREAK, _CODE, _HEADING = "\ufdd0", "\ufdd1", "\ufdd2"
_NEW_LINE = "\u2028"  # a <br>, as against a line break in the source
_BLANK_LINE = re.compile(f"{_NEW_LINE}[ \t\n]*{_NEW_LINE}")
_MARKS = re.compile("[\ufdd0-\ufdd2]")


def read(html: str) -> list[Paragraph]:
    html = _EMPTY_ELEMENT.sub(r"<\1\2></\1>", html)
    _check_depth(html)
    page = LexborHTMLParser(_MARKS.sub("", html))
    if not (root := page.css_first("main, [role=main]") or page.body):
        return []
    for node in reversed(root.css(_UNREAD)):  # inner ones first: removing a node frees its own
        if node != root:
            node.decompose()
    for node in root.css("br"):
        node.insert_before(_NEW_LINE)
    for node in reversed(root.css("pre")):
        node.replace_with(f"{_BREAK}{_CODE}{_MARKS.sub('', node.text())}{_BREAK}")
    for node in reversed(root.css("code, kbd, samp, tt")):
        node.replace_with(f"`{node.text().replace('`', '')}`")
    for node in reversed(root.css("h1, h2, h3, h4, h5, h6")):
        level = (node.tag or "")[1]
        node.replace_with(f"{_BREAK}{_HEADING}{level}{_MARKS.sub(' ', node.text())}{_BREAK}")
    for node in root.css(_BLOCKS):
        node.insert_before(_BREAK)
        node.insert_after(_BREAK)
    blocks = (block for block in root.text().split(_BREAK) if block.strip())
    return [paragraph for block in blocks for paragraph in _paragraphs(block) if paragraph.text]


def _paragraphs(block: str) -> list[Paragraph]:
    if block.startswith(_HEADING):
        return [Paragraph(printable(block[2:]), heading=int(block[1]))]
    if block.startswith(_CODE):
        lines = block[1:].expandtabs(4).splitlines()
        indented = (" " * (len(line) - len(line.lstrip())) + printable(line) for line in lines)
        return [Paragraph("\n".join(indented).strip("\n").rstrip(), is_code=True)]
    return [Paragraph(unwrap(one.replace(_NEW_LINE, "\n"))) for one in _BLANK_LINE.split(block)]


def _check_depth(html: str) -> None:
    """Before parsing, which takes time that grows with the square of the depth."""
    open_tags: list[str] = []
    for tag in _TAG.finditer(html):
        name = tag[2].lower()
        if (tag[1] or name in ("p", "a")) and name in open_tags:
            while open_tags.pop() != name:
                pass
        if not (tag[1] or name in _NEVER_NESTED):
            open_tags.append(name)
            if len(open_tags) > MAX_DEPTH:
                raise InputError(
                    f"its tags are nested over {MAX_DEPTH} deep; save it as plain text"
                )
