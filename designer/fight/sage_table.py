"""Every SAGE figure's numbers, laid out for looking up.

Choice 0 and strike 0 are nothing at all. Pairs are stored at `row * kinds + target`.
"""

from itertools import product
from typing import Any

import numpy as np

from designer.core.dice import Dice
from designer.fight.arrays import Array, flags, indexes, numbers, padded
from designer.fight.rolls import DiceRack
from designer.fight.roster import Roster
from designer.fight.sage_fighter import MELEE, Fighter, Matchup, Strike
from designer.games.sage import lists, rules, tables
from designer.games.sage.models import Combatant, Creature, Hold, Poison

# What bears on a choice, besides who the two are. A band of distance is added in eights.
HELD, CROWDED, ENGAGED, BAND = 1, 2, 4, 8


class Table:
    def __init__(self, roster: Roster) -> None:
        self.roster, self.kinds = roster, len(roster.kinds)
        by_actions = roster.settings.monster_actions == "quickness"
        self.fighters = [Fighter(f, by_actions) for f in roster.kinds if isinstance(f, Combatant)]
        self._lay_out_figures()
        self._lay_out_strikes()
        self._lay_out_gifts()
        self._lay_out_matchups()
        self._lay_out_choices()
        self._weigh_choices()

    def usable(self, strike: Any, gap: Any, engaged: Any, crowded: Any) -> Array:
        """[house] No shooting while engaged, and no melee without room."""
        long = self.long[strike]
        able: Array = (
            (gap <= long) & (self.point_blank[strike] | ~engaged) & ((long > 0) | ~crowded)
        )
        return able

    def _lay_out_figures(self) -> None:
        fighters = self.fighters
        figures = [fighter.figure for fighter in fighters]
        self.strength = numbers(f.stats.strength for f in fighters)
        self.quickness = numbers(f.stats.quickness for f in fighters)
        self.mind, self.spirit = (
            numbers(f.mind for f in fighters),
            numbers(f.spirit for f in fighters),
        )
        self.armour, self.guard = (
            numbers(f.armour for f in fighters),
            numbers(f.guard for f in fighters),
        )
        self.luck = numbers(map(rules.luck, figures))
        self.regeneration = numbers(figure.regeneration for figure in figures)
        self.undead = flags("undead" in figure.traits for figure in figures)
        self.unholy = self.undead | flags("evil" in figure.traits for figure in figures)
        self.by_actions = flags(fighter.by_actions for fighter in fighters)
        self.actions_at = numbers(tables.ACTIONS)

    def _lay_out_gifts(self) -> None:
        """Skills, spells and items, without those that this fight gives nothing to work on."""
        needs = {
            "Faith": self.undead.any(),
            "Protective Circle": self.unholy.any(),
            "Cure Poison": (self.poisons & self.sleeps).any(),
            "Fog Cloud": self.roster.distance,
            "Speed": self.roster.distance,
        }
        figures = [fighter.figure for fighter in self.fighters]
        held = {name for f in figures for name in lists.names(f.skills + f.spells + f.items)}
        counts = {name: numbers(f.has(name) for f in self.fighters) for name in held}
        self.has = {name: n for name, n in counts.items() if n.any() and needs.get(name, True)}
        self.known_to = [
            {name for name, n in self.has.items() if n[kinds].any()}
            for kinds in self.roster.kinds_of
        ]

    def ranks(self, name: str, kind: Array) -> Any:
        return self.has[name][kind] if name in self.has else 0

    def _lay_out_strikes(self) -> None:
        self.owners = [0]
        self.strikes = [Strike(rules.wield(self.fighters[0].figure, rules.unarmed()))]
        for kind, fighter in enumerate(self.fighters):
            own = [*fighter.weapons, *fighter.spells.values()]
            self.strikes += own
            self.owners += [kind] * len(own)
        strikes = self.strikes
        self.row = {id(strike): row for row, strike in enumerate(strikes)}
        self.spell = {
            name: indexes(self.row.get(id(f.spells.get(name)), 0) for f in self.fighters)
            for name in {name for fighter in self.fighters for name in fighter.spells}
        }
        self.mode, self.least = numbers(s.mode for s in strikes), numbers(s.least for s in strikes)
        self.short, self.long = numbers(s.short for s in strikes), numbers(s.long for s in strikes)
        self.point_blank = flags(strike.point_blank for strike in strikes)
        self.target_number = numbers(strike.target_number for strike in strikes)
        self.edged = flags(strike.attack.edged for strike in strikes)
        self.modes = sorted({s.mode for s in strikes if not s.spell})
        owners = indexes(self.owners)
        self.has_edge, self.has_shot = (
            np.bincount(owners, which, self.kinds) > 0 for which in (self.edged, self.long > 0)
        )

        poisons = [strike.attack.poison or Poison() for strike in strikes]
        self.poisons = flags(strike.attack.poison for strike in strikes)
        self.poison_strength = numbers(poison.strength for poison in poisons)
        self.sleeps = flags(poison.effect == "sleep" for poison in poisons)
        self.poison_dice = DiceRack([poison.damage for poison in poisons])
        holds = [strike.attack.hold or Hold() for strike in strikes]
        self.holds = flags(strike.attack.hold for strike in strikes)
        self.hold_target = numbers(hold.target or 0 for hold in holds)
        self.slippery = flags(hold.escape == "quickness" for hold in holds)
        self.squeezes = flags(hold.damage for hold in holds)
        self.hold_dice = DiceRack([hold.damage or Dice() for hold in holds])
        self.any_poison, self.any_holds = bool(self.poisons.any()), bool(self.holds.any())

    def _lay_out_matchups(self) -> None:
        matchups, places = [Matchup()], np.zeros((len(self.strikes), self.kinds), np.intp)
        for row, strike in enumerate(self.strikes[1:], 1):
            owner = self.owners[row]
            for kind, _ in self.roster.opponents(owner):
                places[row, kind] = len(matchups)
                matchups.append(self.fighters[owner].against(strike, self.fighters[kind]))
        self.matchups, self.matchup = matchups, places.ravel()
        self.dice = DiceRack([matchup.damage for matchup in matchups])
        self.halved = numbers(matchup.halved for matchup in matchups)
        self.soak = numbers(matchup.armour for matchup in matchups)
        self.bonus = numbers(matchup.bonus for matchup in matchups)[self.matchup]
        self.near, self.far, self.holding = np.array(
            [(m.near, m.far, m.holding) for m in matchups], np.float32
        ).T[:, places]
        self.counters = ((self.mode == MELEE)[:, None] & (self.near > 0)).ravel()
        self.can_affect = (self.near + self.holding > 0).ravel()

        squeeze = self.holding * self.squeezes[:, None]
        self.harms = np.zeros((self.kinds, self.kinds), bool)
        np.logical_or.at(self.harms, self.owners, self.near + squeeze > 0)

    def _lay_out_choices(self) -> None:
        plans, counts, repertoires = [[0]], [0], []
        for fighter in self.fighters:
            repertoires.append([0, *range(len(plans), len(plans) + len(fighter.plans))])
            plans += [[self.row[id(strike)] for strike in plan] for plan in fighter.plans]
            counts += fighter.counts
        self.repertoire, self.count = padded(repertoires), numbers(counts)
        # Past the real choices comes one for each kind, which stands for “not yet chosen”.
        self.choices = len(plans)
        self.allowance = numbers([*counts, *(max(fighter.counts) for fighter in self.fighters)])
        self.commitment = np.arange(self.choices)
        for kind, fighter in enumerate(self.fighters):
            if not isinstance(fighter.figure, Creature):
                self.commitment[repertoires[kind][1:]] = self.choices + kind
        self.width = max(counts) + 2  # room for a berserker's extra strike, and one past the end
        self.plans = indexes((plan + plan[-1:] * self.width)[: self.width] for plan in plans)
        self.plan = self.plans.ravel()

    def _weigh_choices(self) -> None:
        """[house] In each situation, the choice that does the most damage on average."""
        distance = self.roster.distance
        ranges = np.minimum(np.concatenate([[0, distance], self.short, self.long]), distance)
        gaps = np.unique(ranges)
        self.band = np.searchsorted(gaps, np.arange(distance + 1)) * BAND
        made = self.plans * (np.arange(self.width) < self.count[:, None])
        every, kinds = np.arange(len(self.strikes)), np.arange(self.kinds)[:, None]
        best = np.zeros((len(gaps) * BAND, self.kinds, self.kinds), np.int16)
        most = np.zeros(best.shape, np.float32)
        for situation, (gap, engaged, crowded, held) in enumerate(
            product(gaps, *[flags((0, 1))] * 3)
        ):
            if distance or engaged:
                worth = (
                    np.where((gap <= self.short)[:, None], self.near, self.far)
                    + self.holding * ~held
                )
                worth *= self.usable(every, gap, engaged, crowded)[:, None]
                options = worth[made].sum(axis=1)[self.repertoire]
                best[situation] = self.repertoire[kinds, options.argmax(axis=1)]
                most[situation] = options.max(axis=1)
        # A defender takes the best of those choices that it can strike back with.
        opens = self.counters.reshape(self.near.shape)[self.plans[:, 0]]
        options = (self.near[made].sum(axis=1) * opens)[self.repertoire]
        defence = self.repertoire[kinds, options.argmax(axis=1)].astype(np.int16)
        self.best, self.defending = (
            np.concatenate([best, [defence] * (1 + HELD)]).ravel(),
            len(best),
        )
        self.wounds = most.max(axis=0) > 0
        self.strike_worth = most[ENGAGED] / np.maximum(self.count[best[ENGAGED]], 1)
        self.passes_over = [
            not self.wounds[np.ix_(own, self.roster.kinds_of[1 - side])].all()
            for side, own in enumerate(self.roster.kinds_of)
        ]
        # Where it would rather stand: as far off as it can while doing its most.
        at_gap = np.stack([most[ENGAGED], *most[BAND::BAND]])
        for spell in self.spell.values():
            in_range = gaps[:, None] <= self.short[spell]
            at_gap = np.maximum(at_gap, in_range[:, :, None] * self.near[spell])
        self.stand_off = gaps[::-1][at_gap[::-1].argmax(axis=0)]
