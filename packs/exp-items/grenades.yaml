# EXP's catalogue of grenades. Each is thrown 2 m for each point of PSTR, which is a thrown weapon's default range.
type: weapon
folder: Grenades
credit: exp
defaults: { kind: thrown, ammo: 1 }
items:
  - name: Big Bertha grenade
    icon: bright-explosion
    damage: 12d12
    radius: 16
    area: true
    reloadsFrom: Spare grenade (Big Bertha)
    effects: [{ save: agility, condition: prone }]
    description: >
      Whoever fails an agility save is knocked flat as well. The GM sees to the stunning, out to 24 m, and to those who
      topple outside the blast, out to 32 m.
  - name: Chemical explosive grenade
    icon: grenade
    damage: 8d8
    radius: 8
    area: true
    reloadsFrom: Spare grenade (chemical explosive)
    description: A plain bang, big enough to fill a hall.
  - name: Corrosive grenade
    icon: acid-blob
    damage: 5d8
    radius: 6
    area: true
    reloadsFrom: Spare grenade (corrosive)
    description: Flesh is burnt once. The GM deals a further 2d10 to robots and gear in each of 1d8 units, unless they are rinsed.
  - name: Cryoblast grenade
    icon: ice-bomb
    damage: 3d10
    radius: 16
    area: true
    reloadsFrom: Spare grenade (cryoblast)
    description: >
      Sudden winter. The GM rolls whether each medium or smaller target is iced in, at one chance in a hundred for each
      point of damage.
  - name: Energy drain grenade
    icon: battery-0
    damage: 1d4
    radius: 6
    area: true
    reloadsFrom: Spare grenade (energy drain)
    description: The GM empties every battery within 20 m, and raises the damage to a d4 for each.
  - name: Energy grenade
    icon: laser-burst
    damage: 12d4
    radius: 15
    area: true
    reloadsFrom: Spare grenade (energy)
    description: >
      In the open it fills a square of 30 m, for which this radius stands. Indoors the GM pours that much floor space
      down the corridors and round the corners.
  - name: Exploding pin grenade
    icon: spiky-explosion
    damage: 3d6
    radius: 8
    area: true
    reloadsFrom: Spare grenade (exploding pin)
    description: >
      Each pin that sticks does 1d6, and this is three of them. The GM may roll the pins by size: 1d3 for tiny, 1d4 for
      small, 1d6 for medium, 2d6 for large and 3d6 for gigantic.
  - name: Fragmentation grenade
    icon: grenade
    damage: 5d10
    radius: 2
    area: true
    reloadsFrom: Spare grenade (fragmentation)
    description: Deadly to whoever stands beside it, and to nobody else.
  - name: Fusion grenade
    icon: mushroom-cloud
    damage: 10d12
    radius: 20
    area: true
    reloadsFrom: Spare grenade (fusion)
    description: >
      No arm throws it far enough. The GM sees to the rest, by the damage: that many chances in a hundred of fire within
      30 m, half as many of blindness within 40 m, and radiation of a tenth that intensity within 60 m.
  - name: Gas grenade
    icon: poison-gas
    radius: 26
    area: true
    reloadsFrom: Spare grenade (gas)
    effects: [{ save: body, intensity: 4d6, condition: stunned, seconds: 1d20x3600 }]
    description: >
      This one paralyses for 1d20 hours on a failed body save. The intensity is rolled for each target, where EXP rolls it
      once. Other gases, and the 1d8 units for which the cloud hangs, are left to the GM.
  - name: Gravruptor grenade
    icon: gravitation
    damage: 3d12
    radius: 50
    area: true
    reloadsFrom: Spare grenade (gravruptor)
    effects: [{ condition: prone }]
    description: >
      It presses everyone to the ground with 1d6 gravities of 1d12 each, and this is three of them. The GM may roll
      them, and one time in four turns them upward, for 1d6 each.
  - name: Magnetic disruptor grenade
    icon: magnet-blast
    damage: 1d4
    radius: 24
    area: true
    reloadsFrom: Spare grenade (magnetic disruptor)
    description: >
      Everything loose flies inward. This is the damage at the rim. The GM raises it by a d4 for each 2 m nearer, to
      12d4, and says what is torn from whose hands.
  - name: Mini grenade
    icon: cluster-bomb
    damage: 3d6
    ammo: 3
    rate: 3
    reloadsFrom: Spare grenade (mini)
    description: >
      A handful of three, each of which hurts only what it hits. The GM halves the range, sets the AR by the target's
      size, and gives an unskilled thrower of several −100, −200 and −300.
  - name: Molecular disruptor grenade
    icon: disintegrate
    damage: 8d8
    radius: 4
    area: true
    reloadsFrom: Spare grenade (molecular disruptor)
    description: >
      This is its usual size. One time in five it is larger, and the GM removes everything within 2 to 6 m of it outright.
  - name: Multiple explosive grenade
    icon: cluster-bomb
    damage: 4d10
    radius: 10
    area: true
    reloadsFrom: Spare grenade (multiple explosive)
    description: >
      This is the first blast of its usual pattern. The GM then hops it up to 10 m, and within three units it goes off
      again for 3d10 within 6 m.
  - name: Napalm grenade
    icon: fire-bomb
    damage: 6d10
    area: true
    reloadsFrom: Spare grenade (napalm)
    effects: [{ condition: burning, seconds: 2d4x2 }]
    description: >
      Target everyone in a strip of 4 m by 16 m. Those hit burn for 2d4 units. Burning does 1d6 a unit, and the GM may
      raise that to EXP's 2d12.
  - name: Pin grenade
    icon: spiky-explosion
    damage: 3d10
    radius: 2
    area: true
    reloadsFrom: Spare grenade (pin)
    effects: [{ save: body, intensity: 3d6+3, condition: stunned, seconds: 1d20x3600 }]
    description: >
      Each pin does 1d10 and adds 1 to the intensity, and this is three of them. A failed body save paralyses for 1d20
      hours. The GM quarters the range, and may roll the pins or choose another toxin.
  - name: Pyrotechnic grenade
    icon: flash-grenade
    radius: 10
    area: true
    reloadsFrom: Spare grenade (pyrotechnic)
    description: >
      It does no damage. The GM chooses smoke for 1d10 minutes, or a body save against 2d8 to escape 1d10 units of
      blindness or 1d10 minutes of deafness.
  - name: Radiation grenade
    icon: radioactive
    damage: 3d8
    radius: 24
    area: true
    reloadsFrom: Spare grenade (radiation)
    description: >
      It makes no sound. The GM follows it with radiation as intense as the damage, which lingers for as many days.
  - name: Skylighter grenade
    icon: heavy-rain
    damage: 4d10
    radius: 40
    area: true
    reloadsFrom: Spare grenade (skylighter)
    description: >
      It brings down sharp hail on a square of 80 m, for which this radius stands. The GM holds the damage back a few
      units, and allows none without an open sky.
  - name: Torc grenade
    icon: shield-impact
    damage: 12d12
    area: true
    reloadsFrom: Spare grenade (torc)
    description: Target only those inside a force field within 24 m of it. The GM switches their fields off.
