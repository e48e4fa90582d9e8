"""The conditions, spells and items that some combatants bring to the table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from designer.games.conditions import condition_label
from designer.games.registry import Combatant, game_of
from designer.games.sage import lists
from designer.games.sage.models import SageCombatant
from designer.games.sage.summaries import summaries_for
from designer.i18n import mark, tr
from designer.model.labels import LabelledEnum, capitalised


class RuleKind(LabelledEnum):
    CONDITION = "condition", mark("Condition (house rule)")
    SPELL = "spell", mark("Spell")
    ITEM = "item", mark("Magic item")


@dataclass(frozen=True)
class RuleInPlay:
    kind: RuleKind
    key: str
    name: str
    game: str
    # A spell's numbers depend on its caster, so each text comes with the names that it is for.
    texts: dict[str, list[str]] = field(default_factory=dict, compare=False)


def rules_in_play(combatants: Iterable[Combatant]) -> list[RuleInPlay]:
    rules: dict[RuleInPlay, RuleInPlay] = {}
    for combatant in combatants:
        for kind, key, name, text in _rules_of(combatant):
            rule = RuleInPlay(kind, key, name, game_of(combatant).name)
            owners = rules.setdefault(rule, rule).texts.setdefault(f"{capitalised(text)}.", [])
            if combatant.name not in owners:
                owners.append(combatant.name)
    return sorted(rules, key=lambda rule: ([*RuleKind].index(rule.kind), rule.name))


def _rules_of(combatant: Combatant) -> Iterator[tuple[RuleKind, str, str, str]]:
    """The kind, key, name and text of each rule that a combatant brings."""
    game = game_of(combatant)
    for key in game.conditions_given(combatant):
        yield RuleKind.CONDITION, key, capitalised(condition_label(key)), game.condition_text(key)
    if isinstance(combatant, SageCombatant):
        texts = summaries_for(combatant)
        for spell in filter(lists.names(combatant.spells).__contains__, lists.Spell):
            yield RuleKind.SPELL, spell, spell.label, texts[spell]
        for item in filter(lists.names(combatant.items).__contains__, lists.Item):
            text = texts[item] or tr("+{points} armour", points=lists.ITEM_ARMOUR[item])
            yield RuleKind.ITEM, item, item.label, text
