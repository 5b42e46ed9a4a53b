from hypothesis import given
from hypothesis import strategies as st

from dictui.view.lines import Line, Role, Span

spans = st.builds(Span, st.text("ab ", max_size=40), st.sampled_from(Role))


def test_a_body_hangs_to_the_right_of_its_lead():
    line = Line((Span("one two three "), Span("four five", Role.LINK)), (Span("1. "),))
    rows = ["".join(span.text for span in row) for row in line.wrapped(21)]
    assert rows == ["1. one two three four", "   five"]


@given(st.lists(spans, max_size=5), st.integers(20, 60))
def test_wrapping_fits_the_width_and_keeps_each_letter_in_its_role(body, width):
    def letters(spans):
        return [(letter, span.role) for span in spans for letter in span.text if letter != " "]

    rows = list(Line(tuple(body), (Span("  "),)).wrapped(width))
    assert all(sum(len(span.text) for span in row) <= width for row in rows)
    assert letters(span for row in rows for span in row) == letters(body)


def test_wide_characters_take_two_cells():
    rows = Line((Span("猫" * 30),)).wrapped(20)
    assert ["".join(span.text for span in row) for row in rows] == ["猫" * 10] * 3
