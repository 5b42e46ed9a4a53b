"""Whether scores can be believed."""

from collections import defaultdict
from collections.abc import Sequence

_SURE = 0.8
_BINS = 10


def calibration(scored: Sequence[tuple[float, bool]]) -> dict[str, float]:
    """From each first answer's score, and whether it was right."""
    sure = [is_right for score, is_right in scored if score >= _SURE]
    gaps: dict[int, float] = defaultdict(float)
    for score, is_right in scored:
        gaps[min(int(score * _BINS), _BINS - 1)] += score - is_right
    return {
        "scored .8 or more": len(sure) / len(scored),
        "of those, right": sum(sure) / max(len(sure), 1),
        "expected calibration error": sum(map(abs, gaps.values())) / len(scored),
    }
