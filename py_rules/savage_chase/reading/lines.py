"""Turns a chat message, plain or as Foundry 14's HTML, into clean command lines."""

import re
from html import unescape

from savage_chase import limits
from savage_chase.reading.phrases import CommandError

_BLOCKS = {"p", "div", "br", "li", "pre", "blockquote", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
_TAG = re.compile(r"</?([a-zA-Z]\w*+)[^<>]*+>|<!--[^<>]*+>")
# Colour codes, controls, direction overrides and broken pairs could garble a terminal or a chat log.
_UNPRINTABLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]"
)
_PREFIX = re.compile(r"[!/]chase(?: |$)", re.IGNORECASE)
# A quoted name may hold a "#", and "#3" is the id that a button uses.
_COMMENT = re.compile(r'("[^"]*"|“[^”]*”)| #(?: .*|$)')


def _without_markup(message: str) -> str:
    """Not `html.parser`, which in Python 3.11 takes minutes over a long run of unclosed tags."""
    text = _TAG.sub(lambda tag: "\n" if (tag[1] or "").lower() in _BLOCKS else "", message)
    # No character has such a number, and `int` raises on one that is long enough.
    return unescape(re.sub(r"&#\d{10,}", "\ufffd", text))


def tidy(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("", text).split())


def is_blank(line: str) -> bool:
    """Whether a line is empty or only a comment."""
    return tidy(line)[:1] in ("", "#")


def command_lines(message: str) -> list[str]:
    """Each command without its `!chase`. A bare `!chase` is the empty string."""
    if len(message) > limits.PASTE_CHARACTERS:
        raise CommandError("long_paste", lines=limits.PASTE_LINES, characters=limits.COMMAND_CHARACTERS)
    # Plain text starts with the command, so a "<" later on belongs to a name.
    if tidy(message[:100]).startswith("<"):
        message = _without_markup(message)
    lines = [tidy(line) for line in re.split(r"[\r\n]+", message) if not is_blank(line)]
    if len(lines) > limits.PASTE_LINES:
        raise CommandError("many_lines", limit=limits.PASTE_LINES)
    if any(len(line) > limits.COMMAND_CHARACTERS for line in lines):
        raise CommandError("long_command", limit=limits.COMMAND_CHARACTERS)
    lines = [_COMMENT.sub(lambda found: found[1] or "", line) for line in lines]
    return [line[prefix.end() :] if (prefix := _PREFIX.match(line)) else line for line in lines] or [""]
