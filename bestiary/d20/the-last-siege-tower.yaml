format: 1
type: creature
system: d20
name: The Last Siege Tower
family: construct
theme: clockwork
tags: [road, warband]
emblem: guarded-tower
unique: true
level: 8
size: titanic
base_hp: 30
damage_curve: boss
speed: 6
characteristics: {str: 6, dex: -3, con: 2, int: -2, wis: 1}
resistances: [piercing]
weaknesses: [fire]
attacks:
  - {name: Ram, kind: melee, damage_type: blunt}
  - name: Ballista
    kind: ranged
    damage_type: piercing
    range: 60
    test_bonus: 5
    damage_bonus: -4
abilities:
  - name: Boiling pitch
    cooldown: 3
    effect: {kind: damage, amount: 3d6, targets: 3, attack: melee, damage_type: fire}
  - name: Climbable
    text: Somebody gets on top.
    trigger: half
    effect:
      kind: boost
      boost: {def_phy: -6}
description: Nobody told it about the treaty. It is nine miles from the capital.
