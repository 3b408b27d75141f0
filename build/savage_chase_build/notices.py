"""Writes NOTICES.txt: the copyright and licence of everything bundled in the module."""

import json
import tomllib

from .archive import Files
from .project import HERE, NODE_MODULES, npm_pins

IN_SHIM = ("fflate", "lit-html")
INTRODUCTION = """\
Savage Chase is under the MIT licence in LICENSE. It bundles the software below, each under its own terms.
The Python standard library and the Python packages are compiled to bytecode, with unused files left out.
"""


def notices(libraries: dict[str, Files]) -> str:
    pins = npm_pins()
    sections = [
        _section(f"{name} {pins[name]}", (NODE_MODULES / name / "LICENSE").read_text("utf-8")) for name in IN_SHIM
    ]
    for stem, files in sorted(libraries.items()):
        for name, text in files.items():
            if name.rpartition("/")[2].upper().startswith(("LICENSE", "COPYING", "NOTICE")):
                sections.append(_section(f"{stem}: {name}", text.decode()))

    # Pyodide's npm package carries no licence files, so these come from a table and SPDX's texts.
    linked = tomllib.loads((HERE / "linked.toml").read_text("utf-8"))
    for title, part in linked.items():
        notice = part["notice"].format(pyodide=pins["pyodide"]).strip()
        terms = f"Licence: {', '.join(part['licences'])} (text below)" if part["licences"] else ""
        sections.append(_section(title, f"{notice}\n\n{terms}"))
    for licence in sorted({licence for part in linked.values() for licence in part["licences"]}):
        entry = json.loads((NODE_MODULES / "spdx-license-list" / "licenses" / f"{licence}.json").read_bytes())
        sections.append(_section(f"The text of {licence}", entry["licenseText"]))
    return "\n".join([INTRODUCTION, *sections])


def _section(title: str, text: str) -> str:
    return f"{'=' * 100}\n{title}\n{'=' * 100}\n\n{text.strip()}\n"
