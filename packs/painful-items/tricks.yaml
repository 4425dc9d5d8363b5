# Weapons that do more than damage. A character saves on d20 at the intensity less 11.
type: weapon
folder: Weapons
credit: own
items:
  - name: Bare fists
    icon: fist
    natural: true
    damage: 1d4
    modes: [{ name: Power punch, times: 2, actions: 2 }]
    description: A power punch takes two attacks and doubles the damage.
  - name: Poisoned stiletto
    icon: dripping-knife
    damage: 1d4
    critical: 19
    effects: [{ save: body, intensity: "25", needsDamage: true, harm: 2d6 }]
    description: It doubles its damage on a 19 too. If it gets past armour, a failed body save costs a further 2d6.
  - name: Casting net
    icon: fishing-net
    kind: powered
    pv: 0
    range: 6
    hand: both
    ammo: 1
    reloadsFrom: Spare net
    effects: [{ save: agility, intensity: "25", condition: held, seconds: "15" }]
    description: >
      A failed agility save holds the target for a melee. It counts as powered, so that the thrower's strength does no
      damage.
  - name: Stun gun
    icon: lightning-arc
    kind: powered
    damage: "1"
    pv: 0
    range: 8
    ammo: 2
    reloadsFrom: Battery
    effects: [{ save: body, intensity: "25", condition: stunned, seconds: "15" }]
    description: Two barbs on wires 8 m long. A failed body save stuns for a melee.
  - name: Assault rifle
    icon: ak47
    kind: powered
    damage: 3d6+1
    pv: 7
    range: 200
    decay: 10
    hand: both
    ammo: 30
    reloadsFrom: Long magazine
    modes:
      - { name: Short burst, toHit: 1, times: 2, ammo: 6 }
      - { name: Full auto, toHit: -3, rate: 3, ammo: 5, rounds: 1d3, actions: 2 }
    description: >
      A short burst spends six rounds and doubles the damage. Full auto takes two attacks and strikes three times, each
      spending five rounds and landing one to three.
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
    description: Anyone splashed who fails an agility save burns for up to eight seconds.
  - name: Flash grenade
    icon: flash-grenade
    kind: powered
    range: 24
    decay: 100
    radius: 5
    area: true
    ammo: 1
    reloadsFrom: Spare flash grenade
    effects: [{ save: wits, intensity: "24", condition: stunned, seconds: "15" }]
    description: It does no damage. Anyone caught who fails a wits save is stunned for a melee.
