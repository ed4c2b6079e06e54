"""Tells syntax that a newer Python has from a syntax error.

Each newer form is rewritten as an older one of the same shape and the same lines. If the text then parses, it was sound.
What is rewritten is never run.
"""

from __future__ import annotations

import re
import sys
from typing import Iterator, NamedTuple

from .failure import NeedsPython

# A minor version, what it brought, a pattern whose group is to be replaced, and by what. They are sought in the outline of `flatten`.
STATEMENTS = (
    (9, "* after in", r"^[ \t]*for\b.*?\bin[ \t]+((?:[^:\n]*,[ \t]*)?\*[^:\n]*):", "_"),
    (9, "this decorator", r"^[ \t]*@(?![ \t]*[\w.]+(?:\(_*\))?[ \t]*$)([\w.]*[(\[].*)", "_"),
    (10, "match", r"^[ \t]*(match\b.+):\s*\n[ \t]+case\b", "if _"),
    (10, "match", r"^[ \t]+(case\b(?![ \t]*[=.,:])[^:\n]+):", "if _"),
    (11, "except*", r"^[ \t]*except[ \t]*(\*)", " "),
    (12, "a type statement", r"^[ \t]*(type[ \t]+)\w+(?:\[_*\])?[ \t]*=", ""),
    (12, "type parameters", r"\b(?:def|class|type)[ \t]+\w+[ \t]*(\[_*\])", ""),
    (14, "except with no brackets", r"^[ \t]*except[ \t]+([\w.]+(?:[ \t]*,[ \t]*[\w.]+)+)[ \t]*:", "_"),
)
HEADER = r"(?:[^:]|:(?![ \t]*$))*"  # any text short of the colon that ends a line
# The same, for forms that lie within brackets.
EXPRESSIONS = (
    (9, "brackets after with", rf"\bwith[ \t]*(\((?={HEADER}\bas\b){HEADER}\))[ \t]*:", "_"),
    (10, ":= in an index or a set", r"(?:[\w\])]\[|\{)\s*(\w+\s*:=)", ""),
    (11, "* in an index", r"[\w\])]\[(?:[^\[\]()]*,)?\s*(\*)", ""),
)
OPENING = re.compile(r"""#.*|(?:\b([A-Za-z]{1,2}))?('''|\"\"\"|'|")""")


class Edit(NamedTuple):
    start: int
    end: int
    text: str
    minor: int
    feature: str


def lower(text: str) -> tuple[str, dict[int, NeedsPython]]:
    """Returns the text in older forms, and what each line that was changed needs."""
    bare, edits = without_strings(text)
    for forms, outline in ((STATEMENTS, flatten(bare)), (EXPRESSIONS, bare)):
        for minor, feature, pattern, older in forms:
            if sys.version_info < (3, minor) and (feature != "match" or re.search(r"(?m)^[ \t]*match\b.+:\s*$", outline)):
                edits += [Edit(*match.span(1), older, minor, feature) for match in re.finditer(pattern, outline, re.MULTILINE)]
    lowered, done, needs = "", 0, {}
    for edit in sorted(edits):
        if edit.start >= done:
            lowered += text[done : edit.start] + edit.text + "\\\n" * text.count("\n", edit.start, edit.end)
            done = edit.end
        needs[text.count("\n", 0, edit.start) + 1] = NeedsPython(edit.minor, edit.feature)
    return lowered + text[done:], needs


def without_strings(text: str) -> tuple[str, list[Edit]]:
    """Blanks comments and strings, keeping their length. The edits are for strings that only a newer Python can read."""
    bare, edits = "", []
    while opening := OPENING.search(text, len(bare)):
        bare += text[len(bare) : opening.start()]
        if not opening[2]:
            bare += " " * len(opening[0])
            continue
        fields: list[str] = []
        end = string_end(text, opening, fields)
        if end < 0:
            break
        prefix, literal = (opening[1] or "").lower(), text[opening.start() : end]
        minor, feature = (14, "a t-string") if "t" in prefix else (12, "what this f-string holds")
        if is_formatted(opening) and sys.version_info < (3, minor) and not parses(literal) and all(parses(lower(f)[0]) for f in fields):
            edits.append(Edit(opening.start(), end, '""', minor, feature))
        bare += "_" * len(literal)
    return bare + text[len(bare) :], edits


def is_formatted(opening: re.Match[str]) -> bool:
    return (opening[1] or "").lower() in ("f", "fr", "rf", "t", "tr", "rt")


def string_end(text: str, opening: re.Match[str], fields: list[str]) -> int:
    """Reads a string as Python 3.12 does, and gathers the expressions in it. Returns -1 if it is not sound."""
    quote, at, formatted, depth = opening[2], opening.end(), is_formatted(opening), 0
    while 0 <= at < len(text) and (len(quote) == 3 or text[at] != "\n"):
        if text.startswith(quote, at):
            return -1 if depth else at + len(quote)
        if text[at] == "\\":
            at += 1 if text[at + 1 : at + 2] in "{}" else 2
        elif not formatted or text[at] not in "{}":
            at += 1
        elif not depth and text[at : at + 2] in ("{{", "}}"):
            at += 2
        elif text[at] == "{":
            start, at, depth = at + 1, expression_end(text, at + 1), depth + 1
            fields.append(text[start:at].rstrip().rstrip("=") + " ,")
        elif depth:
            at, depth = at + 1, depth - 1
        else:
            break
    return -1


def expression_end(text: str, at: int) -> int:
    depth = 0
    while 0 <= at < len(text):
        if opening := OPENING.match(text, at):
            at = string_end(text, opening, []) if opening[2] else opening.end()
        elif not depth and (text[at] in ":}" or re.match(r"![rsa][:}]", text[at : at + 3])):
            return at
        else:
            at, depth = at + 1, depth + (text[at] in "([{") - (text[at] in ")]}")
    return -1


def parses(expression: str) -> bool:
    try:
        compile(f"({expression}\n)", "", "eval", dont_inherit=True)
    except (SyntaxError, ValueError):
        return False
    return True


def flatten(bare: str) -> str:
    """Blanks what is within brackets, so that each statement is one line."""

    def characters() -> Iterator[str]:
        depth = 0
        for character in bare:
            depth -= character in ")]}"
            yield "_" if depth > 0 else character
            depth += character in "([{"

    return "".join(characters())
