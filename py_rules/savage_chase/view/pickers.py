"""What can be chosen for an action without typing. Each choice is the words that it adds to the command."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from savage_chase.commands.intents import AIMING_KEYS, keys_of
from savage_chase.commands.permissions import Acting
from savage_chase.commands.skill_words import power_named, read_roll
from savage_chase.commands.targets import in_reach, targeted
from savage_chase.model.chase import Figure, Group
from savage_chase.model.traits import ATTRIBUTES, Modifier, Power, Traits, Weapon
from savage_chase.reading.arguments import Arguments, parse
from savage_chase.reading.formulas import damage_text
from savage_chase.reading.phrases import CommandError
from savage_chase.reading.vocabulary import SKILLS, arcane_skill
from savage_chase.rules import cover_and_light, weapons
from savage_chase.rules.action import Action, AimedAtOne, Targeted
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.actions.roll import Roll
from savage_chase.rules.positions import gap
from savage_chase.rules.trait_rolls import maneuver_skill, trait_of
from savage_chase.view.buttons import aimed_label, asked_button
from savage_chase.view.sentences import itemised
from savage_chase.view.shapes import ActionForm, Button, Choice, Picker
from savage_chase.view.words import count, say, signed, skill_name

NUMBERS = (4, 3, 2, 1, -1, -2, -3, -4, -6)
MOST_STEPS = 3
TEST_SKILLS = ("taunt", "intimidation", "athletics", "fighting", "shooting")
"""Of these, a Test is offered with the member's best."""

Aim = tuple[Group, Figure | None] | None
"""Whom the words so far name."""


def _picker(key: str, choices: Iterable[Choice], minor: bool = False) -> Picker:
    return Picker(key=key, label=say(f"picker.{key}"), choices=list(choices), minor=minor)


def _nothing(key: str) -> Choice:
    return Choice(label=say(key), words="")


def _others(who: Acting) -> list[Group]:
    """Foes first, and the nearest first."""
    group = who.group
    allies = [each for each in who.viewer.groups if each.in_chase and each.side == group.side and each is not group]
    return [*who.viewer.foes(group), *sorted(allies, key=lambda ally: gap(group, ally))]


def _on_the_map(who: Acting) -> Group | Figure | None:
    """Whom the asker has targeted there, if that is one figure of another group."""
    with suppress(CommandError):
        if who.viewer.is_sender and (found := targeted(who.viewer)) and found[0] is not who.group:
            return found[0] if found[1] is found[0].body or found[1].name == found[0].name else found[1]
    return None


def likely_targets(who: Acting, action: type[Action]) -> list[Group | Figure]:
    """The target on the map, then any foe who shares a ride with them, then the nearest."""
    assert issubclass(action, Targeted | AimedAtOne)
    group, foes = who.group, in_reach(who, action)
    found: list[Group | Figure] = [foe for foe in foes if not foe.aboard and foe.id != group.aboard]
    if issubclass(action, AimedAtOne):
        close = [foe for foe in foes if foe.id == group.aboard or foe.aboard == group.id]
        found = [
            *(foe.driver if who.viewer.sees(foe.driver) and foe.driver.name != foe.name else foe for foe in close),
            *found,
        ]
        if picked := _on_the_map(who):
            found = [picked, *(each for each in found if each is not picked)]
    return found


def _group_choice(who: Acting, other: Group, before: str = "") -> Choice:
    inches = gap(who.group, other) * who.chase.increment
    return Choice(label=other.name, words=before + other.id, note=say("choice.inches", inches=inches))


def _aboard(who: Acting, group: Group, before: str = "") -> list[Choice]:
    figures = [each for each in group.members if each is not group.body and each is not who.member and not each.down]
    named = [figure for figure in figures if figure.name != group.name and who.viewer.sees(figure)]
    return [Choice(label=figure.name, words=before + figure.id) for figure in named]


def _targets(who: Acting, aim: Aim, before: str = "") -> list[Choice]:
    """Every other group, and those aboard the likeliest and the one that is aimed at."""
    others = _others(who)
    usual = next(iter(likely_targets(who, Attack)), None)
    first = who.viewer.find(usual.id)[0] if usual else None
    found = []
    for other in sorted(others, key=lambda other: other is not first):
        opened = other is first or (aim and other is aim[0])
        found += [_group_choice(who, other, before), *(_aboard(who, other, before) if opened else ())]
    return sorted(found, key=lambda choice: not usual or choice["words"] != before + usual.id)


def _skills(traits: Traits, first: str) -> list[Choice]:
    """Their own skills, then their attributes, then those that they would roll unskilled."""
    keys: dict[str, str] = {}
    for key in (first, *sorted(traits.skills.keys() - set(ATTRIBUTES)), *ATTRIBUTES, *sorted(SKILLS)):
        trait = traits.skills.get(key)
        keys.setdefault(skill_name(trait.name if trait else key), key)
    return [Choice(label=name, words=f'"{key}"', note=_die(traits, key)) for name, key in keys.items()]


def _die(traits: Traits, key: str) -> str:
    trait = trait_of(traits, key)
    bonus = sum(modifier.value for modifier in trait.modifiers if not modifier.sides)
    return f"d{trait.sides}{signed(bonus) if bonus else ''}"


def _best(traits: Traits, keys: Iterable[str]) -> str:
    return max(keys, key=lambda key: traits.skills[key].sides if key in traits.skills else 0)


def _weapon_choices(weapon: Weapon) -> list[Choice]:
    reach = "/".join(map(str, weapon.range or ()))
    note = " · ".join(filter(None, (damage_text(weapon.damage) if weapon.damage else "", reach)))
    name, words = weapon.name, f'"{weapon.id}"' if weapon.name else ""
    found = [Choice(label=name, words=words, note=note)] if name else []
    for rate in range(2, weapon.rof + 1):
        label = say("choice.rate", weapon=name or say("action.attack"), rate=rate)
        found.append(Choice(label=label, words=f"{words} rof={rate}".strip()))
    if weapon.also_melee and weapon.range:
        found.append(Choice(label=say("choice.swung", weapon=name), words=f"{words} melee"))
    return found


def _attack(who: Acting, aim: Aim) -> list[Picker]:
    named = [choice for weapon in weapons.nameable(who.group, who.member) for choice in _weapon_choices(weapon)]
    choices = [_nothing("choice.best_weapon"), *named, Choice(label=say("choice.melee"), words="melee")]
    return [_picker("target", _targets(who, aim)), _picker("weapon", choices)]


def _move(who: Acting, aim: Aim) -> list[Picker]:
    ways = [Choice(label=say("button.ahead"), words="ahead"), Choice(label=say("button.back"), words="back")]
    apart = [other for other in _others(who) if gap(who.group, other)]
    name = who.viewer.who
    toward = [_group_choice(who, other) | {"label": say("button.close_in", name=name(other))} for other in apart]
    chasing = who.group.side == "pursuer" and apart[:1] == who.viewer.foes(who.group)[:1]
    most = [Choice(label=count("step", steps), words=str(steps)) for steps in range(1, MOST_STEPS + 1)]
    return [
        _picker("way", [*toward[:1], *ways, *toward[1:]] if chasing else [*ways, *toward]),
        _picker("most", [_nothing("choice.any_steps"), *most]),
    ]


def _support(who: Acting, aim: Aim) -> list[Picker]:
    _, group, member = who
    allies = [] if member is group.driver else [_nothing("choice.next_maneuver")]
    allies += _aboard(who, group)
    for ally in (other for other in _others(who) if other.side == group.side):
        allies += _aboard(who, ally) or [_group_choice(who, ally)]
    skills = _skills(member.traits, maneuver_skill(who.chase, group))
    return [_picker("ally", allies or [_nothing("nobody")]), _picker("skill", skills)]


def _power_choice(traits: Traits, index: int) -> Choice:
    """By its number, since a name may hold quotes or be a skill's as well."""
    name, skill, _, attack = traits.powers[index]
    harm = damage_text(attack.damage) if attack and attack.damage else ""
    note = say("choice.cast_with", skill=trait_of(traits, skill).name, die=_die(traits, skill), damage=harm)
    return Choice(label=name, words=f"power {index + 1}", note=note)


def _power_meant(who: Acting, words: Sequence[str]) -> Power | None:
    """With no words, the first."""
    with suppress(CommandError):
        return power_named(words, who.member) if words else next(iter(who.member.traits.powers), None)
    return None


def _is_aimed(who: Acting, action: type[Action], words: Sequence[str]) -> bool:
    power = _power_meant(who, words) if action is Roll else None
    return action is Attack or bool(power and power.attack)


def _roll(who: Acting, aim: Aim, aimed: bool) -> list[Picker]:
    traits = who.member.traits
    powers = [_power_choice(traits, number) for number in range(len(traits.powers))]
    skills = _picker("skill", [*powers, *_skills(traits, arcane_skill(traits.skills) or "notice")])
    if powers:
        skills["label"] = say("picker.power")
    targets = _targets(who, aim, "against ")
    if aimed:
        return [skills, _picker("target", targets)]
    found = [skills, _picker("against", [_nothing("choice.unopposed"), *targets])]
    if aim:
        # The same list for every foe, so that it tells nothing of their sheet.
        theirs = [Choice(label=skill_name(key), words=key) for key in (*ATTRIBUTES, *sorted(SKILLS))]
        found.append(_picker("resist", [_nothing("choice.usual"), *theirs]))
    return found


def _test(who: Acting, aim: Aim) -> list[Picker]:
    traits = who.member.traits
    effects = [Choice(label=say(f"choice.{each}"), words=each) for each in ("distracted", "vulnerable")]
    return [
        _picker("target", _targets(who, aim)),
        _picker("skill", _skills(traits, _best(traits, TEST_SKILLS))),
        _picker("effect", effects),
    ]


_PICKERS: dict[str, Callable[[Acting, Aim], list[Picker]]] = {
    "move": _move,
    "attack": _attack,
    "support": _support,
    "test": _test,
}


def has_target(action: type[Action]) -> bool:
    return issubclass(action, Targeted | AimedAtOne)


def _own_pickers(who: Acting, action: type[Action], aim: Aim, aimed: bool) -> list[Picker]:
    found = _PICKERS[action.name](who, aim) if action.name in _PICKERS else []
    if action is Roll:
        found = _roll(who, aim, aimed)
    elif not found and issubclass(action, AimedAtOne):
        found = [_picker("target", _targets(who, aim))]
    elif not found and issubclass(action, Targeted):
        found = [_picker("target", (_group_choice(who, other) for other in _others(who)))]
    return [picker for picker in found if picker["choices"]]


def _modifier_pickers(action: type[Action], aimed: bool) -> list[Picker]:
    found, keys = [], [key for key in keys_of(action) if aimed or key not in AIMING_KEYS]
    for key in (key for key in cover_and_light.KEYS if key in keys):
        named = cover_and_light.PENALTIES[key].items()
        choices = [Choice(label=itemised(Modifier(key, value, word)), words=f"{key}={word}") for word, value in named]
        found.append(_picker(key, [_nothing(f"picker.{key}"), *choices], minor=True))
    numbers = [Choice(label=signed(number), words=f"mod={number}") for number in NUMBERS]
    if "mod" in keys:
        found.append(_picker("mod", [_nothing("picker.mod"), *numbers], minor=True))
    return found


def usual_words(who: Acting, action: type[Action]) -> tuple[str, ...]:
    pickers = _own_pickers(who, action, None, _is_aimed(who, action, ()))
    text = " ".join(picker["choices"][0]["words"] for picker in pickers)
    return tuple(parse(action.name, text, (), lambda _: False).words)


def _name_the_roll(who: Acting, button: Button, words: list[str]) -> None:
    with suppress(CommandError):
        roll = read_roll(who, Arguments(Roll.name, words))
        if isinstance(roll, Attack):
            assert roll.weapon
            name = who.viewer.name(who.chase.figure(roll.target)[1])
            button["label"] = say("button.cast_at", power=roll.weapon.name, name=name)
            button["note"] = say("button.power_points")
        elif roll.power:
            button["label"], button["note"] = say("button.cast", power=roll.power), say("button.power_points")
        else:
            button["label"] = say("button.roll", skill=trait_of(who.member.traits, roll.skill).name)


def form(who: Acting, action: type[Action], args: Arguments) -> ActionForm:
    """With no words, it is for the first of each picker's choices. Only a member's controllers get the pickers."""
    words = args.words or list(usual_words(who, action))
    ids = {thing.id for thing in who.viewer.nameable}
    aim = next((who.viewer.find(word) for word in words if word in ids), None)
    label = say(f"action.{action.name}")
    if aim and has_target(action):
        label = aimed_label(who.viewer, action, aim[1] or aim[0])
    button = asked_button(who, action, label, Arguments(action.name, list(words), args.options))
    if action is Roll:
        _name_the_roll(who, button, words)
    is_theirs, aimed = who.viewer.session.controls(who.group, who.member), _is_aimed(who, action, words)
    return ActionForm(
        pickers=_own_pickers(who, action, aim, aimed) + _modifier_pickers(action, aimed) if is_theirs else [],
        button=button,
    )
