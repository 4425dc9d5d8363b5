# Weapons that do more than damage. An intensity of 22 is a save on the plain attribute, and each point above takes 5 from it.
type: weapon
folder: Weapons
credit: own
items:
  - name: Weighted net
    icon: fishing-net
    kind: powered
    toHit: 10
    range: 6
    hand: both
    ammo: 1
    reloadsFrom: Spare net
    effects: [{ save: agility, intensity: "24", condition: held, seconds: 1d4x2+4 }]
    description: >
      A failed agility save holds the target for three to six turns. It counts as powered, so that the thrower's strength
      does no damage.
  - name: Blowpipe
    icon: dart
    kind: powered
    damage: 1d4
    pv: 0
    range: 12
    decay: 100
    ammo: 1
    reloadsFrom: Poison darts
    effects: [{ save: body, intensity: "24", needsDamage: true, harm: 3d6 }]
    description: If the dart gets through armour, a failed body save costs a further 3d6.
  - name: Galvanic pistol
    icon: tesla-coil
    kind: powered
    damage: 1d4
    pv: 0
    range: 10
    ammo: 3
    reloadsFrom: Radium battery
    effects: [{ save: body, condition: stunned, seconds: 1d3x2 }]
    description: Tame lightning. A failed body save stuns for one to three turns.
  - name: Flaming torch
    icon: torch
    damage: "+1"
    effects: [{ save: agility, intensity: "18", condition: burning, seconds: 1d3x2 }]
    description: A failed agility save sets the target alight for one to three turns.
  - name: Petrol bottle
    icon: molotov
    kind: powered
    damage: 1d6
    pv: 0
    range: 14
    decay: 100
    radius: 2
    area: true
    ammo: 1
    reloadsFrom: Spare petrol bottle
    effects: [{ save: agility, condition: burning, seconds: 1d4x2 }]
    description: Anyone splashed who fails an agility save burns for one to four turns.
  - name: Trench grenade
    icon: stick-grenade
    kind: powered
    damage: 3d10
    range: 24
    decay: 100
    radius: 5
    area: true
    ammo: 1
    reloadsFrom: Spare trench grenade
    description: A souvenir of the last war that nobody has dared to throw away.
