"""The reports that `simulate` prints: as lines of text, and as JSON, which is always English."""

from collections.abc import Iterable
from typing import Any

from designer.analysis.adventure_verdict import AdventureVerdict
from designer.analysis.rating import borderline_with, rating
from designer.analysis.spread import Spread
from designer.analysis.tally import Tally
from designer.analysis.verdict import HeroResult, Verdict
from designer.games.terms import Play
from designer.i18n import ENGLISH, in_language, tr, tr_plural
from designer.model.stat_block import joined
from designer.text import adventures, answers, coverage, verdicts
from designer.text.encounters import describe, labelled
from designer.text.shares import percent

_MAIN_SHARES = ("win", "any_down", "toll")
_ALL_SHARES = ("win", "loss", "draw", "any_down", "toll")


def verdict_lines(verdict: Verdict) -> list[str]:
    encounter = verdict.encounter
    heroes = ", ".join(hero.combatant.name for hero in encounter.heroes)
    return [
        labelled(encounter.record.name, verdict.rating.label),
        tr("{heroes} against {creatures}", heroes=heroes, creatures=describe(encounter)),
        "",
        *_answer(verdict, encounter.play),
        *map(_headline, verdicts.headlines(verdict)),
        "",
        f"{verdicts.length(verdict.tally)}. {verdicts.basis(verdict)}",
        *verdicts.notes(verdict),
        tr("At the end, on average"),
        *(f"  {_hero_line(hero, encounter.game.hp_name)}" for hero in verdict.hero_results()),
        "",
        *(line for section in verdicts.small_print(verdict) for line in _section(*section)),
    ]


def adventure_lines(verdict: AdventureVerdict) -> list[str]:
    adventure, runs = verdict.adventure, verdict.tally.fights
    omitted = adventures.not_simulated(adventure)
    steps = (
        labelled(adventures.step_title(adventure, index), _step(verdict, index))
        for index in range(len(verdict.steps))
    )
    short_way = [answers.short_way(verdict.short_way)] if verdict.short_way else []
    return [
        labelled(adventure.record.name, verdict.rating.label),
        "",
        *_answer(verdict, adventure.play, *short_way, adventures.worst_step(verdict)),
        *map(_headline, adventures.headlines(verdict)),
        "",
        tr_plural("From {count} evening.", "From {count} evenings.", runs),
        "",
        *(f"  {line}" for line in steps),
        *(["", *_section(tr("Not simulated"), omitted)] if omitted else []),
    ]


def _answer(verdict: Verdict | AdventureVerdict, play: Play, *more: str) -> list[str]:
    tally, spread = verdict.tally, verdict.spread
    causes = [answers.cause_text(cause, tally) for cause in verdict.causes or ()]
    sentence = answers.sentence(tally)
    if play is not Play.TYPICAL:
        sentence = labelled(answers.for_players(play), sentence)
    lines = [sentence, answers.borderline(tally)]
    lines += [answers.other_players(spread, play) if spread else "", *more]
    what_if = ["", *_section(tr("What would change it"), causes)] if causes else []
    return [*filter(None, lines), *what_if, ""]


@in_language(ENGLISH)
def verdict_json(verdict: Verdict) -> dict[str, Any]:
    tally = verdict.tally
    shares = {key: getattr(tally, key) for key in _ALL_SHARES}
    return {
        "fights": tally.fights,
        "seed": verdict.seed,
        **_shares(tally, _ALL_SHARES),
        "cost": round(tally.cost, 6),
        "rounds": round(tally.length, 3),
        "rating": verdict.rating.value,
        "book_rating": verdict.book.rating.value if verdict.book else None,
        "not_simulated": coverage.not_simulated(verdict.encounter.everyone(), [verdict.encounter]),
        "never_used": coverage.never_used(verdict.unused_powers),
        "intervals": {key: [round(s.low, 6), round(s.high, 6)] for key, s in shares.items()},
        "warnings": verdicts.warnings(verdict),
        **_answer_json(verdict, verdict.encounter.play),
        "heroes": [_hero(hero) for hero in verdict.hero_results()],
    }


@in_language(ENGLISH)
def adventure_json(verdict: AdventureVerdict) -> dict[str, Any]:
    steps = [
        {
            "name": adventures.step_name(verdict.adventure, index),
            "optional": verdict.adventure.record.steps[index].optional,
            "reached": round(step.reached, 6),
            **_shares(step.met, _MAIN_SHARES),
            "rating": rating(step.met).value if step.fresh and step.met else None,
            "fresh_rating": rating(step.fresh).value if step.fresh else None,
        }
        for index, step in enumerate(verdict.steps)
    ]
    return {
        "fights": verdict.tally.fights,
        "seed": verdict.seed,
        **_shares(verdict.tally, (*_MAIN_SHARES, "worst_toll")),
        "rating": verdict.rating.value,
        "not_simulated": adventures.not_simulated(verdict.adventure),
        "warnings": adventures.warnings(verdict.adventure),
        **_answer_json(verdict, verdict.adventure.play),
        "short_way": verdict.short_way and _way(verdict.short_way),
        "steps": steps,
    }


def _answer_json(verdict: Verdict | AdventureVerdict, play: Play) -> dict[str, Any]:
    causes = [
        {
            "text": answers.cause_text(cause, verdict.tally),
            "rating": rating(cause.tally).value,
            **_shares(cause.tally, ("toll",)),
        }
        for cause in verdict.causes or ()
    ]
    return {
        "play": play.value,
        "summary": answers.sentence(verdict.tally),
        "borderline": borderline_with(verdict.tally) is not None,
        "causes": causes,
        "spread": verdict.spread and _spread(verdict.spread),
    }


def _way(tally: Tally) -> dict[str, Any]:
    return {**_shares(tally, (*_MAIN_SHARES, "worst_toll")), "rating": rating(tally).value}


def _section(heading: str, lines: list[str]) -> list[str]:
    return [heading, *(f"  {line}" for line in lines)]


def _headline(headline: verdicts.Headline) -> str:
    line = f"  {headline.label:<22}{percent(headline.share.value):>5}"
    return f"{line}  ({verdicts.spread_note(headline)})" if headline.varies else line


def _hero_line(hero: HeroResult, hp_name: str) -> str:
    down, hp = tr("down {chance}", chance=percent(hero.down)), verdicts.remaining(hero.hp)
    return labelled(hero.name, joined(down, f"{hp_name} {hp}", verdicts.resources_left(hero)))


def _step(verdict: AdventureVerdict, index: int) -> str:
    if index in verdict.adventure.broken:
        return tr("left out")
    game, step = verdict.adventure.game, verdict.steps[index]
    down = step.met.any_down.value if step.met else 0
    return joined(
        tr("{rating} on arrival", rating=rating(step.met).label) if step.fresh and step.met else "",
        tr("{rating} if fresh", rating=rating(step.fresh).label) if step.fresh else "",
        tr("reached {share}", share=percent(step.reached)),
        f"{game.someone_down_phrase} {percent(down)}" if down else "",
        tr("{hp} left {share}", hp=game.hp_name, share=percent(step.hp.mean)),
        tr("Luck left {share}", share=percent(step.luck.mean)) if step.luck else "",
    )


def _shares(tally: Tally | None, keys: Iterable[str]) -> dict[str, float | None]:
    return {key: round(getattr(tally, key).value, 6) if tally else None for key in keys}


def _spread(spread: Spread) -> dict[str, Any]:
    shares = {key: [round(end, 6) for end in spread.of(key)] for key in _MAIN_SHARES}
    return {**shares, "rating": [end.value for end in spread.ratings]}


def _hero(hero: HeroResult) -> dict[str, Any]:
    return {
        "name": hero.name,
        "down": round(hero.down, 6),
        "hp": round(hero.hp.mean, 3),
        "luck": round(hero.luck.mean, 3) if hero.luck else None,
        "uses": {name: round(uses.mean, 3) for name, uses in hero.uses.items()},
    }
