"""What an attack rolled on a sheet gets, worked out in advance: its hook cannot wait, and players have no Python."""

from typing import NotRequired, TypedDict

from savage_chase.commands.permissions import not_your_turn
from savage_chase.commands.sheet_rolls import Kind, added, sheet_weapons
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.events import Refusal
from savage_chase.model.traits import Modifier, Weapon
from savage_chase.rules import rounds
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.trait_rolls import joker
from savage_chase.rules.weapons import swung
from savage_chase.view.sentences import label, refusal_cause, refusal_text
from savage_chase.view.words import say


class SheetModifier(TypedDict):
    label: str
    value: int | str
    """Text if it is dice."""
    kind: Kind


class SheetResult(TypedDict):
    modifiers: list[int]
    """Places in `SheetAttacks.modifiers`."""
    refusal: str


class SheetFigure(TypedDict):
    id: str
    member: str
    """Who acts for it."""
    tokens: list[str]
    actor: str
    joker: list[int]
    """The modifiers to all its rolls, and to its damage."""


class SheetWeapon(TypedDict):
    """For each target, a place in `SheetAttacks.results`."""

    usual: list[int]
    swung: NotRequired[list[int]]
    """If it can be thrown, and is used with Fighting."""


class SheetMember(TypedDict):
    refusal: str
    acting: list[int]
    """The modifiers to any other skill or power that they use as an action."""
    weapons: dict[str, SheetWeapon]
    """By the id of the item."""


class SheetAttacks(TypedDict):
    round: int
    figures: list[SheetFigure]
    """One actor may crew several vehicles, so those whose turn it is come first."""
    members: dict[str, SheetMember]
    """Only those whose turn it is."""
    out_of_turn: str
    targets: list[str]
    """The first is the nearest foe."""
    nearest: str
    results: list[SheetResult]
    modifiers: list[SheetModifier]


def _shown(modifier: Modifier, kind: Kind) -> SheetModifier:
    # The system has a range of its own, which this must not be taken for.
    text = say("sheet.from_chase", label=label(modifier)) if kind == "range" else label(modifier)
    value = f"{modifier.value:+}d{modifier.sides}x" if modifier.sides else modifier.value
    return SheetModifier(label=text, value=value, kind=kind)


def _likeness(chase: Chase, group: Group, figure: Figure) -> object:
    """Members of a group who agree in this are as hard to hit as each other."""
    traits, singled_out = figure.traits, any(effect.on == figure.id for effect in chase.effects)
    return group.id, singled_out and figure.id, traits.size, traits.edges, figure.conditions, *traits.modifiers.items()


class _Table:
    """Most attacks come out the same, so each is worked out once, and each result and modifier is listed once."""

    def __init__(self, viewer: Viewer, group: Group) -> None:
        self.viewer, self.chase, self.group = viewer, viewer.session.chase, group
        foes = viewer.foes(group) if viewer.sees(group) else []
        figures = ((each, figure) for each in foes for figure in each.figures if figure is each.body or not figure.down)
        seen = [(each, figure) for each, figure in figures if viewer.sees(figure) and not figure.stand_in]
        self.targets = [figure for _, figure in seen]
        alike: dict[object, Figure] = {}
        self._patterns = [alike.setdefault(_likeness(self.chase, *pair), pair[1]) for pair in seen]
        self._distinct = list(alike.values())
        self.results: dict[tuple[tuple[int, ...], str], int] = {}
        self.modifiers: dict[tuple[Modifier, Kind], int] = {}

    def place(self, modifier: Modifier, kind: Kind) -> int:
        return self.modifiers.setdefault((modifier, kind), len(self.modifiers))

    def _result(self, member: Figure, weapon: Weapon, foe: Figure) -> int:
        try:
            modifiers = added(self.chase, self.group, member, weapon, foe).modifiers
            result = tuple(self.place(*each) for each in modifiers), ""
        except Refusal as refusal:
            result = (), refusal_cause(self.viewer, refusal) + "."
        return self.results.setdefault(result, len(self.results))

    def _row(self, member: Figure, weapon: Weapon) -> list[int]:
        results = {foe.id: self._result(member, weapon, foe) for foe in self._distinct}
        return [results[pattern.id] for pattern in self._patterns]

    def member(self, member: Figure) -> SheetMember:
        try:
            Attack.check(self.chase, self.group, member)
        except Refusal as refusal:
            return SheetMember(refusal=refusal_text(self.viewer, refusal), acting=[], weapons={})
        situation = Attack("").situation(self.chase, self.group, member)
        acting = [self.place(each, "actions" if each.key == "actions" else "chase") for each in situation]
        entry = SheetMember(refusal="", acting=acting, weapons={})
        for id, weapon in sheet_weapons(self.group, member).items():
            entry["weapons"][id] = {"usual": self._row(member, weapon)}
            if weapon.also_melee:
                entry["weapons"][id]["swung"] = self._row(member, swung(weapon))
        return entry


def sheet_attacks(viewer: Viewer) -> SheetAttacks | None:
    session, now = viewer.session, rounds.current(viewer.session.chase)
    if now is None or not any(actor["sheet"] for actor in session.cast.actors.values()):
        return None
    table = _Table(viewer, now)
    members = {member.id: table.member(member) for member in now.members if viewer.sees(member)}
    groups = sorted((group for group in viewer.groups if group.in_chase), key=lambda group: group is not now)
    figures = [
        SheetFigure(
            id=figure.id,
            member=group.member_for(figure).id,
            tokens=[id for id in session.tokens(figure) if viewer.gm or not session.cast.tokens[id]["hidden"]],
            actor=figure.traits.identity,
            joker=[table.place(each, "chase") for each in joker(group)],
        )
        for group in groups
        for figure in group.figures
        if viewer.sees(figure) and not figure.stand_in
    ]
    return SheetAttacks(
        round=session.chase.round,
        figures=figures,
        members=members,
        out_of_turn=refusal_text(viewer, not_your_turn(now)),
        targets=[foe.id for foe in table.targets],
        nearest=table.targets[0].name if table.targets else "",
        results=[SheetResult(modifiers=list(places), refusal=refusal) for places, refusal in table.results],
        modifiers=[_shown(*each) for each in table.modifiers],
    )
