from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from dictui.view.glosses import hint
from dictui.view.page import Layout


@given(st.text("ab 鯨—", min_size=1, max_size=80), st.integers(8, 30), st.integers(0, 80))
def test_rows_fit_and_hold_every_character_once(text, width, offset):
    layout = Layout(text, width, {min(offset, len(text)): "a hint of some length"})
    assert all(cell_len(row.strip()) <= width for row, _ in layout.rows)
    assert [offset for row in layout for offset in layout.offsets(row)] == list(range(len(text)))


def test_a_column_leads_to_its_character_past_hints_and_wide_letters():
    layout = Layout("鯨 is a whale", 40, {4: "hint"})
    assert layout.rows[0][0] == "鯨 is [hint] a whale"
    assert (layout.column_of(7), layout.offset_at(0, 15), layout.offset_at(0, 8)) == (15, 7, 3)


def test_a_hint_is_short_and_given_only_for_a_sure_sense(dictionary):
    sense = dictionary.define("ladle", generate=False).senses[0]
    sense = replace(sense, score=0.9, plain="", definition="(cooking) a deep spoon; used for soup")
    assert hint(sense) == "a deep spoon"
    assert hint(replace(sense, plain="a big spoon")) == "a big spoon"
    assert hint(replace(sense, score=0.6)) == ""
