type: ability
folder: Abilities
credit: own
items:
  - name: First aid
    icon: bandage-roll
    use: { value: 60, limb: both, effect: heal, amount: 1d6, treats: true, wounds: 1 }
    description: A quick skill that stops the bleeding of one wound and heals 1d6.
  - name: Field repair
    icon: auto-repair
    use: { value: 50, limb: both, turns: 5, effect: heal, pool: hps, amount: 2d10 }
    description: Gives a robot back 2d10 HPS. It takes five turns and is rolled on the last.
  - { name: Scavenge, icon: magnifying-glass, use: { value: 45 }, description: A quick skill for spotting what still works. }
  - { name: Stalk, icon: footsteps, use: { value: 50 }, description: A quick skill for closing in unseen. }
  - name: Skull static
    icon: psychic-waves
    kind: psionic
    use: { value: 45, effect: harm, amount: 2d6 }
    description: A mutant's shriek inside the head, for 2d6. No armour stops it.
  - name: Borrowed reflexes
    icon: telepathy
    kind: psionic
    use: { value: 60, modifiers: [{ key: dex, amount: 5 }], seconds: 20 }
    description: Adds 5 to a persona's DEX for twenty seconds.
  - name: Rust hex
    icon: magic-palm
    kind: magic
    use: { value: 50, turns: 2, dodgeable: true, effect: harm, amount: 3d6 }
    description: Two turns of muttering that nobody can explain, and then 3d6 of decay.
