"""The actions, one to a file. Commands, buttons, odds and help are all drawn from this list."""

from savage_chase.rules.action import Action
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.actions.change_position import ChangePosition
from savage_chase.rules.actions.evade import Evade
from savage_chase.rules.actions.flee import Flee
from savage_chase.rules.actions.ram import Ram
from savage_chase.rules.actions.recover import Recover
from savage_chase.rules.actions.support import Support

ACTIONS: dict[str, type[Action]] = {
    action.name: action for action in (Recover, ChangePosition, Evade, Flee, Ram, Support, Attack)
}
