"""The sum of what a figure's skills and conditions do to it, so that a roll need not ask each."""

from typing import Final

from mypy_extensions import i64

from designer.sim.dice import at_least

NOBODY: Final[i64] = -1  # in place of a figure's number


class Modifiers:
    loses_turn = False
    helpless = False  # it cannot strike back
    asleep = False
    afraid = False
    weakened = False
    slowed = False
    held = False
    charmer: i64 = -1  # the number of the foe that it will not attack

    # A step is 3 on a d20 roll, or 1D in SAGE.
    attack_steps: i64 = 0
    exposure_steps: i64 = 0  # on attacks against it
    melee_exposure_steps: i64 = 0

    # What boosts add. In SAGE, `test` counts dice.
    test: i64 = 0
    damage: i64 = 0
    per_round: i64 = 0
    speed: i64 = 0
    def_phy: i64 = 0
    def_mag: i64 = 0
    armour: i64 = 0

    # SAGE only
    strength: i64 = 0
    melee_strikes: i64 = 0
    melee_damage_dice: i64 = 0
    edge_damage_dice: i64 = 0
    dodge_dice: i64 = 0
    might_dice: i64 = 0
    run_dice: i64 = 0
    luck_dice: i64 = 0
    lives: i64 = 0
    weary = False
    fogged = False
    warded = False
    inside_circle = False

    def add(self, other: "Modifiers", times: i64) -> None:
        self.loses_turn |= other.loses_turn
        self.helpless |= other.helpless
        self.asleep |= other.asleep
        self.afraid |= other.afraid
        self.weakened |= other.weakened
        self.slowed |= other.slowed
        self.held |= other.held
        self.weary |= other.weary
        self.fogged |= other.fogged
        self.warded |= other.warded
        self.inside_circle |= other.inside_circle
        self.attack_steps += other.attack_steps * times
        self.exposure_steps += other.exposure_steps * times
        self.melee_exposure_steps += other.melee_exposure_steps * times
        self.test += other.test * times
        self.damage += other.damage * times
        self.per_round += other.per_round * times
        self.speed += other.speed * times
        self.def_phy += other.def_phy * times
        self.def_mag += other.def_mag * times
        self.armour += other.armour * times
        self.strength += other.strength * times
        self.melee_strikes += other.melee_strikes * times
        self.melee_damage_dice += other.melee_damage_dice * times
        self.edge_damage_dice += other.edge_damage_dice * times
        self.dodge_dice += other.dodge_dice * times
        self.might_dice += other.might_dice * times
        self.run_dice += other.run_dice * times
        self.luck_dice += other.luck_dice * times
        self.lives += other.lives * times

    def modified_speed(self, speed: i64) -> i64:
        if self.held:
            return 0
        speed = at_least(0, speed + self.speed)
        return (speed + 1) // 2 if self.slowed else speed

    def steps_against(self, target: "Modifiers", in_melee: bool) -> i64:
        """The steps that both figures' conditions add to an attack on the target."""
        melee_steps = target.melee_exposure_steps if in_melee else 0
        return self.attack_steps + target.exposure_steps + melee_steps


def modifiers_of(values: dict[str, object]) -> Modifiers:
    modifiers = Modifiers()
    for name, value in values.items():
        getattr(modifiers, name)  # so that a misspelt name fails in the plain simulator too
        setattr(modifiers, name, value)
    return modifiers
