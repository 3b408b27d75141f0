"""The actions. Commands, buttons, odds and help are all drawn from this list."""

from savage_chase.actions.action import Action
from savage_chase.actions.attack import Attack
from savage_chase.actions.evade import Evade
from savage_chase.actions.flee import Flee
from savage_chase.actions.move import Move
from savage_chase.actions.ram import Ram
from savage_chase.actions.recover import Recover
from savage_chase.actions.support import Support

ACTIONS: dict[str, Action] = {
    action.name: action for action in (Recover(), Move(), Evade(), Flee(), Ram(), Support(), Attack())
}
