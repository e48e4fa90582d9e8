"""`Link`: a field that names another creature's file, such as a summons or a variant's base."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any

from designer.model.base import M, Model, field_specs, with_value
from designer.model.errors import FieldPath
from designer.model.fields import FieldType, TextField

REFERENCE = TextField(1000, required=True)


@dataclass(frozen=True)
class Link:
    """A reference to a creature. The library fills in `creature` when it resolves the link."""

    reference: str
    creature: Any = field(default=None, compare=False, repr=False)
    # Links are compared by this. Several may lead to one creature, whose own links do the same,
    # so comparing the creatures would take exponential time.
    digest: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "digest", hashlib.sha256(repr(self.creature).encode()).hexdigest())

    @property
    def name(self) -> str:
        stem = self.reference.replace("\\", "/").rpartition("/")[2]
        return str(self.creature.name) if self.creature else stem.replace("-", " ").title()


class LinkField(FieldType):
    def read(self, value: Any) -> Link:
        return value if isinstance(value, Link) else Link(REFERENCE.read(value))

    def write(self, value: Link) -> str:
        return value.reference

    def schema(self) -> dict[str, Any]:
        return REFERENCE.schema()


CreatureLink = Annotated[Link, LinkField()]


def links_in(value: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, Link]]:
    """Every link inside a model, with its path."""
    if isinstance(value, Link):
        yield path, value
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from links_in(item, (*path, index))
    elif isinstance(value, Model):
        for key, spec in field_specs(type(value)).items():
            if spec.part or isinstance(spec.kind, LinkField):
                yield from links_in(getattr(value, spec.attribute), (*path, key))


def with_links(model: M, change: Callable[[FieldPath, Link], Link]) -> M:
    """A copy of a model with every link replaced by what `change` returns for it."""
    for path, link in list(links_in(model)):
        model = with_value(model, path, change(path, link))
    return model
