"""The first paper's blind comparison: a person picks the better of two runs' definitions."""

import json
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from dictui.errors import InputError
from dictui.files import replacing

from ..data.pairs import Pair
from ..export.paper_run import PaperRun
from .outputs import predict

_FORMAT = 1
_TRIALS = 80  # as in the paper

# Takes the trial's place, its prompt and its two definitions; gives the better one's place or None.
Judge = Callable[[str, str, Sequence[str]], int | None]


@dataclass(frozen=True)
class Trial:
    prompt: str  # the word and its sentence, or the reference
    definitions: list[str]  # in the order shown
    runs: list[str]  # whose they are
    preferred: str | None = None

    @property
    def is_tie(self) -> bool:
        return len(set(self.definitions)) == 1


def compare(
    runs: dict[str, PaperRun], pairs: Sequence[Pair], with_reference: bool, path: Path, judge: Judge
) -> dict[str, int]:
    """Ask until the judge stops or the trials end, and tally. `path` keeps every answer."""
    if len(runs) != 2:
        raise InputError("a comparison is between two runs; give --run twice")
    trials = _draw(runs, pairs, with_reference)
    if path.exists():
        trials = _resume(path, trials)
    _save(path, trials)  # a file that cannot be written should fail before the first answer
    for place, trial in enumerate(trials):
        if trial.preferred is None and not trial.is_tie:
            choice = judge(f"{place + 1} of {len(trials)}", trial.prompt, trial.definitions)
            if choice is None:
                break
            trials[place] = replace(trial, preferred=trial.runs[choice])
            _save(path, trials)
    wins = Counter(trial.preferred for trial in trials)
    ties = sum(trial.is_tie for trial in trials)
    preferred = {f"{name} preferred": wins[name] for name in runs}
    return {**preferred, "same definition": ties, "not yet judged": wins[None] - ties}


def _draw(runs: dict[str, PaperRun], pairs: Sequence[Pair], with_reference: bool) -> list[Trial]:
    """Always the same cases, but in an order within each that nobody can know."""
    shown = [pair for pair in pairs if (pair.gloss if with_reference else pair.word)]
    if not shown:
        raise InputError("the test set hides what the judge has to see; give a complete one")
    for run in runs.values():
        shown = run.words.embed(shown).pairs or shown
    sample = random.Random(0).sample(shown, min(_TRIALS, len(shown)))
    written = {
        name: predict(name, run, sample, ["defmod"]).definitions or [] for name, run in runs.items()
    }
    trials = []
    for place, pair in enumerate(sample):
        order = random.SystemRandom().sample(list(runs), 2)
        use = f"{pair.word}: {pair.context}" if pair.context else pair.word
        prompt = pair.gloss if with_reference else use
        trials.append(Trial(prompt, [written[name][place] for name in order], order))
    return trials


def _resume(path: Path, fresh: Sequence[Trial]) -> list[Trial]:
    try:
        contents = json.loads(path.read_bytes())
        if contents["format"] > _FORMAT:
            raise InputError(f"{path} is from a newer dictui; upgrade dictui")
        saved = [Trial(**trial) for trial in contents["trials"]]
        is_same = list(map(_question, saved)) == list(map(_question, fresh))
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(f"{path} is not a file of answers; name another") from error
    if not is_same:
        raise InputError(f"{path} holds the answers to another comparison; name another file")
    return saved


def _question(trial: Trial) -> tuple[str, dict[str, str]]:
    return trial.prompt, dict(zip(trial.runs, trial.definitions, strict=True))


def _save(path: Path, trials: Sequence[Trial]) -> None:
    contents = {"format": _FORMAT, "trials": list(map(asdict, trials))}
    with replacing(path) as draft:
        draft.write_bytes(json.dumps(contents, indent=1, ensure_ascii=False).encode())
