"""An offline dictionary that defines words in context and finds words by meaning."""

import os
from typing import TYPE_CHECKING, Any

from dictui.errors import DataError, DictuiError, InputError

if TYPE_CHECKING:
    from dictui.core.dictionary import Dictionary

# Unless told before it is imported, ONNX Runtime stores a device id and uploads usage reports.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__all__ = ["DataError", "Dictionary", "DictuiError", "InputError"]


def __getattr__(name: str) -> Any:
    """Import the core only when it is asked for: the command sets up its signals first."""
    if name != "Dictionary":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from dictui.core.dictionary import Dictionary

    return Dictionary
