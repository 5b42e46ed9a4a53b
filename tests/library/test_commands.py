import gzip
import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from dictui.cli.main import app
from dictui.core.dictionary import Dictionary
from dictui.errors import InputError
from dictui.library.paths import name_for, remove
from dictui.model.folder import MANIFEST, open_folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix}


def glosses(dictui, word):
    return [s["definition"] for s in dictui.records("define", word, "--no-generate")[0]["senses"]]


def test_list_gives_each_size_and_origin(dictui, stocked, files):
    wordnet, _, french, team, _ = dictui.records("list")
    assert (wordnet["senses"], team["senses"], team["origin"]) == (
        206_941,
        10,
        str(files / "team.csv"),
    )
    assert (french["language"], french["indexed"], team["indexed"]) == ("fr", False, True)
    assert "team  10 words, 10 senses" in dictui("list").stdout


def test_results_name_their_source_and_stay_text(dictui, stocked):
    assert (
        dictui.records("find", "merge commits", "--source", "Team")[0]["candidates"][0]["source"]
        == "team"
    )
    shown = dictui("define", "[/bold] 100%_'", "--no-generate").stdout
    assert "[31m=cmd() <b>is</b> [red]text ‹team›" in shown and "\x1b" not in shown


def test_gzip_comes_through_a_pipe(dictui, files):
    data = gzip.compress((files / "wiki.jsonl").read_bytes())
    assert dictui("add", "-", "--name", "piped", stdin=data).returncode == 0
    assert dictui.records("define", "zorb")[0]["senses"][0]["id"] == "piped:zorb:noun:1"


def test_the_same_name_replaces_and_a_running_app_keeps_what_it_had(dictui, stocked):
    running = Dictionary()
    result = dictui("add", "-", "--name", "team", stdin="glorp,To hum a tune while typing\n")
    assert "replaced team" in result.stderr
    assert glosses(dictui, "glorp") == ["To hum a tune while typing"]
    assert len(list(stocked.glob("team.*.npz"))) == 1
    assert running.find("combine commits together").candidates[0].word == "glorp"


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("team.legal.csv", "team-legal"),
        ("team.sales.csv.gz", "team-sales"),
        ("omw-fr.tar.xz", "omw-fr"),
        ("My Terms.xlsx", "my-terms"),
    ],
)
def test_a_name_keeps_all_but_the_endings_of_the_format(file, name):
    assert name_for(Path(file)) == name


def test_only_the_same_file_replaces_without_a_name(dictui, stocked, files, tmp_path):
    other = tmp_path / "team.csv"
    other.write_text("word,definition\nglorp,To hum a tune while typing\n")
    before = contents(stocked)
    refusal = dictui("add", other)
    assert (refusal.returncode, contents(stocked)) == (2, before)
    assert str(files / "team.csv") in refusal.stderr and "--name team" in refusal.stderr
    assert "replaced team" in dictui("add", f"../{files.name}/team.csv", cwd=files).stderr


def test_two_pipes_are_not_the_same_file(dictui):
    glossary = "word,definition\nglorp,To hum a tune while typing\n"
    assert [dictui("add", "-", stdin=glossary).returncode for _ in range(2)] == [0, 2]


def test_stray_files_are_no_dictionaries(dictui, stocked):
    for name in ("._team.sqlite", "wordnet.sqlite"):
        (stocked / name).write_bytes(b"Mac OS X")
    (stocked / "backup.sqlite").mkdir()
    assert [one["name"] for one in dictui.records("list")] == [
        "wordnet",
        "dictui",
        "fr",
        "team",
        "wiki",
    ]


def test_a_copy_under_any_name_is_indexed_and_removed(dictui, stocked):
    before = contents(stocked)
    shutil.copy(stocked / "team.sqlite", stocked / "team.Old [1].sqlite")
    assert "indexed team.Old [1]" in dictui("reindex", "team.Old [1]").stderr
    assert (dictui("remove", "team.Old [1]").returncode, contents(stocked)) == (0, before)


def test_reindex_mends_what_it_can_and_names_the_rest(dictui, stocked, files):
    index = min(stocked.glob("wiki.*.faiss"))
    whole = index.read_bytes()
    index.write_bytes(whole[:-10])
    (stocked / "team.sqlite").write_bytes(b"damaged")
    result = dictui("reindex")
    assert (result.returncode, index.read_bytes()) == (3, whole)
    assert "dictui remove team" in result.stderr and "indexed wiki" in result.stderr
    assert "replaced team" in dictui("add", files / "team.csv").stderr


def test_remove_leaves_nothing_behind(dictui, stocked):
    assert dictui("remove", "team").returncode == 0
    assert (list(stocked.glob("team*")), glosses(dictui, "glorp")) == ([], [])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["remove", "wordnet"], "built in"),
        (["remove", "../notebook"], "cannot name a dictionary"),
        (["remove", "other"], "no dictionary is named other"),
        (["add", "nowhere.csv", "--name", "team"], "cannot read nowhere.csv"),
        (["add", "-", "--name", "team"], "line 3 has no definition"),
    ],
)
def test_a_refusal_changes_nothing(dictui, stocked, arguments, message):
    before = contents(stocked)
    result = dictui(*arguments, stdin="word,definition\na,b\nc\n")
    assert (result.returncode, contents(stocked)) == (2, before)
    assert message in result.stderr and result.stderr.count("\n") == 1


def test_a_killed_import_changes_nothing_and_the_next_clears_up(dictui, stocked, files):
    before = contents(stocked)
    with dictui.start("add", "-", "--name", "team") as process:
        # More than a pipe holds, so the import is under way once this returns.
        process.stdin.write(((files / "wiki.jsonl").read_bytes() + b"\n") * 2000)
        process.kill()
    assert contents(stocked) == before and (stocked / "staging").exists()
    assert dictui("add", files / "fr.csv").returncode == 0
    assert not (stocked / "staging").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on the size of a file")
def test_a_full_disk_changes_nothing(dictui, stocked, files):
    import resource

    before = contents(stocked)
    result = dictui(
        *("add", files / "wiki.jsonl", "--name", "team"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
    )
    assert (result.returncode, contents(stocked)) == (2, before)
    assert "disk space" in result.stderr


def test_another_model_never_searches_this_ones_vectors(dictui, stocked, tmp_path):
    other = shutil.copytree(open_folder(None).path, tmp_path / "other")
    manifest = json.loads((other / MANIFEST).read_text())
    manifest["identity"] = "0" * 8
    (other / MANIFEST).write_text(json.dumps(manifest))
    min(stocked.glob("team.*.faiss")).write_bytes(b"stale")
    before = contents(stocked)
    assert "glorp" in dictui("find", "combine commits together", "--model", other).stdout
    assert contents(stocked) == before
    assert "indexed team, wiki" in dictui("reindex", "--model", other).stderr


def test_a_damaged_index_is_rebuilt_from_the_stored_text(dictui, stocked):
    index = min(stocked.glob("team.*.faiss"))
    whole = index.read_bytes()
    index.write_bytes(whole[:-10])
    result = dictui("find", "cat")
    assert result.returncode == 0 and "dictui reindex team" in result.stderr
    assert (dictui("reindex", "team").returncode, index.read_bytes()) == (0, whole)


@pytest.mark.parametrize("fault", ["cut", "newer"])
def test_a_dictionary_that_cannot_be_read_can_be_listed_and_removed(dictui, stocked, fault):
    path = stocked / "team.sqlite"
    if fault == "cut":
        path.write_bytes(path.read_bytes()[:9000])
    else:
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 99")
    result = dictui("define", "cat")
    assert (result.returncode, "feline" in result.stdout) == (0, True)
    assert dictui("define", "cat", "--source", "team").returncode == 3
    assert ("dictui remove team" if fault == "cut" else "upgrade dictui") in result.stderr
    assert [one["name"] for one in dictui.records("list") if one["fault"]] == ["team"]
    assert dictui("remove", "team").returncode == 0


def test_a_dictionarys_own_pronunciation_is_shown_with_its_sense(dictui):
    senses, sounds = [{"glosses": ["bread"]}], [{"ipa": "/pɛ̃/"}]
    entry = {"word": "pain", "lang_code": "fr", "senses": senses, "sounds": sounds}
    dictui("add", "-", "--name", "french", stdin=json.dumps(entry))
    assert dictui("define", "pain", "--source", "french").stdout.startswith("pain  /pɛ̃/")
    assert dictui("define", "pain", "--source", "wordnet").stdout.startswith("pain  /peɪn/")


def test_a_wordnet_without_definitions_borrows_them_by_concept(dictui):
    xml = """<LexicalResource><Lexicon language="abz">
    <LexicalEntry><Lemma writtenForm="kaai" partOfSpeech="n"/><Sense synset="s"/></LexicalEntry>
    <Synset id="s" ili="i35549"/></Lexicon></LexicalResource>"""
    assert "not ranked by meaning" in dictui("add", "-", stdin=xml).stderr
    assert glosses(dictui, "kaai")[0].startswith("a tangible and visible entity")


def test_an_import_ends_with_a_count_of_what_was_left_out(dictui):
    rows = ["word,definition,owner", "A", f"ack,{'word ' * 40_000},Kim", "#", "--,End of options,"]
    assert dictui("add", "-", stdin="\n".join(rows)).stderr.splitlines() == [
        "dictui: added stdin: 2 words, 2 senses",
        "dictui: left out 179,999 characters past a definition's first 20,000 (first: ack)",
        "dictui: left out 2 lines of titles or headings (first: line 2)",
        "dictui: left out 1 column that dictui has no use for (owner)",
    ]
    assert len(glosses(dictui, "ack")[0]) == 20_001
    assert "End of options" in dictui("define", "--no-generate", "--", "--").stdout


def test_text_is_there_to_define_when_indexing_is_stopped(dictui, files, monkeypatch, capsys):
    def stop(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("dictui.library.adding.reindex", stop)
    assert app(["add", str(files / "wiki.jsonl")], standalone_mode=False) == 130
    assert "stored but not indexed" in capsys.readouterr().err
    assert glosses(dictui, "zorb")[0].startswith("A large clear ball")
    assert "indexed wiki" in dictui("reindex").stderr


def test_a_dictionary_that_windows_holds_open_is_a_clear_error(stocked, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "unlink", refuse)
    with pytest.raises(InputError, match="quit any dictui that is running"):
        remove("team")


def test_damage_that_only_a_query_meets_leaves_that_dictionary_out(stocked):
    with closing(sqlite3.connect(stocked / "team.sqlite")) as database:
        database.execute("DROP TABLE relation")
    dictionary = Dictionary()
    assert {sense.source for sense in dictionary.define("nit").senses} <= {"wordnet", "dictui"}
    assert "dictui remove team" in dictionary.faults["team"]
