type: gear
folder: Gear
credit: own
items:
  - name: First-aid kit
    icon: first-aid-kit
    quantity: 3
    use: { roll: skill, value: 70, consumed: true, effect: heal, amount: 1d4, treats: true, wounds: 1 }
    description: On a successful roll, a patch stops the bleeding of one wound and heals 1d4.
  - name: Jolt injector
    icon: syringe
    quantity: 2
    use: { consumed: true, modifiers: [{ key: dex, amount: 4 }, { key: pstr, amount: 4 }], seconds: 60 }
    description: Each shot adds 4 to DEX and PSTR for a minute.
  - name: Servo harness
    icon: mechanical-arm
    slot: worn
    modifiers: [{ key: pstr, amount: 5 }]
    description: Adds 5 to PSTR while worn, which also eases heavy armour.
  - name: Scanner visor
    icon: vr-headset
    slot: worn
    modifiers: [{ key: awe, amount: 3 }, { key: Scavenge, amount: 15 }]
    description: Adds 3 to AWE and 15 to Scavenge while worn.
  - name: Tool roll
    icon: toolbox
    modifiers: [{ key: Field repair, amount: 20 }]
    description: Adds 20 to Field repair while equipped.
