"""Puts a creature's threat, and the worth of its abilities, into words."""

from typing import Any

from designer import i18n
from designer.analysis.rating import Rating, rating
from designer.analysis.search.threat import Sensitivity, Threat, needs_escort
from designer.analysis.search.worth import Worth
from designer.analysis.tally import Tally
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.game import Game
from designer.games.registry import Creature
from designer.i18n import mark, number, tr, tr_plural
from designer.model.base import spec_at
from designer.model.dice import signed
from designer.text.encounters import describe
from designer.text.verdicts import odds

_MIN_WORTH, _SELDOM = 0.02, 0.05  # a share of the threat, and uses in a fight


def threat_headline(threat: Threat) -> str:
    result = rating(threat.tally)
    if result is Rating.CHALLENGING:
        return tr_plural(
            "{count} of these makes the fight Challenging",
            "{count} of these make the fight Challenging",
            threat.count,
        )
    return tr_plural(
        "{count} of these makes the fight {rating}; no number makes it Challenging",
        "{count} of these make the fight {rating}; no number makes it Challenging",
        threat.count,
        rating=result.label,
    )


def threat_odds(threat: Threat, game: Game[Any]) -> str:
    return tr(
        "{count} of it: {odds}. The sides start in melee, and the players are typical.",
        count=threat.count,
        odds=odds(threat.tally, game),
    )


def escort_headline(alone: Tally, escorted: ResolvedEncounter | None) -> str:
    """Rates a lone boss, and names the escort that makes its fight Challenging."""
    label = rating(alone).label
    if escorted:
        escort = describe(escorted, escorted.record.creatures[1:])
        message = mark("Alone it is {rating}. With {escort} it is Challenging")
        return tr(message, rating=label, escort=escort)
    if needs_escort(alone):
        message = mark("Alone it is {rating}, and no escort that was tried makes it Challenging")
        return tr(message, rating=label)
    return tr("Alone it is {rating}, and needs no escort", rating=label)


def sensitivity_label(sensitivity: Sensitivity, creature: Creature) -> str:
    """Names a change of one point: “CON +1”."""
    if (path := sensitivity.path) is None:
        label = tr("Damage")
    else:
        label = tr("Armour") if "armour" in path else spec_at(type(creature), path).label
    return f"{label} {signed(sensitivity.step)}"


def worth_note(worth: Worth) -> str:
    if abs(worth.added) < _MIN_WORTH:
        effect = tr("Hardly changes its threat")
    elif worth.added > 0:
        effect = tr("Adds {share} to its threat", share=i18n.percent(worth.added))
    else:
        effect = tr("Takes {share} off its threat", share=i18n.percent(-worth.added))
    if worth.uses is None:
        uses = tr("always on")
    elif worth.uses < _SELDOM:
        uses = tr("seldom used") if worth.uses else tr("never used")
    else:
        uses = tr("used {times} times a fight", times=number(worth.uses, 1))
    return f"{effect} · {uses}"
