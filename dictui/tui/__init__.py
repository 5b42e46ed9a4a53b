"""The two-pane app."""
