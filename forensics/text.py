"""Other people's and models' text, made safe to display, or cut into sentences."""

import json
import re

# Control characters but for tab and newline, the marks that reorder text, and what no encoder or XML parser accepts.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# Each sentence keeps the space after it, so that the rest close up with no mark where one was.
_SENTENCE = re.compile(r".+?(?:[.!?][\"')\]*]*(?:\s+|\Z)|[\u3002\uff01\uff1f]\s*|\n\s*|\Z)", re.DOTALL)
_TOKEN = re.compile(r"\w+(?:['./,-]\w+)*")
_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")


def printable(text: str) -> str:
    """Spell out the characters that would steer a terminal or break a file, as in \\x1b."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n").replace("\t", "\\t")


def sentences(text: str) -> list[str]:
    """Joined, they are the text again."""
    return _SENTENCE.findall(text)


def normalize_sentences(text: str) -> list[str]:
    """Return each sentence of `text` as lowercase words, without punctuation, so that repeats compare equal.

    Every number and identifier becomes `#`: a template filled with another file name is still the same sentence.
    Fragments without a plain word, such as list markers, are omitted.
    """
    tokenized = (_TOKEN.findall(sentence.casefold().replace("\u2019", "'")) for sentence in sentences(text))
    masked = ([token if _WORD.fullmatch(token) else "#" for token in tokens] for tokens in tokenized)
    return [" ".join(words) for words in masked if set(words) - {"#"}]


def quoted(text: str) -> str:
    """For a prompt. Every line is marked, so that a model cannot write one that passes for the lab's."""
    return "\n".join(f"> {line}" for line in text.splitlines() or [""])


def literal(text: str) -> str:
    """For a prompt, inside one of the lab's lines."""
    return json.dumps(" ".join(text.splitlines()), ensure_ascii=False)


def spreadsheet(value: object, *, keep_lines: bool = False) -> object:
    """Numbers pass; text that a spreadsheet would run as a formula gets a leading apostrophe."""
    if not isinstance(value, str):
        return value
    text = printable(value) if keep_lines else one_line(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
