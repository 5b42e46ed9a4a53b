"""Run the model over many passages, grouped by length so that little of the work is padding."""

from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional as F

from ..data.tensors import NOTHING, Tensors, Texts
from ..model.unified import Unified

# A GPU wants few, large groups; a CPU loses more to padding than to extra calls.
# Each has the most pieces in a group, and the least share of its width that a passage fills.
_GROUPS = {"cuda": (36_000, 0.5), "cpu": (3_000, 0.7)}


@dataclass(frozen=True)
class Encoded:
    vectors: Tensor  # T_in's own, [passages, width]
    slots: Tensor  # [passages, slots, shared width]

    @property
    def embeddings(self) -> Tensor:
        """Unit vectors of the shared space, [passages, shared width]."""
        return F.normalize(self.slots[:, 0].float(), dim=-1)

    def split(self, *parts: Tensor) -> list["Encoded"]:
        sizes = [len(part) for part in parts]
        return list(map(Encoded, self.vectors.split(sizes), self.slots.split(sizes)))


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(device: torch.device) -> torch.autocast:
    """bfloat16 where the hardware has it. Elsewhere it would be slower than float32."""
    if device.type == "cuda":
        is_fast = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_fast = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=is_fast)


def encode(model: Unified, data: Texts, passages: Tensor, piece_dropout: float = 0) -> Encoded:
    """Encode passages. Dropout hides pieces of descriptions and contexts, never of the word."""
    groups = list(_groups(data.ids.lengths[passages]))
    padded = [data.ids.padded(passages[order], width) for order, width in groups]
    # One look-up for all groups, because each would make a gradient the size of the whole table.
    looked_up = model.embeddings(torch.cat([ids.flatten() for ids in padded]).clamp(min=0))
    each = zip(groups, padded, looked_up.split([ids.numel() for ids in padded]), strict=True)
    orders, vectors, slots = [], [], []
    for (order, width), ids, embedded in each:
        rows = passages[order]
        marks, present = data.marks.padded(rows, width).clamp(min=0), ids != NOTHING
        if piece_dropout:
            is_noisy = data.may_hide(rows) & (data.ids.lengths[rows] > 6)
            hidden = (torch.rand(ids.shape, device=ids.device) < piece_dropout) & (marks == 0)
            hidden[:, 0] = False
            present &= ~(hidden & is_noisy[:, None])
        vector, slot = model.encode(embedded.view(*ids.shape, -1), marks, present)
        orders.append(order)
        vectors.append(vector)
        slots.append(slot)
    back = torch.cat(orders).argsort()
    return Encoded(torch.cat(vectors)[back], torch.cat(slots)[back])


@torch.no_grad()
def embed(model: Unified, data: Tensors, passages: Tensor) -> Tensor:
    """The embeddings of any number of passages in the shared space, in bounded memory."""
    with mixed_precision(data.device):
        return torch.cat([encode(model, data, part).embeddings for part in passages.split(8192)])


def token_losses(
    model: Unified, data: Texts, slots: Tensor, passages: Tensor, table: Tensor
) -> tuple[Tensor, Tensor]:
    """The cross-entropy of each piece of these passages' definitions, and whose piece it is."""
    rows = data.target_rows(passages)
    losses, owners = [], []
    for order, width in _groups(data.targets.lengths[rows] + model.shape.slots):
        pieces = data.targets.padded(rows[order], width - model.shape.slots)
        present = pieces != NOTHING
        logits = model.piece_logits(slots[order], pieces.clamp(min=0), present, table)
        losses.append(F.cross_entropy(logits, pieces[present], reduction="none"))
        owners.append(order[:, None].expand_as(pieces)[present])
    return torch.cat(losses), torch.cat(owners)


def _groups(lengths: Tensor) -> Iterator[tuple[Tensor, int]]:
    """Places of similar length, longest first, with the length to pad them to."""
    ordered, order = lengths.sort(descending=True, stable=True)
    sizes = ordered.cpu()
    budget, least_share = _GROUPS[lengths.device.type]
    start = 0
    while start < len(sizes):
        width = int(sizes[start])
        # The few longest would pad a whole group to their length, so they go by themselves.
        similar = int((sizes[start:] > width * least_share).sum())
        end = start + max(1, min(budget // width, similar))
        yield order[start:end], width
        start = end
