from dictui.model import passages
from dictui.model.parts import open_model


def test_passages_that_run_together_keep_their_order_and_their_places(lexicon):
    encoder = open_model(None).encoder
    synsets = [passages.of_synset(synset) for synset in lexicon.synsets()[::1000]]
    many = [*synsets, *map(passages.of_word, lexicon.words_at(range(1000, 1040)))]
    for embedding, passage in zip(encoder.embed_all(many), many, strict=True):
        assert embedding @ encoder.embed(passage) > 0.9
