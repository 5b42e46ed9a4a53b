import doctest
from pathlib import Path


def test_the_librarys_examples_run_as_shown():
    page = Path(__file__).parent.parent / "docs" / "library.md"
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 5) == (0, True)
