import gzip
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

WORDNET = b"""<LexicalResource><Lexicon language="en"><LexicalEntry>
<Lemma writtenForm="zorb" partOfSpeech="n"/><Sense synset="s"/></LexicalEntry>
<Synset id="s"><Definition>a ball to roll in</Definition></Synset></Lexicon></LexicalResource>"""


class Mirror(BaseHTTPRequestHandler):
    """Serves one file, and hangs up after as many bytes as each of the server's `cuts`."""

    def do_GET(self):
        server, asked = self.server, self.headers["Range"]
        server.requests.append((self.path, asked))
        resumes = asked and server.resumes and self.headers["If-Range"] == server.tag
        start, size = int(asked[6:-1]) if resumes else 0, len(server.data)
        self.send_response(server.status or (206 if resumes else 200))
        self.send_header("ETag", server.tag)
        self.send_header("Content-Length", size - start)
        if resumes:
            self.send_header("Content-Range", f"bytes {start}-{size - 1}/{size}")
        self.end_headers()
        self.wfile.write(server.data[start:][: server.cuts.pop(0) if server.cuts else None])

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(files, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.data, server.tag = gzip.compress((files / "wiki.jsonl").read_bytes()), '"1"'
        server.requests, server.cuts, server.status, server.resumes = [], [], None, True
        monkeypatch.setenv("DICTUI_MIRROR", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def ranges(mirror):
    return [asked for _, asked in mirror.requests]


def zorb(dictui):
    return dictui.records("define", "zorb", "--no-generate")[0]["senses"][0]


def test_a_known_dictionary_is_downloaded_added_and_replaced(dictui, mirror, home):
    mirror.data = gzip.compress(WORDNET)
    assert "added oewn" in dictui("add", "oewn").stderr
    assert mirror.requests == [("/english-wordnet-2025.xml.gz", None)]
    assert (zorb(dictui)["source"], list(home.rglob("*.download"))) == ("oewn", [])
    assert "replaced oewn" in dictui("add", "oewn").stderr


@pytest.mark.parametrize("resumes", [True, False])
def test_a_broken_connection_is_taken_up_again(dictui, mirror, resumes):
    mirror.cuts, mirror.resumes = [40, 50], resumes
    assert dictui("add", "wiktionary").returncode == 0
    assert ranges(mirror) == [None, "bytes=40-", "bytes=90-" if resumes else "bytes=50-"]
    assert zorb(dictui)["source"] == "wiktionary"


@pytest.mark.parametrize("is_changed", [False, True])
def test_the_next_run_goes_on_unless_the_file_has_changed(dictui, mirror, is_changed):
    mirror.cuts = [40, 0, 0, 0]
    failed = dictui("add", "wiktionary")
    assert failed.returncode == 2 and "goes on from where this stopped" in failed.stderr
    if is_changed:
        line = b'{"word": "zorb", "senses": [{"glosses": ["A new ball."]}]}'
        mirror.data, mirror.tag = gzip.compress(line), '"2"'
    assert dictui("add", "wiktionary").returncode == 0
    assert ranges(mirror)[4:] == ["bytes=40-"]
    assert zorb(dictui)["definition"].startswith("A new" if is_changed else "A large")


def test_no_connection_is_one_clear_line(dictui, mirror):
    mirror.shutdown()
    mirror.server_close()
    result = dictui("add", "wiktionary")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "check the connection" in result.stderr


@pytest.mark.parametrize(("status", "message"), [(404, "answered 404"), (None, "is not the dict")])
def test_a_wrong_answer_is_not_kept(dictui, mirror, home, status, message):
    mirror.data, mirror.status = b"<html>Sign in to use this network</html>", status
    assert message in dictui("add", "wiktionary").stderr
    assert list(home.rglob("*.gz*")) == []


def test_a_file_of_that_name_comes_first(dictui, mirror, tmp_path):
    (tmp_path / "oewn").write_bytes(WORDNET)
    assert (dictui("add", "oewn", cwd=tmp_path).returncode, mirror.requests) == (0, [])
