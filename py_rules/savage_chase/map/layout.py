"""Puts every group's tokens at its step. Doing it twice changes nothing."""

import cmath
import math
from typing import NamedTuple

from savage_chase.commands.facts import Scene, centre
from savage_chase.commands.session import Session
from savage_chase.commands.state import Home, Track
from savage_chase.commands.viewer import Viewer
from savage_chase.map import formation, scale
from savage_chase.map.formation import Box
from savage_chase.map.lanes import free_lane
from savage_chase.map.moves import Move
from savage_chase.map.path import Path
from savage_chase.model.chase import Group


class _Way(NamedTuple):
    """Where a group's first token passes on its way to its place, and the direction of the track there."""

    centres: list[complex]
    direction: complex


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
        seen = [group for group in self.groups if public.sees(group)]
        self.seen, self.all_hidden = seen or self.groups, not seen
        has_direction = bool(self.track.route) or self.track.heading is not None
        self.turns = has_direction and session.facts.get("auto_rotate", True)
        self.left_behind = self._left_behind()
        self.map = Box(scene["x"], scene["y"], scene["x"] + scene["width"], scene["y"] + scene["height"])
        self.true_spacing = session.chase.increment * scale.pixels_per_inch(scene)
        self.moves: list[Move] = []
        self.boxes: dict[str, Box] = {}
        self.ways: dict[str, _Way] = {}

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
        start = self.margin if track.route else Path(track.line, scale.ruler(scene)).nearest(self._where(rear))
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
        track.origin = scale.origin_for(min(steps), max(steps), spacing, low, length - low, track.origin)
        track.spacing = spacing
        if spacing < self.true_spacing:
            self.session.note_once("note.shrunk")

    def _rotation(self, id: str, direction: complex | None) -> float:
        """Facing the direction, if there is one and Foundry would turn this token; else as it faced before."""
        token, turned = self.tokens[id], self.session.state.altered.turned
        if direction is None or token.get("locked") or not self.turns:
            return turned.get(id, token["rotation"])
        return _facing(direction)

    def _centres(self, group: Group, along: float, lane: float) -> list[complex]:
        (point, direction), ids = self.path.at(along), self.ids[group.id]
        rotation = 0 if self.tokens[ids[0]].get("locked") else self._rotation(ids[0], direction)
        offsets = formation.offsets(self.session, group, ids, direction, rotation)
        return [point + direction * 1j * lane + offset for offset in offsets]

    def _send(self, id: str, centres: list[complex], direction: complex | None) -> None:
        token, turned = self.tokens[id], self.session.state.altered.turned
        half = complex(token["width"], token["height"]) / 2
        corners = [[round((at - half).real), round((at - half).imag)] for at in centres]
        move = Move(token=id, path=corners if corners[-1] != [token["x"], token["y"]] else [])
        if (rotation := self._rotation(id, direction)) != token["rotation"]:
            move["rotation"] = rotation
            turned.setdefault(id, token["rotation"])
        if turned.get(id) == rotation:
            del turned[id]
        if move["path"] or "rotation" in move:
            self.moves.append(move)

    def _footprint(self, group: Group, centres: list[complex]) -> Box:
        """A stowaway takes no room, or the ring and the lanes would show it."""
        ids = self.ids[group.id]
        shown = [n for n, id in enumerate(ids) if n == 0 or not formation.is_concealed(self.session, id)]
        return formation.footprint([self.tokens[ids[n]] for n in shown], [centres[n] for n in shown])

    def _place(self, group: Group, was: Track) -> None:
        track, ids, spot = self.track, self.ids[group.id], self.track.spots.get(group.id)
        along = max(0, min(self.path.length, track.origin + group.step * track.spacing))
        centres, direction = self._centres(group, along, 0), self.path.at(along)[1]
        box, across = self._footprint(group, centres), direction * 1j
        old_lane = spot[1] if spot and spot[0] == group.step else None
        # Someone who has just got off must not push their vehicle aside.
        stays = old_lane is not None and abs(centres[0] + across * old_lane - self._where(group)) < 1
        others = [*self.boxes.values(), *([] if stays else self.left_behind)]
        lane = free_lane(box, across, old_lane, others, self.map, self.scene["size"])
        track.spots[group.id], self.boxes[group.id] = [group.step, lane], box.shifted(across * lane)
        bends = self.path.bends(was.origin + spot[0] * was.spacing, along) if spot and track.route else []
        stages = [*(self._centres(group, bend, lane) for bend in bends), [at + across * lane for at in centres]]
        self.ways[group.id] = _Way([stage[0] for stage in stages], direction)
        for index, id in enumerate(ids):
            # A portrait riding on a vehicle stays upright.
            self._send(id, [stage[index] for stage in stages], None if index and group.ride else direction)

    def _carrier(self, group: Group) -> Group | None:
        """The vehicle or mount that a boarder's token rides on. One that is seen never rides on the hidden."""
        carrier = next((other for other in self.groups if other.id == group.aboard), None)
        return carrier if carrier and (carrier in self.seen or group not in self.seen) else None

    def _board(self, carrier: Group, boarders: list[Group]) -> None:
        """They cling to its back, side by side."""
        ride, stages = self.tokens[self.ids[carrier.id][0]], self.ways[carrier.id]
        ids = [id for group in boarders for id in self.ids[group.id]]
        offsets = formation.clinging(ride, [self.tokens[id] for id in ids], stages.direction)
        ends = {id: stages.centres[-1] + offset for id, offset in zip(ids, offsets, strict=True)}
        for id, offset in zip(ids, offsets, strict=True):
            self._send(id, [at + offset for at in stages.centres], None)
        for group in boarders:
            self.boxes[group.id] = self._footprint(group, [ends[id] for id in self.ids[group.id]])
            self.track.spots.pop(group.id, None)

    def _left_behind(self) -> list[Box]:
        """Wrecks, the fallen and the removed stay where they are, and those that can be seen are steered round."""
        moving = {id for ids in self.ids.values() for id in ids}
        left = [self.tokens[id] for id in self.session.state.homes if id in self.tokens and id not in moving]
        return [formation.footprint([token], [centre(token)]) for token in left if not token["hidden"]]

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
        # A track that was laid for the hidden is laid afresh once there is somebody to see.
        frame += [0] if self.all_hidden else []
        if track.frame != frame:
            self._lay_track(frame)
        self.path, was = Path(track.line, scale.ruler(scene)), Track(origin=track.origin, spacing=track.spacing)
        self._fit()
        seen = {group.id for group in self.seen}
        boarders = sorted(filter(self._carrier, self.groups), key=lambda group: group.id not in seen)
        # Those who have not moved keep their lanes, and the mover finds room among them.
        for group in sorted(
            self.groups, key=lambda group: (group.id not in seen, track.spots.get(group.id, [None])[0] != group.step)
        ):
            if not self._carrier(group):
                self._place(group, was)
        for id in dict.fromkeys(group.aboard for group in boarders):
            self._board(session.chase.group(id), [group for group in boarders if group.aboard == id])
        return self
