# What EXP's published personas fight with, besides guns and grenades.
type: weapon
folder: Weapons of the published personas
credit: exp
items:
  - name: Natural attack
    icon: claw-slashes
    natural: true
    damage: 1d8
    description: Whatever an alien bites or batters with. Each kind has its own dice.
  - name: Robot ram
    icon: ram
    natural: true
    damage: 2d4
    description: >
      The robot drives into its target. The GM asks for its control roll first, and sees to damage for speed and to
      the robot itself.
  - name: Inertia scimitar
    icon: crescent-blade
    damage: 3d8+10
    ammo: 10
    reloadsFrom: Battery
    description: Light to swing, and heavy as it lands. Each swing spends a charge; the GM may give one back for a miss.
  - name: Lite sabre
    icon: light-sabers
    description: A blade with no metal in it.
    variants:
      shimmering: { damage: 4d6 }
      solid: { damage: 6d6 }
  - name: Grapple whip
    icon: whip
    kind: thrown
    damage: 1d4+1
    range: 2
    effects: [{ condition: held }]
    description: It winds itself round whatever it hits. The GM sees to its squeezing, and clears the hold when it is cut.
  - name: Temporal disrupter
    icon: time-trap
    kind: powered
    damage: 3d12
    range: 40
    decay: 100
    hand: both
    ammo: 10
    reloadsFrom: Battery
    description: The GM adds a year to the target's age for each point of damage.
  - name: Diffusion aerosol
    icon: spray
    kind: powered
    damage: 12d8
    range: 20
    radius: 14
    area: true
    ammo: 1
    reloadsFrom: Spare aerosol
    description: A mist that kills and leaves no mark.
  - name: Web aerosol
    icon: cobweb
    kind: powered
    range: 24
    area: true
    ammo: 1
    reloadsFrom: Spare aerosol
    effects: [{ condition: held, seconds: 2d8x60 }]
    description: Target everyone in a strip 2 m wide. Those hit are glued in place for 2d8 minutes.
  - name: Land scraper
    icon: laser-burst
    kind: powered
    damage: 12d4x10
    radius: 300
    area: true
    ammo: 1
    reloadsFrom: Spare land scraper
    description: A bomb that scours the ground for 300 m around. It is set and left, so the GM says when and where it goes off.
