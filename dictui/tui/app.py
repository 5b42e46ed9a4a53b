"""The app: its start and end, its theme and its command palette."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from textual import events, work
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import Theme

from dictui.core.dictionary import Dictionary
from dictui.errors import DictuiError
from dictui.notebook.store import Notebook
from dictui.tui.define_screen import DefineScreen
from dictui.tui.engine import Engine
from dictui.tui.keys import key_names
from dictui.tui.panes.fields import one_line
from dictui.tui.typeahead import BACKGROUND, Typeahead


class DictuiApp(App[None]):
    TITLE = "dictui"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q", "quit", "Quit", priority=True)]

    def __init__(
        self,
        dictionary: Dictionary,
        notebook: Notebook,
        screen: Callable[[Engine, Notebook], DefineScreen],
    ) -> None:
        super().__init__()
        self._make_screen = screen
        self._engine, self._notebook = Engine(dictionary), notebook
        self._typeahead = Typeahead(self)
        with suppress(DictuiError):
            if (theme := notebook.preference("theme")) in self.available_themes:
                self.theme = theme
        self._kept_theme = self.theme

    def get_default_screen(self) -> DefineScreen:
        self.main_screen = self._make_screen(self._engine, self._notebook)
        return self.main_screen

    def on_load(self) -> None:
        """Being told to end is a way of quitting, so the terminal is put back as it was."""
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGINT):
                leave = partial(self.exit, return_code=128 + number)
                asyncio.get_running_loop().add_signal_handler(number, leave)
            signal.signal(signal.SIGHUP, partial(self._hang_up, asyncio.get_running_loop()))

    def _hang_up(self, loop: asyncio.AbstractEventLoop, number: int, _: object) -> None:
        """Textual would write to a terminal that has closed, and then wait for that for ever."""
        if sys.platform != "win32":
            signal.signal(signal.SIGCONT, lambda *_: None)  # one follows, and restarts the screen
        for descriptor in (1, 2):
            if not os.isatty(descriptor):
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        loop.call_soon_threadsafe(partial(self.exit, return_code=128 + number))

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and self._typeahead.holds(event):
            return
        if isinstance(event, events.Paste):
            event.text = one_line(event.text)
        await super().on_event(event)

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, self._keep_theme)
        self.main_screen.define.border_subtitle = "loading the model…"
        self.call_after_refresh(self._load_model)

    def on_unmount(self) -> None:
        self.main_screen.remember()
        self._engine.close()

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if screen is self.main_screen:
            for key in self.main_screen.KEYS:
                run = partial(self.run_action, key.action, screen)
                yield SystemCommand(key.description, f"{key.tooltip} ({key_names(key)})", run)
        yield SystemCommand("Clear history", "Forget every word read", self._clear_history)
        yield SystemCommand("History on or off", "Stop or start recording", self._toggle_history)
        yield SystemCommand("Theme", "Change the colours", self.action_change_theme)
        yield SystemCommand("Quit", "Leave dictui (ctrl+q)", self.action_quit)

    @work(group=BACKGROUND)
    async def _load_model(self) -> None:
        with self.main_screen.reporting():
            await self._engine.ask(self.main_screen.load)
        self.main_screen.define.border_subtitle = ""

    def _keep_theme(self, theme: Theme) -> None:
        if theme.name != self._kept_theme:
            self._kept_theme = theme.name
            with self.main_screen.reporting():
                self._notebook.prefer("theme", theme.name)

    def _clear_history(self) -> None:
        with self.main_screen.reporting():
            self._notebook.clear_history()
            self.main_screen.forget_reading()
            self.notify("The history is cleared.")

    def _toggle_history(self) -> None:
        with self.main_screen.reporting():
            setting = "off" if self._notebook.keeps_history else "on"
            self._notebook.prefer("history", setting)
            self.notify(f"History is {setting}.")
