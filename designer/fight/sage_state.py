"""What changes during a SAGE fight."""

import numpy as np

from designer.fight.fights import State
from designer.fight.sage_table import Table


class SageState(State):
    def __init__(self, table: Table, each: int) -> None:
        roster, has = table.roster, table.has
        super().__init__(roster, each)
        self.used = np.zeros_like(self.kind)  # strikes spent this round
        self.struck = np.zeros_like(self.kind)  # those of them that were attacks
        self.choice = table.choices + self.kind  # what a creature has committed to this round

        luck = table.luck[roster.kind]
        for row, seat in enumerate(roster.heroes):
            luck[row] = luck[row] if seat.luck is None else seat.luck
        self.luck = np.minimum(luck, roster.settings.luck_per_fight).repeat(each, axis=1).ravel()

        self.asleep = self.blank((table.poisons & table.sleeps).any())
        self.held = self.blank(table.any_holds)  # the strike that holds it
        self.holder = self.blank(table.any_holds)  # and the row that made the strike

        self.strength = table.strength[self.kind]
        self.quickness = table.quickness[self.kind]
        self.fury = self.blank("Berserker" in has)  # rounds left, the weariness after it included
        self.extra = self.blank("Berserker" in has)  # strikes gained or lost by it
        mighty = "Strength" in has or "Potion of Strength" in has
        self.might, self.might_rounds = self.blank(mighty), self.blank(mighty)
        self.keen = self.blank("Keen Blade" in has)
        self.haste = self.blank("Speed" in has)
        self.fogged = self.blank("Fog Cloud" in has)
        self.at_bay = self.blank("Faith" in has)
        self.ward = self.blank("Protective Circle" in has)  # 1 + the Spirit of its circle's caster
        self.warder = self.blank("Protective Circle" in has)
        self.inside = self.blank("Protective Circle" in has)
        self.healing_drunk = self.blank("Potion of Healing" in has)
        self.strength_drunk = self.blank("Potion of Strength" in has)
