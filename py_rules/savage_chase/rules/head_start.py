"""The head start: the steps from the foremost pursuer to the rearmost of the pursued."""

from savage_chase.model.chase import Chase


def starting_lines(chase: Chase) -> tuple[int, int] | None:
    """The step of each of those two, unless a side is empty."""
    pursuers = [group.step for group in chase.in_chase if group.side == "pursuer"]
    pursued = [group.step for group in chase.in_chase if group.side == "pursued"]
    return (max(pursuers), min(pursued)) if pursuers and pursued else None


def lead(chase: Chase) -> int:
    behind, ahead = starting_lines(chase) or (0, 0)
    return ahead - behind


def set_lead(chase: Chase, steps: int) -> None:
    """The pursued all move, and keep their distances from each other."""
    shift = steps - lead(chase)
    for group in chase.in_chase:
        if group.side == "pursued":
            group.step += shift
