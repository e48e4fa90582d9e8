"""Puts the results of Rebalance, Suggest, a conversion and Match threat into words."""

from fractions import Fraction
from typing import Any

from designer.analysis.search.casts import Shape
from designer.analysis.search.match import DISTANCES, ThreatMatch
from designer.analysis.search.rebalance import LeftBehind, Proposal
from designer.analysis.tally import Tally
from designer.encounter.changes import Change, ChangeKind
from designer.encounter.resolved_adventure import ResolvedAdventure
from designer.encounter.resolved_encounter import ResolvedEncounter
from designer.games.game import Game
from designer.games.registry import GAMES, other_game
from designer.games.sage.models import Stats
from designer.i18n import and_list, mark, tr
from designer.model.base import field_specs
from designer.model.record import System, TemplateName
from designer.text.adventures import step_name
from designer.text.coverage import unplayed_warnings
from designer.text.encounters import describe, labelled, surprise_line
from designer.text.shares import percent
from designer.text.verdicts import odds

SHAPE_NAMES = {
    Shape.LEADER: mark("A leader and troops"),
    Shape.RANKS: mark("A front line and shooters"),
    Shape.SOLO: mark("A lone terror"),
    Shape.PACK: mark("A pack"),
    Shape.MIXED: mark("A mixed band"),
    Shape.PAIR: mark("A pair"),
}
_CHANGES = {
    ChangeKind.COUNT: mark("{name}: {new} in place of {old}"),
    ChangeKind.ADD_ROW: mark("Add {new} × {name}"),
    ChangeKind.REMOVE_ROW: mark("No {name}"),
    ChangeKind.WITHOUT: mark("{name}: does not use {new}"),
    ChangeKind.HAZARD: mark("{name}: {new} damage in place of {old}"),
    ChangeKind.LEVEL: mark("{name}: level {new} in place of {old}"),
    ChangeKind.TEMPLATE: mark("{name}: the {new} template"),
    ChangeKind.NO_TEMPLATES: mark("{name}: no longer {old}"),
    ChangeKind.WEAPON: mark("{name}: a {new} in place of its {old}"),
    ChangeKind.FEWER_ATTACKS: mark("{name}: attacks only with {new}"),
    ChangeKind.HP: mark("{name}: {new} {hp} in place of {old}"),
    ChangeKind.ARRIVAL: mark("{name}: arrives in round {new}"),
    ChangeKind.SECOND_WAVE: mark("{name}: half come as a second wave, in round {new}"),
    ChangeKind.STAT: mark("{name} {old} → {new}"),
    ChangeKind.DAMAGE: mark("{name} damage {old} → {new}"),
    ChangeKind.PER_ROUND: mark("{name} per round {old} → {new}"),
}
_LEFT_BEHIND = {
    LeftBehind.PARTY: mark("Left behind: its own party, for the reference party"),
    LeftBehind.WOUNDS: mark("Left behind: the heroes' wounds and Luck"),
    LeftBehind.ROW_HP: mark("Left behind: a row's own {hp}"),
    LeftBehind.SETTINGS: mark("Left behind: the {game} settings"),
}
# By whether there is a limit of miniatures, and whether there is a cap on heroes going down.
_OUT_OF_REACH = {
    (False, False): mark(
        "{rating} cannot be reached with at most {foes} foes; this is the nearest that was found."
    ),
    (True, False): mark(
        "{rating} cannot be reached with at most {foes} foes among your miniatures; this is the "
        "nearest that was found."
    ),
    (False, True): mark(
        "{rating} cannot be reached with at most {foes} foes and a {chance} chance that someone "
        "goes down; this is the nearest that was found."
    ),
    (True, True): mark(
        "{rating} cannot be reached with at most {foes} foes among your miniatures and a {chance} "
        "chance that someone goes down; this is the nearest that was found."
    ),
}
_RATIOS = {
    Fraction(1, 2): mark("Use one for every two."),
    Fraction(2, 3): mark("Use two for every three."),
    Fraction(4, 3): mark("Use four for every three."),
    Fraction(3, 2): mark("Use three for every two."),
    Fraction(2): mark("Use two for each."),
    Fraction(5, 2): mark("Use five for every two."),
    Fraction(3): mark("Use three for each."),
    Fraction(4): mark("Use four for each."),
    Fraction(6): mark("Use six for each."),
}


def change_text(change: Change, game: Game[Any]) -> str:
    name, old, new = change.subject, change.old, change.new
    match change.kind:
        case ChangeKind.SURPRISE:
            return surprise_line(new)
        case ChangeKind.ARRIVAL if new == 1:
            return tr("{name}: there from the start", name=name)
        case ChangeKind.TEMPLATE:
            new = TemplateName(new).word
        case ChangeKind.NO_TEMPLATES:
            old = and_list(TemplateName(key).word for key in old)
        case ChangeKind.FEWER_ATTACKS:
            new = and_list(new)
        case ChangeKind.STAT:
            name = tr("Armour") if name == "armour" else field_specs(Stats)[name].label
        case ChangeKind.DAMAGE | ChangeKind.HAZARD:
            old, new = game.write_dice(old), game.write_dice(new)
    return tr(_CHANGES[change.kind], name=name, old=old, new=new, hp=game.hp_name)


def change_lines(proposal: Proposal[Any]) -> list[str]:
    """A line for each change. In an adventure, each line names its fight."""
    after, lines = proposal.after, []
    for change in proposal.changes:
        if change.fight is None:
            lines.append(change_text(change, after.game))
            continue
        fight = step_name(after, list(after.encounters)[change.fight])
        if change.kind is ChangeKind.REST:
            lines.append(tr("A rest ({percent}%) before {fight}", percent=change.new, fight=fight))
        else:
            lines.append(f"{fight}. {change_text(change, after.game)}")
    return lines


def summary(played: ResolvedEncounter | ResolvedAdventure, tally: Tally) -> str:
    """The odds in one line, after the creatures if it is an encounter."""
    if isinstance(played, ResolvedAdventure):
        return odds(tally, played.game)
    return f"{describe(played)}. {odds(tally, played.game)}"


def summary_before(proposal: Proposal[Any]) -> str:
    return odds(proposal.before, proposal.after.game)


def in_game(game: Game[Any], odds_line: str) -> str:
    return tr("In {game}: {odds}", game=game.name, odds=odds_line)


def rebalance_lines(proposal: Proposal[Any]) -> list[str]:
    return change_lines(proposal) or [tr("Nothing was changed")]


def conversion_lines(proposal: Proposal[Any]) -> list[str]:
    """The changes that a conversion made, and what it left behind."""
    source = other_game(proposal.after.record.system)
    left_behind = (
        tr(_LEFT_BEHIND[part], hp=source.hp_name, game=source.name) for part in proposal.left_behind
    )
    return [*(change_lines(proposal) or [tr("No count or creature had to change")]), *left_behind]


def suggestion_title(proposal: Proposal[Any]) -> str:
    assert proposal.shape
    return labelled(tr(SHAPE_NAMES[proposal.shape]), describe(proposal.after))


def warnings(proposal: Proposal[Any]) -> list[str]:
    """Says if the target was not reached, and what an encounter's odds leave out."""
    lines = [] if proposal.reached else [_out_of_reach(proposal)]
    if isinstance(proposal.after, ResolvedAdventure):
        return lines
    return lines + unplayed_warnings(proposal.after.groups())


def match_report(match: ThreatMatch) -> str:
    changes = ", ".join(change_text(change, GAMES[System.SAGE]) for change in match.changes)
    counts = [count for count, _ in match.ratings]
    lines = [
        tr("Changed and pinned: {changes}.", changes=changes)
        if changes
        else tr("It needs no pins."),
        tr(
            "It has the same rating as in d20 in {same} of {fights} fights: {fewest} to {most} of "
            "it, engaged and from {distance} squares.",
            same=sum(in_d20 is in_sage for in_d20, in_sage in match.ratings.values()),
            fights=len(match.ratings),
            fewest=min(counts),
            most=max(counts),
            distance=DISTANCES[-1],
        ),
    ]
    if not match.is_matched:
        if match.gap < 0:
            message = mark("It is still weaker, at the limit of SAGE's own {tier} creatures.")
        else:
            message = mark("It is still stronger, at the limit of SAGE's own {tier} creatures.")
        lines.append(tr(message, tier=match.tier.label))
    if match.ratio:
        lines.append(tr(_RATIOS[match.ratio]))
    if match.next_tier and match.ratio:
        lines.append(tr("Or make it {tier}, where it matches.", tier=match.next_tier.tier.label))
    elif match.next_tier:
        lines.append(tr("Make it {tier}, where it matches.", tier=match.next_tier.tier.label))
    return "\n".join(lines)


def _out_of_reach(proposal: Proposal[Any]) -> str:
    limits, rating = proposal.limits, proposal.target.label if proposal.target else ""
    has_cap, chance = limits.down < 1, percent(limits.down)
    if not isinstance(proposal.after, ResolvedAdventure):
        if proposal.is_too_hard:  # for which a limit on the foes cannot be to blame
            message = mark(
                "{rating} cannot be reached by the changes that were tried; this is the nearest."
            )
        else:
            message = _OUT_OF_REACH[bool(limits.miniatures), has_cap]
        return tr(message, rating=rating, foes=limits.max_figures(proposal.after), chance=chance)
    if not has_cap:
        message = mark("No change that was tried gives {rating}; this is the nearest.")
    elif rating:
        message = mark(
            "No change that was tried gives {rating} with a {chance} chance that someone goes "
            "down; this is the nearest."
        )
    else:
        message = mark(
            "No change that was tried gives a {chance} chance that someone goes down; this is the "
            "nearest."
        )
    return tr(message, rating=rating, chance=chance)
