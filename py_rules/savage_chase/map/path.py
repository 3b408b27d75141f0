"""A line on the map that can be measured along."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise


class Path:
    """Distances along it are in pixels as the `ruler` counts them, which for a diagonal may not be as they look."""

    def __init__(self, points: Sequence[Sequence[float]], ruler: Callable[[complex], float]) -> None:
        self.points, self.ruler = [complex(x, y) for x, y in points], ruler
        self.marks = [0.0, *accumulate(ruler(end - start) for start, end in pairwise(self.points))]
        self.length = self.marks[-1]

    def _leg(self, index: int) -> tuple[complex, complex]:
        """Its start, and the stride that adds one to the distance."""
        start, end = self.points[index : index + 2]
        return start, (end - start) / self.ruler(end - start)

    def at(self, distance: float) -> tuple[complex, complex]:
        """The point that far along, and the direction there. The path runs straight on past its ends."""
        index = min(max(bisect_right(self.marks, distance) - 1, 0), len(self.points) - 2)
        start, stride = self._leg(index)
        return start + stride * (distance - self.marks[index]), stride / abs(stride)

    def nearest(self, point: complex) -> float:
        """How far along lies the point of the path that is closest to this one."""
        found = []
        last = len(self.points) - 2
        for index in range(last + 1):
            start, stride = self._leg(index)
            along = ((point - start) / stride).real
            along = along if index == 0 else max(along, 0)
            along = along if index == last else min(along, self.marks[index + 1] - self.marks[index])
            found.append((abs(start + stride * along - point), self.marks[index] + along))
        return min(found)[1]

    def bends(self, start: float, end: float) -> list[float]:
        """The distances of the corners between two others, in the order met."""
        between = [mark for mark in self.marks[1:-1] if min(start, end) < mark < max(start, end)]
        return between if start < end else between[::-1]
