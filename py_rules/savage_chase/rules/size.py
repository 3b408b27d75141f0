"""What Size does: Scale, and how many Wounds a figure can take."""

from bisect import bisect_left

from savage_chase.model.chase import Figure

_LARGEST_SIZE_FOR_SCALE = (-4, -3, -2, 3, 7, 11)
_LARGEST_SIZE_FOR_WOUNDS = (3, 7, 11)


def scale(size: int) -> int:
    return 2 * bisect_left(_LARGEST_SIZE_FOR_SCALE, size) - 6


def most_wounds(figure: Figure) -> int:
    """It is out at the next. A sheet's own maximum wins."""
    traits = figure.traits
    if traits.max_wounds is not None:
        return traits.max_wounds
    return (3 if traits.wildcard or traits.vehicle else 0) + bisect_left(_LARGEST_SIZE_FOR_WOUNDS, traits.size)
