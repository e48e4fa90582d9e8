"""Parses JSON from another tool, and names the line of a fault."""

import json
from typing import Any

from designer.i18n import tr
from designer.model.errors import InputError, Problem


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", tr("nested too deeply or too long a number"))
        line = getattr(error, "lineno", None)
        raise InputError(Problem(tr("not valid JSON ({cause})", cause=cause), line=line)) from None
