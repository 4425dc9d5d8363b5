type: ability
folder: Abilities
credit: own
items:
  - name: Grasping roots
    icon: root-tip
    kind: magic
    use: { value: 55, limb: right, effects: [{ save: strength, condition: held, seconds: "15" }] }
    description: A failed strength save holds the target for a melee.
