import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from dictui.model.terms import PostingsBuilder, terms_of


def scores(texts, query):
    builder = PostingsBuilder()
    for text in texts:
        builder.add(text)
    postings = builder.build()
    runs = postings.runs(np.array(terms_of(query), dtype=np.uint32))
    return postings.scores(runs, [1.0] * len(runs), len(texts))


def test_more_of_the_querys_words_score_higher_in_any_form():
    both, one, none = scores(
        ["a judge bangs it", "the judges", "what is the"], "banging of a judge"
    )
    assert both > one > none == 0


@given(st.lists(st.lists(st.sampled_from(["cat", "dog", "owl", "the"])), min_size=1))
def test_just_the_texts_that_have_a_word_match_it(texts):
    found = scores(list(map(" ".join, texts)), "dog")
    assert (found > 0).tolist() == ["dog" in words for words in texts]
