import random
import threading

import pytest
from textual.widgets import Input

from dictui.core.dictionary import Dictionary
from dictui.notebook.store import Notebook
from dictui.tui.app import DictuiApp
from dictui.tui.help import Help
from dictui.tui.keys import KEYS
from dictui.tui.main_screen import MainScreen
from dictui.tui.picker import Picker


async def test_it_paints_and_takes_keys_before_the_model_has_loaded(dictionary, user, monkeypatch):
    loaded = threading.Event()
    monkeypatch.setattr(Dictionary, "load", lambda _: loaded.wait())
    app = DictuiApp(dictionary, Notebook(), MainScreen)
    async with app.run_test(size=(140, 40)) as pilot:
        reader = user(app, pilot)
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
        await reader.paste("We fished from the grassy bank of the river")
        assert reader.define.chosen_sense.id == "bank%1:17:01::"
        await reader.press("ctrl+u")
        await reader.paste("The bank gave me a loan")
        assert reader.define.chosen_sense.id == "bank%1:14:00::"


async def test_enter_on_a_candidate_defines_it_in_that_sense(open_app):
    async with open_app() as reader:
        await reader.press("ctrl+t")
        await reader.paste("the device you move and click to control a computer")
        await reader.press("enter", "enter")
        assert reader.define.word.value == "mouse"
        assert reader.define.chosen_sense.id == "mouse%1:06:00::"


async def test_filters_apply_while_they_show(open_app):
    async with open_app() as reader:
        await reader.press("ctrl+f", *"//silent")
        assert reader.find.findings.candidates[0].word == "listen"
        await reader.press("ctrl+f")
        assert not reader.find.findings.candidates


async def test_keys_that_arrive_together_keep_their_order(open_app):
    async with open_app() as reader:
        await reader.burst("x", "ctrl+u", "c", "t", "backspace", "a", "t", "enter", *"my")
        assert (reader.define.word.value, reader.define.sentence.value) == ("cat", "my")


async def test_enter_twice_in_a_picker_picks_once(open_app):
    async with open_app() as reader:
        await reader.burst(*"kitten", "ctrl+g", "enter", "enter")
        assert (reader.define.definition.word, reader.app.screen) == (
            "kitty",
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
        every = reader.define.definition.senses
        assert reader.sees("‹team›") and "wordnet" in {sense.source for sense in every}
        await reader.press("f2", "f2", "f2")
        assert reader.sees("Find in team")
        assert len(reader.find.findings.candidates) == len(reader.define.definition.senses) == 1
        await reader.press("f2")
        assert reader.define.definition.senses == every


async def test_a_word_is_completed(open_app):
    async with open_app() as reader:
        await reader.press(*"umbre")
        await reader.press("right")
        assert reader.define.definition.word == "umbrella"


async def test_a_pasted_sentence_is_stepped_through(open_app):
    async with open_app() as reader:
        await reader.paste("The crane lifted a heavy beam.")
        assert reader.define.definition.spans == ((4, 9),)
        await reader.press("ctrl+n")
        assert reader.define.chosen_sense.lemma == "lift"
        for key in ("ctrl+b", "f7"):
            await reader.press(key)
            assert reader.define.definition.word == "crane"
            await reader.press("ctrl+n")


async def test_related_words_are_followed_by_key_and_mouse_with_back_and_forward(open_app):
    async with open_app() as reader:
        await reader.paste("kitten")
        await reader.click_on("young mammal")
        assert reader.define.definition.word == "young mammal"
        await reader.press("alt+left")
        assert reader.define.definition.word == "kitten"
        await reader.press("alt+right", "alt+left")
        await reader.press("ctrl+g")
        await reader.press("enter")
        assert reader.define.definition.word == "kitty"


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
        assert chosen != reader.define.definition.senses[0]
        assert chosen.definition in reader.app.clipboard
    async with open_app() as reader:
        await reader.press("ctrl+l")
        await reader.press("enter")
        assert reader.define.location.sentence == "the river bank"
        assert reader.define.chosen_sense.id == chosen.id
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
        assert reader.sees("spoon-shaped") and reader.find.region.height == 3


async def test_the_stacked_pane_in_use_keeps_its_room_under_a_list(open_app):
    async with open_app((80, 24)) as reader:
        await reader.press("ctrl+t", "f1")
        assert (reader.define.region.height, reader.find.region.height) == (3, 20)


async def test_lists_take_j_and_k(open_app):
    async with open_app() as reader:
        await reader.paste("bank")
        await reader.burst("tab", "tab", *"jjk")
        assert (reader.define.senses.highlighted, reader.define.word.value) == (1, "bank")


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
        ("no-match", (80, 24), ["f2", "ctrl+f", *"zzxq"]),
        ("both-panes", (120, 24), ["f2", *"umbrela", "ctrl+f", *"aardwol?"]),
    ],
)
async def test_the_screen_matches_its_snapshot(open_app, name, size, keys):
    """No model takes part in these screens."""
    async with open_app(size) as reader:
        await reader.press(*keys)
        reader.compare(name)
