type: ability
folder: Abilities
credit: own
items:
  - name: Shove of thought
    icon: psychic-waves
    kind: psionic
    use: { value: 55, effects: [{ save: strength, condition: prone }] }
    description: A failed strength save puts the target on the ground.
