import asyncio
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import pytest
from textual.events import Key, Paste

from dictui.notebook.store import Notebook
from dictui.tui.app import DictuiApp
from dictui.tui.main_screen import MainScreen


class User:
    """Someone at the keyboard, who waits for the app's workers after each thing they do."""

    def __init__(self, app, pilot, updates_snapshots):
        self.app, self.pilot, self._updates_snapshots = app, pilot, updates_snapshots
        self.screen, self.define = app.main_screen, app.main_screen.define

    @property
    def find(self):
        return self.screen.find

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

    def compare(self, name):
        screen = "\n".join(self.rows) + "\n"
        snapshot = Path(__file__).with_name("snapshots") / f"{name}.txt"
        if self._updates_snapshots:
            snapshot.write_text(screen, encoding="utf-8")
        assert screen == snapshot.read_text(encoding="utf-8")


@pytest.fixture
def user(request):
    return partial(User, updates_snapshots=request.config.getoption("--update-snapshots"))


@pytest.fixture
def open_app(dictionary, user):
    @asynccontextmanager
    async def open_app(size=(140, 40), dictionary=dictionary, screen=MainScreen):
        app = DictuiApp(dictionary, Notebook(), screen)
        async with app.run_test(size=size) as pilot:
            reader = user(app, pilot)
            await reader.settle()
            yield reader

    return open_app
