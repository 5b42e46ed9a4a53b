"""Every action of the app. The footer, the help screen and the palette all read these lists."""

from textual.binding import Binding
from textual.keys import format_key


def _key(keys: str, action: str, name: str, about: str, show: bool = False) -> Binding:
    """A key that types or that moves through a list is left to the focused field or list first."""
    is_chord = keys.startswith(("ctrl+", "alt+")) or keys[1:].isdigit()
    return Binding(keys, action, name, show=show, tooltip=about, priority=is_chord)


def key_names(binding: Binding) -> str:
    keys = binding.key.split(",")
    return " ".join(format_key(key) if "_" in key or key == "slash" else key for key in keys)


_SHARED = (
    _key("ctrl+g", "related", "Related words", "Go to a related word or a suggested spelling"),
    _key("alt+left,ctrl+o", "back", "Back", "Return to the word before"),
    _key("alt+right", "forward", "Forward", "Undo a step back"),
    _key("ctrl+y", "copy", "Copy", "Copy the highlighted sense or found word"),
    _key("ctrl+l", "saved", "Saved words", "List the saved words"),
    _key("ctrl+r", "history", "History", "List the words that you have read"),
    _key("f2", "next_source", "Dictionary", "Use one dictionary, the next, or all again"),
    _key(
        "f3", "offensive", "Offensive words", "Offer slurs and obscenities, or stop offering them"
    ),
    _key("f1", "help", "Help", "Show the keys", show=True),
)
_SAVE = "Save the highlighted sense with its sentence"

KEYS = (
    _key("ctrl+t", "switch_pane", "Switch", "Go to the other pane", show=True),
    _key("ctrl+n", "step(1)", "Next word", "Define the next word of the sentence", show=True),
    # tmux keeps ctrl+b for itself.
    _key("ctrl+b,f7", "step(-1)", "Previous word", "Define the previous word of the sentence"),
    _key("ctrl+f", "filters", "Filters", "Show or hide the filters for finding", show=True),
    _key("f4", "replace", "Replace", "Find words to replace the defined one in its sentence"),
    _key("ctrl+s", "save", "Save", _SAVE, show=True),
    *_SHARED,
)

_MOVES = (
    _key("right,l,w", "step(1)", "Next word", "Go to the next word or phrase"),
    _key("left,h,b", "step(-1)", "Previous word", "Go to the previous word or phrase"),
    _key("down,j", "line(1)", "Line down", "Go down a line"),
    _key("up,k", "line(-1)", "Line up", "Go up a line"),
    _key("space,pagedown", "page(1)", "Page down", "Turn the page"),
    _key("backspace,pageup", "page(-1)", "Page up", "Turn the page back"),
    _key("g,home", "edge(-1)", "Chapter's start", "Go to the start of the chapter"),
    _key("G,end", "edge(1)", "Chapter's end", "Go to the end of the chapter"),
    _key("right_square_bracket", "chapter(1)", "Next chapter", "Go to the next chapter"),
    _key("left_square_bracket", "chapter(-1)", "Previous chapter", "Go to the previous chapter"),
)
MOVING = frozenset(key for binding in _MOVES for key in binding.key.split(","))

READER_KEYS = (
    _key("n", "hard_word(1)", "Hard", "Go to the next hard word", show=True),
    _key("N", "hard_word(-1)", "Previous hard word", "Go to the previous hard word"),
    _key("i", "hints", "Hints", "Show or hide short meanings in the text", show=True),
    _key("s,ctrl+s", "save", "Save", _SAVE, show=True),
    _key("x", "known", "Known", "Mark the word as known, or take that back", show=True),
    _key("v", "level", "Level", "Change your level, from A2 to C2"),
    _key("c", "chapters", "Chapters", "List the chapters", show=True),
    _key("slash", "search", "Search", "Search the text; / and enter find the next", show=True),
    *_MOVES,
    _key("ctrl+t", "switch_pane", "Switch", "Go to the senses, or back to the text"),
    _key("escape", "to_text", "To the text", "Close the search, or leave the senses"),
    _key("q", "app.quit", "Quit", "Leave dictui"),
    *_SHARED,
)

_SHARED_NOTES = (
    ("ctrl+p", "Open the command palette: these, themes and history settings"),
    ("ctrl+q", "Quit"),
    ("", ""),
    ("Generated", "The model wrote it, and it checks out against the first sense"),
    ("Guess", "The model wrote it for a word that has no entry; it may be wrong"),
)
NOTES = (
    ("tab", "Go to the next field or list; in a list, j and k move"),
    ("right", "Accept the completion of a word"),
    ("enter", "On a found word, define it; on a sense, list related words"),
    *_SHARED_NOTES,
    ("*word*", "In a sentence, marks which occurrence is meant"),
    ("Patterns", "* any letters, ? one, @ a vowel, # a consonant, //letters an anagram"),
)
READER_NOTES = (*_SHARED_NOTES, ("Hints", "They stand only by hard words whose sense is sure"))
