"""Reads a 5e block's six ability scores from a row, a column or a grid."""

import re
from itertools import groupby

from designer.convert.dnd5e.monster import LONG_SCORES, SCORES, as_modifiers
from designer.model.dice import plain_signs

# A PDF parts a small-capitals word after its first letter.
_LABEL = "|".join([*LONG_SCORES, *(f"{score[0]} ?{score[1:]}" for score in SCORES)])
_TOKEN = re.compile(
    rf"(?i)(?<![a-z])(?:{_LABEL})(?![a-z])|\([^()]{{0,12}}\)|(?<!\d)[+-]?\d{{1,2}}(?!\d)|[—?-]+|n/a"
)
_FILLER = re.compile(r"(?i)\b(mod(ifier)?|save|stat|score|abilit(y|ies))s?\b|[\s\d:|,;/.]")


def is_part(line: str) -> bool:
    """Checks whether a line holds only labels and numbers of the score table."""
    return len(line) < 300 and not _FILLER.sub("", _TOKEN.sub("", _with_plain_signs(line)))


def has_label(line: str) -> bool:
    return any(map(_label, _TOKEN.findall(line)))


def read(text: str) -> tuple[dict[str, str], list[str]]:
    """Returns each score as “16 (+3)”, and the labels that could not be matched with a number."""
    tokens = _TOKEN.findall(_with_plain_signs(text))
    runs = [list(run) for _, run in groupby(tokens, key=lambda token: bool(_label(token)))]
    if runs and not _label(runs[0][0]):
        runs = runs[1:] if len(runs) > 1 else [list(SCORES), *runs]
    scores: dict[str, str] = {}
    for labels, values in zip(runs[::2], runs[1::2], strict=False):
        names = list(dict.fromkeys(map(_label, labels)))
        scores = dict(zip(names, _cells(values, len(names)), strict=False)) | scores
    unmatched = [label for label in SCORES if label in map(_label, tokens) and label not in scores]
    return scores | as_modifiers(scores), unmatched


def _with_plain_signs(text: str) -> str:
    return re.sub(r"—(?=\d)", "-", re.sub(r"(?<=\()([+-]) ", r"\1", plain_signs(text)))


def _label(token: str) -> str:
    label = token.replace(" ", "")[:3].upper()
    return label if label in SCORES else ""


def _cells(tokens: list[str], count: int) -> list[str]:
    """Groups tokens into `count` scores. A dash gives "", and tokens that do not fit give []."""
    is_signed = [bool(re.fullmatch(r"[+-]\d+|0", token)) for token in tokens]
    has_scores = any(token.isdigit() and token != "0" for token in tokens) and not is_signed[0]
    cells: list[list[str]] = []
    for token, signed in zip(tokens, is_signed, strict=True):
        is_modifier = token.startswith("(") or (has_scores and signed and token != "0")
        if is_modifier and cells:
            cells[-1].append(token.strip("() "))
        else:
            cells.append([token])
    if len(cells) == count > 1 and len(cells[-1]) > count and all(len(c) == 1 for c in cells[:-1]):
        modifiers = cells[-1][1:]  # they have a row of their own
        cells = [[cell[0], modifier] for cell, modifier in zip(cells, modifiers, strict=False)]
    for index in range(len(cells) - 1, 0, -1):
        digits = cells[index - 1][0] + cells[index][0]
        if len(cells) > count and len(cells[index - 1]) == 1 and re.fullmatch(r"[1-3]\d", digits):
            cells[index - 1 : index + 1] = [[digits, *cells[index][1:]]]  # a scan has parted “1 6”
    # Anything after complete cells is a page number, or the saving throws.
    is_complete = count == 1 or not has_scores or all(len(cell) > 1 for cell in cells[:count])
    if len(cells) < count or (len(cells) > count and not is_complete):
        return []
    return [_score_text(*cell[:2]) for cell in cells[:count]]


def _score_text(first: str, second: str = "") -> str:
    if not first[-1].isdigit():
        return ""
    return f"{first} ({second})" if second[-1:].isdigit() else first
