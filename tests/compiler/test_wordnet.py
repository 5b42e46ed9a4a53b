import pytest
from hypothesis import given
from hypothesis import strategies as st

from dictui.compiler.wordnet import split_gloss

phrases = st.from_regex(r"[a-z]+( [a-z]+){0,4}", fullmatch=True)


@pytest.mark.parametrize(
    ("text", "definition", "examples"),
    [
        ("a dog; a cur  ", "a dog; a cur", ()),
        ('bright: "a fine day"', "bright", ("a fine day",)),
        (
            'a reward as in "carrot and stick"; "use it"',
            'a reward as in "carrot and stick"',
            ("use it",),
        ),
        ('a quote (e.g., "he said so")', 'a quote (e.g., "he said so")', ()),
        ('old; "thou art"- Shakespeare; "left open', "old", ("thou art", "left open")),
    ],
)
def test_examples_are_split_from_the_definition(text, definition, examples):
    assert split_gloss(text) == (definition, examples)


@given(st.lists(phrases, min_size=1, max_size=3), st.lists(phrases, max_size=3))
def test_any_well_formed_gloss_comes_apart_again(clauses, examples):
    text = "; ".join([*clauses, *(f'"{example}"' for example in examples)])
    assert split_gloss(text) == ("; ".join(clauses), tuple(examples))
