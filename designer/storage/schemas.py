"""JSON Schema for editors' completion. `python -m designer.storage.schemas` writes schemas/."""

import json
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from designer.design.catalogue import Theme
from designer.games.variants import variant_model
from designer.model import shipped
from designer.model.base import Model, as_data
from designer.storage.records import MODELS


class _Generator(GenerateJsonSchema):
    def encode_default(self, dft: Any) -> Any:
        if isinstance(dft, Model):
            return as_data(dft)
        return dft if isinstance(dft, int | str | tuple | None) else str(dft)


def schemas() -> dict[str, str]:
    """The text of each schema, by its file name."""
    kinds: dict[str, Any] = {"catalogue": Theme}
    for (kind, system), model in MODELS.items():
        models = model | variant_model(system) if kind == "creature" else model
        kinds[f"{system}-{kind}" if kind in ("creature", "party") else kind] = models
    dialect = {"$schema": _Generator.schema_dialect}
    return {
        f"{name}.json": json.dumps(dialect | _schema(models), indent=1, ensure_ascii=False) + "\n"
        for name, models in kinds.items()
    }


def _schema(models: Any) -> dict[str, Any]:
    return TypeAdapter(models).json_schema(schema_generator=_Generator)


if __name__ == "__main__":
    for name, text in schemas().items():
        (shipped.SCHEMAS / name).write_text(text, encoding="utf-8")
