"""`python -m dictui`."""

from dictui.cli.main import main

main()
