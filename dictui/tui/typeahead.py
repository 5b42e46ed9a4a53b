"""Hand keys to the app one at a time, so that a burst does what slow typing would.

Textual sends a key to the focused widget's queue and takes the next at once. Over SSH or in a
busy moment, that one would go to a screen that is closing or act on an answer that is out of date.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

from textual.app import App
from textual.command import CommandList
from textual.dom import DOMNode
from textual.events import Key, Paste
from textual.widgets import Input, OptionList

from dictui.tui.keys import MOVING

BACKGROUND = "background"  # the group of the workers that no key waits for

# These, and printable keys in a field, mean the same whatever answer is on show.
_TYPING = frozenset(
    {"backspace", "left", "ctrl+w", "ctrl+u", "tab", "shift+tab", "ctrl+t", "ctrl+f", "ctrl+q"}
)
_PAGING = frozenset({"pageup", "pagedown"})


class Typeahead:
    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._waiting: deque[Key | Paste] = deque()

    def holds(self, event: Key | Paste) -> bool:
        """Keep a new event, and post it to the app again when its turn comes."""
        if event.is_forwarded or (self._waiting and event is self._waiting[0]):
            return False
        self._waiting.append(event)
        if len(self._waiting) == 1:
            self._app.run_worker(self._deliver(), group=BACKGROUND)
        return True

    async def _deliver(self) -> None:
        await self._finish_messages()  # at the start, or after a click, the focus is on its way
        while self._waiting:
            event = self._waiting[0]
            if isinstance(event, Key) and self._needs_answer(event):
                await self._finish_workers()
            if isinstance(event, Paste) or event.key not in _PAGING or await self._can_page():
                self._app.post_message(event)
                await self._finish_messages()
            self._waiting.popleft()

    def _needs_answer(self, key: Key) -> bool:
        focused = self._app.focused
        if focused and focused.id == "text" and key.key in MOVING:
            return False
        return not (key.key in _TYPING or (key.is_printable and isinstance(focused, Input)))

    async def _can_page(self) -> bool:
        """Textual raises on paging a list that is not laid out yet, or that has no room."""
        screen = self._app.screen
        await _reach(screen, screen.call_after_refresh)
        lists = [screen.focused, *screen.query(CommandList)]
        return all(one.scrollable_content_region for one in lists if isinstance(one, OptionList))

    async def _finish_workers(self) -> None:
        workers = self._app.workers
        while busy := [w for w in workers if w.group != BACKGROUND and not w.is_finished]:
            await asyncio.gather(*(worker.wait() for worker in busy), return_exceptions=True)
            await self._finish_messages()

    async def _finish_messages(self) -> None:
        """Follow the way that a key takes, until nothing is left on it and the focus stays put."""
        await _reach(self._app, self._app.call_later)
        while route := self._route():
            for node in route:
                await _reach(node, node.call_later)
            is_busy = any(node.is_running and node.message_queue_size for node in route)
            if not is_busy and route == self._route():
                return

    def _route(self) -> list[DOMNode]:
        if not self._app.screen_stack:
            return []
        return (self._app.focused or self._app.screen).ancestors_with_self


async def _reach(node: DOMNode, schedule: Callable[[Callable[[], None]], bool]) -> None:
    """Wait until the node runs a callback, or closes without doing so."""
    reached = asyncio.get_running_loop().create_future()
    if schedule(lambda: reached.set_result(None)):
        closed = [] if isinstance(node, App) else [node.task]  # the app's end cancels this worker
        await asyncio.wait([reached, *closed], return_when=asyncio.FIRST_COMPLETED)
    else:
        await asyncio.sleep(0)
