"""Files of tools that we do not read, known so that we can say what to do instead."""

import re

from designer.model.errors import InputError

_SIGNS = {
    "Fight Club": r"<(compendium|monster)[ >]",
    "Foundry": r'"(prototypeToken|token)"\s*:\s*\{|"type"\s*:\s*"npc"',
    "Tetra-cube": r'"strPoints"\s*:',
    "5etools": r'"monster"\s*:\s*\[|\{@(atk|atkr|hit|damage) |"hp"\s*:\s*\{\s*"average"',
}


def refuse_other_tools(text: str) -> None:
    if not text.lstrip().startswith(("{", "[", "<")):
        return
    for tool, sign in _SIGNS.items():
        if re.search(sign, text[:200_000]):
            raise InputError(
                f"this is a {tool} file, which is not read; copy the stat block's text there, "
                "and paste it here"
            )
