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
    description: A set of three.
  - name: Hunting crossbow
    icon: crossbow
    damage: 2d6+1
    hand: both
    ammo: 1
    pv: 5
    reloadsFrom: Crossbow bolts
    description: One quiet shot, which goes deep one time in four.
  - name: Pocket pistol
    icon: walther-ppk
    damage: 2d4+1
    ammo: 7
    pv: 3
    reloadsFrom: Pistol magazine
    description: Small rounds, which go deep 15 times in a hundred.
  - name: Service pistol
    icon: glock
    damage: 2d8
    ammo: 15
    reloadsFrom: Pistol magazine
    description: The common sidearm. One hit in five goes deep.
  - name: Heavy revolver
    icon: revolver
    damage: 3d8
    toHit: -1
    ammo: 6
    pv: 6
    reloadsFrom: Speedloader
    description: It kicks hard, and three hits in ten go deep.
  - name: Submachine gun
    icon: mp5
    damage: 2d8
    toHit: -2
    hand: both
    ammo: 30
    rate: 3
    reloadsFrom: Long magazine
    description: Up to three attacks in one action, each rolled alone.
  - name: Pump shotgun
    icon: sawed-off-shotgun
    damage: 3d8+2
    toHit: 1
    hand: both
    ammo: 5
    pv: 2
    reloadsFrom: Shotgun shells
    description: Much damage, but only one hit in ten goes deep.
  - name: Marksman's rifle
    icon: lee-enfield
    damage: 3d10
    toHit: 2
    hand: both
    ammo: 5
    pv: 9
    reloadsFrom: Rifle clip
    description: Nearly half of its hits go deep.
  - name: Shock prod
    icon: lightning-arc
    kind: melee
    damage: 2d6
    ammo: 8
    reloadsFrom: Battery
    description: Each thrust spends a charge, hit or miss.
  - name: Grenade
    icon: grenade
    damage: 4d8
    ammo: 1
    pv: 5
    area: true
    reloadsFrom: Spare grenade
    description: One damage roll for everyone in the blast, each at a location of their own.
