"""Train, export and measure the unified model. Needs the `train` extra."""
