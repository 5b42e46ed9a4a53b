"""The language server, which brings definitions and replacements into editors."""
