"""Changes to a list of subjects that keep summoners and their summons in step."""

from collections.abc import Sequence
from dataclasses import replace

from designer.convert.either_game import with_their_summons
from designer.export.subjects import Subject, merged
from designer.games.catalogue import Combatant, Creature
from designer.games.d20.rules import Levelled


def without_repeated_summons(subjects: Sequence[Subject]) -> list[Subject]:
    """Drops a creature that came with its summoner if another record has given it already."""
    if not any(subject.paper_only for subject in subjects):
        return list(subjects)
    kept = [subject for subject in subjects if not subject.paper_only]
    places = {subject.combatant: at for at, subject in enumerate(kept)}
    for subject in (subject for subject in subjects if subject.paper_only):
        if (at := places.setdefault(subject.combatant, len(kept))) == len(kept):
            kept.append(subject)
        else:
            kept[at] = merged(kept[at], subject)
    return kept


def at_level(
    subjects: Sequence[Subject], level: int | None, only: int | None = None
) -> list[Subject]:
    """Moves all the subjects, or the one at index `only`, to a level. Their summons follow."""
    if not level:
        return list(subjects)
    moved = [
        subject.at(level) if only in (None, at) else subject
        for at, subject in enumerate(subjects)
        if not subject.is_summoned
    ]
    by_name = {each.source.name: each for each in sorted(subjects, key=lambda s: s.is_summoned)}
    summoned = {
        combatant: _as_summoned(by_name[combatant.name], combatant, summoner.system)
        for summoner in moved
        for combatant in with_their_summons([summoner.combatant])[1:]
        if combatant.name in by_name
    }
    listed = {subject.combatant for subject in moved} if summoned else set()
    return moved + [subject for combatant, subject in summoned.items() if combatant not in listed]


def _as_summoned(earlier: Subject, combatant: Combatant, system: str) -> Subject:
    """A summoned combatant, with the portrait, copies and figures that it had at another level."""
    level = combatant.level if isinstance(combatant, Levelled) else None
    now = replace(earlier, system=system, level=level, row=None, is_summoned=True)
    if now.combatant != combatant:  # as when it was converted along with its summoner
        source = combatant.creature if isinstance(combatant, Levelled) else combatant
        assert isinstance(source, Creature)
        now = replace(now, source=source)
    return now if earlier.is_summoned else replace(now, paper_only=True)
