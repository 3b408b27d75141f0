"""What is drawn on the scene: a marker at each step, the scale, the turn, who is evading, and signs."""

import math
from typing import Literal, NotRequired, TypedDict

from savage_chase.commands.viewer import Viewer
from savage_chase.map.formation import Box
from savage_chase.map.layout import Layout
from savage_chase.map.signs import signs
from savage_chase.rules import rounds
from savage_chase.view.words import say, signed

MOST_MARKERS = 40
MARKERS_PER_LABEL = 4
MARKER_LANES = 1.7
SIGN_PITCH = 0.9
SIGNS_EXPECTED = 3
NAME_ROOM = 1.3
"""Below a token and to each side of it, as a share of `_unit`."""
MOST_SHIFTS = 40

Kind = Literal["step", "scale", "turn", "evade", "effect", "hazard"]


class Marker(TypedDict):
    """Colours are the browser's business."""

    kind: Kind
    x: int
    y: int
    width: int
    height: int
    points: NotRequired[list[int]]
    cell: NotRequired[float]
    text: NotRequired[str]
    font: NotRequired[int]
    hidden: NotRequired[bool]


def _unit(layout: Layout) -> float:
    """Large tokens are looked at from further out, so lines and letters grow with them."""
    return max(layout.scene["size"], layout.margin)


def _boxed(kind: Kind, box: Box) -> Marker:
    left, top, right, bottom = map(round, box)
    return {"kind": kind, "x": left, "y": top, "width": right - left, "height": bottom - top}


def _label(kind: Kind, middle: complex, text: str, cell: float) -> Marker:
    font = max(8, min(256, round(cell * 0.5)))
    half = complex(font * (0.33 * len(text) + 0.6), font * 0.8)
    return _boxed(kind, Box(-half.real, -half.imag, half.real, half.imag).shifted(middle)) | {
        "text": text,
        "font": font,
    }


def _box(label: Marker) -> Box:
    return Box(label["x"], label["y"], label["x"] + label["width"], label["y"] + label["height"])


def _on_map(layout: Layout, label: Marker) -> Marker:
    label["x"] = round(max(layout.map.left, min(layout.map.right - label["width"], label["x"])))
    label["y"] = round(max(layout.map.top, min(layout.map.bottom - label["height"], label["y"])))
    return label


def _shifted(label: Marker, by: complex) -> Marker:
    return label | {"x": round(label["x"] + by.real), "y": round(label["y"] + by.imag)}


def _named_boxes(layout: Layout) -> list[Box]:
    """Tokens with their names. A sign that gave way to a hidden one would show where it is."""
    room = _unit(layout) * NAME_ROOM
    boxes = [*(layout.boxes[group.id] for group in layout.seen), *layout.left_behind]
    return [Box(box.left - room, box.top, box.right + room, box.bottom + room) for box in boxes]


def _way_clear(layout: Layout, taken: list[Box], labels: list[Marker], *ways: complex) -> complex:
    """How far the labels must move, in the first way that has room, for no token or name to be on them."""
    for shift in (way * _unit(layout) * n for way in ways for n in range(MOST_SHIFTS)):
        boxes = [_box(label).shifted(shift) for label in labels]
        on_map = not shift or all(layout.map.holds(box) for box in boxes)
        if on_map and not any(box.overlaps(other, 0) for box in boxes for other in taken):
            return shift
    return 0


def _steps(layout: Layout, taken: list[Box]) -> dict[str, Marker]:
    track, path, cell = layout.track, layout.path, _unit(layout)
    every = math.ceil(path.length / track.spacing / MOST_MARKERS)
    stride, inches = track.spacing * every, layout.session.chase.increment
    text = say("map.scale", inches=inches)
    if track.spacing < layout.true_spacing:
        text = say("map.shrunk", inches=inches, percent=f"{100 * track.spacing / layout.true_spacing:.2g}")
    if every > 1:
        text = say("map.every", scale=text, n=every)
    first = round(track.origin % stride, 3) % stride
    per_label = max(MARKERS_PER_LABEL, math.ceil(cell * len(text) / 2 / stride))
    found = {}
    for index in range(int((path.length - first) // stride) + 1):
        point, direction = path.at(first + index * stride)
        side = direction * 1j * 2 * layout.margin * MARKER_LANES
        ends = (point - side, point + side)
        xs, ys = ([end.real for end in ends], [end.imag for end in ends])
        points = [round(value) for end in ends for value in (end.real - min(xs), end.imag - min(ys))]
        found[f"step{index}"] = _boxed("step", Box(min(xs), min(ys), max(xs), max(ys))) | {
            "points": points,
            "cell": cell,
        }
        if index % per_label == min(1, int((path.length - first) // stride)):
            label = _on_map(layout, _label("scale", point + side * (1 + cell * 0.6 / abs(side)), text, cell))
            shift = _way_clear(layout, taken, [label], direction * 1j, direction, -direction)
            found[f"scale{index}"] = _shifted(label, shift)
    return found


def _signs(layout: Layout, public: Viewer, taken: list[Box]) -> dict[str, Marker]:
    """One above another beside the middle of the field, across the track from the scale."""
    track, cell, steps = layout.track, _unit(layout), [group.step for group in layout.seen]
    point, direction = layout.path.at(track.origin + (min(steps) + max(steps)) / 2 * track.spacing)
    outward = -direction * 1j
    beside = point + outward * (2 * layout.margin * MARKER_LANES + cell * 0.6)
    # They grow away from the track, unless the edge of the map is in the way.
    down = 1 if outward.imag > 0 else -1
    room = layout.map.bottom - beside.imag if down > 0 else beside.imag - layout.map.top
    down = down if room > SIGNS_EXPECTED * cell * SIGN_PITCH else -down
    first = max(layout.map.top + cell / 2, min(layout.map.bottom - cell / 2, beside.imag))
    found = {}
    for index, (kind, text, hidden) in enumerate(signs(public)):
        label = _label(kind, complex(beside.real, first + down * index * cell * SIGN_PITCH), text, cell)
        label["x"] += round(outward.real * label["width"] / 2)
        found[f"{kind}{index}{'-hidden' * hidden}"] = _on_map(layout, label) | {"hidden": hidden}
    # Those for the GM alone must not move the others, or players could tell that they are there.
    shown = [label for label in found.values() if not label["hidden"]] or list(found.values())
    shift = _way_clear(layout, taken, shown, outward, direction, -direction)
    return {key: _on_map(layout, _shifted(label, shift)) for key, label in found.items()}


def markers(layout: Layout) -> dict[str, Marker]:
    if not layout.groups:
        return {}
    cell, public = _unit(layout), Viewer(layout.session)
    taken = _named_boxes(layout)
    found = _steps(layout, taken) | _signs(layout, public, taken)
    guards = {effect.on: effect.value for effect in layout.session.chase.effects if effect.kind == "target_evade"}
    if layout.all_hidden:
        found = {key: marker | {"hidden": True} for key, marker in found.items()}
    now = rounds.current(layout.session.chase)
    for group in layout.groups:
        box, hidden = layout.boxes[group.id], not public.sees(group)
        if group is now:
            wider, taller = (box.right - box.left) * 0.15, (box.bottom - box.top) * 0.15
            ring = Box(box.left - wider, box.top - taller, box.right + wider, box.bottom + taller)
            # Separate drawings, so that the public ring never slides toward a hidden token.
            found["turn-hidden" if hidden else "turn"] = _boxed("turn", ring) | {"hidden": hidden, "cell": cell}
        if guard := guards.get(group.id):
            above = complex((box.left + box.right) / 2, box.top - cell * 0.6)
            text = say("map.evading", penalty=signed(guard))
            found[f"evade{group.id}"] = _label("evade", above, text, cell) | {"hidden": hidden}
    return found
