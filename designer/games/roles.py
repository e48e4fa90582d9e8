"""[house] A creature's role: the part that it plays in a fight, and advice on running it.

`sim/play_style.py` says how each role is played, and `design/` how it shapes a new creature. The
simulator imports this module, so it loads nothing heavy.
"""

from designer.i18n import mark, tr
from designer.model.labels import LabelledEnum


class Role(LabelledEnum):
    AMBUSHER = "ambusher", mark("Ambusher"), mark("ambusher")
    ARTILLERY = "artillery", mark("Artillery"), mark("artillery")
    BRUISER = "bruiser", mark("Bruiser"), mark("bruiser")
    CONTROLLER = "controller", mark("Controller"), mark("controller")
    DEFENDER = "defender", mark("Defender"), mark("defender")
    LEADER = "leader", mark("Leader"), mark("leader")
    SKIRMISHER = "skirmisher", mark("Skirmisher"), mark("skirmisher")
    SUPPORT = "support", mark("Support"), mark("support")

    @property
    def advice(self) -> str:
        return tr(_ADVICE[self])


_ADVICE = {
    Role.AMBUSHER: mark("Rush the weakest hero."),
    Role.ARTILLERY: mark("Back away each turn, then shoot."),
    Role.BRUISER: mark("Charge the toughest hero in reach."),
    Role.CONTROLLER: mark("Hit whoever has no condition."),
    Role.DEFENDER: mark("Block the hardest hitter."),
    Role.LEADER: mark("Call a target for all to attack."),
    Role.SKIRMISHER: mark("Dart to the softest target."),
    Role.SUPPORT: mark("Keep back; help before attacking."),
}
