import io
import zipfile

import pytest

from dictui.documents import document, pdf
from dictui.documents.opening import open_document, read_document
from dictui.errors import InputError

WRAPPED = """Chapter 1

It was _very_ nearly suf-
ficient for Mr.
Quaxley, whose self-
command was famous.

Chapter 2

“Quax-
ley!” she cried. Quaxley ran.
"""
PROSE = [
    "Chapter 1",
    "It was very nearly sufficient for Mr. Quaxley, whose self-command was famous.",
    "Chapter 2",
    "“Quaxley!” she cried. Quaxley ran.",
]
CONTAINER = (
    '<container xmlns="urn:c"><rootfiles><rootfile full-path="OPS/a.opf"/></rootfiles></container>'
)
PACKAGE = """<package xmlns="urn:p"><manifest>
<item id="b" href="b.xhtml" media-type="application/xhtml+xml"/>
<item id="a" href="text/a%20one.xhtml" media-type="application/xhtml+xml"/>
</manifest><spine><itemref idref="a"/><itemref idref="b"/></spine></package>"""


def read(data, name, **options):
    return read_document(
        io.BytesIO(data.encode() if isinstance(data, str) else data), name, **options
    )


def texts(data, name, **options):
    return [
        one.text for chapter in read(data, name, **options).chapters for one in chapter.paragraphs
    ]


def archive(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return data.getvalue()


def epub(changes=()):
    files = {
        "META-INF/container.xml": CONTAINER,
        "OPS/a.opf": PACKAGE,
        "OPS/b.xhtml": "<html><head><title/></head><body><p>Second.</p></body></html>",
        "OPS/text/a one.xhtml": "<h1>One</h1><p>First<a id='x'/>,<br/>in two li-<br/>nes.</p>",
    }
    return archive(files | dict(changes))


def typeset(pages, trailer=""):
    """A PDF with these lines on each page."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for lines in pages:
        stream = "BT /F 10 Tf 12 TL 50 700 Td " + " ".join(f"({line}) '" for line in lines) + " ET"
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{one}\nendobj\n" for number, one in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF"


@pytest.mark.parametrize(
    "data",
    [
        WRAPPED.encode(),
        WRAPPED.replace(" ", "\xa0").replace("-\n", "-\x1b[0m\n").encode(),
        WRAPPED.replace("\n", " \r\n").encode("utf-8-sig"),
        WRAPPED.replace("\n", "\r").encode("utf-16"),
    ],
)
def test_wrapped_lines_and_divided_words_are_joined(data):
    assert texts(data, "story.txt") == PROSE
    assert [chapter.title for chapter in read(data, "-").chapters] == ["Chapter 1", "Chapter 2"]


def test_long_lines_are_paragraphs():
    line = "It went on " + "and on " * 30 + "for ever."
    assert texts(f"{line}\n{line}\n", "a.txt") == [line, line]


def test_another_encoding_has_to_be_named():
    data = WRAPPED.encode("cp1252")
    with pytest.raises(InputError, match=r"line 10 .* --encoding"):
        read(data, "a.txt")
    assert texts(data, "a.txt", encoding="windows-1252") == PROSE


def test_a_page_is_read_without_menus_scripts_or_escapes():
    page = """<nav><p>Menu</p></nav><main><h1>A <i>title</i></h1><script>run()</script>
    <p>One &amp; t<b>wo</b>\x1b[2J<p>Call <code>go</code><ul><li>Item</ul>
    <pre>a\n  b</pre></main>Foot"""
    assert texts(page, "a.html") == ["A title", "One & two [2J", "Call `go`", "Item", "a\n  b"]


def test_only_two_line_breaks_together_end_a_paragraph():
    assert texts("a<br>b<br/>c<br>\n<br>d", "a.html") == ["a b c", "d"]


def test_markdown_is_divided_at_its_main_headings():
    text = (
        "---\ntitle: x\n---\n# Book\n## A\n[one](http://x.y) *two*\n### a\n\n    code\n## B\nthree"
    )
    first, second = read(text, "a.md").chapters
    assert [one.text for one in first.paragraphs] == ["Book", "A", "one two", "a", "code"]
    assert (first.title, first.paragraphs[-1].is_code, second.title) == ("A", True, "B")


def test_an_epub_is_read_in_the_order_of_its_spine():
    assert texts(epub(), "book") == ["One", "First, in two lines.", "Second."]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.srt",
            "1\n00:00:01,000 --> 00:00:02,000\n<i>Fish & chips\nare</i>\n\n"
            "2\n00:00:02,100 --> 00:00:03,000\nready.\n- Good.\n",
        ),
        (
            "a.vtt",
            "WEBVTT\n\nNOTE a remark\n\n00:01.000 --> 00:02.000 align:start\n"
            "<v Al>Fish &amp; chips\n"
            "are\n\nNOTE another\n\nlast cue\n"
            "00:02.100 --> 00:03.000\nare\n<c.loud>ready.</c>\n- Good.",
        ),
    ],
)
def test_a_sentence_that_runs_over_cues_is_joined(name, text):
    assert texts(text, name) == texts(text, "-") == ["Fish & chips are ready.", "- Good."]


def test_a_pdf_is_read_without_running_heads_and_page_numbers():
    pages = [
        [
            "A Story",
            "The first of all its lines is nearly suf-",
            "ficient, and the sentence goes on to",
            "1",
        ],
        ["A Story", "the next page.", "Then comes another paragraph, which", "2"],
        ["A Story", "ends here.", "3"],
    ]
    assert texts(typeset(pages), "a.pdf") == [
        "The first of all its lines is nearly sufficient, "
        "and the sentence goes on to the next page.",
        "Then comes another paragraph, which ends here.",
    ]


PASSWORD = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>/ID[(a)(a)]"
DRM = '<encryption xmlns="urn:e"><CipherReference URI="OPS/b.xhtml"/></encryption>'
BAD_FILES = {
    "empty.txt": (" \n", "no text"),
    "binary.txt": (b"a\0b", "NUL"),
    "scan.pdf": (typeset([[]]), "scanned"),
    "locked.pdf": (typeset([["secret"]], PASSWORD), "password"),
    "cut.pdf": ("%PDF-1.4\n", "damaged PDF"),
    "drm.epub": (epub({"META-INF/encryption.xml": DRM}), "DRM"),
    "cut.epub": (epub()[:200], "damaged EPUB"),
    "part.epub": (epub({"OPS/a.opf": PACKAGE.replace("b.xhtml", "gone")}), "incomplete"),
    "bomb.epub": (epub({"OPS/b.xhtml": " " * document.MAX_TEXT}), "over 20 MB"),
    "letter.docx": (archive({"word/document.xml": ""}), "no EPUB"),
    "deep.html": ("<div>" * 100_000, "nested over 512"),
    "deep.md": (">" * 100 + " a", "nested over 64"),
    "prose.srt": ("No times here.", "no subtitle cues"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(name):
    data, cause = BAD_FILES[name]
    with pytest.raises(InputError, match=f"cannot read {name}: .*{cause}.*; "):
        read(data, name)


def test_a_text_or_a_pdf_past_its_limit_is_refused(monkeypatch):
    with pytest.raises(InputError, match="over 20 MB"):
        read(b"a" * (document.MAX_TEXT + 1), "a.txt")
    monkeypatch.setattr(pdf, "MAX_PAGES", 1)
    with pytest.raises(InputError, match="over 1 pages"):
        read(typeset([["a"], ["b"]]), "a.pdf")


def test_unclosed_tags_are_not_taken_for_nesting():
    assert len(texts("<p><span>a<li>b" * 600, "a.html")) == 1200


def test_a_huge_paragraph_is_divided_and_loses_nothing():
    text = " ".join(["A few words."] * 5_000)
    parts = texts(text, "a.txt")
    assert len(parts) > 1 and " ".join(parts) == text


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*gone\.txt"):
        open_document(tmp_path / "gone.txt")
