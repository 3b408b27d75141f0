import json
from random import Random

from .chases import CAR_CHASE, agree, flag, is_spaced, run, serial

COMMANDS = 2000
BATCH = 25
EVERYONE = ["move", "move back", "evade", "flee", "ram", "attack", "support", "pass", "benny", "apply", "recover"]
EVERYONE += ["hold", "act", "actions 2", "status", "odds", "evdae", "next"]
GM = ["auto"] * 12 + ["undo", "undo", "place Kingfisher 1", "place Bulldog -2", "apply wounds=0", "ram Kingfisher"]
GM += ["set flee-after=12", "apply wounds=0"]

# A player keeps under the limit of commands a second, as a person would.
SEND = """([commands, pause]) => void (window.sending = (async () => {
  const replies = [];
  for (const text of commands) {
    const rested = new Promise((resolve) => setTimeout(resolve, pause));
    replies.push(await game.modules.get('savage-chase').api.run(text));
    await rested;
  }
  return replies.map(({ ok, text }) => [ok, text]);
})())"""
MEND = """Promise.all(game.actors.filter(({ type }) => type === 'vehicle')
  .map((car) => car.update({ 'system.wounds.value': 0, 'system.status.isWrecked': false }))).then(() => null)"""


def check_agreement(table, gm, *players):
    agree(gm, *players)
    state = flag(gm, "state")
    assert table.world()["scenes"][0]["flags"]["savage-chase"]["state"] == state
    assert all(seat.view() == gm.view() for seat in players)
    assert is_spaced(gm, json.loads(state)["chase"]["track"]["spacing"])


def test_random_commands_from_four_seats_with_reloads_end_in_agreement(open_table):
    table, dice = open_table(), Random(6)
    seats = gm, *players = [table.seat(user) for user in ("gm", "player1", "player2", "player3")]
    gm.js("""game.actors.find(({ name }) => name === 'Dutch')
      .update({ [`ownership.${game.users.find(({ name }) => name === 'Player 3').id}`]: 3 }).then(() => null)""")
    run(gm, CAR_CHASE)
    replies, checked = [], 0
    for batch in range(COMMANDS // BATCH // len(seats)):
        for seat in seats:
            commands = dice.choices(EVERYONE + GM * (seat is gm), k=BATCH)
            seat.js(SEND, [commands, 0 if seat is gm else 60])
        replies += gm.js("sending")
        if batch % 5 == 2:
            gm.reload()  # The players are still sending.
        replies += [reply for seat in players for reply in seat.js("sending")]
        if batch % 5 == 4:
            dice.choice(players).reload()
        chase = run(gm, "help")["chase"]
        if chase and chase["round"] and not chase["over"]:
            check_agreement(table, *seats)
            checked += 1
        else:
            gm.js(MEND)
            run(gm, "end restore\n" * bool(chase) + CAR_CHASE)
    assert len(replies) == COMMANDS
    assert not [text for _, text in replies if "fault" in text or "could not" in text or "not answer" in text]
    assert serial(gm) > COMMANDS / 10
    assert checked >= 3
    check_agreement(table, *seats)
    cards = [message["flags"]["savage-chase"] for message in table.world()["messages"] if not message["whisper"]]
    assert len({card["serial"] for card in cards}) == len(cards)
