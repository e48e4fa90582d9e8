format: 1
type: creature
system: d20
name: Ledger Moth
family: vermin
theme: plague
tags: [city]
emblem: mdi:butterfly
level: 2
size: tiny
flies: true
base_hp: 2
characteristics: {str: -3, dex: 4, int: 2}
weaknesses: [fire]
attacks:
  - {name: Dust of figures, kind: magic, range: 5, damage_bonus: -1}
abilities:
  - name: "What was I doing?"
    uses: 1
    effect: {kind: stun, range: 5}
  - {name: Eats words, text: Each hit erases a line from a scroll or map., flavour: true}
description: Debtors breed them.
