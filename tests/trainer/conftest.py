import gzip
import json

import pytest

SEMCOR = """<contextfile concordance=brown><context filename=br-a01><s snum=1>
<wf cmd=done rdf=person pos=NNP lemma=person wnsn=1 lexsn=1:03:00:: pn=person>Ann_Lee</wf>
<wf cmd=ignore pos=VBD>did</wf>
<wf cmd=ignore pos=RB>n't</wf>
<wf cmd=done pos=VB lemma=take_off wnsn=1 lexsn=2:38:01::;2:38:00::>take_off</wf>
<punc>.</punc>
</s></context></contextfile>"""


def entry(word, pos, gloss, *examples, **more):
    sense = {"glosses": [gloss], "examples": [{"text": text} for text in examples], **more}
    return json.dumps({"word": word, "pos": pos, "lang_code": "en", "senses": [sense]})


@pytest.fixture(scope="session")
def semcor(tmp_path_factory):
    folder = tmp_path_factory.mktemp("semcor")
    (folder / "br-a01").write_text(SEMCOR)
    return folder


@pytest.fixture(scope="session")
def wiktionary(tmp_path_factory):
    lines = [
        entry("ladle", "noun", "A deep spoon for soup."),
        entry("ladles", "noun", "plural of ladle"),
        entry("ladled", "verb", "did ladle", form_of=[{"word": "ladle"}]),
        entry("the", "article", "Marks something known."),
        *(
            entry(f"zorp{n}", "verb", f"To hum {n} times.", f"They zorp{n} daily")
            for n in range(200)
        ),
    ]
    path = tmp_path_factory.mktemp("wiktionary") / "words.jsonl.gz"
    path.write_bytes(gzip.compress("\n".join(lines).encode()))
    return path
