import pytest
from hypothesis import given
from hypothesis import strategies as st

from dictui.core.segmentation import MAX_SENTENCE, names_in, sentences_of, words_of


def looked_up(sentence, names=()):
    return [sentence[start:end] for start, end, is_name in words_of(sentence, names) if not is_name]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mr. Hale met Dr. J. Smith at No. 5.", "So did I.", "It cost 3.50."],
        ["“Who is it?” she asked.", "“Me!”", "He came in."],
        ["Take fruit, e.g. Bramleys.", "Wait... and see.", "(Really.)", "No."],
    ],
)
def test_a_paragraph_is_split_into_its_sentences(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in sentences_of(text)] == sentences


@given(st.text("aB.?” -`'", max_size=40), st.sampled_from([1, 100]))
def test_sentences_lose_nothing_and_have_a_limit(piece, times):
    text = " ".join((piece * times).split())
    sentences = [text[start:end] for start, end in sentences_of(text)]
    assert "".join(sentences).replace(" ", "") == text.replace(" ", "")
    assert all(0 < len(sentence) <= MAX_SENTENCE for sentence in sentences)


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("Then Mr. Swift’s 2nd ship left NATO in 1851.", ["Then", "ship", "left", "in"]),
        ("Run `git rebase` on my_file, getName() or a.py --force", ["Run", "on", "or"]),
        ("See https://x.org/wiki or me@x.org/ in /usr/bin.", ["See", "or", "in"]),
        (
            "I said, “Come to-morrow--the dog's ill.”",
            ["I", "said", "Come", "to-morrow", "the", "dog", "ill"],
        ),
        ("A grief-worn face,--and more", ["A", "grief", "worn", "face", "and", "more"]),
    ],
)
def test_names_numbers_and_code_are_not_looked_up(sentence, words):
    assert looked_up(sentence) == words


def test_a_name_is_known_at_the_start_of_a_sentence_from_its_other_uses():
    assert looked_up("Flask ran.") == ["Flask", "ran"]
    assert looked_up("Flask ran.", names_in(["So said Flask."])) == ["ran"]
