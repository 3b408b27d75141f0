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
        lines += [
            f"{item.text} ({item.reason})" if item.reason else item.text,
            *map(_sum_text, item.sums),
        ]
    lines += [f"  {term}: {meaning}" for term, meaning in report.rows]
    return "\n".join([*lines, *report.footer, *(say("note.line", note=note) for note in report.notes)])


def _text(text: str) -> str:
    return _ENRICHED.sub(r"<span>\g<0></span>", escape(text))


def _tag(tag: str, name: str, *inner: str) -> str:
    """Nothing at all if it would be empty."""
    return f'<{tag} class="sc-{name}">{"".join(inner)}</{tag}>' if any(inner) else ""


def _sum_html(each: Sum) -> str:
    parts = _text(" · ".join(part for part in each.dice + each.modifiers if part not in each.idle))
    parts += _tag("span", "nil", *(_text(f" · {part}") for part in each.modifiers if part in each.idle))
    working = _tag("span", "working", _tag("span", "roller", _text(each.title)), " ", parts)
    verdict = _tag("span", "verdict", _text(each.verdict))
    style = f"sum sc-{each.kind}" + (" sc-restated" if each.verdict.startswith(each.total) else "")
    style += " sc-critical" if each.critical else ""
    style += " sc-harmless" if each.harmless else ""
    return _tag("span", style, _tag("strong", "total", _text(each.total)), " ", working, " ", verdict)


def _item_html(item: Item) -> str:
    # A sum keeps back its roller and verdict until it is pressed, as Foundry's own rolls open.
    sums = _tag("details", "sums", _tag("summary", "lines", *map(_sum_html, item.sums)))
    # The viewer's browser draws the buttons, for as long as the view offers them to that viewer.
    offers = f'<div class="sc-offers" data-chase-offers="{escape(" ".join(item.offers))}"></div>' if item.offers else ""
    return _tag(
        "section",
        f"item sc-{item.tone or 'plain'}",
        _tag("p", "sentence", _text(item.text)),
        sums,
        _tag("p", "reason", _text(item.reason)),
        offers,
    )


def as_html(report: Report) -> str:
    """Empty for a report with nothing in it."""
    return _tag(
        "div",
        "card",
        *map(_item_html, report.items),
        _tag("dl", "rows", *(f"<dt>{_text(term)}</dt><dd>{_text(meaning)}</dd>" for term, meaning in report.rows)),
        _tag("footer", "footer", *(f"<p>{_text(line)}</p>" for line in report.news)),
        _tag("ul", "notes", *(f"<li>{_text(note)}</li>" for note in report.notes)),
    )
