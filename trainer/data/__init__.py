"""From dictionaries and tagged text to training examples."""
