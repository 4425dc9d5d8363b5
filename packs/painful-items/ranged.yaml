type: weapon
folder: Weapons
credit: own
defaults: { kind: powered }
items:
  - name: Throwing knife
    icon: thrown-knife
    kind: thrown
    damage: 1d6
    ammo: 3
    reloadsFrom: Spare throwing knives
    range: 8
    decay: 100
    description: A set of three.
  - name: Hunting crossbow
    icon: crossbow
    damage: 2d6+1
    hand: both
    ammo: 1
    pv: 5
    reloadsFrom: Crossbow bolts
    range: 40
    decay: 50
    description: One quiet shot, which goes deep one time in four.
  - name: Pocket pistol
    icon: walther-ppk
    damage: 2d4+1
    ammo: 7
    pv: 3
    reloadsFrom: Pistol magazine
    range: 16
    decay: 50
    description: Small rounds, which go deep 15 times in a hundred.
  - name: Service pistol
    icon: glock
    damage: 2d8
    ammo: 15
    reloadsFrom: Pistol magazine
    range: 40
    decay: 25
    modes: [{ name: Short burst, toHit: 1, times: 2, ammo: 3 }]
    description: The common sidearm. One hit in five goes deep. A short burst of three doubles the damage.
  - name: Heavy revolver
    icon: revolver
    damage: 3d8
    toHit: -1
    ammo: 6
    pv: 6
    reloadsFrom: Speedloader
    range: 44
    decay: 25
    description: It kicks hard, and three hits in ten go deep.
  - name: Submachine gun
    icon: mp5
    damage: 2d8
    toHit: -2
    hand: both
    ammo: 30
    rate: 3
    reloadsFrom: Long magazine
    range: 60
    decay: 25
    modes:
      - { name: Short burst, toHit: 1, times: 2, ammo: 6, rate: 1 }
      - { name: Long burst, toHit: 1, times: 4, ammo: 15, rate: 1, actions: 2 }
    description: >
      Up to three attacks in one action, each rolled alone. A short burst is one attack for double damage, and a long
      burst takes two for quadruple.
  - name: Pump shotgun
    icon: sawed-off-shotgun
    damage: 3d8+2
    toHit: 1
    hand: both
    ammo: 5
    pv: 2
    reloadsFrom: Shotgun shells
    range: 20
    decay: 50
    description: Much damage, but only one hit in ten goes deep.
  - name: Marksman's rifle
    icon: lee-enfield
    damage: 3d10
    toHit: 2
    hand: both
    ammo: 5
    pv: 9
    reloadsFrom: Rifle clip
    range: 400
    decay: 5
    description: Nearly half of its hits go deep.
  - name: Shock prod
    icon: lightning-arc
    kind: melee
    damage: 2d6
    ammo: 8
    reloadsFrom: Battery
    effects: [{ save: body, intensity: "19", needsDamage: true, condition: stunned, seconds: "6" }]
    description: Each thrust spends a charge, hit or miss. If it hurts, a failed body save stuns for six seconds.
  - name: Grenade
    icon: grenade
    damage: 4d8
    ammo: 1
    pv: 5
    area: true
    reloadsFrom: Spare grenade
    range: 24
    decay: 100
    radius: 6
    description: One damage roll for everyone in the blast, each at a location of their own.
