"""Puts every group's tokens at its step. Doing it twice changes nothing."""

import cmath
import math
from typing import NotRequired, TypedDict

from savage_chase.commands.facts import Scene, centre
from savage_chase.commands.session import Session
from savage_chase.commands.state import Home, Track
from savage_chase.commands.viewer import Viewer
from savage_chase.map import formation, scale
from savage_chase.map.formation import Box
from savage_chase.map.path import Path
from savage_chase.model.chase import Group


class Move(TypedDict):
    token: str
    path: list[list[int]]
    """Top-left corners, ending at the token's place. Empty when it only turns."""
    rotation: NotRequired[float]
    scene: NotRequired[str]
    """Given when the token is going home, which may be on another scene."""
    start: NotRequired[list[float]]
    """Where it stood, by which a move that never happened can be told from one that did."""


def _mean(points: list[complex]) -> complex:
    return sum(points, 0j) / len(points)


def _facing(direction: complex) -> int:
    """An unturned token faces south."""
    return round(math.degrees(cmath.phase(direction)) - 90) % 360


class Layout:
    def __init__(self, session: Session, scene: Scene) -> None:
        self.session, self.scene, self.track, self.tokens = session, scene, session.state.track, session.cast.tokens
        self.ids = {group.id: ids for group in session.chase.in_chase if (ids := formation.tokens_of(session, group))}
        self.groups = [group for group in session.chase.in_chase if group.id in self.ids]
        # The hidden never set the scale or take a lane first, or players could tell where they are.
        public = Viewer(session)
        self.seen = [group for group in self.groups if public.sees(group)] or self.groups
        self.map = Box(scene["x"], scene["y"], scene["x"] + scene["width"], scene["y"] + scene["height"])
        self.true_spacing = session.chase.increment * scale.pixels_per_inch(scene)
        self.moves: list[Move] = []
        self.boxes: dict[str, Box] = {}

    def _where(self, group: Group) -> complex:
        return centre(self.tokens[self.ids[group.id][0]])

    def _natural_heading(self) -> int:
        """Along the map's longer side, the way that the pursued already stand."""
        heading, axis = (0, 1) if self.scene["width"] >= self.scene["height"] else (90, 1j)
        sides = [[self._where(group) for group in self.seen if group.side == side] for side in ("pursuer", "pursued")]
        lead = ((_mean(sides[1]) - _mean(sides[0])) / axis).real if all(sides) else 0
        return heading + 180 if lead < -self.scene["size"] else heading

    def _lay_track(self, frame: list[float]) -> None:
        track, scene = self.track, self.scene
        if track.frame and track.frame[:4] != frame[:4]:
            track.route = []  # It was drawn on another map.
        middle = _mean([self._where(group) for group in self.seen])
        if track.heading is not None and track.heading % 90:
            middle = complex(self.map.left + self.map.right, self.map.top + self.map.bottom) / 2
        edge = min(self.margin, scene["width"] / 2, scene["height"] / 2)
        through = self._inside(complex(round(middle.real), round(middle.imag)), edge, edge)
        heading = self._natural_heading() if track.heading is None else track.heading
        track.line = [[*point] for point in track.route] or scale.straight_line(scene, through, heading)
        rear = min(self.seen, key=lambda group: group.step)
        start = self.margin if track.route else Path(track.line).nearest(self._where(rear))
        track.origin = start - rear.step * self.true_spacing
        track.frame, track.spacing, track.spots = frame, 0, {}
        if scale.units_per_inch(scene) is None:
            self.session.note_once("note.units", units=scene["units"][:20])

    def _inside(self, point: complex, half_width: float, half_height: float) -> complex:
        return complex(
            max(self.map.left + half_width, min(self.map.right - half_width, point.real)),
            max(self.map.top + half_height, min(self.map.bottom - half_height, point.imag)),
        )

    def _fit(self) -> None:
        track, length = self.track, self.path.length
        low = min(self.margin, length / 4)
        steps = [group.step for group in self.seen]
        spacing = scale.spacing_for(max(steps) - min(steps), length - 2 * low, self.true_spacing, track.spacing)
        everyone = [group.step for group in self.groups]
        if (max(everyone) - min(everyone)) * spacing <= length - 2 * low:
            steps = everyone
        track.origin = scale.origin_for(min(steps), max(steps), spacing, low, length - low, track.origin)
        track.spacing = spacing
        if spacing < self.true_spacing:
            self.session.note_once("note.shrunk")

    def _lane(self, box: Box, across: complex, preferred: float | None, others: list[Box]) -> float:
        """The free lane nearest to the track: on the map with a gap if there is one, then without, then anywhere."""
        cell = self.scene["size"]
        reach = math.ceil(max(self.scene["width"], self.scene["height"]) / cell * 2)
        for gap, bounded in ((cell / 10, True), (-0.5, True), (-0.5, False)):
            for index in range(-1 if preferred is not None else 0, 2 * reach):
                lane = (preferred or 0) if index < 0 else (index + 1) // 2 * (1 if index % 2 else -1) * cell / 2
                there = box.shifted(across * lane)
                if (not bounded or self._on_map(there, across)) and not any(there.overlaps(o, gap) for o in others):
                    return lane
        return 0

    def _on_map(self, box: Box, across: complex) -> bool:
        """Only sideways, since a lane cannot cure anything else."""
        if abs(across.imag) >= abs(across.real):
            return self.map.top - 0.5 <= box.top and box.bottom <= self.map.bottom + 0.5
        return self.map.left - 0.5 <= box.left and box.right <= self.map.right + 0.5

    def _centres(self, group: Group, along: float, lane: float) -> tuple[list[complex], float | None]:
        point, direction = self.path.at(along)
        rotation = _facing(direction) if self.track.route or self.track.heading is not None else None
        offsets = formation.offsets(self.session, group, self.ids[group.id], direction, rotation)
        return [point + direction * 1j * lane + offset for offset in offsets], rotation

    def _place(self, group: Group, was: Track) -> None:
        track, ids = self.track, self.ids[group.id]
        along = max(0, min(self.path.length, track.origin + group.step * track.spacing))
        spot = track.spots.get(group.id)
        centres, rotation = self._centres(group, along, 0)
        box = formation.footprint([self.tokens[id] for id in ids], centres)
        across = self.path.at(along)[1] * 1j
        # Only groups that lie across this one's path matter, whichever lane they are in.
        reach = (box.right - box.left + box.bottom - box.top) / 2 + self.scene["size"]
        near = [
            other
            for other in self.boxes.values()
            if abs(((complex(other.left + other.right, other.top + other.bottom) / 2 - centres[0]) / across).imag)
            < reach + (other.right - other.left + other.bottom - other.top) / 2
        ]
        lane = self._lane(box, across, spot[1] if spot and spot[0] == group.step else None, near)
        track.spots[group.id], self.boxes[group.id] = [group.step, lane], box.shifted(across * lane)
        bends = self.path.bends(was.origin + spot[0] * was.spacing, along) if spot and track.route else []
        stages = [self._centres(group, bend, lane)[0] for bend in bends]
        stages.append([at + across * lane for at in centres])
        for index, id in enumerate(ids):
            token = self.tokens[id]
            half = complex(token["width"], token["height"]) / 2
            corners = [[round((stage[index] - half).real), round((stage[index] - half).imag)] for stage in stages]
            move = Move(token=id, path=corners if corners[-1] != [token["x"], token["y"]] else [])
            # A portrait riding on a vehicle stays upright.
            if rotation is not None and rotation != token["rotation"] and (index == 0 or not group.ride):
                move["rotation"] = rotation
            if move["path"] or "rotation" in move:
                self.moves.append(move)

    def arrange(self) -> "Layout":
        session, scene, track = self.session, self.scene, self.track
        if not self.groups:
            return self
        for group in self.groups:
            formation.remember_seats(self.session, group)
            for id in self.ids[group.id]:
                if id not in session.state.homes:
                    token = self.tokens[id]
                    session.state.homes[id] = Home(scene["id"], token["x"], token["y"], token["rotation"])
        faces = (self.tokens[self.ids[group.id][0]] for group in self.seen)
        self.margin = max(max(token["width"], token["height"]) for token in faces) / 2
        frame = [scene["x"], scene["y"], scene["width"], scene["height"], self.true_spacing]
        if track.frame != frame:
            self._lay_track(frame)
        self.path, was = Path(track.line), Track(origin=track.origin, spacing=track.spacing)
        self._fit()
        seen = {group.id for group in self.seen}
        # Those who have not moved keep their lanes, and the mover finds room among them.
        for group in sorted(
            self.groups, key=lambda group: (group.id not in seen, track.spots.get(group.id, [None])[0] != group.step)
        ):
            self._place(group, was)
        return self


def homeward(session: Session) -> list[Move]:
    moves = []
    for id, home in session.going_home.items():
        moves.append(Move(token=id, path=[[round(home.x), round(home.y)]], rotation=home.rotation, scene=home.scene))
        if token := session.cast.tokens.get(id):
            moves[-1]["start"] = [token["x"], token["y"]]
    return moves
