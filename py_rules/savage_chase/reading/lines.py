"""Turns a chat message, plain or as Foundry 14's HTML, into clean command lines."""

import re
from html.parser import HTMLParser

from savage_chase import limits
from savage_chase.words import Refusal

_BLOCKS = {"p", "div", "br", "li", "pre", "blockquote", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
# Controls, direction overrides and broken pairs could garble a terminal or a chat log.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ufeff\ud800-\udfff]")
_PREFIX = re.compile(r"[!/]chase(?: |$)", re.IGNORECASE)
# A quoted name may hold a "#", and "#3" is the id that a button uses.
_COMMENT = re.compile(r'("[^"]*"|“[^”]*”)|^#.*| #(?: .*|$)')


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        self.parts.append(data)


def tidy(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("", text).split())


def is_blank(line: str) -> bool:
    """Whether a line is empty or only a comment."""
    return tidy(line)[:1] in ("", "#")


def command_lines(message: str) -> list[str]:
    """Each command without its `!chase`. A bare `!chase` is the empty string."""
    if len(message) > limits.PASTE_CHARACTERS:
        raise Refusal("long_paste", lines=limits.PASTE_LINES, characters=f"{limits.COMMAND_CHARACTERS:,}")
    # Plain text starts with the command, so a "<" later on belongs to a name.
    if tidy(message[:100]).startswith("<"):
        parser = _Text()
        # Python 3.11 raises on a malformed "<![", and no editor writes one.
        parser.feed(message.replace("<![", "&lt;!["))
        parser.close()
        message = "".join(parser.parts)
    lines = [tidy(line) for line in re.split(r"[\r\n]+", message) if not is_blank(line)]
    if len(lines) > limits.PASTE_LINES:
        raise Refusal("many_lines", limit=limits.PASTE_LINES)
    if any(len(line) > limits.COMMAND_CHARACTERS for line in lines):
        raise Refusal("long_command", limit=f"{limits.COMMAND_CHARACTERS:,}")
    lines = [_COMMENT.sub(lambda found: found[1] or "", line) for line in lines]
    return [line[prefix.end() :] if (prefix := _PREFIX.match(line)) else line for line in lines] or [""]
