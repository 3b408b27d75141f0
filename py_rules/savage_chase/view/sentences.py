"""Words events, refusals and modifiers for one viewer. A new kind needs only its entry in the catalogue."""

from typing import Any

from savage_chase.commands.harm import harm_phrase
from savage_chase.commands.session import Notice, Remark
from savage_chase.commands.viewer import Viewer
from savage_chase.model.chase import Chase, Figure, Group
from savage_chase.model.damage import Damage
from savage_chase.model.events import Event, Record, Refusal
from savage_chase.model.rolls import TraitRoll
from savage_chase.model.traits import Modifier
from savage_chase.reading.phrases import Phrase, phrase
from savage_chase.rules import damage, rounds
from savage_chase.rules.action import Rolled
from savage_chase.rules.actions import ACTIONS
from savage_chase.rules.damage import Harmed
from savage_chase.rules.turns import NoActionLeft
from savage_chase.view.words import entry, fill, has, say, signed, skill_name


def _fields(record: Record) -> dict[str, Any]:
    """Those that its sentence may use."""
    return {name: value for name, value in vars(record).items() if name not in ("reason", "kind", "damage", "thrown")}


def _phrase(section: str, record: Record) -> Phrase:
    """A field called `how` picks one of several sentences."""
    values = _fields(record)
    return Phrase(".".join(filter(None, (section, record.kind, values.get("how")))), values)


def harm_text(chase: Chase, hit: Damage) -> str:
    """What a hit will come to."""
    harm = damage.harm(chase, hit)
    if harm is None:
        return say("harm.unknown")
    if damage.puts_out(chase, hit):
        return say(f"harm.enough.{damage.downfall(damage.victim(chase, hit)[1])}", wounds=harm.wounds)
    if not harm.wounds and damage.jolts(chase, hit):
        return say("harm.jolt")
    fallen = damage.falling(chase, hit)
    if harm.wounds and not fallen and damage.crowd_hit(*damage.victim(chase, hit)):
        return say("harm.nobody_left")
    return word(None, harm_phrase(harm, fallen))


def event_phrase(event: Event, section: str = "event") -> Phrase:
    if isinstance(event, Rolled):
        return event_phrase(event.result, section)
    if isinstance(event, Notice):
        return event.text if section == "event" else Phrase(f"{section}.{event.text.key}", event.text.values)
    found = _phrase(section, event)
    if isinstance(event, Harmed):
        # Of a vehicle or runner, the next sentence says that it is out, and why.
        follows = isinstance(event.foe, Group) and rounds.why_out(event.foe) != "out"
        found.values["harm"] = harm_phrase(event.harm, event.fallen, None if follows else event.downfall)
    return found


def word(viewer: Viewer | None, text: Phrase, template: str = "") -> str:
    def name(figure: Figure | Group, format: str) -> str:
        assert viewer
        if isinstance(figure, Group):
            return viewer.who(figure) if format == "who" else figure.name
        if format == "apart":
            group = viewer.session.chase.figure(figure.id)[0]
            if figure is not group.driver and figure.name == group.driver.name and not figure.traits.vehicle:
                return say("mount_of", name=figure.name)
        return viewer.name(figure)

    return fill(template or entry(text.key), text.values, name if viewer else None)


def reason(viewer: Viewer, why: Record | None) -> str:
    if why is None:
        return ""
    return word(viewer, why.text if isinstance(why, Remark) else _phrase("", why))


def _who_else(viewer: Viewer, refusal: NoActionLeft) -> Phrase | str:
    chase, group, action = viewer.session.chase, refusal.group, ACTIONS.get(refusal.action)
    waiting = [member for member in viewer.members(group) if not member.finished and member is not refusal.member]
    own = [member for member in waiting if viewer.gm or viewer.user in viewer.session.controllers(group, member)]
    able = [member for member in own if not action or action.suits(chase, group, member)]
    if able:
        return phrase("advice.act_as", name=able[0])
    if own:
        return phrase("advice.waiting", name=own[0])
    return phrase("advice.others", name=waiting[0]) if waiting else ""


def _refusal_phrase(viewer: Viewer | None, refusal: Refusal) -> Phrase:
    if viewer and not viewer.sees(*(thing for thing in refusal.about if isinstance(thing, Group))):
        return phrase("no.wait_for_gm")
    found = _phrase("no", refusal)
    if viewer and not viewer.gm and has(for_players := f"player.{found.key}"):
        found = Phrase(for_players, found.values)
    if viewer and isinstance(refusal, NoActionLeft):
        found.values["advice"] = _who_else(viewer, refusal)
    return found


def refusal_text(viewer: Viewer | None, refusal: Refusal) -> str:
    return word(viewer, _refusal_phrase(viewer, refusal))


def refusal_cause(viewer: Viewer, refusal: Refusal) -> str:
    """Without the advice that follows it."""
    text = _refusal_phrase(viewer, refusal)
    return word(viewer, text, entry(text.key).split(". ")[0].split(": “")[0]).rstrip(".")


def label(modifier: Modifier) -> str:
    numbers = {str(index): number for index, number in enumerate(modifier.numbers)}
    return fill(entry(f"mod.{modifier.key}"), {"name": modifier.name, **numbers})


def itemised(modifier: Modifier) -> str:
    amount = f"{modifier.value}d{modifier.sides}" if modifier.sides else signed(modifier.value)
    return f"{label(modifier)} {amount}"


def skill_of(roll: TraitRoll) -> str:
    return say("dice.assumed", skill=roll.skill) if roll.assumed else skill_name(roll.skill)
