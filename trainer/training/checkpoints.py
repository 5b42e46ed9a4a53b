"""Save and restore a run. A checkpoint holds only data, so loading one runs no code."""

import pickle
from pathlib import Path
from typing import Any

import torch

from dictui.errors import DataError, InputError
from dictui.files import replacing

CHECKPOINT = "checkpoint.pt"
_FORMAT = 1


def save_checkpoint(path: Path, identity: str, state: dict[str, Any]) -> None:
    with replacing(path) as draft, draft.open("wb") as file:  # a full disk is then an OSError
        torch.save({"format": _FORMAT, "identity": identity, "state": state}, file)


def load_checkpoint(path: Path, identity: str, device: torch.device) -> dict[str, Any] | None:
    """The saved state, or None for a new run. `identity` stands for the recipe and the data."""
    if not path.exists():
        return None
    run, state = _load(path, device)
    if run != (_FORMAT, identity):
        raise InputError(f"{path} is from a run with another recipe or data; choose another --out")
    return state


def best_weights(path: Path) -> dict[str, torch.Tensor]:
    _, state = _load(path, torch.device("cpu"))
    weights: dict[str, torch.Tensor] = state["training"]["best_weights"]
    return weights


def _load(path: Path, device: torch.device) -> tuple[tuple[int, str], dict[str, Any]]:
    try:
        saved = torch.load(path, map_location=device, weights_only=True)
        return (saved["format"], saved["identity"]), saved["state"]
    except (OSError, RuntimeError, EOFError, LookupError, pickle.UnpicklingError) as error:
        raise DataError(f"{path} is damaged; delete it to start the run again") from error
