type: gear
folder: Gear
credit: own
items:
  - name: First-aid kit
    icon: first-aid-kit
    quantity: 3
    use: { roll: skill, value: 70, consumed: true, effect: heal, amount: 1d6, treats: true, wounds: 1 }
    description: On a successful roll, a dressing stops the bleeding of one wound and heals 1d6.
  - name: Doctor's bag
    icon: medical-pack
    modifiers: [{ key: First aid, amount: 20 }, { key: Field surgery, amount: 20 }]
    description: Adds 20 to First aid and Field surgery while equipped.
  - name: Smelling salts
    icon: round-bottom-flask
    quantity: 3
    use: { consumed: true, effect: heal, pool: mojo, amount: 1d6 }
    description: Each dose restores 1d6 Mojo.
  - name: Hip flask
    icon: brandy-bottle
    quantity: 3
    use: { consumed: true, modifiers: [{ key: cool, amount: 10 }, { key: eye, amount: -5 }], seconds: 600 }
    description: Each swig adds 10 to Cool and takes 5 from Eye for ten minutes.
  - name: Marksman's goggles
    icon: steampunk-goggles
    slot: worn
    modifiers: [{ key: eye, amount: 5 }]
    description: Adds 5 to Eye while worn.
  - name: Lockpicks
    icon: lockpicks
    modifiers: [{ key: Pick a lock, amount: 15 }]
    description: Adds 15 to Pick a lock while equipped.
  - name: Jade amulet
    icon: gem-necklace
    slot: worn
    modifiers: [{ key: cool, amount: 5 }, { key: Witchfire, amount: 10 }]
    description: Adds 5 to Cool and 10 to Witchfire while worn.
