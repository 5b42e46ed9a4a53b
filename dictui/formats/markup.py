"""Turn every kind of markup into plain lines. No reader strips markup of its own."""

import html
import re
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


class Role(StrEnum):
    """What the markup says that a line is. The values mark lines while the tags come off."""

    TEXT = ""
    ITEM = "\x01"  # of a list; repeated for each level
    SOUND = "\x02"
    GRAMMAR = "\x03"
    EXAMPLE = "\x04"
    HEADING = "\x05"
    ITALIC = "\x06"  # the whole line is
    SYNONYM = "\x07"
    MEDIA = "\x08"  # a picture or a recording


class Line(NamedTuple):
    text: str  # empty between paragraphs
    role: Role = Role.TEXT
    depth: int = 0  # of an item, from 1


_ITALIC_START, _ITALIC_END = "\x0e", "\x0f"
_MARKS = re.compile("[\x01-\x08\x0e\x0f]")
_ITALIC_LINE = re.compile("\x0e[^\x0e\x0f]*\x0f")
_OPENING_ITALIC = re.compile("\\A\x0e[^\x01-\x08\x0e\x0f]*\x0f")
_MAX_DEPTH = 8

_BLOCKS = "br p div ol ul dl dt dd table tr td th hr blockquote pre section details summary"
_HTML = {
    **dict.fromkeys(_BLOCKS.split(), Role.TEXT),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6", "big"), Role.HEADING),
    **dict.fromkeys(("img", "audio", "video"), Role.MEDIA),
    "li": Role.ITEM,
}
# The XML dialects, with each tag's role. Other tags are inline.
_XDXF = {
    **dict.fromkeys(("k", "deftext", "br", "blockquote", "sr", "etm"), Role.TEXT),
    **dict.fromkeys(("gr", "pos"), Role.GRAMMAR),
    **{"def": Role.ITEM, "tr": Role.SOUND, "ex": Role.EXAMPLE, "rref": Role.MEDIA},
}
_POWERWORD = {
    **dict.fromkeys(("jx", "解释项", "跟随解释"), Role.ITEM),
    **dict.fromkeys(("dx", "单词词性"), Role.GRAMMAR),
    **dict.fromkeys(("yb", "cb", "国际音标", "美国音标"), Role.SOUND),
    **dict.fromkeys(("ly", "ls", "例句原型", "例句解释"), Role.EXAMPLE),
}
_WORDNET = {"type": Role.GRAMMAR, "word": Role.SYNONYM, "gloss": Role.TEXT}
_XML_TAG = re.compile(
    r"<!\[CDATA\[((?:(?!<!\[).)*?)\]\]>|<(/?)([^\W\d][\w:-]*)[^<>]*?(/?)>", re.DOTALL
)

_HTML_SIGN = re.compile(r"<br ?/?>|</(?:div|p|span|font|[biu]|em|strong|li|[ou]l|td|a)>", re.I)
_HTML_OPENING = re.compile(r"(?:[^\n<]*\n)?\s*<(?:div|p|span|font|[biou]|[ou]l|table|h\d|html)\b")
_ANKI_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_DICTD_LINK = re.compile(r"\{(?=[^{}]*[^\W\d])(?! )([^{};]+)\}")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_WIKI_TEMPLATE = re.compile(r"\{\{([^{}]*)\}\}")
_WIKI_EMPHASIS = re.compile(r"(?<![\w'])('{2,5})(?=[^\s'])([^\n]{1,500}?)\1|'''")
_WIKI_LABELS = ("lb", "lbl", "label", "q", "qualifier", "gloss", "gl")
_WIKI_LINE = re.compile(r"(?P<heading>={2,6})|(?P<example>#+[:*]+)|(?P<item>#+)|[*:;]*")


def plain_lines(text: str) -> list[Line]:
    return [Line(line.strip()) for line in text.splitlines()]


def has_html(text: str) -> bool:
    return bool(_HTML_SIGN.search(text))


def undeclared_lines(text: str) -> list[Line]:
    """Text that is said to be plain. Converters put HTML there too, and it opens with a tag."""
    return html_lines(text) if _HTML_OPENING.match(text) and has_html(text) else plain_lines(text)


def html_lines(markup: str) -> list[Line]:
    """HTML or Pango."""
    page = LexborHTMLParser(_ANKI_SOUND.sub("<audio></audio>", _MARKS.sub("", markup)))
    page.strip_tags(["script", "style", "head"])
    for node in page.css("i, em"):
        node.insert_before(_ITALIC_START)
        node.insert_after(_ITALIC_END)
    for node in page.css(", ".join(_HTML)):
        role = _HTML[node.tag or ""]
        node.insert_before("\n" + role * (_depth(node) if role is Role.ITEM else 1))
        node.insert_after("\n")
    return _lines(page.text())


def xdxf_lines(markup: str) -> list[Line]:
    return _xml_lines(markup, _XDXF, None)


def powerword_lines(markup: str) -> list[Line]:
    return _xml_lines(markup, _POWERWORD, Role.TEXT)


def wordnet_lines(markup: str) -> list[Line]:
    return _xml_lines(markup, _WORDNET, Role.TEXT)


def wiki_lines(markup: str) -> list[Line]:
    lines = []
    for line in markup.splitlines():
        sign = _WIKI_LINE.match(line)
        assert sign  # it can match nothing
        text = wiki_text(line[sign.end() :])
        if sign["heading"]:
            lines.append(Line(text.strip("= "), Role.HEADING))
        elif sign["item"]:
            lines.append(Line(text, Role.ITEM, len(sign["item"])))
        else:
            lines.append(Line(text, Role.EXAMPLE if sign["example"] else Role.TEXT))
    return lines


def wiki_text(markup: str) -> str:
    text = _WIKI_LINK.sub(r"\1", markup)
    for _ in range(2):  # a template may hold another
        text = _WIKI_TEMPLATE.sub(_template_text, text)
    return " ".join(_WIKI_EMPHASIS.sub(r"\2", text).split())


def markdown_text(markup: str) -> str:
    """One line's text. What looks like a tag stays, as in `List<T>`."""
    (line,) = _markdown().parseInline(re.sub(r"<br ?/?>", " ", markup))
    return "".join(token.content for token in line.children or ()).strip()


def without_links(text: str) -> str:
    """dictd puts a cross-reference in braces. `{0}` and `{ code; }` are not such."""
    return _DICTD_LINK.sub(r"\1", text)


def flattened(lines: list[Line]) -> str:
    """All as one line, with a semicolon after each that has no stop of its own."""
    text = ""
    for line in lines:
        if line.text and line.role is not Role.MEDIA:
            text += f"{';' * text[-1:].isalnum()} {line.text}"
    return text.strip()


def _depth(item: LexborNode) -> int:
    depth, node = 1, item.parent
    while node and depth < _MAX_DEPTH:
        depth, node = depth + (node.tag == "li"), node.parent
    return depth


def _xml_lines(markup: str, roles: dict[str, Role], others: Role | None) -> list[Line]:
    """These are fragments, and seldom well formed, so an XML parser would refuse them."""
    depth = 0

    def replace(tag: re.Match[str]) -> str:
        nonlocal depth
        data, closing, name, empty = tag.groups()
        if data is not None:
            return html.escape(data)
        if (role := roles.get(name.lower(), others)) is None:
            return ""
        if role is Role.ITEM and not empty:
            depth = max(0, depth + (-1 if closing else 1))
        levels = min(depth, _MAX_DEPTH) if role is Role.ITEM else 1
        return "\n" if closing else "\n" + role * levels + "\n" * bool(empty)

    return _lines(html.unescape(_XML_TAG.sub(replace, _MARKS.sub("", markup))))


def _lines(marked: str) -> list[Line]:
    lines = []
    marked = _OPENING_ITALIC.sub(lambda found: found[0].replace("\n", " "), marked)
    for line in map(str.strip, marked.splitlines()):
        text = " ".join(_MARKS.sub("", line).split())
        if _ITALIC_LINE.fullmatch(line) and text:
            lines.append(Line(text, Role.ITALIC))
        elif "\x01" <= line[:1] <= "\x08":
            lines.append(Line(text, Role(line[0]), line.count(Role.ITEM)))
        else:
            lines.append(Line(text))
    return lines


def _template_text(template: re.Match[str]) -> str:
    """Its words: `{{l|en|cat}}` shows "cat", and `{{plural of|en|cat}}` "plural of cat"."""
    name, *arguments = map(str.strip, template[1].split("|"))
    given = [argument for argument in arguments if argument and "=" not in argument]
    if len(given) > 1 and re.fullmatch(r"[a-z]{2,3}", given[0]):
        del given[0]  # the language
    if name in _WIKI_LABELS:
        return f"({', '.join(given)})"
    return " ".join([name] * name.endswith(" of") + given)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # few imports need it

    return MarkdownIt("commonmark", {"html": False})
