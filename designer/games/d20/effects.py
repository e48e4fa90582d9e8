"""[house] What an ability's effect comes to for the creature or hero that has it."""

from dataclasses import dataclass

from designer.core.dice import Dice, signed
from designer.core.problems import counted
from designer.core.statblock import joined
from designer.games.d20 import rules
from designer.games.d20.abilities import Effect, EffectKind
from designer.games.d20.models import Hero
from designer.games.d20.rules import Levelled


@dataclass(frozen=True)
class Worked:
    kind: EffectKind
    amount: Dice
    targets: int
    turns: int
    attack: str
    test: int
    damage_type: str | None
    reach: int

    def __str__(self) -> str:
        if self.kind is EffectKind.REGENERATE:
            return f"Regains {self.amount} HP a round."
        if self.kind is EffectKind.HEAL:
            return f"Heals {counted(self.targets, 'friend')} {self.amount} HP."
        roll = joined(
            f"{self.attack.title()} {signed(self.test)}",
            f"{self.reach} m" if self.reach else "",
            f"{self.targets} targets" if self.targets > 1 else "",
        )
        if self.kind is EffectKind.STUN:
            return f"{roll}: loses {counted(self.turns, 'turn')}."
        return f"{roll}: {joined(str(self.amount), self.damage_type, by=' ')}."


def work_out(effect: Effect, owner: Levelled | Hero) -> Worked:
    amount, targets, turns = effect.amount, effect.targets, effect.turns
    for step in sorted(effect.steps, key=lambda step: step.level):
        if step.level <= owner.level:
            amount, targets = step.amount or amount, step.targets or targets
            turns = step.turns or turns
    if amount is None and effect.kind is EffectKind.REGENERATE:
        amount = Dice(flat=owner.level)
    return Worked(
        effect.kind,
        amount or rules.curve(effect.attack, owner.level).value,
        targets,
        turns,
        effect.attack,
        _test(effect.attack, owner),
        effect.damage_type,
        rules.reach(effect.attack, effect.range),
    )


def _test(kind: str, owner: Levelled | Hero) -> int:
    if isinstance(owner, Levelled):
        return owner.modifier(kind).value
    # A hero's sheet has no characteristics, so his best attack of that kind stands in.
    alike = [attack for attack in owner.attacks if attack.kind == kind] or owner.attacks
    return max((attack.test for attack in alike), default=owner.level)
