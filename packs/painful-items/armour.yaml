type: armour
folder: Armour
credit: own
items:
  - { name: Work coat, icon: pirate-coat, ar: 6, sdc: 12, description: Canvas that stops only the clumsiest blows. }
  - { name: Riding leathers, icon: leather-vest, ar: 9, sdc: 24, description: Made for meeting the road at speed. }
  - { name: Covert vest, icon: kevlar-vest, ar: 11, sdc: 45, description: Thin enough to wear under a shirt. }
  - { name: Mail shirt, icon: chain-mail, ar: 12, sdc: 55, description: Old in design and still sound. }
  - { name: Plate carrier, icon: armor-vest, ar: 13, sdc: 75, description: Ceramic slabs at front and back. }
  - name: Riot suit
    icon: layered-armor
    ar: 15
    sdc: 95
    modifiers: [{ key: spd, amount: -4 }, { key: Sneak, amount: -20 }]
    description: It covers nearly everything. Spd falls by 4, and Sneak by 20.
