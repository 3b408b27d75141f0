"""Chat HTML, cleaned by the allow-lists that fvtt-types gives for Foundry (less its custom elements)."""

import nh3


def _words(text: str) -> set[str]:
    return set(text.split())


_TAGS = _words(
    """header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary details
    span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b i u s del ins
    ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button datalist
    fieldset legend meter optgroup progress textarea output figure figcaption caption img video map area track
    picture source audio iframe"""
)

_ATTRIBUTES = {
    "*": """class id title style draggable tabindex dir hidden inert role is lang popover autocapitalize autocorrect
        autofocus contenteditable spellcheck translate""",
    "a": "href name target rel",
    "area": "alt coords href rel shape target",
    "audio": "controls loop muted src autoplay",
    "blockquote": "cite",
    "button": "disabled name type value",
    "col": "span",
    "colgroup": "span",
    "details": "name open",
    "fieldset": "disabled",
    "form": "name",
    "iframe": "src srcdoc name height width loading sandbox",
    "img": "height src width usemap sizes srcset alt",
    "input": "checked disabled name value placeholder type alt height list max min readonly size src step width "
    "required",
    "label": "for",
    "li": "value",
    "map": "name",
    "meter": "value min max low high optimum",
    "ol": "reversed start type",
    "optgroup": "disabled label",
    "option": "disabled selected label value",
    "output": "for form name",
    "progress": "max value",
    "select": "name disabled multiple size required",
    "source": "media sizes src srcset type",
    "table": "border",
    "td": "colspan headers rowspan",
    "textarea": "rows cols disabled name readonly wrap required",
    "th": "abbr colspan headers rowspan scope sorted",
    "time": "datetime",
    "track": "default kind label src srclang",
    "video": "controls height width loop muted poster src autoplay",
}

_CLEANER = nh3.Cleaner(
    tags=_TAGS,
    attributes={tag: _words(names) for tag, names in _ATTRIBUTES.items()},
    generic_attribute_prefixes={"data-", "aria-"},
    url_schemes={"http", "https", "data", "mailto", "obsidian", "syrinscape-online"},
    link_rel=None,
    # A frame may be posted, as in Foundry, but it runs no script here.
    set_tag_attribute_values={"iframe": {"sandbox": ""}},
)

CONST = {
    "ALLOWED_HTML_TAGS": sorted(_TAGS),
    "ALLOWED_HTML_ATTRIBUTES": {
        tag: names.split() + (["data-*", "aria-*"] if tag == "*" else []) for tag, names in _ATTRIBUTES.items()
    },
}
"""The same lists, as a module reads them in the page."""


def sanitise(html: str) -> str:
    return _CLEANER.clean(html)
