"""Random valid edits, for property tests."""

from designer.model.base import field_specs, value_at, with_value
from designer.model.errors import InputError
from designer.model.fields import BoolField, DiceField, EnumField, IntField, ListField, TextField

WORDS = [
    "No",
    "null",
    "007",
    "a: b",
    "#1",
    "- x",
    "'",
    '"',
    "Żmij",
    "鬼",
    "😀",
    "<b>",
    "\n",
    "  ",
    "{",
    "=1",
    "who?",
    ":",
    "?",
    "&a",
    "*",
    "!",
    "%",
    "@",
    "|",
    ">",
    ",",
    "]",
    "\\",
    "\t",
    "\xa0",
    "~",
    "long " * 30,
]


def places(model, path=()):
    for key, spec in field_specs(type(model)).items():
        value = getattr(model, spec.attribute)
        if key not in ("format", "type", "system"):
            yield (*path, key), spec
        if spec.many:
            for index, item in enumerate(value or ()):
                yield from places(item, (*path, key, index))
        elif spec.part and isinstance(value, spec.part):
            yield from places(value, (*path, key))


def random_value(kind, rng):
    match kind:
        case IntField(low, high):
            return rng.randint(low, high)
        case EnumField(words):
            return rng.choice(words)
        case BoolField():
            return rng.random() < 0.5
        case DiceField():
            return f"{rng.randint(0, 4)}d{rng.choice([4, 6, 20])}{rng.randint(-3, 3):+d}"
        case ListField(each):
            return [random_value(each, rng) for _ in range(rng.randint(0, 3))]
        case TextField():
            return " ".join(rng.choices(WORDS, k=rng.randint(1, 4)))
    return None


def random_edit(record, rng):
    while True:
        path, spec = rng.choice(list(places(record)))
        value = None if rng.random() < 0.2 else random_value(spec.kind, rng)
        if spec.many and (items := value_at(record, path)):
            value = rng.choices(items, k=rng.randint(1, len(items) + 1))
        try:
            if (edited := with_value(record, path, value)) != record:
                return edited
        except InputError:
            continue
