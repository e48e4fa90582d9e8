"""The steps of a fight, kept as the differences between its states, for undo and redo.

A difference is a JSON Merge Patch (RFC 7386): the keys that changed, with null for one that went.
"""

from dataclasses import dataclass

from designer.tracker.cast import Data


@dataclass
class Step:
    lines: list[str]  # for the log
    forward: Data
    back: Data
    chance: float | None = None  # to win after it, once that is known


class History:
    def __init__(self, state: Data, lines: list[str]) -> None:
        self.state = state
        self.steps = [Step(lines, {}, {})]  # the first is the start, which cannot be undone
        self.last = 0  # the index of the last step that has not been undone

    @property
    def done(self) -> list[Step]:
        return self.steps[: self.last + 1]

    def chances(self, limit: int) -> list[float]:
        """The chance to win after each of the last steps in this room, where it is known."""
        found = []
        for step in reversed(self.steps[max(0, self.last + 1 - limit) : self.last + 1]):
            found += [] if step.chance is None else [step.chance]
            if "step" in step.forward.get("room", ()):
                break
        return found[::-1]

    def add(self, state: Data, lines: list[str]) -> Step:
        """Adds a step, in place of any that have been undone."""
        step = Step(lines, difference(self.state, state), difference(state, self.state))
        self.steps[self.last + 1 :] = [step]
        self.state, self.last = state, self.last + 1
        return step

    def undo(self) -> bool:
        if can_undo := self.last > 0:
            self.state = patched(self.state, self.steps[self.last].back)
            self.last -= 1
        return can_undo

    def redo(self) -> bool:
        if can_redo := self.last + 1 < len(self.steps):
            self.last += 1
            self.state = patched(self.state, self.steps[self.last].forward)
        return can_redo


def difference(old: Data, new: Data) -> Data:
    patch: Data = dict.fromkeys(old.keys() - new.keys())
    for key, value in new.items():
        if (before := old.get(key)) is not value and before != value:
            are_nested = isinstance(before, dict) and isinstance(value, dict)
            patch[key] = difference(before, value) if before and are_nested else value
    return patch


def patched(old: Data, patch: Data) -> Data:
    new = dict(old)
    for key, value in patch.items():
        if value is None:
            del new[key]
        elif isinstance(value, dict) and isinstance(old.get(key), dict):
            new[key] = patched(old[key], value)
        else:
            new[key] = value
    return new
