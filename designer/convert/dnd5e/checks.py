"""Checks a 5e monster against itself, since a block gives most of its numbers twice."""

import re
from collections.abc import Iterator

from designer.convert.dnd5e.amounts import ROLL, clean_text, has_dice, mean_of, wrong_averages
from designer.convert.dnd5e.monster import CHALLENGE, HIT_DICE, SCORES, Monster
from designer.convert.dnd5e.sentences import ParsedFeature, attack_rolls_in
from designer.convert.report import Report
from designer.i18n import decimal, mark, tr

_MIN_ARMOUR_CLASS, _MAX_ARMOUR_CLASS = 5, 30
_AN_AREA = re.compile(r"-foot (cone|line)\b|\(recharge")
_RATINGS = (0.125, 0.25, 0.5, *range(1, 31))
_XP = (
    *(25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000),
    *(11500, 13000, 15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000),
    *(90000, 105000, 120000, 135000, 155000),
)


def check(monster: Monster, parsed_features: list[ParsedFeature], report: Report) -> None:
    """Warns of each number that disagrees with another."""
    for label, message in (*_hit_points(monster), *_scores(monster), *_others(monster)):
        report.warn(label, message, about=label)
    for parsed in parsed_features:
        heading = parsed.feature.heading
        for written, mean in wrong_averages(parsed.text):
            message = mark("in “{written}” the dice average {mean}, and the dice were taken")
            report.warn(
                parsed.name, tr(message, written=written, mean=decimal(mean)), about=heading
            )
        if attack_rolls_in(parsed.text) > 1 or (parsed.strike and _AN_AREA.search(parsed.text)):
            message = tr("it seems to hold a second action; give that a line and a name of its own")
            report.warn(parsed.name, message, about=heading)


def _hit_points(monster: Monster) -> Iterator[tuple[str, str]]:
    hp, text = monster.number("Hit Points") or 0, clean_text(monster.fact("Hit Points"))
    dice = monster.fact(HIT_DICE)
    if roll := re.search(rf"\(({ROLL})\)", text):
        dice, means = roll[0], [mean_of(roll[1])]
    elif has_dice(dice) and (count := re.match(r"\d{1,3}", dice)):
        # Tools often store the dice without what Constitution adds to each.
        bonus = ((monster.score("CON") or 10) - 10) // 2 * int(count[0])
        means = [mean_of(dice), mean_of(re.split("[+-]", dice)[0]) + bonus]
    else:
        return
    if all(abs(hp - mean) > 1 for mean in means):
        message = mark("it gives {hp}, but the dice {dice} average {mean}; {hp} was taken")
        yield "Hit Points", tr(message, hp=hp, dice=dice[:40], mean=decimal(means[0]))


def _scores(monster: Monster) -> Iterator[tuple[str, str]]:
    for label in SCORES:
        if (score := monster.score(label)) is None:
            continue
        written = clean_text(monster.fact(label))
        modifier = re.search(r"[+-]\d{1,2}", written)
        if modifier and int(modifier[0]) != (score - 10) // 2:
            message = mark("in “{written}” the score and modifier disagree; the score was taken")
            yield label, tr(message, written=written[:20])


def _others(monster: Monster) -> Iterator[tuple[str, str]]:
    armour_class = monster.number("Armor Class")
    if armour_class is not None and not _MIN_ARMOUR_CLASS <= armour_class <= _MAX_ARMOUR_CLASS:
        message = mark("{armour_class} is outside what 5e monsters have, but was taken")
        yield "Armor Class", tr(message, armour_class=armour_class)
    xp = re.search(r"\((?:xp )?(\d[\d,. ]{0,8})", monster.fact(CHALLENGE))
    rating = dict(zip(_XP, _RATINGS, strict=True)).get(int(re.sub(r"\D", "", xp[1]))) if xp else 0
    if rating and (given := monster.challenge) is not None and rating != given:
        message = mark("it gives {given}, but the XP of {rating}; {given} was taken")
        yield CHALLENGE, tr(message, given=decimal(given), rating=decimal(rating))
