"""A map, tokens and sheets in memory, which carries out the engine's responses as the shim does."""

import copy
import json
from functools import reduce
from random import Random

from savage_chase import handle
from savage_chase.api.save import load, published_in
from savage_chase.view.sentences import label


def put(data, path, value):
    *parents, last = path.split(".")
    for key in parents:
        data = data.setdefault(key, {})
    data[last] = value


def _sheet(base, changes):
    for path, value in changes.items():
        put(base["system"], path.replace("__", "."), value)
    return base


def skill(name, sides, swid=None, **system):
    swid = name.lower() if swid is None else swid
    return {"type": "skill", "name": name, "system": {"swid": swid, "die": {"sides": sides, "modifier": 0}, **system}}


def weapon(name, range, trait="Shooting", held=3, **actions):
    system = {"range": range, "equipStatus": held, "actions": {"trait": trait, **actions}}
    return {"type": "weapon", "id": name.lower(), "name": name, "system": system}


def gun(name, damage, range="12/24/48", trait="Shooting", **system):
    made = weapon(name, range, trait)
    made["system"] |= {"damage": damage, **system}
    return made


def edge(swid):
    return {"type": "edge", "name": "Translated", "system": {"swid": swid}}


def person(*items, wildcard=True, **changes):
    system = {
        "attributes": {"spirit": {"die": {"sides": 8}}},
        "wounds": {"value": 0, "max": 3 if wildcard else 0},
        "stats": {"size": 0, "toughness": {"value": 6}, "parry": {"value": 5}},
        "pace": {"base": "ground", "ground": 6, "running": {"die": 6, "mod": None}},
        "bennies": {"value": 3 if wildcard else 0},
    }
    return _sheet({"type": "npc", "wildcard": wildcard, "system": system, "items": list(items)}, changes)


def vehicle(*crew, items=(), **changes):
    system = {
        "size": 4,
        "toughness": {"total": 12},
        "topspeed": {"value": 90, "unit": "mph"},
        "handling": 0,
        "wounds": {"value": 0, "max": 3},
        "driver": {"skill": "Driving"},
    }
    uuids = [f"Actor.{name}" for name in crew]
    base = {"type": "vehicle", "system": system, "items": list(items), "crew": uuids}
    return _sheet(base | {"operator": uuids[0] if crew else None}, changes)


class Loaded(Random):
    """Dice that show the given faces first."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def getrandbits(self, bits):
        return self.faces.pop(0) - 1 if self.faces else super().getrandbits(bits)


class Desk:
    def __init__(self, script="", seed=0, **scene):
        self.dice, self.state, self.published = Random(seed), None, None
        self.scene = {"id": "s", "active": True, "name": "Road", "x": 1000, "y": 800, "width": 8000, "height": 3000}
        self.scene |= {"size": 100, "distance": 1, "units": "in"} | scene
        self.tokens, self.actors, self.sheets = {}, {}, {}
        self.facts = {"settings": {}, "pools": {"gm": 0}, "selected": [], "targets": [], "line": []}
        self.markers, self.cards, self.last = {}, [], None
        self.written, self.sheets_fail = 0, False
        self.play(script)

    def actor(self, name, sheet=None, owner=None, uuid=None):
        uuid = uuid or f"Actor.{name}"
        self.actors[uuid] = {"name": name, "img": "", "owners": [owner] if owner else []}
        self.sheets[uuid] = sheet
        return uuid

    def token(self, name, sheet=None, owner=None, at=None, cells=(1, 1), linked=True, **more):
        id = name if name not in self.tokens else f"{name}{len(self.tokens)}"
        base = self.actor(name, sheet, owner)
        actor = base if linked else self.actor(name, copy.deepcopy(sheet), owner, f"Token.{id}")
        x, y = at or (1200 + 400 * (len(self.tokens) % 15), 2000 + 400 * (len(self.tokens) // 15))
        width, height = (side * self.scene["size"] for side in cells)
        self.tokens[id] = {"name": name, "img": "", "x": x, "y": y, "width": width, "height": height, "rotation": 0}
        self.tokens[id] |= {"hidden": False, "disposition": -1, "actor": actor, "base": base} | more
        return id

    def system(self, id):
        return self.sheets[self.tokens[id]["actor"] if id in self.tokens else f"Actor.{id}"]["system"]

    def _gather(self, user, cast, more=None):
        """As the shim does: only the chase's own tokens and actors, unless the engine has asked for more."""
        tokens = {id: token for id, token in self.tokens.items() if more is not None or id in cast["tokens"]}
        uuids = [token["actor"] for token in tokens.values()] + cast["actors"] + (more or [])
        if more is not None:
            sheets = [self.sheets.get(uuid) or {} for uuid in uuids]
            uuids += [uuid for sheet in sheets if isinstance(sheet.get("crew"), list) for uuid in sheet["crew"]]
        actors = {
            uuid: actor | {"sheet": self.sheets[uuid] and json.dumps(self.sheets[uuid])}
            for uuid, actor in self.actors.items()
            if uuid in uuids
        }
        sender = {"id": user, "gm": user.startswith("gm"), "character": None}
        facts = self.facts | {"sender": sender, "scene": self.scene, "tokens": tokens, "actors": actors}
        return facts | ({"partial": True, "line": []} if more is None else {"partial": False})

    def _consult(self, user, request, more=None):
        cast = self.published["cast"] if self.published else {"tokens": [], "actors": []}
        written = {each["id"]: each["id"] <= self.written for each in (self.published or {}).get("writes", ())}
        request = {"cast": cast, "written": written, "now": self.written + 1, **request}
        sent = json.dumps({"state": self.state, "facts": self._gather(user, cast, more), **request})
        whole = json.loads(sent)
        response = json.loads(json.dumps(handle(whole, self.dice)))
        assert json.dumps(whole) == sent, "handle changed its request"
        return response

    def send(self, user="gm", **request):
        luck = self.dice.getstate()
        response = self._consult(user, request)
        if "need" in response:
            self.dice.setstate(luck)
            response = self._consult(user, request, response["need"])
        self.last = response
        if "save" in response:
            self._carry_out(response)
        return response.get("reply")

    def _carry_out(self, response):
        self.state, self.published = response["save"]["state"], published_in(response["save"])
        self.markers = response["markers"]
        if "scene" in response:
            self.scene["id"] = response["scene"]["id"]
        owed = response.get("owed", {})
        news = owed if response.get("news") else {}
        for move in response.get("moves", []) + news.get("homeward", []):
            token = self.tokens.get(move["token"], {})
            token.update(zip("xy", move["path"][-1], strict=True) if move["path"] else ())
            token.update({key: move[key] for key in ("rotation", "hidden") if key in move})
        self.cards += news.get("chat", [])
        for write in owed.get("writes", ()):
            if write["id"] > self.written and not self.sheets_fail:
                self._write(write)
                self.written = write["id"]

    def _write(self, write):
        """Whatever the engine names. A status sets the flag of its name, as its Active Effect does."""
        if "copy_on" in write:
            return
        if write["user"]:
            self.facts["pools"][write["user"]] += write["by"]
            return
        sheet, path = self.sheets[write["actor"]], write.get("path")
        if "item" in write:
            sheet, path = (
                next(item for item in sheet["items"] if item.get("id") == write["item"]),
                "shots",
            )
        if "status" in write:
            path = f"system.status.is{write['status'].title()}"
        put(sheet, path, write["to"] if "to" in write else reduce(dict.get, path.split("."), sheet) + write["by"])

    def run(self, text, user="gm", **request):
        reply = self.send(user, text=text, **request)
        assert reply["ok"], f"{text}: {reply['text']}"
        return reply

    def play(self, script, user="gm"):
        """Commands split by semicolons. The last reply."""
        replies = [self.run(line, user) for line in script.split(";") if line.strip()]
        return replies[-1] if replies else None

    def refused(self, text, user="gm", **request):
        reply = self.send(user, text=text, **request)
        assert not reply["ok"], f"{text}: {reply['text']}"
        assert "save" not in self.last
        return reply["text"]

    def drag(self, id, dx, dy=0, user="gm"):
        return self.send(user, drops=[{"token": id, "x": self.tokens[id]["x"] + dx, "y": self.tokens[id]["y"] + dy}])

    def select(self, *ids):
        self.facts["selected"] = list(ids)

    def view(self, user="gm"):
        return self.published["views"].get(user, self.published["views"]["all"])

    def group(self, name, user="gm"):
        return next(group for group in self.view(user)["chase"]["groups"] if group["name"] == name)

    def centre(self, id):
        token = self.tokens[id]
        return complex(token["x"] + token["width"] / 2, token["y"] + token["height"] / 2)

    @property
    def turn(self):
        return self.view()["chase"]["turn"]

    @property
    def chase(self):
        state = load(self.state).state()
        return state and state.chase

    def link(self, figure):
        return load(self.state).state().links[figure.id]

    @property
    def attempt(self):
        return self.chase.latest.attempt

    @property
    def modifiers(self):
        return {label(each): each.value for each in self.attempt.roll.modifiers}


def duel(pursuer="", pursued="", type="vehicle", cards="2C KS"):
    """Cops pursue the Van, and by default the Van acts first."""
    return Desk(f"new {type}; add Cops pursuer {pursuer}; add Van pursued {pursued}; start; deal {cards}")
