"""Assembles the Foundry module."""

from .module import build
from .tools import BuildError

__all__ = ["BuildError", "build"]
