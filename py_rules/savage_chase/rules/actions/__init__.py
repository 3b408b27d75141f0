"""The actions, one to a file. Commands, buttons, odds and help are all drawn from this list."""

from savage_chase.rules.action import Action
from savage_chase.rules.actions.attack import Attack
from savage_chase.rules.actions.avoid import Avoid
from savage_chase.rules.actions.board import Board
from savage_chase.rules.actions.break_free import BreakFree
from savage_chase.rules.actions.change_position import ChangePosition
from savage_chase.rules.actions.evade import Evade
from savage_chase.rules.actions.flee import Flee
from savage_chase.rules.actions.force import Force
from savage_chase.rules.actions.grab import Grab
from savage_chase.rules.actions.ram import Ram
from savage_chase.rules.actions.recover import Recover
from savage_chase.rules.actions.roll import FreeRoll, Roll
from savage_chase.rules.actions.seize import Seize
from savage_chase.rules.actions.soak import Soak
from savage_chase.rules.actions.steady import Steady
from savage_chase.rules.actions.support import Support
from savage_chase.rules.actions.surrender import Surrender
from savage_chase.rules.actions.test import Test

ACTIONS: dict[str, type[Action]] = {
    action.name: action
    for action in (
        *(Avoid, Recover, BreakFree),
        *(ChangePosition, Evade, Flee, Ram, Force, Steady),
        *(Support, Attack, Grab, Board, Seize, Test, Roll, Surrender),
    )
}

OUT_OF_TURN: dict[str, type[Action]] = {action.name: action for action in (Soak, FreeRoll)}
"""Rolls that are nobody's choice of action."""
