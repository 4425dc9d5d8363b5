type: armour
folder: Armour
credit: own
items:
  - { name: Trench coat, icon: pirate-coat, value: 1, description: Heavy cloth that turns rain and the odd razor. }
  - { name: Steel helmet, icon: brodie-helmet, value: 1, description: Army surplus. It adds to whatever else is worn. }
  - { name: Flying jacket, icon: sleeveless-jacket, value: 2, description: Thick hide with a fleece lining. }
  - { name: Silk bullet vest, icon: kevlar-vest, value: 4, description: Thirty layers that pass for a waistcoat. }
  - name: Diving suit
    icon: diving-helmet
    value: 6
    modifiers: [{ key: brawl, amount: -15 }]
    description: Brass and rubber. Brawl falls by 15 while it is worn.
