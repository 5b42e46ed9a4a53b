"""Measure an exported model through the core that users call."""
