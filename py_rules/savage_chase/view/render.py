"""A report as plain text for a terminal, and as HTML for a chat card."""

import re
from html import escape

from savage_chase.view.card_parts import Item, Report, Sum
from savage_chase.view.words import listed, say

# Foundry turns [[1d6]], @UUID[…] and addresses into rolls and links, one text node at a time.
_ENRICHED = re.compile(r"\[|:(?=//)|(?<=www)\.", re.IGNORECASE)


def _sum_text(each: Sum) -> str:
    modifiers = f"; {listed(each.modifiers)}" if each.modifiers else ""
    return f"  {each.title}: {listed(each.dice)}{modifiers} = {each.total} ({each.verdict})"


def as_text(report: Report) -> str:
    lines = []
    for item in report.items:
        lines += [f"{item.text} ({item.reason})" if item.reason else item.text, *map(_sum_text, item.sums)]
    lines += [f"  {term}: {meaning}" for term, meaning in report.rows]
    return "\n".join([*lines, *report.footer, *(say("note.line", note=note) for note in report.notes)])


def _text(text: str) -> str:
    return _ENRICHED.sub(r"<span>\g<0></span>", escape(text))


def _tag(tag: str, name: str, *inner: str) -> str:
    """Nothing at all if it would be empty."""
    return f'<{tag} class="sc-{name}">{"".join(inner)}</{tag}>' if any(inner) else ""


def _sum_html(each: Sum) -> str:
    chips = [_tag("span", "die", _text(die)) for die in each.dice]
    chips += [_tag("span", "modifier", _text(modifier)) for modifier in each.modifiers]
    working = _tag("div", "working", _tag("div", "roller", _text(each.title)), _tag("div", "chips", " ".join(chips)))
    result = _tag("div", "result", _tag("strong", "total", _text(each.total)))
    return _tag("div", "sum", working, result, _tag("div", "verdict", _text(each.verdict)))


def _item_html(item: Item) -> str:
    # A button is dead until the viewer's browser finds its key among the offers in the view.
    pressable = [
        f'<button type="button" data-chase-offer="{escape(key)}" disabled>{_text(label)}</button>'
        for key, label in item.buttons
    ]
    return _tag(
        "section",
        f"item sc-{item.tone or 'plain'}",
        _tag("p", "sentence", _text(item.text)),
        _tag("p", "reason", _text(item.reason)),
        *map(_sum_html, item.sums),
        _tag("div", "offers", *pressable),
    )


def as_html(report: Report) -> str:
    """Empty for a report with nothing in it."""
    return _tag(
        "div",
        "card",
        *map(_item_html, report.items),
        _tag("dl", "rows", *(f"<dt>{_text(term)}</dt><dd>{_text(meaning)}</dd>" for term, meaning in report.rows)),
        _tag("footer", "footer", *(f"<p>{_text(line)}</p>" for line in report.footer)),
        _tag("ul", "notes", *(f"<li>{_text(note)}</li>" for note in report.notes)),
    )
