"""Puts a designed or fitted creature's result into words."""

from collections.abc import Iterator

from designer.analysis.rating import rating
from designer.convert.either_game import block_in
from designer.design.fitting import Fitted
from designer.games.registry import GAMES, Creature
from designer.i18n import number, tr, tr_plural
from designer.model.stat_block import StatBlock, joined
from designer.text.encounters import describe
from designer.text.verdicts import odds

_MAX_WORDS = 4


def who_fights(fitted: Fitted, party_name: str) -> str:
    """The fight that a creature was fitted to: “3 × Bog hag against Thursday's party”."""
    fight = fitted.encounter
    return tr(
        "{foes} against {party}", foes=describe(fight, fight.record.creatures), party=party_name
    )


def result(fitted: Fitted) -> str:
    line = odds(fitted.tally, fitted.encounter.game)
    return tr("{odds}, in {rounds} rounds", odds=line, rounds=number(fitted.tally.length, 1))


def nearest_possible(fitted: Fitted) -> str:
    """Says that the target was not reached, and what can be."""
    target, count = fitted.target.label, fitted.encounter.record.creatures[0].count
    sentence = tr_plural(
        "{count} of it cannot be made {target} within the book's ranges. The nearest is {rating}.",
        "{count} of it cannot be made {target} within the book's ranges. The nearest is {rating}.",
        count,
        target=target,
        rating=rating(fitted.tally).label,
    )
    if not (other := fitted.count_that_would):
        return sentence
    would = tr_plural(
        "{count} would be {target}.", "{count} would be {target}.", other, target=target
    )
    return f"{sentence} {would}"


def changes(before: Creature, after: Creature) -> list[str]:
    """Each difference between two versions of a creature, as their stat blocks show it."""
    old, new = (dict(_facts(creature)) for creature in (before, after))
    lines = []
    for label in old | new:
        if label not in new:
            lines.append(tr("{what}: removed", what=label))
        elif label not in old:
            lines.append(tr("{what} (new): {new}", what=label, new=new[label]))
        elif old[label] != new[label]:
            lines.append(_change(label, old[label], new[label]))
    return lines


def _change(label: str, old: str, new: str) -> str:
    """Of a long text, only the words that differ are given."""
    pairs = list(zip(old.split(), new.split(), strict=False))
    if len(old.split()) == len(new.split()) > _MAX_WORDS:
        differing = [(a.strip(".,;:()"), b.strip(".,;:()")) for a, b in pairs if a != b]
        old, new = (", ".join(words) for words in zip(*differing, strict=True))
    return tr("{what}: {old} → {new}", what=label, old=old, new=new)


def _facts(creature: Creature) -> Iterator[tuple[str, str]]:
    game = GAMES[creature.system]
    block: StatBlock = block_in(creature.system, game.with_templates(creature))
    if level := game.level(game.combatant(creature)):
        yield tr("Level"), str(level)
    yield from ((stat.label, stat.value) for stat in (block.rank, *block.tiles, *block.stats))
    yield from (
        (s.label, s.value) for s in block.details if s.key in ("speed", "strikes", "actions")
    )
    for attack, line in zip(game.attacks(game.combatant(creature)), block.attacks, strict=False):
        yield (
            attack.name,
            joined(line.test.value, line.damage.value, line.name.removeprefix(attack.name).strip()),
        )
    yield from ((p.name, p.text) for p in block.passages if not p.is_fact and p.key != "role")
