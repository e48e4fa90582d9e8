# SAGE's nine templates. Stats and skills are the book's; we chose the gear and spells.
# The book prints "5 + 0 = 6" for the Strength of the Cleric and the Scholar; 5 is right.
# The reference party is the Warrior, Ranger, Cleric and Wizard.
format: 1
type: party
system: sage
name: SAGE's nine heroes
heroes:
  - name: Ranger
    emblem: archer
    race: human
    stats: {strength: 8, quickness: 7, health: 7, mind: 6, spirit: 6, luck: 6}
    armour: {name: Full Leather, points: 2}
    attacks:
      - name: Sword
        kind: melee
        damage: 2D
        damage_type: slashing
        weapon_class: sword
        edged: true
      - name: Bow
        kind: ranged
        damage: 1D+3
        range: 12
        long_range: 24
        damage_type: piercing
        weapon_class: bow
    skills: [Sharp Senses]
  - name: Cleric
    emblem: hands-praying
    race: human
    stats: {strength: 5, quickness: 7, health: 7, mind: 6, spirit: 10, luck: 5}
    armour: {name: Full Leather and shield, points: 3}
    attacks:
      - {name: Mace, kind: melee, damage: 2D, damage_type: blunt, weapon_class: mace}
    skills: [Faith]
    spells: [Heal, Protective Circle]
  - name: Warrior
    emblem: crossed-swords
    race: human
    stats: {strength: 10, quickness: 6, health: 9, mind: 5, spirit: 5, luck: 5}
    armour: {name: Chainmail Shirt and shield, points: 3}
    attacks:
      - name: Sword
        kind: melee
        damage: 2D
        damage_type: slashing
        weapon_class: sword
        edged: true
    skills: [Weapon Master (sword)]
  - name: Thief
    emblem: cloak-and-dagger
    race: human
    stats: {strength: 6, quickness: 8, health: 6, mind: 6, spirit: 5, luck: 9}
    armour: {name: Full Leather, points: 2}
    attacks:
      - name: Sword
        kind: melee
        damage: 2D
        damage_type: slashing
        weapon_class: sword
        edged: true
      - name: Thrown Dagger
        kind: ranged
        damage: 1D
        range: 3
        long_range: 6
        damage_type: piercing
        weapon_class: dagger
        edged: true
    skills: [Larceny]
  - name: Scholar
    emblem: book
    race: human
    stats: {strength: 5, quickness: 6, health: 7, mind: 10, spirit: 6, luck: 6}
    armour: {name: Leather Jerkin, points: 1}
    attacks:
      - {name: Staff, kind: melee, damage: 2D, damage_type: blunt, weapon_class: staff}
      - name: Slingshot
        kind: ranged
        damage: 1D
        range: 5
        long_range: 10
        damage_type: blunt
        weapon_class: sling
    skills: [Learned]
  - name: Wizard
    emblem: wizard-hat
    race: human
    stats: {strength: 5, quickness: 6, health: 7, mind: 10, spirit: 7, luck: 5}
    armour: {name: Leather Jerkin, points: 1}
    attacks:
      - {name: Staff, kind: melee, damage: 2D, damage_type: blunt, weapon_class: staff}
    skills: [Spellcraft]
    spells: [Magic Bolt, Strength, Light]
  - name: Elf
    emblem: leaf
    race: elf
    stats: {strength: 6, quickness: 10, health: 6, mind: 6, spirit: 4, luck: 5}
    armour: {name: Leather Jerkin, points: 1}
    attacks:
      - name: Spear
        kind: melee
        damage: 2D
        damage_type: piercing
        weapon_class: spear
        edged: true
      - name: Bow
        kind: ranged
        damage: 1D+3
        range: 12
        long_range: 24
        damage_type: piercing
        weapon_class: bow
    skills: [Sharp Senses, Lithe]
  - name: Dwarf
    emblem: crossed-axes
    race: dwarf
    stats: {strength: 9, quickness: 5, health: 9, mind: 5, spirit: 4, luck: 5}
    armour: {name: Chainmail Shirt and shield, points: 3}
    attacks:
      - {name: Axe, kind: melee, damage: 2D, damage_type: slashing, weapon_class: axe, edged: true}
    skills: [Brawny, Night Vision]
  - name: Halfling
    emblem: clover
    race: halfling
    stats: {strength: 4, quickness: 7, health: 8, mind: 6, spirit: 4, luck: 8}
    armour: {name: Leather Jerkin, points: 1}
    attacks:
      - name: Sword
        kind: melee
        damage: 2D
        damage_type: slashing
        weapon_class: sword
        edged: true
      - name: Slingshot
        kind: ranged
        damage: 1D
        range: 5
        long_range: 10
        damage_type: blunt
        weapon_class: sling
    skills: [Stealthy, Sharpshooter (sling)]
