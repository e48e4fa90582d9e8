"""How wide letters are in the fonts that other tools draw with, as measured in a browser."""

import unicodedata
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True, eq=False)
class Typeface:
    letters: dict[int, str]  # by their width in hundredths of an em, rounded up

    def ems(self, text: str) -> float:
        return sum(_width(self, letter) for letter in text) / 100


@cache
def _width(typeface: Typeface, letter: str) -> int:
    unaccented = unicodedata.normalize("NFD", letter)[0]
    for width, letters in typeface.letters.items():
        if unaccented in letters:
            return width
    # The browser picks the font for the rest, so these guesses are generous.
    if unicodedata.category(letter) == "So":
        return 130  # emoji
    return 72 if letter.islower() else 105


NOTO_SANS = Typeface(
    {
        24: "'",
        28: " !,.:;Jijl",
        32: "()`",
        36: "-I[]f",
        40: "/\\t{}",
        44: '"?r',
        48: "_csz",
        52: "Fvy",
        56: "*ELSTkx|",
        60: "$+0123456789<=>VXYZ^ae~",
        64: "ACKPRbdghnopqu",
        68: "#B",
        76: "&DGHNU",
        80: "OQw",
        84: "%",
        92: "@M",
        96: "Wm",
    }
)
LORA_SMALL_CAPS = Typeface(
    {
        20: "'",
        24: ".",
        28: " !,:;i|",
        32: "()j",
        36: '"',
        40: "I[]f{}",
        44: "1elsz",
        48: "-7Jabprty",
        52: "?ckvx",
        56: "*+2345<=>`dgnoqu~",
        60: "$689FSh",
        64: "0ELPZ",
        68: "&ABTYm",
        72: "/CKRVX\\w",
        76: "DGU",
        80: "@NOQ",
        84: "H^_",
        88: "#",
        92: "%",
        100: "M",
        104: "W",
    }
)
SCALY_SANS = Typeface(
    {
        24: "l",
        28: " !',-.:;[]ij|",
        32: "IJft",
        36: "r",
        40: "()`",
        44: '"/?\\xy{}',
        48: "aceksvz",
        52: "*0123456789L_gq",
        56: "$+<=>EFPSTY^bdhnopu~",
        60: "ABKRVXZ",
        64: "C",
        68: "#w",
        72: "&DGU",
        76: "N",
        80: "HOQ",
        88: "%MWm",
        100: "@",
    }
)
MR_EAVES = Typeface(
    {
        20: "/",
        24: " ",
        28: "'",
        32: "!,.",
        36: "():;IJ[\\]_ij{}",
        40: "s",
        44: '"#*`fp~',
        48: "+-0123456789=eltz|",
        52: "$<>?S^abcrvxy",
        56: "FPdg",
        60: "BELZknu",
        64: "ARVXYhoq",
        68: "&Tmw",
        72: "@CDU",
        76: "GKN",
        80: "%HW",
        84: "MOQ",
    }
)
