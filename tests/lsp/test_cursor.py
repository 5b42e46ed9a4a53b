import pytest

from dictui.lsp.cursor import use_at


def marked(text, is_markdown=True):
    """The sentence at the |, with its word between braces."""
    before = text[: text.index("|")].split("\n")
    lines = text.replace("|", "").splitlines(keepends=True)
    use = use_at(lines, (len(before) - 1, len(before[-1])), is_markdown)
    return use and "{}{{{}}}{}".format(*use.sentence.parts)


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (
            "One. We sat on\r\nthe b|ank with Mr.\r\nHale. Two.",
            "We sat on the {bank} with Mr. Hale.",
        ),
        ("# Title\nA **|big** [dog](http://x.y/z)\n\nNext", "A {big} dog"),
        ("- one item\n- a |long\n  item\n- more", "a {long} item"),
        ("It is su|f-\nficient now", "It is {sufficient} now"),
        ("It is suf-\nfic|ient now", "It is {sufficient} now"),
        ("Run `git re|base` now", None),
        ("```\nsome c|ode\n```", None),
        ("In 18|51", None),
        ("one| two", None),
    ],
)
def test_the_word_comes_with_its_sentence(text, sentence):
    assert marked(text) == sentence


def test_a_comment_is_read_over_its_lines():
    assert (
        marked("# Flush the\n# c|ache first.\n#\n# Then go.", False) == "Flush the {cache} first."
    )
