"""[house] How often an action may be used, from the brackets after its name."""

import re
from typing import Any

from designer.games.terms import UsesPer
from designer.model.dice import plain_signs

_DIE_FACES = {ord(face): f"{number} " for number, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
_TIMES = {"once": 1, "twice": 2, "thrice": 3, "one": 1, "two": 2, "three": 3}
_RECHARGE = re.compile(r"\b(?:recharg\w*|rech\b\.?)[a-z :]{0,16}([1-6])(?![\dd])|\(([2-5]) ?- ?6\)")
_USES = re.compile(
    rf"\b([1-9]\d?|{'|'.join(_TIMES)}) ?(?:x|times?|uses?)? ?(?:/|per|a|each) ?"
    r"(day|(?:short or long|short|long)? ?rest|[sl]r\b|encounter|fight|combat|battle)"
)


def limits_in(brackets: str) -> dict[str, Any]:
    """An ability's `cooldown` or `uses`. It is empty where the brackets give no limit."""
    text = plain_signs(brackets.lower()).translate(_DIE_FACES)
    if recharge := _RECHARGE.search(text):
        lowest = int(recharge[1] or recharge[2])
        return {"cooldown": max(1, round(6 / (7 - lowest)) - 1)}
    if uses := _USES.search(text):
        per = UsesPer.REST if uses[2].endswith(("rest", "sr", "lr")) else UsesPer.FIGHT
        per = UsesPer.ADVENTURE if uses[2] == "day" else per
        return {"uses": _TIMES.get(uses[1]) or int(uses[1]), "uses_per": per}
    if re.search(r"\b(1|once) ?(/|per|a) ?(turn|round)", text):
        return {"cooldown": 0}
    if re.search(r"\brest\b", text):
        return {"uses": 1, "uses_per": UsesPer.REST}
    return {"uses": 1, "uses_per": UsesPer.ADVENTURE} if re.search("daily|dawn", text) else {}
