type: gear
folder: Gear
credit: own
items:
  - name: First-aid kit
    icon: first-aid-kit
    quantity: 3
    use: { roll: skill, value: 70, consumed: true, treats: true, wounds: 1 }
    description: On a successful roll, a dressing stops the blood loss of the worst wound. The wound keeps its penalties.
  - name: Trauma bag
    icon: medical-pack
    modifiers: [{ key: First aid, amount: 20 }, { key: Field surgery, amount: 15 }]
    description: Adds 20 to First aid and 15 to Field surgery while equipped.
  - name: Painkiller
    icon: syringe
    quantity: 2
    use: { consumed: true, modifiers: [{ key: me, amount: 8 }, { key: pp, amount: -2 }], seconds: 300 }
    description: Each dose adds 8 to ME and takes 2 from PP for five minutes.
  - name: Running shoes
    icon: running-shoe
    slot: worn
    modifiers: [{ key: spd, amount: 2 }, { key: Sneak, amount: 5 }]
    description: Adds 2 to Spd and 5 to Sneak while worn.
  - name: Climbing gear
    icon: grapple
    modifiers: [{ key: Climb, amount: 20 }]
    description: Adds 20 to Climb while equipped.
