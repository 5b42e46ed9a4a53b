import random
from itertools import product
from statistics import fmean

import pytest
from dictui.trainer.run import train
from dictui.trainer.training.job import Job
from rich.progress import Progress

from dictui.core.dictionary import Dictionary
from dictui.errors import InputError
from dictui.lexicon.morphology import words_of

COLOURS = "красный синий белый серый чёрный жёлтый зелёный рыжий бурый розовый голубой"
ANIMALS = "кот пёс волк заяц ёж медведь олень бобр крот конь баран"
PLACES = "лесу поле доме саду горах городе реке степи норе болоте тундре"
WORDS = list(map("".join, product("бвгдклмнпрс", "аеиоуыэюя", "бвгдклмнпрстфх", ["ик"])))
random.Random(0).shuffle(WORDS)
MEANINGS = product(COLOURS.split(), ANIMALS.split(), ["который живёт в"], PLACES.split())
GLOSSES = dict(zip(WORDS, map(" ".join, MEANINGS), strict=False))
TINY = [
    "steps=120",
    "learning_rate=5e-3",
    "vocabulary=300",
    "shape={width=32, heads=2, shared_width=32, slots=2, encoder_layers=1, decoder_layers=1}",
    "shape={encoder_inner_width=32, decoder_inner_width=32, dropout=0}",
    "batch={descriptions=24, uses=4, rewordings=16, guesses=2}",
]


def train_on(glosses, folder):
    rows = [f"{word}\t{gloss}\n" for word, gloss in {"word": "definition", **glosses}.items()]
    (folder / "ru.tsv").write_text("".join(rows), encoding="utf-8")
    job = Job(folder / "model", None, Progress(disable=True))
    train("own-dictionary", TINY, [folder / "ru.tsv"], job)
    (folder / "ru.tsv").unlink()
    return folder / "model"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return train_on(GLOSSES, tmp_path_factory.mktemp("ru"))


def test_find_learns_the_dictionarys_words_from_other_wordings(model):
    dictionary, found = Dictionary(model), []
    for word in WORDS[:1300:50]:
        colour, animal, *_, place = GLOSSES[word].split()
        candidates = dictionary.find(f"в {place} {animal} {colour}").candidates
        found.append(word in {candidate.word for candidate in candidates})
    assert sum(found) > len(found) / 2  # chance is 1 in 133


def test_define_answers_from_the_models_own_lexicon(dictui, model):
    (answer,) = dictui.records("define", WORDS[0], "--model", model)
    assert [sense["definition"] for sense in answer["senses"]] == [GLOSSES[WORDS[0]]]


def test_definitions_are_generated_in_the_dictionarys_own_words(model):
    dictionary, known = Dictionary(model), set(words_of(" ".join(GLOSSES.values())))
    texts = [dictionary.define(word).generated.text for word in WORDS[:1300:50]]
    assert all(texts)
    assert fmean(word in known for text in texts for word in words_of(text)) > 0.7


def test_a_dictionary_too_small_to_learn_from_is_refused(tmp_path):
    with pytest.raises(InputError, match="dictui add"):
        train_on({"кот": "рыжий зверь"}, tmp_path)
