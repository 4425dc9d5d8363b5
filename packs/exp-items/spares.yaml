type: gear
folder: Ammunition
credit: own
defaults: { slot: inventory, quantity: 2 }
items:
  - { name: Spare aerosol, icon: spray, description: Each is a fresh canister. }
  - { name: Spare land scraper, icon: laser-burst, quantity: 1, description: Readies the land scraper once more. }
  - name: Cartridge
    icon: ammo-box
    description: Each reloads a gun that fires this once.
    variants:
      antimatter: {}
      bee: {}
      fusion: {}
      gauss: {}
      glass: {}
      grapple: {}
      napalm: {}
      needles: {}
      plastix: {}
      slugs: {}
  - name: Spare grenade
    icon: grenade
    description: Each readies a grenade of this kind once more.
    variants:
      Big Bertha: {}
      chemical explosive: {}
      corrosive: {}
      cryoblast: {}
      energy drain: {}
      energy: {}
      exploding pin: {}
      fragmentation: {}
      fusion: {}
      gas: {}
      gravruptor: {}
      magnetic disruptor: {}
      mini: {}
      molecular disruptor: {}
      multiple explosive: {}
      napalm: {}
      pin: {}
      pyrotechnic: {}
      radiation: {}
      skylighter: {}
      torc: {}
