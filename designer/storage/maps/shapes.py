"""What the readers of other tools' maps share: checking their JSON, and the result."""

from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from designer.encounter.maps import Map
from designer.i18n import tr
from designer.model.errors import InputError, Problem
from designer.storage.maps.pictures import MapPicture

F = TypeVar("F", bound="Foreign")
Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]


class Foreign(BaseModel):
    """A part of another tool's file. Keys that we have no use for are passed over."""

    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True)


class Point(Foreign):
    x: Coordinate
    y: Coordinate


class ImportedMap(NamedTuple):
    map: Map
    picture: MapPicture | None
    notes: list[str]  # what the referee should look over


def checked(model: type[F], data: Any) -> F:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors(include_input=False, include_url=False)[0]
        is_missing = first["type"] == "missing"
        message = tr("this is required") if is_missing else tr("this is damaged or out of range")
        raise InputError(Problem(message, tuple(first["loc"]))) from None
