"""Every action of the app. The footer, the help screen and the palette all read this list."""

from textual.binding import Binding


def _key(keys: str, action: str, name: str, about: str, show: bool = False) -> Binding:
    return Binding(keys, action, name, show=show, tooltip=about, priority=True)


KEYS = (
    _key("ctrl+t", "switch_pane", "Switch", "Go to the other pane", show=True),
    _key("ctrl+n", "step(1)", "Next word", "Define the next word of the sentence", show=True),
    _key("ctrl+b", "step(-1)", "Previous word", "Define the previous word of the sentence"),
    _key("ctrl+f", "filters", "Filters", "Show or hide the filters for finding", show=True),
    _key("ctrl+g", "related", "Related words", "Go to a related word or a suggested spelling"),
    _key("f4", "replace", "Replace", "Find words to replace the defined one in its sentence"),
    _key("alt+left,ctrl+o", "back", "Back", "Return to the word before"),
    _key("alt+right", "forward", "Forward", "Undo a step back"),
    _key("ctrl+y", "copy", "Copy", "Copy the highlighted sense or found word"),
    _key("ctrl+s", "save", "Save", "Save the highlighted sense with its sentence", show=True),
    _key("ctrl+l", "saved", "Saved words", "List the saved words"),
    _key("ctrl+r", "history", "History", "List the words that you have read"),
    _key("f2", "next_source", "Dictionary", "Use one dictionary, the next, or all again"),
    _key(
        "f3", "offensive", "Offensive words", "Offer slurs and obscenities, or stop offering them"
    ),
    _key("f1", "help", "Help", "Show the keys", show=True),
)
