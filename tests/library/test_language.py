import pytest

from dictui.errors import InputError
from dictui.library.language import language_code, wiktionary_code


@pytest.mark.parametrize("given", ["en", "EN", "eng", "english", "en-US", "en_GB.UTF-8"])
def test_english_goes_by_many_names(given):
    assert language_code(given) == "en"


def test_a_name_that_is_no_language_is_refused():
    with pytest.raises(InputError, match="is no language"):
        language_code("englsih")


def test_wiktionarys_own_codes_are_kept():
    given = ["all", "gem-pro", "French", "en-US"]
    assert list(map(wiktionary_code, given)) == ["all", "gem-pro", "fr", "en"]


def test_naming_english_keeps_the_ranking_on(dictui, files):
    dictui("add", files / "team.csv", "--defined-in", "English")
    team = dictui.records("list")[-1]
    assert (team["language"], team["indexed"]) == ("en", True)
