"""The forms in which text is kept and compared."""

import re
import unicodedata

ACCENTS = re.compile("[\u0300-\u036f]")
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\ufeff]")
LINE_END = re.compile(r"\r\n?|[\x0b\x0c]")


def clean(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.strip()
    return unicodedata.normalize("NFC", LINE_END.sub("\n", CONTROLS.sub("", text))).strip()


def fold(text: str) -> str:
    """Drop case, accents, character width and extra spaces: " Cézanne " and "cezanne" fold alike."""
    if text.isascii():
        return " ".join(text.lower().split())
    plain = ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return " ".join(unicodedata.normalize("NFC", plain).split())
