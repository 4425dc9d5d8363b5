type: weapon
folder: Weapons
credit: own
items:
  - { name: Knuckleduster, icon: brass-knuckles, damage: "+2", toHit: 5, description: Fits in a pocket and ends an argument. }
  - { name: Cosh, icon: baton, damage: "+3", description: Lead shot sewn into leather. }
  - { name: Knife, icon: bowie-knife, damage: "+4", description: A hand's length of steel that is easy to hide. }
  - { name: Whip, icon: whip, damage: "+1", toHit: 10, description: It is hard to miss with and harder to kill with. }
  - { name: Sword cane, icon: stiletto, damage: "+5", toHit: 5, description: A thin blade inside a walking stick. }
  - { name: Machete, icon: machete, damage: "+6", description: Made for vines and sugar cane. }
  - { name: Sabre, icon: crossed-sabres, damage: "+7", description: A cavalry sword that has outlived its horse. }
  - { name: Fire axe, icon: fire-axe, damage: "+10", toHit: -10, hand: both, description: Slow to swing and hard to survive. }

  - name: Throwing knife
    icon: thrown-knife
    kind: thrown
    damage: "+2"
    ammo: 3
    reloadsFrom: Spare throwing knives
    description: A set of three.
  - name: Dynamite
    icon: dynamite
    kind: powered
    damage: 4d8
    toHit: -10
    ammo: 1
    reloadsFrom: Spare dynamite
    area: true
    description: One damage roll for everyone in the blast. The thrower's strength adds nothing.
  - name: Derringer
    icon: pistol-gun
    kind: powered
    damage: 2d6
    toHit: -5
    ammo: 2
    pv: 3
    reloadsFrom: Pistol rounds
    description: Two shots from a sleeve or a stocking.
  - name: Revolver
    icon: revolver
    kind: powered
    damage: 2d8+2
    ammo: 6
    reloadsFrom: Pistol rounds
    description: Six shots, and it never jams.
  - name: Automatic pistol
    icon: luger
    kind: powered
    damage: 2d8
    ammo: 8
    reloadsFrom: Pistol rounds
    description: Flat enough not to spoil a jacket.
  - name: Drum gun
    icon: thompson-m1928
    kind: powered
    damage: 2d6+1
    toHit: -15
    hand: both
    ammo: 30
    rate: 3
    reloadsFrom: Drum magazine
    description: Up to three attacks in one action, none of them well aimed.
  - name: Shotgun
    icon: sawed-off-shotgun
    kind: powered
    damage: 4d6
    toHit: 10
    hand: both
    ammo: 2
    pv: 2
    reloadsFrom: Shotgun shells
    description: Two barrels that forgive a shaking hand.
  - name: Hunting rifle
    icon: winchester-rifle
    kind: powered
    damage: 3d8+2
    toHit: 5
    hand: both
    ammo: 5
    pv: 7
    reloadsFrom: Rifle rounds
    description: Bought for a safari that never happened.
  - name: Ray gun
    icon: ray-gun
    kind: powered
    damage: 3d10
    ammo: 4
    pv: 8
    reloadsFrom: Radium battery
    description: It hums and glows, and its inventor has not been seen since.
