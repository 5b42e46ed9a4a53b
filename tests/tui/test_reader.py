import random
from functools import partial

import pytest

from dictui.core.levels import Level
from dictui.documents import markdown
from dictui.documents.document import Document
from dictui.notebook.store import Bookmark, Notebook
from dictui.tui.keys import READER_KEYS
from dictui.tui.reader_screen import ReaderScreen

FILLER = "\n\n".join(f"We saw {number} small dogs." for number in range(40))
STORY = f"""# The [b]start

The old man met Mr. Hale at 9 and began to circumambulate the town. It was a 2 \\* 3 \\* 4 day.

```
no_words = here
```

He kept a garrulous parrot.

# The middle

{FILLER}

# The end

She saw the crew’s hat by the door.
"""


@pytest.fixture
def read(open_app):
    def read(text=STORY, size=(120, 24), level=None):
        document = Document.of([markdown.read(text)])
        return open_app(size, screen=partial(ReaderScreen, document, "story", level))

    return read


def word(reader):
    return reader.define.definition and reader.define.definition.word


def marked(reader, paragraph):
    return [mark.sense.lemma for mark in reader.screen.book.marks(paragraph)]


async def test_the_definition_follows_the_cursor_past_names_numbers_and_code(read):
    async with read() as reader:
        await reader.press("slash", *"met", "enter")
        assert reader.define.definition.context.startswith("The old man met Mr. Hale at 9")
        seen = []
        for key in ("l", "right", "h", "left"):
            await reader.press(key)
            seen.append(word(reader))
        assert seen == ["at", "and", "at", "met"]
        await reader.press("slash", *"day", "enter")
        assert reader.define.definition.context == "It was a 2 * 3 * 4 day."
        await reader.press("w")
        assert word(reader) == "He"


async def test_a_click_defines_the_word_in_its_sentence(read):
    async with read() as reader:
        await reader.click_on("parrot")
        definition = reader.define.definition
        assert (definition.context, definition.spans) == (
            "He kept a garrulous parrot.",
            ((20, 26),),
        )


async def test_hard_words_are_marked_and_jumped_to(read):
    async with read(level=Level.C2) as reader:
        assert "circumambulate" in marked(reader, 1)
        await reader.press("n")
        assert word(reader) == "circumambulate"
        await reader.press("n")
        assert word(reader) == "garrulous"
        await reader.press("N")
        assert word(reader) == "circumambulate"


async def test_hints_come_and_go_and_the_choice_is_kept(read):
    async with read() as reader:
        assert not reader.sees("garrulous [")
        await reader.press("i")
        assert reader.sees("garrulous [")
    async with read() as reader:
        assert reader.sees("garrulous [")
        await reader.click_on("parrot")
        assert word(reader) == "parrot"


async def test_a_known_word_loses_its_mark_until_that_is_taken_back(read):
    async with read(level=Level.C2) as reader:
        await reader.burst("n", "x")
        assert (marked(reader, 1), Notebook().known()) == ([], {"circumambulate"})
        await reader.press("x")
        assert (marked(reader, 1), Notebook().known()) == (["circumambulate"], set())


async def test_a_lower_level_marks_more_and_is_kept(read):
    async with read(level=Level.C2) as reader:
        assert "parrot" not in marked(reader, 3)
        await reader.press("v")
        assert "parrot" in marked(reader, 3)
    async with read() as reader:
        assert reader.screen.book.level is Level.A2


async def test_a_word_is_saved_with_its_sentence(read):
    async with read(level=Level.C2) as reader:
        await reader.burst("n", "n", "s")
    (saved,) = Notebook().saved()
    assert (saved.word, saved.spans) == ("garrulous", ((10, 19),))
    assert saved.sentence == "He kept a garrulous parrot."


async def test_chapters_are_listed_and_paged_through(read):
    async with read() as reader:
        await reader.press("c")
        assert reader.sees("1  The [b]start")
        await reader.press("j", "enter")
        assert reader.sees("saw 0 small") and not reader.sees("saw 39 small")
        seen = set()
        while not reader.sees("She saw"):
            seen |= {number for number in range(40) if reader.sees(f"saw {number} small")}
            await reader.press("space")
        assert len(seen) == 40
        await reader.press("k")
        assert reader.sees("saw 39 small")
        await reader.press("left_square_bracket")
        assert reader.sees("parrot")


async def test_the_cursor_stays_in_view_line_by_line(read):
    async with read(size=(80, 24)) as reader:
        await reader.press("right_square_bracket")
        for key, number in (("j", 11), ("k", 1)):
            await reader.burst(*key * (12 if key == "j" else 10))
            assert reader.sees(f"saw {number} small")
            assert reader.define.definition.context == f"We saw {number} small dogs."


async def test_search_takes_any_key_and_goes_round(read):
    async with read() as reader:
        await reader.burst("slash", *"CREW's hat", "enter")
        assert word(reader) == "crew"
        await reader.burst("slash", *"parrot", "enter")
        assert word(reader) == "parrot"
        await reader.burst("slash", *"saw", "enter", "slash", "enter")
        assert reader.define.definition.context == "We saw 1 small dogs."
        await reader.burst("slash", *"[/q]", "enter")
        assert any("not in the text" in note.message for note in reader.app._notifications)


async def test_the_place_is_remembered_even_if_the_text_has_shrunk(read):
    async with read() as reader:
        await reader.burst("slash", *"door", "enter")
    async with read() as reader:
        assert word(reader) == "door"
    Notebook().set_bookmark("story", Bookmark(9, 99, 999))
    async with read("One short line") as reader:
        assert word(reader) == "line"


async def test_it_reads_without_a_notebook(read, home):
    home.write_text("a file where the folder should be")
    async with read(level=Level.C2) as reader:
        await reader.burst("n", "x", "i")
        assert reader.sees("garrulous [") and marked(reader, 1) == ["circumambulate"]


@pytest.mark.parametrize(("seed", "size"), [(0, (120, 24)), (1, (80, 24)), (2, (8, 3))])
async def test_random_keys_leave_it_working(read, seed, size):
    keys = [key for binding in READER_KEYS for key in binding.key.split(",") if key != "q"]
    keys += ["enter", "escape", "tab"] * 3
    chance = random.Random(seed)
    async with read(size=size) as reader:
        for _ in range(8):
            await reader.burst(*chance.choices(keys, k=15))
        await reader.burst("escape", "escape", "slash", "end", "ctrl+u", *"parrot", "enter")
        assert word(reader) == "parrot"


@pytest.mark.parametrize(
    ("name", "size"), [("reader-wide", (110, 14)), ("reader-narrow", (80, 24))]
)
async def test_the_screen_matches_its_snapshot(read, name, size):
    """The cursor starts on a number, so the model has no part in what is shown."""
    async with read(STORY.replace("The [b]start", "1. The [b]start"), size) as reader:
        reader.compare(name)
