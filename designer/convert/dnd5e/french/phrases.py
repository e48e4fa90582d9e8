"""The English for the set phrases of a French 5e block, in the wordings of 2014 and 2024.

The result is for the converter, and is never shown. Words that no rule needs stay French.
"""

import re
from collections.abc import Mapping

from designer.convert.dnd5e.rewording import Phrases, replaced

_FEET_PER_METRE = 5 / 1.5  # as French editions convert
_NUMBER = r"\d{1,4}(?:[.,]\d{1,2})?"
_METRES = re.compile(
    rf"(?<![\w.,])({_NUMBER})(?: ?m)?(?: ?/ ?({_NUMBER}))? ?(?:m|mètres?)\b(?!')", re.IGNORECASE
)
SCORES = {
    "force": "strength",
    "dextérité": "dexterity",
    "constitution": "constitution",
    "intelligence": "intelligence",
    "sagesse": "wisdom",
    "charisme": "charisma",
}
SCORE = "|".join(SCORES)
_DAMAGE_TYPES = {
    "acides?": "acid",
    "contondants?": "bludgeoning",
    "froid": "cold",
    "feu": "fire",
    "force": "force",
    "foudre": "lightning",
    "nécrotiques?": "necrotic",
    "perforants?|perçants?": "piercing",
    "poison": "poison",
    "psychiques?": "psychic",
    "radiants?": "radiant",
    "tranchants?": "slashing",
    "tonnerre": "thunder",
}
DAMAGE_TYPE = "|".join(_DAMAGE_TYPES)
_CONDITIONS = {
    "aveuglée?s?": "blinded",
    "charmée?s?": "charmed",
    "(?:effrayé|terrorisé|apeuré)e?s?": "frightened",
    "(?:agrippé|empoigné)e?s?": "grappled",
    "neutralisée?s?|incapables? d'agir": "incapacitated",
    "paralysée?s?": "paralyzed",
    "pétrifiée?s?": "petrified",
    "empoisonnée?s?": "poisoned",
    "(?:(?:jeté|projeté|mis)e?s? )?(?:à terre|au sol)": "prone",
    "entravée?s?": "restrained",
    "étourdie?s?": "stunned",
    "inconsciente?s?": "unconscious",
    "(?:avalé|englouti|gobé)e?s?": "swallowed",
    "enveloppée?s?": "engulfed",
}
COUNTS = {
    "une?": "one",
    "deux": "two",
    "trois": "three",
    "quatre": "four",
    "cinq": "five",
    "sept": "seven",
    "huit": "eight",
}
SPELLS = {
    "trait de feu": "fire bolt",
    "rayon de givre": "ray of frost",
    "flamme sacrée": "sacred flame",
    "(?:décharge|explosion) occulte": "eldritch blast",
    "contact glacial": "chill touch",
    "(?:produire une )?flammes?(?=[,.\\n]|$)": "produce flame",
    "poigne électrique": "shocking grasp",
    "aspersion (?:d')?acide": "acid splash",
    "bouffée de poison": "poison spray",
    "mains brûlantes": "burning hands",
    "rayon traçant|balisage|éclair traçant": "guiding bolt",
    "blessure": "inflict wounds",
    "couteau de glace": "ice knife",
    "vague tonnante|onde de choc": "thunderwave",
    "flèche (?:d')?acide": "acid arrow",
    "rayon ardent": "scorching ray",
    "fracassement|briser": "shatter",
    "épine mentale": "mind spike",
    "rayon de lune": "moonbeam",
    "arme spirituelle": "spiritual weapon",
    "appel de la foudre": "call lightning",
    "boule de feu": "fireball",
    "chaîne d'éclairs": "chain lightning",
    "éclair": "lightning bolt",
    "esprits gardiens": "spirit guardians",
    "flétrissement": "blight",
    "tempête de grêle": "ice storm",
    "mur de feu": "wall of fire",
    "(?:nuage|brume) mortel(?:le)?": "cloudkill",
    "cône de froid": "cone of cold",
    "colonne de flammes?": "flame strike",
    "fléau d'insectes": "insect plague",
    "désintégration": "disintegrate",
    "contamination": "harm",
    "doigt de mort": "finger of death",
    "charme-personne": "charm person",
    "injonction": "command",
    "enchevêtrement": "entangle",
    "fou rire": "hideous laughter",
    "sommeil": "sleep",
    "cécité ?/ ?surdité": "blindness/deafness",
    "immobilis(?:ation de personne|er un humanoïde)": "hold person",
    "toile d'araignée": "web",
    "peur|terreur": "fear",
    "lenteur": "slow",
    "domin(?:ation de personne|er un humanoïde)": "dominate person",
    "immobilis(?:ation de|er un) monstre": "hold monster",
    "mot de pouvoir étourdissant": "power word stun",
    "soins?(?: des blessures)?": "cure wounds",
    "mot de guérison": "healing word",
    "guérison": "heal",
    "invisibilité(?: sup\\w+)?": "invisibility",
    "projectiles? magiques?": "magic missile",
    "à volonté": "at will",
    "lance": "casts",
}
TERMS = _DAMAGE_TYPES | _CONDITIONS
_MELEE, _RANGED = "(?:au|de) corps à corps", "à distance"
_SAVE = "(?:jets? de sauvegarde|js)"


def _attack(match: re.Match[str]) -> str:
    kinds = ["melee"] * ("corps" in match[0]) + ["ranged"] * ("distance" in match[0])
    return f"{' or '.join(kinds)} {'spell' if 'sort' in match[0] else 'weapon'} attack:"


def _damage(match: re.Match[str]) -> str:
    return f"{' extra' * bool(match[1] or match[3])} {replaced(match[2], _DAMAGE_TYPES)} damage"


# Each is applied to the result of those above it.
RULES: Phrases = {
    r"(?<=\S) (?=[:;])": "",
    rf"(?:attaque |^)(?:d'arme |de sort |armée )?(?:(?:au |de )?corps à corps(?: ou {_RANGED})?|"
    r"(?:à )?distance)(?: avec une? (?:arme|sort))?(?:, jet d'attaque)?:": _attack,
    r"\b(?:au|pour) toucher\b": "to hit",
    r"(?<=\. )(?:touchée?|coup réussi|dégâts):": "hit:",
    r"(?<=attack:)([^:]{3,120}?)\bréussite:": r"\1hit:",
    r"\b(?:premier )?échec:": "failure:",
    r"\bréussite:": "success:",
    r"\ballonge\b": "reach",
    r"\bportée\b": "range",
    rf" (?:points? de )?dégâts?( supplémentaires?)? (?:de type |de |d')?({DAMAGE_TYPE})\b"
    r"( supplémentaires?)?": _damage,
    rf"(?<=damage) ou (?:de |d')?({DAMAGE_TYPE})\b": (
        lambda match: f" or {replaced(match[1], _DAMAGE_TYPES)}"
    ),
    r"(\d+ \([^()]*\)|\d+d\d+) dégâts supplémentaires": r"extra \1 damage",
    r"(\d+ \([^()]*\)|\d+d\d+) extra ": r"extra \1 ",
    r"\bdégâts?\b": "damage",
    rf"{_SAVE} (?:de |d')?({SCORE})(?: ou de \w+)?(?:,| de| contre un|:)? \(?dd (\d+)\)?": (
        lambda match: f"dc {match[2]} {SCORES[match[1]]} saving throw"
    ),
    rf"avantage (?:aux|lors des|sur (?:les|ses)|à ses) {_SAVE}(?: \w+)? contre les sorts": (
        "advantage on saving throws against spells"
    ),
    r"\bavantage (?:aux?|lors d\w*'?|sur|à)(?: ?un| les| ses)? jets? d'attaque": (
        "advantage on attack rolls"
    ),
    r"désavantage [^.]{0,40}basés? sur la force": "disadvantage on strength-based",
    r"valeur de force [^.]{0,30}(?:réduite|diminue)": "strength score is reduced",
    r"(?:pour ne pas|sous peine d'?e?) ?": "or ",
    r"\bsubi(?:r|t|ssent|ssant) l'état ": "is ",
    r"\bsubi(?:r|t|ssent|ssant)\b": "takes",
    r"\binflige(?:nt|ant)?\b": "deals",
    r"\b(?:est|sont|être|devien(?:t|nent)|devenir|se retrouve(?:r|nt)?|tombe(?:r|nt)?)\b"
    r"(?! à 1 point)": "is",
    r"\b(?:également|aussi|alors)\b": "also",
    rf"\bsur un {_SAVE} raté\b|\ben cas d'échec\b": "on a failed save",
    r"(?:, | )ou la moitié": ", or on a success half",
    r"\ben cas de (?:réussite|succès)\b": "on a success",
    rf"\b(?:retenter|répéter|refaire|réitère|retente)(?: \w+)? {_SAVE}": "repeats the save",
    r"\b(?:de )?5 (?:points )?ou plus": "by 5 or more",
    r"\b(?:is )?immunisée?s?": "is immune",
    r"\btoutes les (\d+)": r"every \1",
    r"\bau début de (chacun de )?": lambda match: f"at the start of {'each of ' * bool(match[1])}",
    r"\bà la fin de chacun de ": "at the end of each of ",
    r"\b(?:commence|débute|termine)(?:nt)? (?:son|leur) tour": "starts its turn",
    r"\b(?:prochain tour|tour suivant)": "next turn",
    r"\b(?:récupère|regagne)(?:nt)?\b": "regains",
    r"\bun nombre de points de vie égal|points de vie éga(?:l|ux)": "hit points equal",
    r"regains autant de points de vie": "regains hit points equal",
    r"\b(?:tomber?|reste|réduite?|ramenée?) à 1 (?:point de vie|à la place)": (
        "drops to 1 hit point"
    ),
    r"\bà 0\b": "to 0",
    r"\b24 (?:prochaines )?heures": "24 hours",
    r"\bpoints? de vie\b": "hit points",
    r"\bvitesse[^.]{0,30}(?:réduite|divisée|diminue)": "speed is reduced",
    r"\b(?:s'enflamme|s'embrase|prend feu)": "catches fire",
    r"\bs'(?:accroche|attache|fixe) à (?:la cible|elle)": "attaches to the target",
    r"\bse déplace[^.]{0,60}?(?:d'au moins|minimale de|sur au moins) (\d+)"
    r"[^.]{0,120}?(?= touche| réussit| frappe)": r"moves at least \1 feet and",
    r"(?:touche|frappe)[^.]{0,40}attaque au corps à corps": "hits it with a melee attack",
    r"\btouche\b|\bréussit (?:ensuite )?une attaque": "hits",
    r"\b(?:inclus|compris|intégré)e?s? (?:dans|à) l'attaque": "included in the attack",
    r"\baction bonus": "bonus action",
    r"\bdevient invisible|\bis (?:\w+ )?invisible": "turns invisible",
    r"\b(?:quand|lorsque|lorsqu')[^,.]{1,40} (?:meurt|is détruite?)": "when it dies",
    r"^(?:sous l'eau|lorsqu'\w+ is (?:sous l'eau|immergée?))": "while underwater",
    r"\b(?:chaque|toutes? les|les|toute) créatures?": "each creature",
    r"\bcône\b": "cone",
    r"\bsur une ligne\b(?! droite)": "line",
    r"\bsphère\b": "sphere",
    r"\bémanation\b": "emanation",
    r"\bcréatures?\b": "creature",
    r"\bcibles?\b": "target",
    r"\balliée?s?\b": "ally",
    r"\bobjets et (?:aux )?structures": "objects and structures",
    r"\battaques (?:d'arme|armées|avec une arme)[^.]{0,40} magiques": "weapon attacks are magical",
    r"\b(?:se )?(?:métamorphose|transforme)r?\b": "polymorph",
    r"\bplan éthéré": "ethereal plane",
    r"\boccuper l'(?:espace|emplacement)": "occupy another creature's space",
    r"\battaque(s?)\b": r"attack\1",
    r"(^|[.;] )(?:si |s')": r"\1if ",
    r"\b(?:tant qu|pendant qu)(?:e |')": "while ",
    r"\bjusqu'à ce qu(?:e |')": "until ",
    r"\bà moins (?:qu|d)(?:e |')": "unless ",
    r"\bet\b": "and",
    r"\bou\b": "or",
    **{rf"(?<!\w)(?:{french})(?!\w)": english for french, english in _CONDITIONS.items()},
}
MULTIATTACK: Phrases = {
    r" (?=[:;])": "",
    r"\bl'autre\b": "une",
    r"\bautant d'": "as many ",
    r"\butiliser? (?:son |sa |ses )?([\w' ]+?) (deux|trois) fois": r"effectue \2 attaques de \1",
    r"\butilise(?:r)? (deux|trois) fois (?:son |sa |ses )?": r"effectue \1 attaques de ",
    r"\b(?:également|aussi)\b(?! utiliser)": "also",
    r"\b(?:à la place d|au lieu d|remplac)": "replace ",
    r"\bne peut pas\b": "can't",
    r"\bpeut (?:aussi |également )?utiliser\b": "can use",
    r"\butilise\b": "uses",
    r"\b(?:effectue|fait|porte|réalise)r?(?: ensuite| alors)?\b": "makes",
    r"\. (?:il|elle) (?=makes)": ". it then ",
    rf"attaques? {_MELEE}": "melee attacks",
    rf"attaques? {_RANGED}": "ranged attacks",
    r"\battaques?\b": "attacks",
    r"\b(?:avec (?:sa |son |ses |une? |l')|à (?:l'|la )|aux? |de |d')": "with its ",
    r"\bdifférente\b": "different",
    r"\bet\b": "and",
    r"\bou\b": "or",
    **{rf"\b{french}\b(?! mains)": english for french, english in COUNTS.items()},
}
LIMITS: Phrases = {
    r"/ ?jour": "/Day",
    r"/ ?tour": "/Turn",
    r"(?:se )?recharge après un repos[^)]*": "Recharges after a Rest",
    r"coûte": "Costs",
}


def as_words(words: Mapping[str, str]) -> Phrases:
    """Phrases that match only whole words."""
    return {rf"(?<![\w-])(?:{french})(?![\w-])": english for french, english in words.items()}


def in_feet(text: str) -> str:
    def feet(distance: re.Match[str]) -> str:
        metres = (float(part.replace(",", ".")) for part in distance.groups() if part)
        return f"{'/'.join(str(round(each * _FEET_PER_METRE)) for each in metres)} feet"

    return _METRES.sub(feet, text)
