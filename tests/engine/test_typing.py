import pytest

from savage_chase import Game

from .desk import Desk, duel

START = "new vehicle\nadd Big Van pursued\nadd Cops pursuer\ncrew Mara Voss in=Big Van\nstart\ndeal KS 2C"


def after(text, start=START):
    game = Game(seed=1)
    assert game.run(start)["ok"]
    reply = game.run(text)
    assert reply["ok"], reply["text"]
    return game.state


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("!CHASE EVADE", "evade"),
        ("/chase\u00a0 evade\u200b ", "evade"),
        ("\ufeff!chase evade  # now", "evade"),
        ("<p>!chase&nbsp;<strong>ev</strong>ade</p><p></p>", "evade"),
        ("<p>!chase move<br>!chase pass</p><p>/chase evade</p>", "move\npass\nevade"),
        ("!chase move\r\n\r\n# wait\r\n!chase pass", "move\npass"),
        ("evade mod=−2", "evade mod=-2"),
        ("evade MOD = –2", "evade mod=-2"),
        ("evade mod= + 2", "evade mod=2"),
        ("evade mod=＋２", "evade mod=2"),
        ("evade roll=Crit", "evade roll=crit"),
        ("Change Position backwards 1 step", "move back 1"),
        ("move mod=1 1 back", "move back 1 mod=1"),
        ("move towards co", "move Cops"),
        ("attack as=mara voss cops range=12 / 24 / 48", "attack Cops as=Mara range=12/24/48"),
        ("support as=“Mara Voss” DRIVING", "support"),
        ("pass voss", "pass as=Mara"),
        ("deal k♠️, 10h", "deal KS 10H"),
        ("deal red joker T♦", "deal RJ 10D"),
        ("place ‘Big Van’ at −2", "place Big -2"),
        ("set big van skill=1D8", "set Big skill=d8"),
        ("set Big skill=D12 + 1", "set Big skill=d12+1"),
        ("set Big speed=1,875 MPH", "set Big speed=1875"),
        ("set Big speed=1,5 km/s", "set Big speed=5400kph"),
        ("set Big speed=Mach 2", "set Big speed=686m/s"),
        ("set Big speed=40 knots size=2", "set Big speed=74.08km/h size=2"),
        ("set Big edges=Ace, Level Headed", "set Big edges=level-headed,ace"),
        ("set Big edges=ace quick", "set Big edges=ace,quick"),
        ("set Big Wild Card", "set Big wildcard"),
        ("set Flee After = 0", "set flee-after=0"),
        ("set flee–after=0", "set flee-after=0"),
        ("add pursuer Bike", "add Bike pursuer"),
        ("add Bike as a pursuer", "add Bike pursuer"),
        ("add Bike, pursuer skill=d8, toughness=14 (2)", "add Bike pursuer skill=d8 toughness=14 armor=2"),
        ("add Red Bike extra pursuer", "add Red Bike pursuer extra"),
        ("crew Ghost Rider in=Cops", 'crew "Ghost Rider" in=Cops'),
        ("crew Bo driver in=Cops", "crew Bo in=Cops driver"),
        ("crew MARA VOSS DRIVER", "crew Mara driver"),
        ("support Big Van", "support"),
        ("end turn", "next"),
        ("add Bike at=1 Pursuers", "add Bike pursuer at=1"),
        ("<p>!chase add Tom &amp; Jo pursued</p>", "add Tom & Jo pursued"),
        ('add "Tom & Jo" pursued', "add Tom & Jo pursued"),
        ("add Cab driving=d8 pursuer", "add Cab pursuer driving=d8"),
        ("add Cab Fahren=W8 Common Knowledge=d6 pursuer", "add Cab pursuer driving=d8 common-knowledge=d6"),
        ("add Cab Top Speed=120 MPH pursued", "add Cab pursued speed=120"),
        ("add Cab Rate of Fire=3 Max Wounds = 5 pursued", "add Cab pursued rof=3 max-wounds=5"),
        ("add Cab edges=Quick Draw, Dodge pursuer extra", 'add Cab pursuer extra edges="dodge,Quick Draw"'),
        ('set Big size=4 (Large) pace=12" parry=6 (1)', "set Big size=4 pace=12 parry=6"),
        ("set Big Pace: 8 (d10 running die); Toughness: 12 (3)", "set Big pace=8 run=d10 toughness=12 armor=3"),
        ("set Big Armour=+2 damage=Str + D6, AP=1", "set Big armor=2 damage=@str+1d6 ap=1"),
        ("set Big edges=Ruhige Hände, Rock and Roll!", "set Big edges=steady-hands,rock-and-roll"),
        *((f"evade skill={die}", "evade skill=d8") for die in ("W8", "d8!", "s8", "1d8x", "k8")),
        ("evade roll=8+3", "evade roll=11"),
        ("evade roll=6 + 6 + 2", "evade roll=14"),
        ("evade mod=+1D6", "evade mod=d6"),
        ("evade why=the tyres mod=-2", "evade mod=-2 why=“the tyres”"),
        ("deal Joker 7C", "deal RJ 7C"),
        ("deal joker, red joker", "deal BJ RJ"),
        ("deal King of Spades, 7 of Clubs", "deal KS 7C"),
        ("deal the ten of hearts and Ace Diamonds", "deal 10H AD"),
    ],
)
def test_as_typed_equals_the_clean_form(typed, clean):
    assert after(typed) == after(clean)


@pytest.mark.parametrize(
    ("typed", "increment"),
    [("Vehicular", 5), ("on foot", 5), ("car chase", 5), ("plane", 25), ("sailing  ship", 25), ("JET", 50)],
)
def test_chase_types(typed, increment):
    assert Game().run(f"new {typed}")["chase"]["increment"] == increment


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Zoë’s Revenge", "zoe's"),
        ("O'Hara's 'Pride'", "o’hara"),
        ("'Tis Pity", "'tis"),
        ('Joe "Fast" Smith', "joe"),
        ("追跡者", "追"),
        ("Погоня", "ПОГ"),
        ("The Pursuer", "the pursuer"),
        ("Car 54", "car 54"),
        ("Unit #7", "unit"),
    ],
)
def test_names_are_kept_as_typed_and_found_loosely(name, typed):
    desk = Desk(f"new foot; add {name} pursued; add Dog pursuer; start; deal 2C AS; move {typed} roll=30")
    assert desk.group(name)["position"] == 0


@pytest.mark.parametrize(
    ("typed", "suggestion"),
    [
        ("evdae", "evade"),
        ("mvoe", "move"),
        ("rma", "ram"),
        ("move ahaed", "ahead"),
        ("move mdo=2", "mod"),
        ("ram Cosp", "Cops"),
        ("add Bike persued", "pursued"),
        ("add Bike pursued sped=90", "speed"),
        ("add Bike pursued extar", "extra"),
        ("set Van edges=qiuck", "quick"),
        ("set type=vehicel", "vehicle"),
        ("end restor", "restore"),
        ("help flea", "flee"),
        ("attack Cops mele", "melee"),
        ("add Bike pursued at 5", "at=5"),
        ("evade driving=d8", "skill=d8"),
        ("evade +2", "mod=+2"),
        ("attack Cops 2d6+1", "damage=2d6+1"),
        ("evade roll 7", "roll=7"),
        ("Van move", "move as=Van"),
        ("add Bike pursued drivng=d8", "driving"),
        ("aim", "attack mod=+2 why=Aim"),
        ("shoot Cops", "attack"),
        ("wait", "hold"),
        ("unshake", "recover"),
    ],
)
def test_a_misspelt_word_gets_a_suggestion_and_is_not_run(typed, suggestion):
    assert f"Did you mean “{suggestion}”?" in duel().refused(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("place Co 1", "Cops, Coach"),
        ("evade mod=1 mod=2", "twice"),
        ("evade mod=", "needs a value"),
        ("evade mod=1.5", "whole number"),
        ("evade now", "does not belong"),
        ("evade vs=3", "takes no"),
        ("evade roll=0", "between 1"),
        ("set Van skill=d7", "trait die"),
        ("set Van speed=90 furlongs", "furlongs"),
        ("set Van extra wildcard", "cannot go together"),
        ("set skill=d8", "whose"),
        ("set Van rounds=3", "whole chase"),
        ("attack range=24/12/6", "not a range"),
        ("deal 1S 2S 3S", "not a card"),
        ("add Cab colour=red pursuer", "needs quotes"),
        ("set Van wildcard=d6", "takes no"),
        ("set Van damage=2d61", "not damage"),
        ("set Van toughness=12 (3) armor=2", "twice"),
        ("evade roll=5+2", "not a die and its aces"),
        ("evade roll=5,3,9", "one result"),
        ("evade mod=+d7", "whole number"),
    ],
)
def test_bad_or_ambiguous_input_names_its_cause(typed, cause):
    desk = duel()
    desk.play("add Coach pursuer; deal 2C KS 3C")
    assert cause in desk.refused(typed)


@pytest.mark.parametrize(
    ("typed", "limit"),
    [
        ("evade " + "x" * 995, "1,000"),
        ("status\n" * 201, "200"),
        ("x" * 5_000_000, "200"),
        (f"add {'n' * 101} pursuer", "100"),
        ("place Van 10001", "10,000"),
        ("evade mod=-" + "9" * 900, "10,000"),
        ("add Mob pursuer extras=51", "50"),
    ],
    ids=range(7),
)
def test_each_limit_is_refused_with_its_number(typed, limit):
    assert limit in duel().refused(typed)


@pytest.mark.parametrize(("command", "room"), [("add G{} pursuer", 48), ("crew M{} in=Van", 49)])
def test_fifty_groups_and_fifty_members(command, room):
    desk = Desk("new vehicle; add Cops pursuer; add Van pursued")
    desk.play(";".join(command.format(n) for n in range(room)))
    assert "at most 50" in desk.refused(command.format("x"))


def test_a_label_is_shown_with_its_modifier_and_a_quoted_name_may_hold_anything():
    assert "the tyres −2" in duel().run('evade mod=-2 why="the tyres"')["text"]
    assert duel().run('add "E=MC2" pursuer')["chase"]["groups"][-1]["name"] == "E=MC2"


@pytest.mark.parametrize(("word", "topic"), [("shoot", "attack"), ("joker", "cards"), ("edges", "stats")])
def test_help_for_a_word_of_the_game_is_that_of_its_command(word, topic):
    assert Game().run(f"help {word}")["text"] == Game().run(f"help {topic}")["text"]


def test_a_paste_stops_at_its_first_refusal():
    reply = Game().run("new foot\nadd A persuer\nadd B pursued\nstart")
    assert (reply["ok"], reply["chase"]["groups"]) == (False, [])
    assert "2 lines left" in reply["text"]


def test_a_bare_command_shows_the_chase_or_help():
    assert "select the tokens" in Game().run("<p>/chase</p>")["text"]
    assert "Round 1" in duel().run("!chase")["text"]


def test_no_control_character_reaches_a_terminal():
    assert Game().run("new foot\nadd A\x1b[2J\x9b\u202eB pursuer")["chase"]["groups"][0]["name"] == "A[2JB"


@pytest.mark.parametrize("verb", ["surrender", "remove", "pass"])
def test_a_name_with_an_equals_sign_is_asked_for_in_quotes(verb):
    desk = Desk('new foot; add Dog pursuer; add "E=mc2" pursued; start; deal 2C KS')
    assert "needs quotes" in desk.refused(f"{verb} E=mc2")
    assert "E=mc2" in desk.run(f'{verb} "E=mc2"')["text"]


def test_going_back_to_the_sheet_claims_no_change_that_it_did_not_make():
    desk = duel()
    assert "Give a number" in desk.refused("set Van wounds=sheet")
    assert desk.run("set Van size=2 toughness=sheet")["text"].splitlines()[:2] == [
        "Changed for Van: size.",
        "For Van, the sheet or the usual value now gives: toughness.",
    ]
