"""Install dictui into .venv, then lint, type-check and test it. Arguments go to pytest."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STEPS = (
    ("pip", "install", "--quiet", "torch==2.13.0"),  # the release that the suite is run against
    ("pip", "install", "--quiet", "--editable", ".[dev]"),
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("pytest", *sys.argv[1:]),
)

if not PYTHON.exists():
    venv.create(ENVIRONMENT, with_pip=True)
for step in STEPS:
    print("+", *step, flush=True)
    if status := subprocess.call([PYTHON, "-m", *step], cwd=ROOT):
        sys.exit(status)
