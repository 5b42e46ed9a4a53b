"""Build hook: compile the lexicon into the package."""

import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).parent


class BuildWithLexicon(build_py):
    def run(self) -> None:
        super().run()
        sys.path.insert(0, str(ROOT))
        from dictui.lexicon.compile import compile_lexicon
        from dictui.lexicon.store import BUILT_IN

        destination = ROOT if self.editable_mode else Path(self.build_lib)
        compile_lexicon(destination / "dictui" / "lexicon" / BUILT_IN.name)


setup(cmdclass={"build_py": BuildWithLexicon})
