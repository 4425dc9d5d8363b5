type: weapon
folder: Weapons
credit: own
items:
  - { name: Knuckleduster, icon: brass-knuckles, damage: "+2", toHit: 5, modes: [{ name: Haymaker, toHit: -10, times: 2, actions: 2 }], description: Fits in a pocket and ends an argument. A haymaker takes two turns and doubles the damage. }
  - { name: Cosh, icon: baton, damage: "+3", description: Lead shot sewn into leather. }
  - { name: Knife, icon: bowie-knife, damage: "+4", description: A hand's length of steel that is easy to hide. }
  - { name: Whip, icon: whip, damage: "+1", toHit: 10, range: 4, description: It is hard to miss with and harder to kill with. }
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
    range: 8
    decay: 100
    description: A set of three.
  - name: Dynamite
    icon: dynamite
    kind: powered
    damage: 4d8
    toHit: -10
    ammo: 1
    reloadsFrom: Spare dynamite
    area: true
    range: 20
    decay: 100
    radius: 4
    description: One damage roll for everyone in the blast. The thrower's strength adds nothing.
  - name: Derringer
    icon: pistol-gun
    kind: powered
    damage: 2d6
    toHit: -5
    ammo: 2
    pv: 3
    reloadsFrom: Pistol rounds
    range: 8
    decay: 60
    description: Two shots from a sleeve or a stocking.
  - name: Revolver
    icon: revolver
    kind: powered
    damage: 2d8+2
    ammo: 6
    reloadsFrom: Pistol rounds
    range: 24
    decay: 30
    description: Six shots, and it never jams.
  - name: Automatic pistol
    icon: luger
    kind: powered
    damage: 2d8
    ammo: 8
    reloadsFrom: Pistol rounds
    range: 24
    decay: 30
    modes: [{ name: Rapid fire, toHit: -20, rate: 2 }]
    description: Flat enough not to spoil a jacket. Rapid fire makes two wild attacks.
  - name: Drum gun
    icon: thompson-m1928
    kind: powered
    damage: 2d6+1
    toHit: -15
    hand: both
    ammo: 30
    rate: 3
    reloadsFrom: Drum magazine
    range: 30
    decay: 30
    modes:
      - { name: Burst, toHit: 10, rate: 1, ammo: 5, rounds: 1d3 }
      - { name: Full auto, toHit: -10, rate: 5, ammo: 3, rounds: 1d3-1 }
    description: >
      Up to three attacks in one action, none of them well aimed. A burst is one attack that lands one to three bullets,
      and full auto is five that land up to two each.
  - name: Shotgun
    icon: sawed-off-shotgun
    kind: powered
    damage: 4d6
    toHit: 10
    hand: both
    ammo: 2
    pv: 2
    reloadsFrom: Shotgun shells
    range: 12
    decay: 60
    modes: [{ name: Both barrels, toHit: -10, ammo: 2, rounds: "2" }]
    description: Two barrels that forgive a shaking hand. Firing both rolls the damage twice.
  - name: Hunting rifle
    icon: winchester-rifle
    kind: powered
    damage: 3d8+2
    toHit: 5
    hand: both
    ammo: 5
    pv: 7
    reloadsFrom: Rifle rounds
    range: 150
    decay: 10
    description: Bought for a safari that never happened.
  - name: Ray gun
    icon: ray-gun
    kind: powered
    damage: 3d10
    ammo: 4
    pv: 8
    reloadsFrom: Radium battery
    range: 40
    decay: 50
    description: It hums and glows, and its inventor has not been seen since.
