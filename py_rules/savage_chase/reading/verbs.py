"""Finds the command or help topic that a word means, including words of the game that are not commands."""

import re
from collections.abc import Collection

from savage_chase.reading.names import fold, hint, squash
from savage_chase.reading.phrases import CommandError, phrase
from savage_chase.reading.vocabulary import trait_id


def _by_word(meanings: dict[str, str]) -> dict[str, str]:
    return {squash(word): meaning for meaning, words in meanings.items() for word in words.split()}


_ALIASES = _by_word({"help": "?", "benny": "bennie", "end": "finish", "grab": "grapple tackle"})
# These are only suggested, because each could mean more than the command does.
_NEAREST_WAYS = _by_word(
    {
        "act": "interrupt",
        "actions 2": "multi-action multi map",
        "apply": "wound wounds hurt harm",
        "attack": "shoot fire hit strike punch stab slash throw fight melee",
        "attack mod=+2 why=Aim": "aim",
        'attack mod=-2 why="Called Shot"': "called called-shot",
        "benny": "reroll bennies",
        "board": "jump leap climb",
        "break": "struggle free",
        "deal": "draw initiative",
        "end": "stop quit",
        "evade": "dodge defend swerve",
        "flee": "escape",
        "help grab": "release let",
        "hold": "wait delay",
        "move": "run drive ride fly sail sprint accelerate chase pursue",
        "move back": "brake reverse",
        "next": "done",
        "pass": "skip reload",
        "ram": "crash collide push shove",
        "recover": "unshake unstun shaken stunned",
        "roll Spellcasting": "cast spell power powers",
        "roll Stealth": "hide sneak",
        "seize": "hijack",
        "support": "assist aid",
        "surrender": "yield give",
        "test": "intimidate trick distract taunt",
    }
)
_TOPICS = _by_word(
    {
        "attack": "cover recoil rof weapon weapons ammo ammunition scale",
        "cards": "joker jokers initiative deck real-cards action-cards",
        "dice": "real-dice die rolls rolling ace aces raise raises wild-die mod modifier modifiers crit critical",
        "grab": "entangled bound caught catch",
        "stats": "stat skill skills attribute attributes edge edges speed pace size handling parry",
        "test": "distracted vulnerable",
        "wounds": "wound toughness armor armour ap",
    }
)


def _first_word(line: str) -> tuple[str, str]:
    line = re.sub(r"^change[ -]?position\b", "move", line, flags=re.IGNORECASE)
    line = re.sub(r"^end(?: my| the)? turn$", "next", line, flags=re.IGNORECASE)
    line = re.sub(r"^break free\b", "break", line, flags=re.IGNORECASE)
    word, _, rest = line.partition(" ")
    return word, rest


def split_verb(line: str, verbs: Collection[str]) -> tuple[str, str]:
    word, rest = _first_word(line)
    verb = _ALIASES.get(fold(word), fold(word))
    if verb in verbs:
        return verb, rest
    name, _, last = line.rpartition(" ")
    way = _NEAREST_WAYS.get(squash(word)) or (f"roll {word}" if trait_id(word) else "")
    if not way and name and fold(last) in verbs:
        way = f"{fold(last)} as={name}"
    known = way.partition(" ")[0] in verbs
    raise CommandError("unknown_command", typed=word, hint=phrase("hint", word=way) if known else hint(word, verbs))


def help_topic(line: str, topics: Collection[str]) -> str:
    """Reading help changes nothing, so a word of the game goes straight to its nearest topic."""
    word = squash(_first_word(line)[0])
    meanings = (word, _TOPICS.get(squash(line)), _TOPICS.get(word), _NEAREST_WAYS.get(word, "").partition(" ")[0])
    return next((topic for topic in meanings if topic and topic in topics), None) or split_verb(line, topics)[0]
