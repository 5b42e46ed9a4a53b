"""An offline dictionary that defines words in context and finds words by meaning."""
