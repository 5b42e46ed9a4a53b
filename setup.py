"""Build hook: compile the lexicons into the package."""

import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).parent


class BuildWithLexicon(build_py):
    def run(self) -> None:
        super().run()
        sys.path.insert(0, str(ROOT))
        from dictui.compiler.compile import compile_lexicons

        destination = ROOT if self.editable_mode else Path(self.build_lib)
        compile_lexicons(ROOT / "dictionary", destination / "dictui" / "lexicon")


setup(cmdclass={"build_py": BuildWithLexicon})
