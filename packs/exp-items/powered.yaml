type: weapon
folder: Weapons, type C (powered)
credit: exp
defaults: { kind: powered }
items:
  - name: Crossbow
    icon: crossbow
    description: A spring does the work, so it counts as powered.
    variants:
      small: { damage: 1d10, range: 50, decay: 125 }
      large: { damage: 1d12, range: 70, decay: 120, hand: both }
  - name: Revolver
    icon: revolver
    ammo: 5
    reloadsFrom: Pistol ammunition
    range: 160
    decay: 66
    description: Five chambers, and one attack a unit.
    variants: &pistol
      extra-high power: { damage: 3d10 }
      high power: { damage: 2d10 }
      medium power: { damage: 2d8 }
      low power: { damage: 2d6 }
      extra-low power: { damage: 1d10 }
  - name: Semi-automatic pistol
    icon: colt-m1911
    ammo: 10
    rate: 2
    reloadsFrom: Pistol ammunition
    toHit: 40
    range: 140
    decay: 60
    description: Up to two attacks a unit, each rolled and paid for alone.
    variants: *pistol
  - name: Bolt-action rifle
    icon: lee-enfield
    hand: both
    ammo: 15
    reloadsFrom: Rifle ammunition
    toHit: 75
    range: 300
    decay: 50
    description: Worked by hand, for one attack a unit.
    variants: &rifle
      extra-high power: { damage: 4d12 }
      high power: { damage: 3d12 }
      medium power: { damage: 3d10 }
      low power: { damage: 3d8 }
      extra-low power: { damage: 2d10 }
  - name: Semi-automatic rifle
    icon: fn-fal
    hand: both
    ammo: 45
    rate: 3
    reloadsFrom: Rifle ammunition
    toHit: 60
    range: 220
    decay: 44
    description: Up to three attacks a unit, each rolled and paid for alone.
    variants: *rifle
  - name: Lazer pistol
    icon: ray-gun
    ammo: 15
    reloadsFrom: Battery
    toHit: 60
    range: 160
    decay: 50
    description: A thread of burning light from one hand.
    variants:
      extra-high power: { damage: 4d10 }
      high power: { damage: 3d10 }
      medium power: { damage: 2d10 }
      low power: { damage: 2d8 }
      extra-low power: { damage: 1d10 }
  - name: Lazer rifle
    icon: laser-blast
    hand: both
    ammo: 45
    reloadsFrom: Battery
    toHit: 100
    range: 300
    decay: 40
    description: A beam from the shoulder, with charge for a long fight.
    variants:
      extra-high power: { damage: 5d10 }
      high power: { damage: 4d10 }
      medium power: { damage: 3d10 }
      low power: { damage: 2d10 }
      extra-low power: { damage: 2d8 }
  - name: Plasma pistol
    icon: blaster
    damage: 4d8
    ammo: 12
    rate: 2
    reloadsFrom: Battery
    toHit: 50
    range: 200
    decay: 25
    description: Two gobs of white-hot gas a unit.
  - name: Plasma rifle
    icon: plasma-bolt
    damage: 4d12
    hand: both
    ammo: 30
    rate: 3
    reloadsFrom: Battery
    range: 320
    decay: 50
    description: Three bolts a unit, and little left to search afterwards.
