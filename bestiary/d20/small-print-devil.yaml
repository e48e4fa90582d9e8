format: 1
type: creature
system: d20
name: Small-Print Devil
family: fiend
theme: infernal
tags: [cult, city]
emblem: quill-ink
level: 7
size: small
base_hp: 5
characteristics: {dex: 3, con: 1, int: 5, wis: 2, cha: 4}
resistances: [fire, darkness]
weaknesses: [holy]
attacks:
  - {name: Penalty clause, kind: magic, damage_type: darkness}
abilities:
  - name: Injunction
    cooldown: 2
    effect: {kind: stun}
  - {name: Binding, text: 'Cannot break its word, nor harm anyone who is reading.', flavour: true}
description: Has never told a lie, and never needed to.
