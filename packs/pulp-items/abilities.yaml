type: ability
folder: Abilities
credit: own
items:
  - name: First aid
    icon: bandage-roll
    use: { value: 50, limb: both, effect: heal, amount: 1d6, treats: true, wounds: 1 }
    description: A quick skill that stops the bleeding of one wound and heals 1d6.
  - name: Field surgery
    icon: scalpel
    use: { value: 40, limb: both, turns: 5, effect: heal, amount: 3d6, treats: true }
    description: Takes five turns and is rolled on the last. It stops bleeding and heals 3d6.
  - { name: Pick a lock, icon: padlock-open, use: { value: 40, limb: both, turns: 3 }, description: Takes three turns and is rolled on the last. }
  - { name: Fast talk, icon: conversation, use: { roll: cool, value: 0 }, description: "A quick skill, rolled on Cool, that buys a moment's doubt." }
  - { name: Sneak, icon: footsteps, use: { value: 45 }, description: A quick skill for crossing a room unheard. }
  - name: Witchfire
    icon: fire-spell-cast
    kind: magic
    use: { value: 55, cost: 6, dodgeable: true, armourCounts: true, effect: harm, amount: 3d6 }
    description: Green flame for 3d6, at a cost of 6 Mojo. It can be dodged, and armour counts.
  - name: Mending chant
    icon: healing
    kind: magic
    use: { value: 60, cost: 8, turns: 3, effect: heal, amount: 3d8, treats: true }
    description: Three turns of chanting and 8 Mojo close wounds and heal 3d8.
  - name: Ox's strength
    icon: muscle-up
    kind: magic
    use: { value: 60, cost: 5, modifiers: [{ key: meat, amount: 20 }], seconds: 30 }
    description: Adds 20 to an ego's Meat for thirty seconds, at a cost of 5 Mojo.
  - name: Mind lash
    icon: psychic-waves
    kind: psionic
    use: { roll: smarts, value: -10, cost: 4, effect: harm, pool: mojo, amount: 2d8 }
    description: Takes 2d8 Mojo, at a cost of 4. It is rolled on Smarts less 10, and nothing dodges it.
  - name: Cloud the eyes
    icon: third-eye
    kind: psionic
    use: { roll: cool, value: 0, cost: 3, modifiers: [{ key: eye, amount: -20 }], seconds: 10 }
    description: Takes 20 from an ego's Eye for ten seconds, at a cost of 3 Mojo. It is rolled on Cool.
