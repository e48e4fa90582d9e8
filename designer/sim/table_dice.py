"""Dice that are rolled on a real table, and typed in.

A command cannot wait for a referee. So it stops with `DiceWanted`, the fight is put back as it was,
and the command is given again with one more answer.
"""

from mypy_extensions import i64

from designer.sim.dice import DiceSource, RollFor, SeededDice
from designer.sim.events import DiceWanted


class TableDice(DiceSource):
    """Asks for the dice of some figures, and rolls the rest from a seed.

    An answer is every face, or only their sum. An empty one leaves that roll to the seed.
    """

    def __init__(self, seed: int, typed_for: set[int], answers: list[list[int]]) -> None:
        self._rolls = SeededDice(seed, 0)
        self._picks = SeededDice(seed, 1)  # apart, so that typed dice change no choice
        self._typed_for = typed_for
        self._answers = answers.copy()
        self._figure: i64 = -1
        self._purpose = RollFor.AMOUNT
        self._second_face: i64 = 0

    def announce(self, figure: i64, purpose: RollFor) -> None:
        self._figure, self._purpose = figure, purpose

    def pick(self, count: i64) -> i64:
        return self._picks.pick(count)

    def die(self, sides: i64) -> i64:
        if self._purpose is not RollFor.ACTION_TOTAL:
            return self._sum(1, sides)
        if self._second_face:
            second, self._second_face = self._second_face, 0
            return second
        faces = self._faces(2, sides, False)
        if len(faces) == 1:  # a sum is taken for a double only if it can be nothing else
            lower = faces[0] // 2 if faces[0] in (2, 12) else (faces[0] - 1) // 2
            faces = [lower, faces[0] - lower]
        self._second_face = faces[1]
        return faces[0]

    def _sum(self, count: i64, sides: i64) -> i64:
        is_extra = self._purpose is RollFor.ACTION_TOTAL
        return sum(self._faces(count, sides, is_extra)) if count > 0 else 0

    def _faces(self, count: i64, sides: i64, is_extra: bool) -> list[int]:
        if int(self._figure) in self._typed_for:
            if not self._answers:
                raise DiceWanted(self._figure, self._purpose, count, sides, is_extra)
            answer = self._answers.pop(0)
            if answer:
                return answer
        return [int(self._rolls.die(sides)) for _ in range(count)]
