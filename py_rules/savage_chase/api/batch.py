"""The commands of one request, which are saved together and carried out together."""

from random import Random

from savage_chase.api import response
from savage_chase.api.messages import OwedChatCard, Request, Response, SceneChange, ScenePlan, SheetWrite
from savage_chase.api.save import Save, nothing_owed
from savage_chase.api.sheet_writes import count_as_made, sheet_writes
from savage_chase.commands.session import Session
from savage_chase.commands.sheet_sync import sync
from savage_chase.commands.state import cast_of
from savage_chase.map.hiding import hide_and_show
from savage_chase.map.layout import Layout
from savage_chase.map.markers import Marker, markers
from savage_chase.map.moves import Move
from savage_chase.view.shapes import ChatCard
from savage_chase.view.summary import MOST_DICE_SHOWN, dice_shown

MARKS_REMEMBERED = 10


class NeedsOwnSave(Exception):
    """The command must see the table as the earlier lines leave it, so those are saved and carried out first."""


class Batch:
    def __init__(self, request: Request, save: Save, dice: Random) -> None:
        self.request, self.save, self.dice = request, save, dice
        self.facts = facts = request.get("facts", {})
        self.scene = facts["scene"]["id"] if "scene" in facts else ""
        self.sender = facts["sender"]["id"] if "sender" in facts else ""
        self.last: Session | None = None
        """Of the last command that changed something."""
        self.owed = nothing_owed()
        self.table: Response = {}
        """What the table must do, beyond what it is owed."""
        self.changes_scene: tuple[str, ScenePlan | None] | None = None
        self._told: list[Response] = []
        self._tokens = dict(facts.get("tokens", {}))
        self._moves: dict[tuple[str, str], Move] = {}
        self._markers: dict[str, Marker] = {}
        written = request.get("written", {})
        self.owed["writes"] = [write for write in save.owed["writes"] if not written.get(str(write["id"]))]
        self._unmade = [write for write in self.owed["writes"] if str(write["id"]) in written]

    def session(self) -> Session:
        """The chase as the lines so far leave it, with tokens and sheets as they are about to be."""
        session = Session(self.save.state(), self.facts | {"tokens": self._tokens}, self.dice, self.save.serial + 1)
        count_as_made(session.cast, self._unmade)
        # If the view has been damaged, facts gathered by it would make tokens seem deleted.
        if not self.last and "cast" in self.request and self.request["cast"] != (cast := cast_of(session.maybe_state)):
            session.need_whole_scene(*cast["actors"])
        return session

    def synced(self) -> Session:
        session = self.session()
        sync(session)
        return session

    def move(self, move: Move) -> None:
        """Each token is moved once, to wherever the last line puts it."""
        id, scene = move["token"], move.get("scene", self.scene)
        earlier = self._moves.pop((scene, id), move)
        self._moves[scene, id] = merged = earlier | move | {"path": move["path"] or earlier["path"]}
        if id in self._tokens and scene == self.scene:
            token = self._tokens[id]
            x, y = merged["path"][-1] if merged["path"] else (token["x"], token["y"])
            rotation, hidden = move.get("rotation", token["rotation"]), move.get("hidden", token["hidden"])
            self._tokens[id] = token | {"x": x, "y": y, "rotation": rotation, "hidden": hidden}

    def arrange(self, session: Session, finished_too: bool) -> None:
        """Token moves and markers. Tokens of a finished chase are left to the players."""
        chase, scene, self._markers = session.maybe_chase, session.scene, {}
        for move in hide_and_show(session):
            self.move(move)
        if chase and scene and chase.round and (finished_too or not chase.over):
            layout = Layout(session, scene).arrange()
            self._markers = {} if chase.over else markers(layout)
            for move in layout.moves:
                self.move(move)

    def take_moves(self) -> list[Move]:
        moves, self._moves = list(self._moves.values()), {}
        return moves

    def write(self, writes: list[SheetWrite]) -> None:
        for write in writes:
            write["id"] = self.save.last_write = max(self.save.last_write + 1, self.request.get("now", 0))
        self.owed["writes"] += writes
        self._unmade += writes

    def owe(self, session: Session, chat: list[ChatCard]) -> None:
        self.last = session
        self.owed["chat"] += [OwedChatCard(**card, serial=self.save.serial) for card in chat]
        self.write(sheet_writes(session, self.scene, undoing=session.wants == "undo"))
        if session.combat is not None:
            self.owed["combat"] = session.combat
        self.table["dice"] = (self.table.get("dice", []) + dice_shown(session))[-MOST_DICE_SHOWN:]

    def add(self, told: Response) -> None:
        self._told.append(told)

    def refuse(self, text: str) -> None:
        # The refused command may have left its copy of the chase half changed.
        self.add(response.refused(self.last or self.synced(), text))

    def saved(self, session: Session) -> Response:
        save, moves = self.save, self.take_moves()
        if self.last:
            self.owed["homeward"] = [move for move in moves if "scene" in move]
            save.owed = self.owed
        if self.owed["chat"]:
            self.owed["mark"] = self.request.get("mark", "")
            save.marks = [*save.marks, self.owed["mark"]][-MARKS_REMEMBERED:]
        done: Response = self.table | {"owed": save.owed, "news": self.last is not None, "markers": self._markers}
        done["moves"] = [move for move in moves if "scene" not in move]
        if self.changes_scene:
            done["scene"] = self._hand_over(*self.changes_scene)
        published = response.publish(session, save)
        if self._told:
            views = published["views"]
            own = views.get("gm" if session.sender["gm"] else self.sender, views["all"])
            self._told[-1]["reply"]["chase"] = own["chase"]
        return done | {"save": save.with_view(published)}

    def _hand_over(self, scene: str, plan: ScenePlan | None) -> SceneChange:
        """The chase goes to the other scene whole, and this one keeps only its record of requests."""
        emptied = Save(serial=self.save.serial, heard=self.save.heard, scene=self.scene)
        change = SceneChange(id=scene, left=response.without_a_chase(emptied))
        if plan:
            change["plan"] = plan
        self.save.scene = scene
        return change

    def response(self) -> Response:
        told = self._told[-1] | {
            "whisper": "".join(each["whisper"] for each in self._told),
            "opens": any(each.get("opens") for each in self._told),
        }
        told["reply"]["text"] = "\n".join(each["reply"]["text"] for each in self._told)
        return told | self.saved(self.last) if self.last else told
