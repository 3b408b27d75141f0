"""A line on the map that can be measured along."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise


class Path:
    def __init__(self, points: Sequence[Sequence[float]]) -> None:
        self.points = [complex(x, y) for x, y in points]
        self.marks = [0.0, *accumulate(abs(end - start) for start, end in pairwise(self.points))]
        self.length = self.marks[-1]

    def _leg(self, index: int) -> tuple[complex, complex]:
        start, end = self.points[index : index + 2]
        return start, (end - start) / abs(end - start)

    def at(self, distance: float) -> tuple[complex, complex]:
        """The point that far along, and the direction there. The path runs straight on past its ends."""
        index = min(max(bisect_right(self.marks, distance) - 1, 0), len(self.points) - 2)
        start, direction = self._leg(index)
        return start + direction * (distance - self.marks[index]), direction

    def nearest(self, point: complex) -> float:
        """How far along lies the point of the path that is closest to this one."""
        found = []
        last = len(self.points) - 2
        for index in range(last + 1):
            start, direction = self._leg(index)
            along = ((point - start) / direction).real
            along = along if index == 0 else max(along, 0)
            along = along if index == last else min(along, self.marks[index + 1] - self.marks[index])
            found.append((abs(start + direction * along - point), self.marks[index] + along))
        return min(found)[1]

    def bends(self, start: float, end: float) -> list[float]:
        """The distances of the corners between two others, in the order met."""
        between = [mark for mark in self.marks[1:-1] if min(start, end) < mark < max(start, end)]
        return between if start < end else between[::-1]
