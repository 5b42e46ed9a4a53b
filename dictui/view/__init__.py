"""How results read to a person. The commands and the app each draw these lines their own way."""
