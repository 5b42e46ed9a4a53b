"""The shipped model. README.md is its card."""
