"""The dictionary proper: words, their forms and their senses."""
