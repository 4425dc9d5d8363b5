type: ability
folder: Abilities
credit: own
items:
  - name: First aid
    icon: bandage-roll
    use: { value: 55, limb: both, treats: true, wounds: 1 }
    description: A quick skill that stops the blood loss of one wound, the worst. It takes both hands, so their wounds count.
  - name: Field surgery
    icon: scalpel
    use: { value: 45, limb: both, turns: 8, effect: heal, amount: 2d6, treats: true }
    description: Takes eight actions and is rolled on the last. It stops blood loss and heals 2d6 HP.
  - { name: Climb, icon: mountain-climbing, use: { value: 50, limb: both }, description: A quick skill that takes both hands. }
  - { name: Sneak, icon: footsteps, use: { value: 40 }, description: A quick skill for moving unheard. }
  - { name: Pick a lock, icon: lockpicks, use: { value: 40, limb: right, turns: 3 }, description: Takes three actions and is rolled on the last. }
  - name: Cinder dart
    icon: fire-spell-cast
    kind: magic
    use: { value: 60, limb: right, dodgeable: true, armourCounts: true, effect: harm, amount: 2d6 }
    description: A thrown coal for 2d6 HP. It can be dodged, and armour takes it while any is left.
  - name: Knit flesh
    icon: healing
    kind: magic
    use: { value: 55, turns: 2, effect: heal, pool: sdc, amount: 3d6 }
    description: Two actions of touch restore 3d6 SDC.
  - name: Shut out pain
    icon: meditation
    kind: psionic
    use: { value: 65, modifiers: [{ key: me, amount: 10 }], seconds: 60 }
    description: Adds 10 to ME for four melees, which helps the pain save.
  - name: Nerve spike
    icon: psychic-waves
    kind: psionic
    use: { value: 45, effect: harm, amount: 1d8 }
    description: Takes 1d8 HP past any armour, and leaves no wound.
