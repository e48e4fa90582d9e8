"""Recognises the files of 5e tools that are not read, to tell the user what to do instead."""

import re

from designer.i18n import tr
from designer.model.errors import InputError

_SIGNATURES = {
    "Fight Club": r"<(compendium|monster)[ >]",
    "Foundry": r'"(prototypeToken|token)"\s*:\s*\{|"type"\s*:\s*"npc"',
    "Tetra-cube": r'"strPoints"\s*:',
    "5etools": r'"monster"\s*:\s*\[|\{@(atk|atkr|hit|damage) |"hp"\s*:\s*\{\s*"average"',
}


def refuse_other_tools(text: str) -> None:
    if not text.lstrip().startswith(("{", "[", "<")):
        return
    for tool, signature in _SIGNATURES.items():
        if re.search(signature, text[:200_000]):
            raise InputError(
                tr(
                    "this is a {tool} file, which is not read; copy the stat block's text there, "
                    "and paste it here",
                    tool=tool,
                )
            )
