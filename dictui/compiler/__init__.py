"""The build step: compile the built-in lexicons. Nothing imports it at run time."""
