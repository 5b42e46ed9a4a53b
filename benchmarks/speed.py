"""Time dictui beside the usual stack, in one run. Needs the `train` extra, on Linux.

python speed.py [DICTIONARY]    also adds this large dictionary, and times queries with it
"""

import os
import resource
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measuring import QUIET, app, per_query, whole_process

from dictui.lexicon.store import Lexicon

DICTUI = [str(Path(sys.executable).with_name("dictui"))]
BASELINE = [sys.executable, str(Path(__file__).with_name("baselines.py"))]
SYNSETS = Lexicon().synsets()
USED = [synset for synset in SYNSETS if synset.examples]

DESCRIPTIONS = [synset.gloss for synset in SYNSETS[::11]][:10_000]
LONG_DESCRIPTIONS = [" ".join(DESCRIPTIONS[n : n + 40])[:1900] for n in range(0, 8000, 40)]
USES = [f"{synset.lemmas[0]}\t{synset.examples[0]}" for synset in USED[::3]][:10_000]
PAGE = ". ".join(DESCRIPTIONS[:100])[:5000]
LONG_USES = [use.replace("\t", f"\t{PAGE}. ") for use in USES[::50]]


def time_dictui(count):
    """Seconds by case, and peak megabytes by command, with `count` queries in each large batch."""
    find, define = [*DICTUI, "find"], [*DICTUI, "define"]
    times = {
        "find, whole process": whole_process([*find, "fear of heights"]),
        "define, whole process": whole_process([*define, "bank", "-c", "We sat on the river bank"]),
        "plain look-up": whole_process([*define, "bank", "--no-generate"], runs=21),
    }
    memory = {}
    for name, lines, long in ("find", DESCRIPTIONS, LONG_DESCRIPTIONS), ("define", USES, LONG_USES):
        batch = [*DICTUI, name, "-"]
        times[f"{name}, in a batch"], memory[name] = per_query(batch, lines[:: len(lines) // count])
        times[f"{name}, line by line"], _ = per_query(batch, lines[::25], waiting=True)
        times[f"{name}, long input"], _ = per_query(batch, long)
    names = ("app, first paint", "app, key to definition", "app, key to words")
    runs = zip(*(app(DICTUI) for _ in range(3)), strict=True)
    return times | dict(zip(names, map(median, runs), strict=True)), memory


def time_peers(scratch):
    """The name and seconds of each peer, by case, and peak megabytes by command."""
    subprocess.run([*BASELINE, "index", scratch / "flat"], check=True, **QUIET)
    find, define = [*BASELINE, "find", scratch / "flat"], [*BASELINE, "define"]
    start = {"MiniLM and FAISS": whole_process([*find, "1"], "fear of heights\n", runs=3)}
    peers = {"find, whole process": start, "define, whole process": start}
    memory = {}
    for name, peer, command, batch, lines, long in (
        ("find", "MiniLM and FAISS", find, 64, DESCRIPTIONS[::5], LONG_DESCRIPTIONS),
        ("define", "flan-t5-base", define, 8, USES[::300], LONG_USES[::12]),
    ):
        batched, alone = [*command, str(batch)], [*command, "1"]
        seconds, memory[name] = per_query(batched, lines)
        peers[f"{name}, in a batch"] = {f"{peer}, {batch} at a time": seconds}
        peers[f"{name}, line by line"] = {peer: per_query(alone, lines[::6], waiting=True)[0]}
        peers[f"{name}, long input"] = {f"{peer}, {batch} at a time": per_query(batched, long)[0]}
    write_stardict(scratch)
    commands = {
        "import typer, sqlite3": [sys.executable, "-c", "import typer, sqlite3"],
        "wn": ["wn", "bank", "-over"],
        "sdcv": ["sdcv", "--non-interactive", "--only-data-dir", "--data-dir", scratch, "bank"],
    }
    peers["plain look-up"] = {
        name: whole_process(command, runs=21)
        for name, command in commands.items()
        if shutil.which(command[0])
    }
    textual = whole_process([sys.executable, "-c", "import textual.app"])
    return peers | {"app, first paint": {"import textual.app": textual}}, memory


def write_stardict(folder):
    """WordNet's glosses, for sdcv."""
    articles, data, index = {}, bytearray(), bytearray()
    for synset in SYNSETS:
        for lemma in synset.lemmas:
            articles.setdefault(lemma.lower().encode(), []).append(synset.gloss.encode())
    for word in sorted(articles):
        article = b"\n".join(articles[word])
        index += word + struct.pack(">xII", len(data), len(article))
        data += article
    (folder / "wn.dict").write_bytes(data)
    (folder / "wn.idx").write_bytes(index)
    (folder / "wn.ifo").write_text(
        "StarDict's dict ifo file\nversion=2.4.2\nbookname=wn\nsametypesequence=m\n"
        f"wordcount={len(articles)}\nidxfilesize={len(index)}\n"
    )


def show(times, memory, peers, their_memory):
    print(f"{'':<24}{'dictui':>10}{'peer':>12}{'speed':>9}")
    for case, ours in times.items():
        for peer, theirs in peers.get(case, {"": None}).items():
            beside = f"{theirs * 1000:9.1f} ms{theirs / ours:8.2f}x  {peer}" if theirs else ""
            print(f"{case:<24}{ours * 1000:7.1f} ms{beside}")
    for name, peak in memory.items():
        print(f"{f'{name}, peak memory':<24}{peak:7.0f} MB{their_memory[name]:9.0f} MB", flush=True)


def main(scratch, dictionary=None):
    os.environ["DICTUI_HOME"] = str(scratch / "empty")
    if dictionary:  # first, so that the children's peak memory is the import's
        stocked = ["env", f"DICTUI_HOME={scratch / 'stocked'}", *DICTUI]
        seconds = whole_process([*stocked, "add", dictionary, "--name", "large"], runs=1)
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        senses = Lexicon(scratch / "stocked" / "dictionaries" / "large.sqlite").count("synset")
        print(f"add: {senses:,} senses, {senses / seconds:,.0f} a second, {peak:.0f} MB\n")
    times, memory = time_dictui(10_000)
    show(times, memory, *time_peers(scratch))
    if dictionary:
        print("\nWith the dictionary added:")
        os.environ["DICTUI_HOME"] = str(scratch / "stocked")
        show(*time_dictui(2000), {case: {"without it": t} for case, t in times.items()}, memory)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder), *sys.argv[1:])
