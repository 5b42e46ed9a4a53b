"""Work with the other processes that `torchrun` starts. Alone, each of these is trivial."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, TypeVar

import torch
from torch import Tensor, distributed

Value = TypeVar("Value")

_PATIENCE = timedelta(hours=12)  # the others wait while the first prepares the data


@contextmanager
def joined() -> Iterator[None]:
    if not distributed.is_available() or "WORLD_SIZE" not in os.environ:
        yield
        return
    if torch.cuda.is_available():
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    backend = "cpu:gloo,cuda:nccl" if torch.cuda.is_available() else "gloo"
    distributed.init_process_group(backend, timeout=_PATIENCE)
    try:
        yield
    finally:
        distributed.destroy_process_group()


def rank() -> int:
    return distributed.get_rank() if _is_joined() else 0


def from_first(compute: Callable[[], Value]) -> Value:
    """What the first process computes, in every process."""
    box: list[Any] = [compute() if rank() == 0 else None]
    if _is_joined():
        distributed.broadcast_object_list(box)
    value: Value = box[0]
    return value


def average_gradients(parameters: Iterable[Tensor]) -> None:
    if not _is_joined():
        return
    gradients = [parameter.grad for parameter in parameters if parameter.grad is not None]
    flat = torch.cat([gradient.flatten() for gradient in gradients])  # one exchange, not hundreds
    distributed.all_reduce(flat)
    means = (flat / distributed.get_world_size()).split([g.numel() for g in gradients])
    for gradient, mean in zip(gradients, means, strict=True):
        gradient.copy_(mean.view_as(gradient))


def _is_joined() -> bool:
    return distributed.is_available() and distributed.is_initialized()
