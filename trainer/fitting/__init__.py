"""Fit the two rankers and the threshold for guesses, with the exported model."""
