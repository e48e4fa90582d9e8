"""The catalogue: the themes, bodies and abilities that creatures are designed from."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from designer.design.ranks import Rank
from designer.games.abilities import MAX_EFFECTS
from designer.games.d20.abilities import AttackKind, D20Ability, D20Effect
from designer.games.roles import Role
from designer.games.sage.models import Traits
from designer.games.terms import HEALING_EFFECTS, EffectKind, Target, Trigger
from designer.i18n import language, mark, tr, tr_name
from designer.model.base import Model, as_data, build, field_specs
from designer.model.errors import InputError
from designer.model.fields import (
    DamageType,
    EnumField,
    IntField,
    Line,
    ListField,
    Name,
    Tags,
    Text,
    closest_match,
)
from designer.model.labels import folded
from designer.model.links import REFERENCE
from designer.model.record import FORMAT, CreatureRecord, ResistanceFields

FOLLOWER = "follower"  # in place of a summoned creature's reference: one of the theme's followers
NATURES = EnumField(("beast", "person", "spirit", "thing"))
Roles = Annotated[tuple[Role, ...], ListField(EnumField.of(Role))]
_MAX_ITEMS = 500
_PARTICLES = ("the", "des", "les", "aux")
_REACTIONS = (Trigger.STRUCK, Trigger.HALF, Trigger.DROP)


class CatalogueEffect(D20Effect):
    share: Annotated[int, IntField(1, 1000)] | None = Field(
        None,
        title=mark("Share"),
        description=mark("The amount, as a percentage of the creature's own damage."),
    )


class CatalogueAbility(D20Ability):
    """An ability for either game. It is written as for a d20 creature of level 4."""

    roles: Roles = Field((), title=mark("Roles"), description=mark("With none, it suits any."))
    natures: Annotated[tuple[str, ...], ListField(NATURES)] = Field((), title=mark("Natures"))
    effect: CatalogueEffect | None = Field(None, title=mark("Effect"))
    effects: tuple[CatalogueEffect, ...] = Field((), title=mark("Effects"), max_length=MAX_EFFECTS)

    @property
    def kinds(self) -> set[EffectKind]:
        return {effect.kind for effect in self.all_effects}

    @property
    def rolls(self) -> set[str]:
        """The kinds of attack roll that it makes."""
        named = {effect.named_roll for effect in self.all_effects} - {None}
        is_aimed = self.is_action and any(e.aimed_at is Target.FOE for e in self.all_effects)
        return named or ({"magic"} if is_aimed else set())

    @property
    def needs_friends(self) -> bool:
        """True if some of it does nothing for a creature that fights alone."""
        return any(
            effect.kind is EffectKind.GUARD
            or (effect.aimed_at is Target.FRIEND and effect.kind not in HEALING_EFFECTS)
            for effect in self.all_effects
        )

    @property
    def is_recharge(self) -> bool:
        """True if the referee has to count rounds until it comes back."""
        return bool(self.cooldown)

    @property
    def is_reaction(self) -> bool:
        """True if the referee has to remember it in another figure's turn."""
        return self.fires_on in _REACTIONS or EffectKind.GUARD in self.kinds


class Weapon(Model):
    name: Name = Field(title=mark("Name"))
    kind: AttackKind = Field("melee", title=mark("Kind"))
    damage_type: DamageType | None = Field(None, title=mark("Type"))


class Shot(Weapon):
    kind: Annotated[str, EnumField(("ranged", "magic"))] = Field("ranged", title=mark("Kind"))


class Body(Model):
    """What a creature is, apart from its numbers and abilities: a hag, a toad, a leech."""

    name: Name = Field(title=mark("Name"))
    minion: Line = Field("", title=mark("Name as a minion"))
    boss: Line = Field("", title=mark("Name as a boss"))
    family: Line = Field("", title=mark("Family"))
    nature: Annotated[str, NATURES] = Field("beast", title=mark("Nature"))
    roles: Roles = Field((), title=mark("Roles"), description=mark("With none, it suits any."))
    melee: Weapon = Field(title=mark("Melee attack"))
    shot: Shot | None = Field(None, title=mark("Ranged or magic attack"))
    armour: Line = Field("", title=mark("Armour"))
    emblem: Line = Field("", title=mark("Emblem"))
    description: Text = Field("", title=mark("Description"))

    @property
    def casts(self) -> bool:
        return self.shot is not None and self.shot.kind == "magic"

    def name_at(self, rank: Rank) -> str:
        own = self.minion if rank is Rank.MINION else self.boss if rank.is_highest else ""
        return own or self.name


class Theme(ResistanceFields):
    """One file of the catalogue. Without a `theme`, what it holds suits every theme."""

    format: Annotated[int, IntField(1, FORMAT)] = Field(FORMAT, title=mark("Format"))
    type: Annotated[str, EnumField(("catalogue",))] = Field("catalogue", title=mark("Type"))
    name: Line = Field("", title=mark("Theme"), alias="theme")
    words: Tags = Field(
        (),
        title=mark("Words"),
        description=mark("A creature whose name has one of these words gets this theme."),
    )
    habitats: Tags = Field((), title=mark("Habitats"))
    damage_type: DamageType | None = Field(None, title=mark("Type"))
    traits: Traits = Field((), title=mark("Traits"))
    followers: Annotated[tuple[str, ...], ListField(REFERENCE)] = Field((), title=mark("Followers"))
    bodies: tuple[Body, ...] = Field((), title=mark("Bodies"), max_length=_MAX_ITEMS)
    abilities: tuple[CatalogueAbility, ...] = Field(
        (), title=mark("Abilities"), max_length=_MAX_ITEMS
    )


@dataclass(frozen=True)
class Catalogue:
    general: Theme
    themes: dict[str, Theme]  # by name, in lower case

    @classmethod
    def of(cls, files: Iterable[Theme]) -> "Catalogue":
        """Joins the files of each theme. A later body or ability replaces one of its name."""
        themes = {"": build(Theme, {})}
        for file in files:
            name = file.name.casefold()
            themes[name] = _joined(themes[name], file) if name in themes else file
        return cls(themes.pop(""), dict(sorted(themes.items())))

    def theme(self, name: str) -> Theme:
        """The theme of a name, or of one of its words. Raises InputError if there is none."""
        if theme := self.themes.get(name.strip().casefold()) or self.theme_for(name):
            return theme
        if close := closest_match(name, self.themes):
            raise InputError(
                tr("there is no theme “{name}”; did you mean {close}?", name=name, close=close)
            )
        message = mark("there is no theme “{name}”; use one of: {themes}")
        raise InputError(tr(message, name=name, themes=", ".join(self.themes)))

    def theme_for(self, creature_name: str) -> Theme | None:
        """The theme that a creature's name suggests. In “Fire toad”, the first word decides."""
        return next(self.themes_named_in(creature_name), None)

    def themes_named_in(self, creature_name: str) -> Iterator[Theme]:
        words = words_in(creature_name)
        # In French the noun comes first: “Crapaud de feu”.
        for word in words[::-1] if language().bestiary else words:
            for theme in self.themes.values():
                own = (theme.name, *theme.words)
                if word in words_in(" ".join([*own, *map(tr_name, own)])):
                    yield theme

    def theme_of(self, creature: CreatureRecord) -> Theme:
        """A creature's own theme, or the one that its name suggests, or else the general one."""
        own = self.themes.get(creature.theme.casefold())
        return own or self.theme_for(creature.name) or self.general

    def abilities(self) -> list[tuple[CatalogueAbility, Theme]]:
        """Every ability, with the theme that it belongs to."""
        themes = (self.general, *self.themes.values())
        return [(ability, theme) for theme in themes for ability in theme.abilities]


def words_in(text: str) -> list[str]:
    """The words of a name without case or accents, so that “Frogs” matches “frog”."""
    words = re.findall(r"\w{3,}", folded(text))
    return [word.removesuffix("s") for word in words if word not in _PARTICLES]


def _joined(first: Theme, second: Theme) -> Theme:
    values: dict[str, Any] = as_data(first) | as_data(second)
    for key in ("words", "habitats", "followers", "bodies", "abilities"):
        attribute = field_specs(Theme)[key].attribute
        items = (*getattr(first, attribute), *getattr(second, attribute))
        values[key] = list(
            {getattr(item, "name", item).casefold(): item for item in items}.values()
        )
    values["resistances"] = [t for t in values.get("resistances", ()) if t not in second.weaknesses]
    values["weaknesses"] = [t for t in values.get("weaknesses", ()) if t not in second.resistances]
    return build(Theme, values)
