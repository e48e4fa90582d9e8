"""After a fight: what happened beside what was predicted, and what that says of the party."""

from dataclasses import dataclass
from math import sqrt
from pathlib import Path

from designer.analysis.tally import Tally
from designer.games.registry import Party
from designer.games.terms import Play
from designer.i18n import and_list, mark, number, tr
from designer.model.base import with_values
from designer.model.errors import InputError
from designer.model.shipped import is_shipped
from designer.sim.state import Outcome
from designer.storage import records, settings
from designer.storage.lookup import Library
from designer.text.shares import percent
from designer.tracker.rooms import carried_out
from designer.tracker.table import Table

MIN_FIGHTS = 3
# Standard errors. It is looked at after every fight, so the usual two would cry wolf too often.
_MIN_STANDARD_ERRORS = 2.6
_MIN_VARIANCE = 0.01  # of a toll, since no fight at a table is as sure as the simulator's can be
_MAX_FIGHTS_KEPT = 30
_BETTER = {Play.NEW: Play.TYPICAL, Play.TYPICAL: Play.EXPERT}
_WORSE = {after: before for before, after in _BETTER.items()}


@dataclass(frozen=True)
class Comparison:
    what: str
    predicted: str
    happened: str


def toll_of(table: Table) -> float:
    heroes = [figure for figure in table.fight.by_number if figure.is_hero]
    return sum(int(hero.wounds) for hero in heroes) / sum(int(hero.profile.hp) for hero in heroes)


def comparisons(table: Table, planned: Tally) -> list[Comparison]:
    fight, game = table.fight, table.game
    down = [table.name(f) for f in fight.by_number if f.is_hero and f.is_down]
    has_won = fight.outcome is Outcome.WIN
    lost = tr("{hp} lost", hp=game.hp_name)
    return [
        Comparison(
            tr("Party wins"), percent(planned.win.value), tr("Yes") if has_won else tr("No")
        ),
        Comparison(lost, percent(planned.toll.value), percent(toll_of(table))),
        Comparison(
            game.someone_down_label, percent(planned.any_down.value), and_list(down) or tr("No")
        ),
        Comparison(tr("Rounds"), number(planned.length, 1), str(fight.round)),
    ]


def note_result(table: Table, planned: Tally) -> None:
    """Remembers how a fight ended, or forgets it if it has been reopened.

    A fight in which anyone was added or taken out is not the one that was predicted.
    """
    results, key = _results(table), f"{table.cast.key} {table.room.step}"
    before = results.pop(key, None)
    if table.is_over and not (table.room.joined or table.notes.removed):
        totals, mean = planned.totals, planned.toll.value
        variance = totals.squared_wounds / planned.fights / totals.party_hp**2 - mean**2
        results[key] = (toll_of(table) - mean, max(_MIN_VARIANCE, variance))
    if results.get(key) != before:
        kept = dict(list(results.items())[-_MAX_FIGHTS_KEPT:])
        settings.remember("results", {_party_key(table): kept})


def about_their_play(table: Table) -> str:
    """Says that a party does better or worse than predicted. Empty unless that is clear."""
    results, play = list(_results(table).values()), table.encounter.play
    if len(results) < MIN_FIGHTS:
        return ""
    surplus = sum(more for more, _ in results)
    if abs(surplus) < _MIN_STANDARD_ERRORS * sqrt(sum(variance for _, variance in results)):
        return ""
    if surplus < 0:
        message = mark("Over {count} fights, this party has done clearly better than predicted.")
    else:
        message = mark("Over {count} fights, this party has done clearly worse than predicted.")
    sentence = tr(message, count=len(results))
    if other := (_BETTER if surplus < 0 else _WORSE).get(play):
        return f"{sentence} " + tr("In its form, try setting Players to {play}.", play=other.label)
    return sentence


def party_path(table: Table, library: Library) -> Path | None:
    """The file of the fight's party, if it has one that can be written to."""
    path = library.find(table.cast.party_file) if table.cast.party_file else None
    return path if path and not is_shipped(path) else None


def carry_to_party(table: Table, library: Library) -> str:
    """Writes the heroes' wounds, Luck and uses into the party's file, and returns its name."""
    stored = records.load(path) if (path := party_path(table, library)) else None
    if not (stored and isinstance(stored.record, Party)):
        raise InputError(tr("This fight's party has no file in your library to keep its wounds."))
    carried = dict(zip((h.name for h in table.cast.played.party), carried_out(table), strict=True))
    heroes = [with_values(hero, **carried.get(hero.name, {})) for hero in stored.record.heroes]
    records.save(with_values(stored.record, heroes=heroes), stored.path, stored)
    return stored.record.name


def _party_key(table: Table) -> str:
    """The evidence starts afresh when the party's `play` is changed."""
    names = table.cast.party_file or ", ".join(hero.name for hero in table.cast.played.party)
    return f"{table.game.system} {names} {table.encounter.play}"


def _results(table: Table) -> dict[str, tuple[float, float]]:
    """For each fight, the toll less the predicted one, and the variance of the prediction."""
    return settings.setting("results", _party_key(table), dict[str, tuple[float, float]]) or {}
