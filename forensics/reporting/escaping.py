"""Keeping text as text in Markdown, LaTeX and spreadsheets."""

import re

from forensics.text import one_line, printable

_LATEX = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # At the start of a row, these would be read as arguments of the line break before it.
    "[": "{[}",
    "*": "{*}",
    "→": r"$\rightarrow$",
    "−": "$-$",
    "–": "--",
}
# An underscore inside a word is plain text, and names such as cot_only stay readable in the source.
_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$#!]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")


def latex(value: object) -> str:
    return one_line(str(value)).translate(str.maketrans(_LATEX))


def markdown(value: object) -> str:
    return _MARKDOWN.sub(lambda match: f"\\{match[0]}", one_line(str(value)))


def fenced(text: str) -> str:
    """A code block that nothing in the text can close."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}text\n{printable(text)}\n{fence}"
