import contextlib
import csv
import io
import re

import openpyxl
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from dictui.errors import InputError
from dictui.formats import glossary
from dictui.formats.reading import read_dictionary
from dictui.formats.records import Entry, LeftOut

HEADER = ("word", "definition", "pos", "example")
ROWS = [
    ("canary", "A release for a few users, to catch faults early", "noun", "The canary failed."),
    ("déjà bug", 'A fault that was "fixed"; it is back', "noun", ""),
    ("bake", "To leave a version running\nfor a while", "verb", "Let it bake overnight."),
    ("List<T>", "=A sequence of [/bold] items", "", ""),
]


def saved(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue().encode(encoding)


def read(data, **options):
    records = glossary.read(io.BytesIO(data), **options)
    return [(*r.words, r.gloss, r.pos, *r.examples) for r in records if isinstance(r, Entry)]


def left_out(data):
    return [(r.what, r.where) for r in glossary.read(io.BytesIO(data)) if isinstance(r, LeftOut)]


@pytest.mark.parametrize(
    "data",
    [
        saved([HEADER, *ROWS]),
        saved([HEADER, *ROWS], delimiter=";"),
        saved([HEADER, *ROWS], "utf-16", delimiter="\t", lineterminator="\r\n"),
        saved([HEADER, *ROWS], "utf-8-sig", quoting=csv.QUOTE_ALL),
        saved([HEADER, *ROWS], lineterminator="\r\n").rstrip(),
        saved([("Our glossary, 2026", "", "", ""), (), HEADER, ("",) * 4, *ROWS, ()]),
        saved([(" Term ", "MEANING", "Part of speech", "Examples"), *ROWS]),
        saved(row[::-1] for row in [HEADER, *ROWS]),
        saved(("", *row, "x") for row in [HEADER, *ROWS]),
        b"sep=;\n" + saved([HEADER, *ROWS], delimiter=";"),
        saved([HEADER, *ROWS[:2], HEADER, *ROWS[2:]]),
        saved(ROWS),
        saved(ROWS, delimiter=";"),
        saved([("Our glossary",), *ROWS], delimiter="\t"),
        saved((n, pos, gloss, word, use) for n, (word, gloss, pos, use) in enumerate(ROWS)),
    ],
)
def test_a_glossary_reads_the_same_however_it_was_saved(data):
    assert read(data) == ROWS


def test_a_skipped_title_is_reported():
    assert left_out(saved([("Ours",), *ROWS])) == [("line", "line 1")]


def test_letter_headings_and_unused_columns_are_reported():
    data = b"Term,Definition,Owner\nA,\nack,Got it,Kim\nB - C\nbake,To wait,Lee\n"
    assert [row[0] for row in read(data)] == ["ack", "bake"]
    assert left_out(data) == [("column", "Owner"), ("line", "line 2"), ("line", "line 4")]


ACK, NIT = "Got it, as said in chat: no more", "A small point - of style, mostly"


@pytest.mark.parametrize(
    "text",
    [
        f"ack: {ACK}\nnit: {NIT}",
        f"Our terms\n\nack - {ACK}\r\nnit - {NIT}\r\n",
        f"ack — {ACK}\nnit — A small point -\n    of style, mostly",
        f"Term = Definition\nack = {ACK}\nnit = {NIT}",
        f"# Terms\n\n- **ack**: {ACK}\n\n## N\n- **nit:** {NIT}",
        f'```csv\nword,definition\nack,"{ACK}"\nnit,"{NIT}"\n```\n',
        f"1. ack: {ACK}\n2. nit: {NIT}",
        f"# Terms\n| Term | Meaning |\n|:--|--:|\n| **ack** | {ACK} |\n| [`nit`](#n) | {NIT} |",
        f"Kürzel | Erklärung\n--- | ---\nack | {ACK}\nnit | {NIT}",
        f"#separator:tab\n#html:true\nack\t<div>{ACK}</div>&nbsp;[sound:a.mp3]\n<b>nit</b>\t{NIT}",
        f"#separator:Pipe\n#deck column:1\n#tags column:4\nWork|ack|{ACK}|a\nWork|nit|{NIT}|b",
        f"ack\t<p>{ACK}</p>\nnit\t{NIT}<br>",
        f"##name\tOurs\nack\t<b>{ACK}</b>\nnit\tA small point -\\nof style, mostly",
        f'"#name","Ours"\n"ack","{ACK}"\n"nit","{NIT}"',
        f'Business Term,Business Definition\nack,"{ACK}"\nnit,"{NIT}"',
        f'Acronym,Term\nack,"{ACK}"\nnit,"{NIT}"',
    ],
)
def test_the_layouts_that_people_keep_give_whole_definitions(text):
    assert [row[:2] for row in read(text.encode())] == [("ack", ACK), ("nit", NIT)]


@pytest.mark.parametrize(
    "text",
    [
        "Acronym,Term,Definition\nRC,release candidate,A build that may ship",
        "Acronym,Stands for,Description\nRC,release candidate,A build that may ship",
        "Term,Definition,Synonyms\nrelease candidate,A build that may ship,RC",
        "##name\tOurs\nrelease candidate|RC\tA build that may ship",
    ],
)
def test_each_name_of_a_term_finds_it(text):
    (entry,) = glossary.read(io.BytesIO(text.encode()))
    assert (set(entry.words), entry.gloss) == ({"RC", "release candidate"}, "A build that may ship")


def test_no_column_of_meaning_is_dropped_and_a_grade_is_no_part_of_speech():
    rows = read(b"term,class,definition,description\nack,A,Got it,Said in chat\n")
    assert [row[1:3] for row in rows] == [("Got it", ""), ("Said in chat", "")]


def test_a_workbook_gives_the_glossary_of_each_sheet(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Kept by", "the team"])
    for name, rows in {"One": ROWS[:2], "Two": [ROWS[2], (404, "Not found")]}.items():
        sheet = book.create_sheet(name)
        for row in [HEADER, *rows]:
            sheet.append(row)
    book.save(path := tmp_path / "terms.xlsx")
    other, *entries = read_dictionary(path)
    assert [(*e.words, e.gloss) for e in entries] == [
        *(r[:2] for r in ROWS[:3]),
        ("404", "Not found"),
    ]
    assert other.where == "sheet Sheet"
    book["Two"].append(["lonely"])
    book.save(path)
    with pytest.raises(InputError, match="in sheet Two, line 4 has no definition"):
        list(read_dictionary(path))


def test_a_terse_first_row_with_a_part_of_speech_is_an_entry():
    terse = ("ack", "yes", "noun", "")
    assert read(saved([terse, *ROWS])) == [terse, *ROWS]


def test_tabs_need_no_quotes():
    rows = read(b'ack\t"Got it", said in chat\nnit\tA small point, raised in review\n')
    assert [row[1] for row in rows] == ['"Got it", said in chat', "A small point, raised in review"]


def test_another_encoding_is_read_once_it_is_named():
    assert read(saved([HEADER, *ROWS], "cp1252"), encoding="windows-1252") == ROWS


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (saved([HEADER, *ROWS], "cp1252"), "line 3 is not in the encoding utf-8"),
        (saved([HEADER, *ROWS, ("lonely",)]), "line 7 has no definition"),
        (saved([HEADER, ("", "no word")]), "line 2 has no word"),
        (b"word,definition\nnit,A small point, raised in review\n", "line 2 has 3 cells"),
        (b"ack,Got it there\nnit,A small point, raised in review\n", "cell 3 of line 2"),
        (b'word,definition\nnit,"A small point\nack,Got it\n', "line 2 cannot be read"),
        (saved([("Kürzel", "Erklärung"), *(row[:2] for row in ROWS)]), "line 1 may be a header"),
        (b"word,definition,pos\nnit,A small point, raised in review\n", "line 2 has 'raised in"),
        (b"word, definition, pos, example\nnit, A point, of style\n", "line 2 has 'of style'"),
        (b'word,definition\nnit,"A point\ndisk,Of 3.5"\n', "line 2 opens a quote"),
        (b'"word,definition"\n"nit,A point"\n', "line 1 is in quotes as a whole"),
        (b"ack: Got it\nnit: A small point\nraised in review\n", "line 3 is not a term"),
        (b"ack,Got it now\nnit,A point\nbake: To wait a while, or not\n", "line 3 may part"),
        (b"| word | meaning |\n|-|-|\n| or | a | b |\n", "line 3 has 3 cells"),
        (b"ack: Got it\n   nit: A small point\n", "line 2 may be a term"),
        (b"just\nsome\nwords\n", "no row has a word and its definition"),
        (b"", "no row has a word and its definition"),
        (b"a,b\0c", "NUL"),
    ],
)
def test_a_fault_or_a_doubt_is_an_error_that_names_its_line(data, message):
    with pytest.raises(InputError, match=message):
        read(data)


CELL = (st.text(' ab,;"\né', max_size=12) | st.text('a\t"', max_size=5)).map(str.strip).filter(bool)


@given(st.lists(st.tuples(CELL, CELL), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_cells_under_a_header_come_back(rows, separator):
    # A cell whose later lines look like rows is refused.
    assume(not any(re.search(rf"\n.+{separator}\w", cell) for row in rows for cell in row))
    data = saved([HEADER[:2], *rows], delimiter=separator)
    assert [row[:2] for row in read(data)] == rows


@given(st.lists(st.sampled_from([*',;\t"\n\r 1', "word", "definition", "noun", "a b c d e"])))
def test_any_text_gives_entries_or_an_error(parts):
    with contextlib.suppress(InputError):
        assert all(word and gloss for word, gloss, *_ in read("".join(parts).encode()))
