"""What follows from a word's ARPAbet phones: its IPA, syllables and rhyme."""

from collections.abc import Sequence

# fmt: off
_IPA = {
    "AA": "ɑ", "AE": "æ", "AH": "ʌ", "AH0": "ə", "AO": "ɔ", "AW": "aʊ", "AY": "aɪ", "EH": "ɛ",
    "ER": "ɝ", "ER0": "ɚ", "EY": "eɪ", "IH": "ɪ", "IY": "i", "OW": "oʊ", "OY": "ɔɪ", "UH": "ʊ",
    "UW": "u", "CH": "tʃ", "DH": "ð", "G": "ɡ", "HH": "h", "JH": "dʒ", "NG": "ŋ", "R": "ɹ",
    "SH": "ʃ", "TH": "θ", "Y": "j", "ZH": "ʒ",
}
# The runs of consonants that can open an English syllable.
_CLUSTERS = frozenset({
    "P L", "P R", "P Y", "B L", "B R", "B Y", "T R", "T W", "D R", "D W", "K L", "K R", "K W",
    "K Y", "G L", "G R", "G W", "G Y", "F L", "F R", "F Y", "V Y", "M Y", "HH Y", "TH R", "SH R",
    "S P", "S T", "S K", "S F", "S M", "S N", "S L", "S W", "S P L", "S P R", "S P Y", "S T R",
    "S K L", "S K R", "S K W", "S K Y",
})
# fmt: on
_STRESS_MARKS = {"1": "ˈ", "2": "ˌ"}


def syllables(phones: Sequence[str]) -> int:
    return len(_vowels(phones))


def rhyme(phones: Sequence[str]) -> str:
    """The sounds from the last stressed vowel on."""
    vowels = _vowels(phones)
    stressed = [place for place in vowels if not phones[place].endswith("0")] or vowels or [0]
    return " ".join(phone.rstrip("012") for phone in phones[stressed[-1] :])


def ipa(phones: Sequence[str]) -> str:
    letters = [_IPA.get(phone) or _IPA.get(phone.rstrip("012"), phone.lower()) for phone in phones]
    vowels = _vowels(phones)
    if len(vowels) > 1:
        for previous, vowel in zip([-1, *vowels], vowels, strict=False):
            start = 0 if previous < 0 else _onset(phones, previous + 1, vowel)
            letters[start] = _STRESS_MARKS.get(phones[vowel][-1], "") + letters[start]
    return "".join(letters)


def _vowels(phones: Sequence[str]) -> list[int]:
    return [place for place, phone in enumerate(phones) if phone[-1].isdigit()]


def _onset(phones: Sequence[str], first: int, vowel: int) -> int:
    """Where a syllable starts: it takes as many of the consonants before it as it can."""
    for start in range(first, vowel):
        run = " ".join(phones[start:vowel])
        if run in _CLUSTERS or (start == vowel - 1 and run != "NG"):
            return start
    return vowel
