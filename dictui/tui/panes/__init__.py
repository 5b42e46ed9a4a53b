"""The two halves of the screen."""
