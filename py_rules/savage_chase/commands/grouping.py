"""Works out from tokens and sheets who rides with whom, in what kind of chase."""

from dataclasses import dataclass, field

from savage_chase.commands.facts import Token, centre, covers
from savage_chase.commands.session import Session
from savage_chase.model.chase import ChaseType
from savage_chase.sheets.skills import swid_of

JET_MPH = 600


@dataclass
class Party:
    """A group in the making."""

    ride: str | None = None
    people: list[list[str] | str] = field(default_factory=list)
    """Each is the tokens of one member, or the uuid of a crew member who has none."""

    @property
    def tokens(self) -> list[str]:
        aboard = [token for person in self.people if isinstance(person, list) for token in person]
        return [self.ride, *aboard] if self.ride else aboard


def _area(token: Token) -> float:
    return token["width"] * token["height"]


class Grouping:
    def __init__(self, session: Session) -> None:
        self.session, self.cast, self.tokens = session, session.cast, session.cast.tokens
        chase = session.maybe_chase
        links = [session.link(figure) for group, figure in chase.figures() if not group.removed] if chase else []
        self.taken = {token for link in links for token in link.tokens}
        self.actors_taken = {link.actor for link in links if link.linked and link.tokens}

    def free(self, tokens: list[str]) -> list[str]:
        return [token for token in dict.fromkeys(tokens) if token in self.tokens and token not in self.taken]

    def is_vehicle(self, token: str) -> bool:
        sheet = self.cast.token_sheet(token)
        return bool(sheet and sheet.vehicle)

    def is_animal(self, token: str) -> bool:
        sheet = self.cast.token_sheet(token)
        return bool(sheet and sheet.animal)

    def carries(self, ride: str, rider: str) -> bool:
        """Whether one token stands on another that could bear it."""
        below, above = self.tokens[ride], self.tokens[rider]
        if ride == rider or self.is_vehicle(rider) or not covers(below, centre(above)):
            return False
        bears = self.is_vehicle(ride) or (self.is_animal(ride) and not self.is_animal(rider))
        return bears or _area(below) > _area(above)

    def _crew_member(self, ride: str, uuid: str, selected: list[str]) -> list[str] | str | None:
        """The token that plays a sheet's crew member. An unlinked one counts only if selected or aboard."""
        candidates = [
            token
            for token in self.free(list(self.tokens))
            if self.tokens[token]["actor"] == uuid
            or (self.tokens[token]["base"] == uuid and (token in selected or self.carries(ride, token)))
        ]
        if candidates:
            here = centre(self.tokens[ride])
            return [min(candidates, key=lambda token: abs(centre(self.tokens[token]) - here))]
        return uuid if uuid in self.cast.actors and uuid not in self.actors_taken else None

    def _board(self, party: Party, person: list[str] | str) -> None:
        party.people.append(person)
        if isinstance(person, list):
            self.taken.update(person)
            self.actors_taken.update(self.tokens[token]["actor"] for token in person)

    def _crewed(self, ride: str, selected: list[str]) -> Party:
        party, sheet = Party(ride), self.cast.token_sheet(ride)
        for uuid in sheet.crew if sheet else ():
            if person := self._crew_member(ride, uuid, selected):
                self._board(party, person)
        for token in self.free(list(self.tokens)):
            if self.carries(ride, token):
                self._board(party, [token])
        return party

    def people(self, tokens: list[str], on_foot: bool) -> list[list[str]]:
        """Like Extras become one member. Without sheets, unlinked copies of one actor count as Extras on foot."""
        found: dict[object, list[str]] = {}
        for id in tokens:
            token, sheet = self.tokens[id], self.cast.token_sheet(id)
            extra = not sheet.wildcard if sheet else on_foot and token["actor"] != token["base"]
            found.setdefault((token["base"], token["disposition"], token["hidden"]) if extra else id, []).append(id)
        return list(found.values())

    def _beside(self, ride: str, id: str) -> bool:
        vehicle, token = self.tokens[ride], self.tokens[id]
        near = abs(centre(vehicle) - centre(token)) <= max(vehicle["width"], vehicle["height"]) / 2 + token["width"]
        return near and self.is_vehicle(ride) and vehicle["disposition"] == token["disposition"]

    def parties(self, selected: list[str], on_foot: bool) -> list[Party]:
        selected = self.free(selected)
        rides = [
            token
            for token in selected
            if self.is_vehicle(token) or any(self.carries(token, other) for other in selected)
        ]
        self.taken.update(rides)
        parties = [self._crewed(ride, selected) for ride in rides]
        for person in self.people(self.free(selected), on_foot and not rides):
            beside = next((party for party in parties if party.ride and self._beside(party.ride, person[0])), None)
            if not beside:
                parties.append(beside := Party())
            self._board(beside, person)
        return parties

    def chase_type(self, parties: list[Party]) -> ChaseType:
        sheets = [self.cast.token_sheet(party.ride) for party in parties if party.ride]
        vehicles = [sheet for sheet in sheets if sheet and sheet.vehicle]
        skills = {swid_of(sheet.maneuver_skill) for sheet in vehicles}
        if skills == {"piloting"}:
            return "jet" if any((sheet.top_speed or 0) >= JET_MPH for sheet in vehicles) else "airplane"
        if skills == {"boating"}:
            return "ship"
        return "vehicle" if vehicles or None in sheets else "mounted" if sheets else "foot"
