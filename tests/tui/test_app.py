import asyncio
import random
import threading
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from textual.events import Key, Paste
from textual.widgets import Input

from dictui.core.dictionary import Dictionary
from dictui.notebook.store import Notebook
from dictui.tui.app import DictuiApp
from dictui.tui.help import Help
from dictui.tui.keys import KEYS
from dictui.tui.picker import Picker


class Reader:
    """Someone at the keyboard, who waits for the app's workers after each thing they do."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot
        self.define, self.find = app.main_screen.define, app.main_screen.find

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.settle()

    async def paste(self, text):
        self.app.post_message(Paste(text))
        await self.settle()

    async def burst(self, *keys):
        """Keys that arrive together, as over SSH."""
        for key in keys:
            self.app.post_message(Key(key, key if len(key) == 1 else None))
        await self.settle()

    async def command(self, name):
        await self.press("ctrl+p")
        await self.paste(name)
        await self.press("enter")

    async def click_on(self, text):
        y, row = next((y, row) for y, row in enumerate(self.rows) if text in row)
        await self.pilot.click(offset=(row.index(text), y))
        await self.settle()

    async def settle(self):
        await self.pilot.pause()
        while busy := [worker for worker in self.app.workers if not worker.is_finished]:
            await asyncio.gather(*(worker.wait() for worker in busy), return_exceptions=True)
            await self.pilot.pause()
        await self.pilot.pause()

    @property
    def rows(self):
        return [strip.text.rstrip() for strip in self.app.screen._compositor.render_strips()]

    def sees(self, text):
        return any(text in row for row in self.rows)


@pytest.fixture
def open_app(dictionary):
    @asynccontextmanager
    async def open_app(size=(140, 40), dictionary=dictionary):
        app = DictuiApp(dictionary, Notebook())
        async with app.run_test(size=size) as pilot:
            reader = Reader(app, pilot)
            await reader.settle()
            yield reader

    return open_app


async def test_it_paints_and_takes_keys_before_the_model_has_loaded(dictionary, monkeypatch):
    loaded = threading.Event()
    monkeypatch.setattr(Dictionary, "load", lambda _: loaded.wait())
    app = DictuiApp(dictionary, Notebook())
    async with app.run_test(size=(140, 40)) as pilot:
        reader = Reader(app, pilot)
        try:
            await pilot.press(*"cat")
            assert reader.sees("loading the model") and reader.define.word.value == "cat"
        finally:
            loaded.set()
        await reader.settle()
        assert reader.define.definition.word == "cat"
        assert not reader.sees("loading the model")


async def test_the_senses_follow_the_sentence(open_app):
    async with open_app() as reader:
        await reader.press(*"bank", "tab")
        assert reader.define.chosen_sense.key == "bank%1:17:01::"
        await reader.paste("The bank gave me a loan")
        assert reader.define.chosen_sense.key == "bank%1:14:00::"
        assert reader.sees("Generated  a financial institution")


async def test_enter_on_a_candidate_defines_it_in_that_sense(open_app):
    async with open_app() as reader:
        await reader.press("ctrl+t")
        await reader.paste("the device you move and click to control a computer")
        await reader.press("enter", "enter")
        assert reader.define.word.value == "mouse"
        assert reader.define.chosen_sense.key == "mouse%1:06:00::"


async def test_filters_apply_while_they_show(open_app):
    async with open_app() as reader:
        await reader.press("ctrl+f", *"//silent")
        assert reader.find.findings.candidates[0].sense.lemma == "listen"
        await reader.press("ctrl+f")
        assert not reader.find.findings.candidates


async def test_keys_that_arrive_together_keep_their_order(open_app):
    async with open_app() as reader:
        await reader.burst("x", "ctrl+u", "c", "t", "backspace", "a", "t", "enter", *"my")
        assert (reader.define.word.value, reader.define.sentence.value) == ("cat", "my")


async def test_enter_twice_in_a_picker_picks_once(open_app):
    async with open_app() as reader:
        await reader.burst(*"bank", "ctrl+g", "enter", "enter")
        assert (reader.define.definition.word, reader.app.screen) == (
            "slope",
            reader.app.main_screen,
        )


async def test_delete_just_after_enter_leaves_the_saved_word(open_app):
    async with open_app() as reader:
        await reader.burst(*"ladle", "ctrl+s", "ctrl+l", "enter", "delete")
        assert [word.word for word in Notebook().saved()] == ["ladle"]


async def test_the_palette_takes_keys_as_it_opens(open_app):
    async with open_app() as reader:
        await reader.burst("ctrl+p", "pageup", "pagedown", *"help", "enter")
        assert isinstance(reader.app.screen, Help)


@pytest.mark.parametrize(("seed", "size"), [(0, (140, 40)), (1, (80, 24)), (3, (8, 3))])
async def test_random_keys_leave_it_working(open_app, seed, size):
    keys = [key for binding in KEYS for key in binding.key.split(",")]
    keys += ["enter", "escape", "tab", "down", "pageup", "pagedown", "delete", *"cat"] * 2
    keys += ["ctrl+p", "shift+tab", "up", "right", "home", "end", "backspace", "ctrl+u", *" *[?"]
    chance = random.Random(seed)
    async with open_app(size) as reader:
        reader.app.action_quit = lambda: None  # the palette offers it
        await reader.paste("The crane lifted a heavy beam.")
        for _ in range(10):
            await reader.burst(*chance.choices(keys, k=15))
        await reader.burst("escape", "escape", "escape")
        reader.define.word.focus()
        await reader.burst("end", "ctrl+u", *"ladle")
        assert reader.define.definition.word == "ladle"


async def test_saving_just_after_typing_saves_what_was_typed(open_app):
    async with open_app() as reader:
        await reader.paste("cat")
        await reader.burst(*"fish", "ctrl+s")
        assert [word.word for word in Notebook().saved()] == ["catfish"]


async def test_saving_in_find_saves_the_found_word_or_nothing(open_app):
    async with open_app() as reader:
        await reader.burst(*"cat", "tab", *"my cat", "ctrl+t", "ctrl+s")
        assert Notebook().saved() == []
        await reader.burst("ctrl+f", *"//silent", "ctrl+s")
        assert [(word.word, word.sentence) for word in Notebook().saved()] == [("listen", "")]


async def test_every_field_keeps_all_the_lines_of_a_paste(open_app):
    async with open_app() as reader:
        await reader.press("ctrl+f")
        for field in reader.app.main_screen.query("Input").exclude("#syllables"):
            field.focus()
            await reader.paste("\r\nsea\r\n\tlion\n")
            assert field.value == "sea lion"
        await reader.press("ctrl+p")
        await reader.paste("clear\rhistory")
        assert reader.app.screen.query_one(Input).value == "clear history"


async def test_a_word_that_is_stepped_to_is_not_completed(open_app):
    async with open_app() as reader:
        await reader.paste("The teacher gave us a book.")
        await reader.press("ctrl+n")
        assert not reader.sees("gavel")
        await reader.press("right")
        assert reader.define.word.value == "gave"


async def test_both_panes_can_be_limited_to_one_dictionary(open_app, dictui):
    dictui("add", "-", "--name", "team", stdin="canary,A release sent to a few users first\n")
    async with open_app(dictionary=Dictionary()) as reader:
        await reader.press(*"canary", "ctrl+t", *"a bird")
        assert reader.sees("‹team›") and reader.sees("‹wordnet›")
        await reader.press("f2", "f2")
        assert reader.sees("Find in team") and not reader.sees("‹wordnet›")
        assert len(reader.find.findings.candidates) == len(reader.define.definition.senses) == 1
        await reader.press("f2")
        assert reader.sees("‹wordnet›")


async def test_a_word_is_completed(open_app):
    async with open_app() as reader:
        await reader.press(*"umbre")
        await reader.press("right")
        assert reader.define.definition.word == "umbrella"


async def test_a_pasted_sentence_is_stepped_through(open_app):
    async with open_app() as reader:
        await reader.paste("The crane lifted a heavy beam.")
        assert reader.define.definition.occurrence[1] == "crane"
        await reader.press("ctrl+n")
        assert reader.define.chosen_sense.lemma == "lift"
        await reader.press("ctrl+b")
        assert reader.define.definition.word == "crane"


async def test_related_words_are_followed_by_key_and_mouse_with_back_and_forward(open_app):
    async with open_app() as reader:
        await reader.paste("bank")
        await reader.click_on("waterside")
        assert reader.define.definition.word == "waterside"
        await reader.press("alt+left")
        assert reader.define.definition.word == "bank"
        await reader.press("alt+right", "alt+left")
        await reader.press("ctrl+g")
        await reader.press("enter")
        assert reader.define.definition.word == "slope"


async def test_a_typo_s_correction_can_be_followed(open_app):
    async with open_app() as reader:
        await reader.paste("recieve")
        await reader.click_on("receive?")
        assert reader.define.chosen_sense.lemma == "receive"


async def test_a_chosen_sense_is_copied_saved_reopened_and_removed(open_app):
    async with open_app() as reader:
        await reader.press(*"bank", "down")
        await reader.paste("the river bank")
        await reader.press("down", "down", "ctrl+y", "ctrl+s")
        chosen = reader.define.chosen_sense
        assert chosen != reader.define.definition.senses[0].sense
        assert chosen.synset.gloss in reader.app.clipboard
    async with open_app() as reader:
        await reader.press("ctrl+l")
        await reader.press("enter")
        assert reader.define.place.sentence == "the river bank"
        assert reader.define.chosen_sense == chosen
        await reader.press("ctrl+l")
        await reader.press("delete")
        assert Notebook().saved() == []


async def test_history_is_kept_cleared_and_turned_off(open_app):
    async with open_app() as reader:
        await reader.paste("ladle")
    async with open_app() as reader:
        await reader.press("ctrl+r")
        assert isinstance(reader.app.screen, Picker) and reader.sees("ladle")
        await reader.press("escape")
        await reader.command("Clear history")
        await reader.command("History on or off")
        await reader.paste("spoon")
    assert Notebook().history() == []


async def test_the_theme_is_remembered(open_app):
    async with open_app() as reader:
        await reader.command("Theme")
        await reader.paste("textual-light")
        await reader.press("enter")
    async with open_app() as reader:
        assert reader.app.theme == "textual-light"


async def test_a_notebook_that_cannot_be_written_is_only_a_message(open_app, home):
    home.write_text("a file where the folder should be")
    async with open_app() as reader:
        await reader.paste("ladle")
        await reader.press("ctrl+s")
        assert any("DICTUI_HOME" in note.message for note in reader.app._notifications)


async def test_markup_stays_text(open_app):
    async with open_app() as reader:
        await reader.press(*"cat", "tab")
        await reader.paste("[/bold] a [red]cat")
        await reader.press("ctrl+s", "ctrl+l")
        assert reader.sees("“[/bold] a [red]cat”")


async def test_the_panes_stack_when_the_window_narrows(open_app):
    async with open_app() as reader:
        assert reader.define.region.y == reader.find.region.y
        await reader.pilot.resize_terminal(80, 24)
        await reader.settle()
        assert reader.define.region.bottom == reader.find.region.y


async def test_a_definition_asked_for_from_the_stacked_find_pane_gets_room(open_app):
    async with open_app((80, 24)) as reader:
        await reader.press("tab")
        await reader.paste("The ladle fell")
        await reader.press("ctrl+t", "ctrl+n")
        assert reader.sees("Generated")


async def test_help_opens_from_its_key_and_from_the_palette(open_app):
    async with open_app() as reader:
        await reader.press("f1")
        await reader.press("escape")
        assert not isinstance(reader.app.screen, Help)
        await reader.command("Help")
        assert isinstance(reader.app.screen, Help)


@pytest.mark.parametrize(
    ("name", "size", "keys"),
    [
        ("empty", (80, 24), []),
        ("help", (80, 24), ["f1"]),
        ("no-match", (80, 24), ["ctrl+f", *"zzxq"]),
        ("both-panes", (120, 24), [*"geese", "ctrl+f", *"//listen"]),
    ],
)
async def test_the_screen_matches_its_snapshot(open_app, request, name, size, keys):
    async with open_app(size) as reader:
        await reader.press(*keys)
        screen = "\n".join(reader.rows) + "\n"
    snapshot = Path(__file__).with_name("snapshots") / f"{name}.txt"
    if request.config.getoption("--update-snapshots"):
        snapshot.write_text(screen, encoding="utf-8")
    assert screen == snapshot.read_text(encoding="utf-8")
