"""How an added glossary fares beside the built-in dictionaries. Each is added alone.

python glossaries.py
"""

import csv
import os
import subprocess
import sys
from collections import defaultdict
from itertools import groupby
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from dictui import Dictionary
from dictui.lexicon.occurrences import read_asterisks

CASES = Path(__file__).with_name("cases")


def rows(name):
    return [line.split("\t") for line in (CASES / name).read_text(encoding="utf-8").splitlines()]


def wins(dictionary, sentence):
    word = read_asterisks(sentence)
    senses = dictionary.define(word.written, word.text, spans=word.spans, generate=False).senses
    return senses[0].source == "glossary"


def score(terms, others, home):
    with (home / "glossary.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("term", "pos", "definition"), *(term[1:4] for term in terms)])
    command = [sys.executable, "-m", "dictui", "add", home / "glossary.csv"]
    subprocess.run(command, env=os.environ | {"DICTUI_HOME": home}, check=True, capture_output=True)
    with Dictionary(home=home) as dictionary:
        for _, term, _, _, fitting, ordinary, description in terms:
            words = [candidate.word for candidate in dictionary.find(description).candidates]
            yield "its sense wins in a sentence that fits it", wins(dictionary, fitting)
            yield "it wins in an ordinary sentence", wins(dictionary, ordinary)
            yield "its term is found first from other words", words[0] == term
            yield "or among the first ten", term in words
        for text in others:
            first = dictionary.find(text, 1).candidates[0]
            yield "a term is wrongly first for another description", first.source == "glossary"


def main():
    described = ("terse", "quiz", "chatty", "recent")
    others = [text for kind, text, _ in rows("development.requests.tsv") if kind in described]
    results = defaultdict(list)
    for _, terms in groupby(rows("glossaries.tsv"), lambda row: row[0]):
        with TemporaryDirectory() as home:
            for name, outcome in score(list(terms), others, Path(home)):
                results[name].append(outcome)
    for name, outcomes in results.items():
        print(f"{fmean(outcomes):6.1%} of {len(outcomes):<5} {name}")


if __name__ == "__main__":
    main()
