"""Run the dictionary on one thread of its own, so that typing never waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from dictui.core.dictionary import Dictionary

Answer = TypeVar("Answer")


@dataclass(frozen=True, slots=True)
class Scope:
    """What both panes may draw on."""

    source: str | None = None  # all, if none is chosen
    offensive: bool = False


class Engine:
    """Cancelling a caller drops its question if that is still waiting, and else its answer."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary, self.scope = dictionary, Scope()
        self._thread = ThreadPoolExecutor(max_workers=1)

    async def ask(self, question: Callable[[Dictionary], Answer]) -> Answer:
        return await asyncio.wrap_future(self._thread.submit(question, self._dictionary))

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
