"""Weapons, Edges and effects as people really write them on sheets."""

import json

import pytest

from savage_chase.reading.formulas import damage_text
from savage_chase.sheets.profile import Profile, traits_of
from savage_chase.sheets.swade import read_sheet

from .desk import Desk, Loaded, edge, person, skill, vehicle

STRONG = {"attributes__strength": {"die": {"sides": 8}}, "attributes__agility": {"die": {"sides": 10}}}


def arm(name="Gun", trait="Shooting", actions=(), **system):
    system = {"range": "12/24/48", "damage": "2d6", "equipStatus": 4} | system
    return {
        "type": "weapon",
        "id": name,
        "name": name,
        "system": system | {"actions": {"trait": trait, **dict(actions)}},
    }


def read(*items, top=(), **changes):
    return read_sheet(json.dumps(person(*items, **STRONG, **changes) | dict(top)))


def only(item, *others):
    (found,) = read(item, *others).weapons
    return found


def joined(sheet, stats=""):
    desk = Desk("new foot; add Dog pursuer")
    desk.token("Kit", sheet)
    desk.told = desk.run(f"add Kit pursued {stats}")["text"]
    desk.play("start; deal 2C KS")
    return desk


def traits(desk, name="Kit"):
    """As the rules get them."""
    figure = next(figure for _, figure in desk.chase.figures() if figure.name == name)
    return traits_of(Profile(read_sheet(json.dumps(desk.sheets.get(f"Actor.{name}"))), desk.link(figure).stats, "foot"))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("@str+d6", "Str+1d6"),
        ("@spi+d6", "Spi+1d6"),
        ("@str+d6+1", "Str+1d6+1"),
        ("@str", "Str"),
        ("Str + 1D8", "Str+1d8"),
        ("(@str)+d4", "Str+1d4"),
        ("2d6 + 1", "2d6+1"),
        ("2d8 +1", "2d8+1"),
        ("2d6−1", "2d6-1"),
        ("d4-2", "1d4-2"),
        ("2W6", "2d6"),
        ("2d6x[fire]+1d4x", "2d6+1d4"),
        ("2d6+-1", "2d6-1"),
        (3, "3"),
    ],
)
def test_damage_formulas(written, meant):
    assert damage_text(only(arm(damage=written)).damage) == meant


@pytest.mark.parametrize("written", ["0", "-", "—", "", None, 0])
def test_no_damage_is_unknown_and_needs_no_query(written):
    sheet = read(arm(damage=written))
    assert (sheet.weapons[0].damage, sheet.doubts) == (None, ())


@pytest.mark.parametrize("written", ["2d61", "26d6", "1-3d6", "3d6/2d6/1d6", "2d6+", "@luck", "2d6-(1+1)", "Special"])
def test_doubtful_damage_is_queried_and_never_rolled(written):
    assert (only(arm(damage=written)).damage, only(arm(damage=written)).doubt) == (None, written)
    assert f"“{written}”, which is not rolled" in joined(person(arm(damage=written))).told


def test_damage_kept_in_additional_actions():
    def loads(**overrides):
        actions = {name: {"type": "damage", "name": name, "override": dice} for name, dice in overrides.items()}
        additional = {"aim": {"type": "trait", "name": "Aim", "override": "Notice"}} | actions
        weapons = read(arm(damage="", actions={"additional": additional, "dmgMod": "+1"})).weapons
        return [(each.name, damage_text(each.damage), each.range[-1], each.equipped) for each in weapons]

    assert loads(Shell="3d8") == [("Gun", "3d8+1", 48, True)]
    assert loads(Shot="3d6", Slug="2d10") == [("Gun (Shot)", "3d6+1", 48, True), ("Gun (Slug)", "2d10+1", 48, False)]
    assert loads(Short="3d6", Long="1d6") == [("Gun (Short)", "3d6+1", 12, True), ("Gun (Long)", "1d6+1", 48, True)]


@pytest.mark.parametrize(
    ("system", "numbers"),
    [
        ({"ap": None, "rof": "3", "bonusDamageDice": None, "minStr": "d8"}, (0, 3, (1, 6), 8)),
        ({"ap": -1, "rof": 0, "bonusDamageDice": 2, "bonusDamageDie": 10, "minStr": "-"}, (0, 1, (2, 10), 0)),
        ({"ap": "2", "rof": None, "bonusDamageDice": 0, "minStr": "D12+1"}, (2, 1, (0, 6), 12)),
    ],
)
def test_odd_numbers(system, numbers):
    found = only(arm(**system))
    assert (found.ap, found.rof, found.raise_dice, found.min_strength) == numbers


@pytest.mark.parametrize(
    ("item", "key", "noted"),
    [
        (arm(trait="@agi"), "agility", False),
        (arm(trait="Atheltics"), "athletics", True),
        (arm(trait="Schiessen"), "shooting", False),
        (arm(trait="gunery"), "Gunnery", True),
        (arm(trait="Ballistics"), "Ballistics", True),
        (arm(trait="", range="3/6/12", damage="@str+d4"), "athletics", False),
        (arm(trait="Fighting", range="3/6/12"), "athletics", False),
        (arm(trait="Pelea", range=""), "fighting", False),
    ],
)
def test_the_trait_of_a_weapon(item, key, noted):
    sheet = read(item, skill("Athletics", 8), skill("Gunnery", 8))
    assert (sheet.weapons[0].skill, bool(sheet.doubts)) == (key, noted)


@pytest.mark.parametrize(
    ("item", "bands", "blank"),
    [
        (arm(trait="Fighting", range="1"), (), False),
        (arm(trait="", range="Max. 2"), (), False),
        (arm(trait="Fighting", range="1/2/3", rangeType=0), (), False),
        (arm(trait="", range="-", damage="@str+d6"), (), False),
        (arm(range="6"), (6, 6, 6), False),
        (arm(range='12" / 24" / 48" / 96'), (12, 24, 48), False),
        (arm(range=""), None, True),
        (arm(trait="", range=None, rangeType=1), None, True),
        (arm(range="Cone or MBT"), None, False),
    ],
)
def test_the_range_of_a_weapon(item, bands, blank):
    assert (only(item).range, only(item).blank_range) == (bands, blank)


def test_what_the_system_adds_for_a_weapon_and_who_fires_a_vehicles():
    item = arm(equipStatus=2, trademark=1, actions={"traitMod": "+1d4x"})
    assert [(each.key, each.value, each.sides) for each in only(item).modifiers] == [
        ("named", 1, 4),
        ("off_hand", -2, 0),
        ("trademark", 1, 0),
    ]
    assert len(read(item, top={"flags": {"ambidextrous": True}}).weapons[0].modifiers) == 2
    seats = [{"uuid": "Actor.A", "weapons": []}, {"uuid": "Actor.B", "weapons": ["Gun"]}]
    truck = read_sheet(json.dumps(vehicle(items=[arm() | {"shots": 3}, arm("Spare")]) | {"gunners": seats}))
    assert [(each.mounted, each.gunners, each.shots) for each in truck.weapons] == [
        (True, ("Actor.B",), 3),
        (True, (), None),
    ]


def named(name, swid, type="edge"):
    return {"type": type, "name": name, "system": {"swid": swid}}


@pytest.mark.parametrize(
    ("item", "id"),
    [
        (named("Ruhige Hände", "ruhige-hande"), "steady-hands"),
        (named("Manos firmes", "none"), "steady-hands"),
        (named("Rock and Roll!", ""), "rock-and-roll"),
        (named("Hardy", "hardy", "ability"), "hardy"),
        (edge("combat-acrobat"), "combat-acrobat"),
    ],
)
def test_an_edge_is_found_by_its_swid_or_its_name(item, id):
    assert read(item).edges == {id}


def test_the_gm_is_told_of_translated_edges_that_were_not_recognised():
    own = [named("Vaste Hand", "vaste-hand"), named("Aufmerksamkeit", "alertness")]
    assert "not recognised: Vaste Hand." in joined(person(skill("Atletisme", 8), *own)).told
    assert "not recognised" not in joined(person(skill("Athletics", 8), named("Alertness", "alertness"))).told


def test_dodge_is_not_counted_again_if_an_effect_gives_it():
    given = [{"label": "Dodge", "value": -2}]
    assert read(edge("dodge")).edges == {"dodge"}
    assert read(edge("dodge"), stats__globalMods__targetAttackRanged=given).edges == set()


def test_conviction_and_effects_that_are_dice():
    effects = [{"label": "Smite", "value": "+d4x"}, {"label": "Fury", "value": "1d6x"}]
    changes = {"details__conviction__active": True, "stats__globalMods__damage": effects}
    given = read(top={"conviction": True}, **changes).modifiers
    assert [(each.value, each.sides) for each in given["damage"]] == [(1, 4), (1, 6), (1, 6)]
    assert [each.key for each in given["trait"]] == ["conviction"]
    assert "trait" not in read(top={"conviction": False}, **changes).modifiers


@pytest.mark.parametrize(
    ("effects", "conditions"),
    [
        ([["bound", "distracted"], ["entangled", "vulnerable"]], {"bound", "entangled"}),
        ([["bound", "distracted"], ["entangled", "vulnerable"], ["vulnerable"]], {"bound", "entangled", "vulnerable"}),
        ([], {"bound", "entangled", "vulnerable", "distracted"}),
    ],
)
def test_statuses_that_a_hold_only_implies_are_left_out(effects, conditions):
    status = dict.fromkeys(("isBound", "isEntangled", "isVulnerable", "isDistracted"), True)
    assert (
        read(status=status, top={"effects": [{"statuses": each} for each in effects]}).health.conditions == conditions
    )


@pytest.mark.parametrize(
    ("stats", "weapons"),
    [
        ("range=3/6/12 ap=2", [("Gun", (3, 6, 12), "2d6", 2), ("Bow", (3, 6, 12), None, 2), ("Axe", (), "Str", 0)]),
        ("damage=2d8", [("Gun", (12, 24, 48), "2d6", 0), ("Bow", None, "2d8", 0), ("Axe", (), "Str", 0)]),
        ("range=melee damage=d12", [("Gun", (12, 24, 48), "2d6", 0), ("Bow", None, None, 0), ("Axe", (), "1d12", 0)]),
    ],
)
def test_a_typed_weapon_stat_is_for_the_weapons_that_it_suits(stats, weapons):
    sheet = person(arm(), arm("Bow", range="", damage="2d61"), arm("Axe", "Fighting", range="", damage="@str"))
    found = traits(joined(sheet, stats)).weapons
    assert [(each.name, each.range, each.damage and damage_text(each.damage), each.ap) for each in found] == weapons


@pytest.mark.parametrize(
    ("stats", "numbers"), [("", (8, 2)), ("armor=4", (10, 4)), ("toughness=9", (9, 2)), ("toughness=12 (3)", (12, 3))]
)
def test_toughness_includes_armor(stats, numbers):
    found = traits(joined(person(stats__toughness={"value": 8, "armor": 2}), stats))
    assert (found.toughness, found.armor) == numbers


def test_typed_wounds_reach_the_sheet_and_typed_traits_are_rolled():
    desk = joined(person(skill("Athletics", 4)), "wounds=2 athletics=d10 Vigor=d12 alchemy=d8 edges=Quick, Alertness")
    assert "make no difference to a chase: Alertness" in desk.told
    assert desk.system("Kit")["wounds"]["value"] == 2
    assert desk.run("move roll=9")["roll"]["total"] == 7
    assert [traits(desk).skills[key].sides for key in ("athletics", "vigor", "alchemy", "smarts")] == [10, 12, 8, 6]
    desk.play("set Kit athletics=sheet; set Dog wounds=2 max-wounds=1")
    assert (traits(desk).skills["athletics"].sides, desk.group("Dog")["status"]) == (4, "out")


def level_with_the_dog(*items, **changes):
    desk = joined(person(*items, skill("Fighting", 8), skill("Athletics", 6), skill("Shooting", 8), **changes))
    desk.play("set Dog parry=7; place Kit 0")
    return desk


@pytest.mark.parametrize("knife", [{"trait": "Athletics"}, {"trait": ""}, {"trait": "Fighting", "rangeType": 2}])
def test_a_sword_is_swung_before_a_knife_is_thrown(knife):
    sword = arm("Sword", "Fighting", range="", damage="@str+d8")
    desk = level_with_the_dog(arm("Knife", range="3/6/12", damage="@str+d4", **knife), sword, **STRONG)
    assert "Sword" in desk.run("attack roll=6")["text"]
    assert (desk.attempt.need, desk.attempt.roll.sides) == (7, 8)
    assert "Knife" in desk.play("undo; place Kit 1; attack roll=6")["text"]
    assert (desk.attempt.need, desk.attempt.roll.sides) == (4, 6)


def test_a_spear_is_for_melee_and_a_bow_with_no_range_is_named():
    desk = level_with_the_dog(arm("Spear", "Fighting", range="1"), arm("Bow", range=""))
    assert "Bow" in desk.refused("attack Bow")
    assert desk.run("attack Spear roll=6")["roll"]["success"] is False
    assert desk.play("undo; set Kit range=12/24/48; attack Bow roll=6")["roll"]["success"]


def test_a_weapon_used_with_an_attribute_and_one_with_a_typo_in_its_damage():
    desk = level_with_the_dog(arm(trait="@agi", damage="2d61"), **STRONG)
    reply = desk.run("attack roll=12")
    assert (desk.attempt.roll.sides, desk.attempt.roll.modifier) == (10, 0)
    assert "Its damage is unknown" in reply["text"]
    assert not any(hit.dice for hit in desk.chase.waiting)


def test_dodge_combat_acrobat_and_minimum_strength():
    desk = level_with_the_dog(arm(minStr="d12"), arm("Club", "Fighting", range=""), **STRONG)
    desk.play("set Dog edges=Dodge, Combat Acrobat")
    assert desk.run("attack Gun roll=10")["roll"]["total"] == 10 - 2 - 1 - 2
    assert desk.play("undo; attack Club roll=10")["roll"]["total"] == 10 - 1


def test_conviction_switched_on_in_mid_round_is_rolled():
    desk = level_with_the_dog()
    desk.sheets["Actor.Kit"]["conviction"] = True
    desk.system("Kit")["details"] = {"conviction": {"active": True}}
    desk.dice = Loaded(3, 2, 5)
    reply = desk.run("move ahead")
    assert (reply["roll"]["total"], "Conviction" in reply["text"]) == (8, True)
