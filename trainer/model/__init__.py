"""The unified model in torch."""
