type: ability
folder: Abilities
credit: own
items:
  - name: Mesmeric stare
    icon: third-eye
    kind: psionic
    use: { roll: cool, value: 0, cost: 5, effects: [{ save: mind, condition: stunned, seconds: 1d3x2 }] }
    description: A failed mind save stuns for one to three turns, at a cost of 5 Mojo. It is rolled on Cool.
