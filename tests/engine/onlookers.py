"""What players can learn at a desk."""

PLAYERS = ("player1", "player2")


def shown(desk, user):
    """All that reaches the players' screens, and what a player who sent the last command was answered."""
    answer = {key: desk.last.get(key) for key in ("reply", "whisper", "choices")} if user in PLAYERS else {}
    return {
        "views": {player: desk.view(player) for player in PLAYERS},
        "cards": [card["html"] for card in desk.cards if not card["secret"]],
        "markers": {key: marker for key, marker in desk.markers.items() if not marker.get("hidden")},
        "tokens": {id: token for id, token in desk.tokens.items() if not token["hidden"]},
        "dice": [die for die in desk.last.get("dice", []) if not die["secret"]],
        "answer": answer,
    }


def differences(one, other, path=""):
    if isinstance(one, dict) and isinstance(other, dict):
        return [each for key in one | other for each in differences(one.get(key), other.get(key), f"{path}.{key}")]
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        return differences(dict(enumerate(one)), dict(enumerate(other)), path)
    return [] if one == other else [f"{path}: {one!r} | {other!r}"]
