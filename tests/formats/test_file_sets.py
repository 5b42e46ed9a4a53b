import base64
import contextlib
import gzip
import io
import struct
import tarfile
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dictui.errors import InputError
from dictui.formats import archives, gcide
from dictui.formats.articles import entries_of
from dictui.formats.markup import flattened, html_lines
from dictui.formats.reading import read_dictionary
from dictui.formats.records import Entry, Form, LeftOut, Sound


def extents(articles):
    """The data is in the reverse of the index's order."""
    data = b"".join(reversed(articles.values()))
    return data, [(word, data.index(article), len(article)) for word, article in articles.items()]


def stardict(folder, articles, kinds):
    data, rows = extents(articles)
    settings = f"wordcount={len(rows)}\n" + (f"sametypesequence={kinds}\n" if kinds else "")
    (folder / "a b.ifo").write_text(f"StarDict's dict ifo file\nversion=3.0.0\n{settings}")
    index = (word.encode() + struct.pack(">xII", *extent) for word, *extent in rows)
    (folder / "a b.idx").write_bytes(b"".join(index))
    (folder / "a b.dict.dz").write_bytes(gzip.compress(data))
    return folder / "a b.ifo"


def dictd(folder, articles):
    data, rows = extents({word: article.encode() for word, article in articles.items()})

    def number(value):
        return base64.b64encode(value.to_bytes(3)).decode().lstrip("A") or "A"

    lines = (f"{word}\t{number(offset)}\t{number(size)}\n" for word, offset, size in rows)
    (folder / "d.index").write_text("".join(lines), encoding="utf-8")
    (folder / "d.dict").write_bytes(data)
    return folder / "d.index"


def senses(records):
    return [(*r.words, r.pos, r.gloss, *r.labels) for r in records if isinstance(r, Entry)]


HTML = {
    "ժայռ": b"<i>noun</i><br><ol><li>rock &amp; cliff</li><li>(rare) <b>crag</b></li></ol>"
    b"<i>adj</i><br><ol><li>hard</li></ol><style>b {color: red}</style>",
    "pot": b"a vessel",
}


@pytest.mark.parametrize("given", ["a b.ifo", "a b.idx", "a b.dict.dz", "."])
def test_stardict_is_read_from_any_of_its_files_and_its_markup_becomes_senses(tmp_path, given):
    stardict(tmp_path, HTML, "h")
    assert senses(read_dictionary(tmp_path / given)) == [
        ("pot", "", "a vessel"),
        ("ժայռ", "noun", "rock & cliff"),
        ("ժայռ", "noun", "crag", "rare"),
        ("ժայռ", "adjective", "hard"),
    ]


@pytest.mark.parametrize(
    ("article", "kinds"),
    [(b"pot\0a <vessel>", "tm"), (b"tpot\0W\0\0\0\2\0\0ma <vessel>\0", "")],
)
def test_stardict_fields_and_synonyms(tmp_path, article, kinds):
    path = stardict(tmp_path, {"pot": article}, kinds)
    path.with_suffix(".syn").write_bytes(b"pots\0\0\0\0\0")
    expected = [Sound("pot", "pot"), Entry(("pot",), "", "a <vessel>"), Form("pots", "", "pot")]
    assert [r for r in read_dictionary(path) if not isinstance(r, LeftOut)] == expected


@pytest.mark.parametrize(
    ("name", "message"), [("a b.idx", "wordcount"), ("a b.dict.dz", "whole"), ("a b.ifo", "not a")]
)
def test_a_cut_stardict_file_is_refused(tmp_path, name, message):
    path = stardict(tmp_path, HTML, "h")
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:20])
    with pytest.raises(InputError, match=message):
        list(read_dictionary(path))


def test_a_missing_part_is_named(tmp_path):
    path = dictd(tmp_path, {"a": "b"})
    path.with_suffix(".dict").unlink()
    with pytest.raises(InputError, match=r"d\.dict\.dz is missing"):
        list(read_dictionary(path))


def test_dictd_articles_lose_their_headings_and_links(tmp_path):
    articles = {
        "00databaseshort": "A title",
        "maison": "maison /mɛzɔ̃/ <n, fem>\n1. house\n2. firm\n",
        "ascii": "ASCII\n\n   <character> A {code} of\n   128 signs.\n",
        "bore": "BORE, n.  One who talks on.",
    }
    assert senses(read_dictionary(dictd(tmp_path, articles))) == [
        ("bore", "noun", "One who talks on."),
        ("ASCII", "", "A code of 128 signs.", "character"),
        ("maison", "noun", "house"),
        ("maison", "noun", "firm"),
    ]


@pytest.mark.parametrize(
    ("kind", "article", "expected"),
    [
        (
            "x",
            "<k>tarn</k>\n<tr>tɑːn</tr> <abr>n.</abr><def><def><deftext>A lake</deftext>"
            "<ex>by the tarn</ex></def><def>A pool &amp; bog</def></def>",
            [("noun", "A lake"), ("noun", "A pool & bog")],
        ),
        ("h", "<table><tr><td>verb</td><td>to wade</td></tr></table>", [("verb", "to wade")]),
        (
            "h",
            "<div>/<font>tɑːn</font>/<br><div>noun</div><ol><li>A lake.<div>lago</div></li>"
            "<li>A pool<ol><li><div>charca</div></li><li><div>poza</div></li></ol></li></ol></div>",
            [("noun", "A lake. lago"), ("noun", "A pool; charca; poza")],
        ),
        (
            "h",
            "<i>noun</i><ol><li>a lake</li></ol><i>num</i><ol><li>twelve</li></ol>",
            [("noun", "a lake"), ("", "twelve", "num")],
        ),
        (
            "g",
            "<i>(tar-n') s. m.</i>\n\n<b>1°</b> Lac.\n\n<b>2°</b> Mare.\n\n"
            "<b><big>ÉTYMOLOGIE</big></b>\n\nDu norrois.",
            [("noun", "Lac."), ("noun", "Mare.")],
        ),
        (
            "w",
            "'''tarn'''\n==Noun==\n# {{lb|en|rare}} A [[mere|small]] {{l|en|lake}}\n# A ''pool''",
            [("noun", "A small lake", "rare"), ("noun", "A pool")],
        ),
        (
            "k",
            "<YX><![CDATA[tarn]]></YX><DX><![CDATA[n.]]></DX><JX><![CDATA[a <lake>]]></JX>",
            [("noun", "a <lake>")],
        ),
        ("n", "<type>n</type><word>mere</word><gloss>a lake</gloss>", [("noun", "a lake")]),
        ("m", "The set {} or {x}.", [("", "The set {} or {x}.")]),
        ("m", "a. a lake\nb. a pool", [("", "a. a lake b. a pool")]),
        ("m", "1. name\n2. noun", [("", "name"), ("", "noun")]),
        ("m", "1. noun\n1) a lake\n2) a pool", [("noun", "a lake"), ("noun", "a pool")]),
        ("m", "Code number\n27. It ends.", [("", "Code number 27. It ends.")]),
        ("m", "Two steps:\n1. Dive.\n2. Swim.", [("", "Two steps: 1. Dive. 2. Swim.")]),
        ("m", "(rare)", [("", "(rare)")]),
    ],
)
def test_every_kind_of_article_gives_its_senses_as_text(tmp_path, kind, article, expected):
    records = read_dictionary(stardict(tmp_path, {"tarn": article.encode()}, kind))
    assert senses(records) == [("tarn", *sense) for sense in expected]


@pytest.mark.parametrize(
    ("key", "article", "expected"),
    [
        (
            "frob",
            "frob\n /frob/\n\n    [from a model railway club, long ago]\n\n"
            "    1. n. A {small\n    thing}.\n\n    2. [rare] vt. To fiddle with {0}.\n",
            [("frob", "noun", "A small thing."), ("frob", "verb", "To fiddle with {0}.", "rare")],
        ),
        ("bits", "bits\n pl.n.\n\n    1. Data.\n", [("bits", "noun", "Data.", "pl.")]),
        ("nom", "nom /nɔ̃/ <n, masc>\nnoun\n", [("nom", "noun", "noun")]),
        ("taxi", "taxi /taksi/\ntaxi\n see: {cab}\n", [("taxi", "", "taxi")]),
        (
            "a\\b",
            "a\\b\n\n   A box.  The a\\b\n   sank.\n",
            [("a\\b", "", "A box.  The a\\b sank.")],
        ),
        ("#", "hash\n#\n\n   A sign.\n", [("hash", "#", "", "A sign.")]),
        ("selfhelp", "SELF-HELP, n.  A book.", [("self-help", "noun", "A book.")]),
        ("pot", "<div><i>noun</i><ol><li>a jar</li></ol></div>", [("pot", "noun", "a jar")]),
        ("b", "b\n\n   The tag in <b>x</b>.", [("b", "", "The tag in <b>x</b>.")]),
    ],
)
def test_dictd_layouts(tmp_path, key, article, expected):
    assert senses(read_dictionary(dictd(tmp_path, {key: article}))) == expected


def test_dictds_wordnet_has_its_examples_and_related_words_apart(tmp_path):
    article = (
        'wane\n    n 1: a slow fall; "on the wane" [syn: {ebb},\n         {wane}]\n'
        "    v 1: grow ever-\n         smaller [ant: {wax}]\n    2: decline\n"
    )
    assert list(read_dictionary(dictd(tmp_path, {"wane": article}))) == [
        Entry(("wane",), "noun", "a slow fall", ("on the wane",), synonyms=("ebb", "wane")),
        Entry(("wane",), "verb", "grow ever-smaller", relations=(("antonym", "", "wax"),)),
        Entry(("wane",), "verb", "decline"),
    ]


def test_a_packed_synonym_leads_to_its_own_homograph(tmp_path):
    path = stardict(tmp_path, {"Bear": b"noun\nAn animal.", "bear": b"verb\nTo carry."}, "m")
    path.write_text(path.read_text().replace("=", " = "))
    path.with_suffix(".syn.dz").write_bytes(gzip.compress(b"bore\0\0\0\0\1"))
    assert [r for r in read_dictionary(path) if isinstance(r, Form)] == [
        Form("bore", "verb", "bear")
    ]


def test_what_is_not_text_is_counted(tmp_path):
    path = stardict(tmp_path, {"pot": b'<img src="pot.png">'}, "h")
    path.write_text(path.read_text() + "synwordcount=7\n")
    counts = [(r.what, r.count) for r in read_dictionary(path) if isinstance(r, LeftOut)]
    assert counts == [("form", 7), ("file", 1), ("article", 1)]


@pytest.mark.parametrize("kind", ["xz", "bz2", "gz", "zip"])
def test_a_set_is_read_from_the_archive_that_it_is_shipped_in(tmp_path, kind):
    stardict(tmp_path, {"pot": b"a vessel"}, "m")
    files, path = list(tmp_path.iterdir()), tmp_path / "shipped"
    with (
        zipfile.ZipFile(path, "w") if kind == "zip" else tarfile.open(path, f"w:{kind}") as archive
    ):
        for file in files:
            (archive.write if kind == "zip" else archive.add)(file, f"../up/{file.name}")
    assert senses(read_dictionary(path)) == [("pot", "", "a vessel")]
    path.write_bytes(path.read_bytes()[:150])
    with pytest.raises(InputError, match="whole"):
        list(read_dictionary(path))


def test_an_archive_past_the_limit_is_refused_before_it_is_unpacked(tmp_path):
    huge = tarfile.TarInfo("huge.xml")
    huge.size = archives.MAX_UNPACKED + 1
    with pytest.raises(InputError, match="an archive can hold"):
        archives.unpack_tar(io.BytesIO(huge.tobuf()), tmp_path)
    assert list(tmp_path.iterdir()) == []


WEBSTER = r"""Snark \Snark\ (sn[aum]rk), n.; pl. {Snarken}. [OE. snarc; cf.
   {Shark}.]
   1. (Zool.) A beast of the caf['e], seldom {seen}; as, a snark at
      bay. [Obs.] --Carroll.
      [1913 Webster]

            They sought it with thimbles.         --Carroll.
      [1913 Webster]

   2. A sly remark.
      [PJC]

   {Snark hunt}, a vain search. -- {Snark"ish}, a.

   Syn: Boojum.
"""


def test_gcide_gives_each_paragraph_to_its_own_word(tmp_path):
    records = list(read_dictionary(dictd(tmp_path, {"Snark": WEBSTER, "Snark hunt": WEBSTER})))
    assert [(*sense[:2], sense[2].strip(), *sense[3:]) for sense in senses(records)] == [
        ("snark", "noun", "A beast of the café, seldom seen", "Zool.", "Obs."),
        ("snark", "noun", "A sly remark."),
        ("snark hunt", "", "a vain search."),
    ]
    assert [r.form for r in records if isinstance(r, Form)] == ["Snarken", "Snarkish"]


def test_markup_that_is_never_closed_is_dropped():
    assert flattened(html_lines("a pot " + "<a " * 100_000)) == "a pot"


SIGNS = [
    *"{}[]()<>/\\\n,;&",
    "   ",
    "1. ",
    "n.",
    "a",
    "--",
    "Ab",
    "<li>",
    "<![",
    "<!",
    "&#",
    "\n\n",
]


@given(st.lists(st.sampled_from(SIGNS), max_size=30).map("".join))
def test_any_article_gives_senses_with_text(article):
    records = [*entries_of(["a"], html_lines(article)), *gcide.records_of(rf"A \A\{article}")]
    assert all(sense[-1].strip() or sense[2].strip() for sense in senses(records))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary(min_size=1, max_size=30), st.sampled_from(["", "h", "tm", "W", "Wx", "é"]))
def test_any_stardict_article_gives_its_own_word_or_an_error(tmp_path, article, kinds):
    with contextlib.suppress(InputError):
        found = senses(read_dictionary(stardict(tmp_path, {"a": article}, kinds)))
        assert {sense[0].lower() for sense in found} <= {"a"}
