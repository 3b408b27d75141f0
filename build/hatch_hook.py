"""Puts the built module into the wheel, so that an installed copy needs neither the sources nor Node."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CarryModule(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout builds on demand, from its present sources.
            return
        sys.path.insert(0, str(Path(self.root, "build")))
        from savage_chase_build import build
        from savage_chase_build.project import CARRIED_MODULE

        self.scratch = TemporaryDirectory()
        module_zip = build(Path(self.scratch.name))
        build_data["force_include"][str(module_zip)] = f"savage_chase_build/{CARRIED_MODULE.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self.scratch.cleanup()
