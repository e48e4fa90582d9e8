"""The rules again, slowly and obviously, sharing no code with the simulator."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import product

D6 = range(1, 7)


def dice(count, sides=6, flat=0):
    """Each total and its chance."""
    totals = Counter(sum(roll) + flat for roll in product(range(1, sides + 1), repeat=count))
    return {total: ways / sides**count for total, ways in totals.items()}


@dataclass
class D20:
    hp: int
    init: int
    defence: int
    test: int
    damage: tuple
    critical: int = 20
    fumble: int = 1
    attacks: int = 1

    def wound(self, face, rolled, foe, progressive):
        gap, (count, sides, flat) = face + self.test - foe.defence, self.damage
        if face <= self.fumble or (gap < 0 and face < self.critical):
            return 0
        if gap < 0:
            return max(1, rolled)
        if face >= self.critical:
            return max(1, count * sides + flat + gap // 2)
        return max(1, rolled + (gap // 2 if progressive else 0))

    def wounds(self, foe, progressive):
        found = defaultdict(float)
        for face, (rolled, chance) in product(range(1, 21), dice(*self.damage).items()):
            found[self.wound(face, rolled, foe, progressive)] += chance / 20
        return found


@dataclass
class Sage:
    hp: int
    strength: int
    quickness: int
    armour: int
    damage: int
    strikes: int
    bonus: int = 0
    regeneration: int = 0
    luck: int = 0

    def totals(self):
        found = defaultdict(float)
        for base, chance in dice(2).items():
            for more, odds in dice(self.bonus + (base == 12)).items():
                found[-1 if base == 2 else base + more + self.strength] += chance * odds
        return found

    def roll(self, rng):
        base = rng.choice(D6) + rng.choice(D6)
        more = sum(rng.choices(D6, k=self.bonus + (base == 12)))
        return -1 if base == 2 else base + more + self.strength

    def wounds(self, foe):
        pairs = product(self.totals().items(), foe.totals().items())
        wins = sum(p * q for (ours, p), (theirs, q) in pairs if ours > theirs)
        return [(max(0, n - foe.armour), wins * chance) for n, chance in dice(self.damage).items()]


def exact(hero_hp, foe_hp, blows, regeneration=0):
    """The chance to win and the toll."""
    return outcome(survivors({hero_hp: 1.0}, foe_hp, blows, regeneration), hero_hp)


def outcome(left, hero_hp):
    return sum(left.values()), 1 - sum(hp * chance for hp, chance in left.items()) / hero_hp


def survivors(arriving, foe_hp, blows, regeneration=0):
    """The chance to win with each HP. A blow is a list of (to the hero, to the foe, chance)."""
    going, left = {(hp, foe_hp): chance for hp, chance in arriving.items()}, defaultdict(float)
    while sum(going.values()) > 1e-6:
        for blow in blows:
            after = defaultdict(float)
            for ((hero, foe), chance), (taken, given, odds) in product(going.items(), blow):
                if given >= foe:
                    left[hero] += chance * odds
                elif taken < hero:
                    after[hero - taken, foe - given] += chance * odds
            going = after
        healed = defaultdict(float)
        for (hero, foe), chance in going.items():
            healed[hero, min(foe_hp, foe + regeneration)] += chance
        going = healed
    return left


def d20_duel(hero, foe, progressive=False):
    return exact(hero.hp, foe.hp, d20_blows(hero, foe, progressive))


def d20_blows(hero, foe, progressive=False):
    ours = [[(0, n, p) for n, p in hero.wounds(foe, progressive).items()]] * hero.attacks
    theirs = [[(n, 0, p) for n, p in foe.wounds(hero, progressive).items()]] * foe.attacks
    return ours + theirs if hero.init >= foe.init else theirs + ours


def sage_duel(hero, foe):
    return exact(hero.hp, foe.hp, sage_blows(hero, foe), foe.regeneration)


def sage_blows(hero, foe):
    """Whoever starts, the strikes pair off, and what one side has over is only fended."""
    blows = []
    for strike in range(max(hero.strikes, foe.strikes)):
        blow = [(0, n, p) for n, p in hero.wounds(foe)] * (strike < hero.strikes)
        blow += [(n, 0, p) for n, p in foe.wounds(hero)] * (strike < foe.strikes)
        blows.append([*blow, (0, 0, 1 - sum(p for _, _, p in blow))])
    return blows


def melee(heroes, foes, rng):
    """One group fight, in either game. Gives whether the party won, and the toll."""
    figures = heroes + foes
    hp, luck = [f.hp for f in figures], [getattr(f, "luck", 0) for f in figures]
    sides = (range(len(heroes)), range(len(heroes), len(figures)))

    def up(side):
        return [at for at in sides[side] if hp[at] > 0]

    def land(winner, loser):
        wound = max(0, sum(rng.choices(D6, k=figures[winner].damage)) - figures[loser].armour)
        if wound >= hp[loser] and luck[loser]:
            luck[loser] -= 1
            wound = max(0, wound - rng.choice(D6))
        hp[loser] -= wound

    while up(0) and up(1):
        if is_d20 := isinstance(heroes[0], D20):
            speeds, left = [f.init for f in figures], [f.attacks for f in figures]
        else:
            speeds = [sum(rng.choices(D6, k=2)) + f.quickness + rng.random() for f in figures]
            left = [f.strikes for f in figures]
        for actor in sorted(range(len(figures)), key=lambda at: -speeds[at]):
            other, target = int(actor in sides[0]), None
            while hp[actor] > 0 and left[actor] and up(other):
                if target is None or hp[target] <= 0:
                    target = min(up(1), key=hp.__getitem__) if other else rng.choice(up(0))
                left[actor] -= 1
                us, them = figures[actor], figures[target]
                if is_d20:
                    count, faces, flat = us.damage
                    rolled = sum(rng.randint(1, faces) for _ in range(count)) + flat
                    hp[target] -= us.wound(rng.randint(1, 20), rolled, them, False)
                    continue
                armed, ours, theirs = left[target] > 0, us.roll(rng), them.roll(rng)
                left[target] -= armed
                if ours > theirs:
                    land(actor, target)
                elif theirs > ours and armed:
                    land(target, actor)
    return bool(up(0)), 1 - sum(hp[at] for at in up(0)) / sum(hero.hp for hero in heroes)
