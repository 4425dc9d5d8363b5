# EXP's ready personas. AR, attack bonuses and move are overrides that hold the printed figures, with 2 m to a hex.
# A level is given where the printed one is not what the experience earns. A robot has no printed MSTR.
type: persona
credit: exp
fighters:
  - name: Amoebi Loquacius
    icon: slime
    side: referee
    family: alien
    size: large
    experience: 1642
    attributes: { awe: 13, cha: 10, con: 18, dex: 10, int: 23, mstr: 7, pstr: 15 }
    hps: 96
    ar: 750
    meleeBonus: 150
    thrownBonus: 230
    poweredBonus: 100
    move: 6
    notes: A great floating jelly that can talk to anyone, in two dozen tongues.
    items: [{ name: Natural attack, damage: 3d10 }]
  - name: Equus Tarantulus
    icon: long-legged-spider
    side: referee
    family: alien
    size: large
    experience: 1642
    attributes: { awe: 14, cha: 11, con: 20, dex: 15, int: 9, mstr: 19, pstr: 11 }
    hps: 134
    ar: 643
    meleeBonus: 100
    thrownBonus: 0
    poweredBonus: 0
    move: 22
    notes: Half a tonne of spider with the head of a mule and a thirst for fuel. It swims 8 m a unit.
    items: [{ name: Natural attack, damage: 3d10 }]
  - name: Fernis Tarantula
    icon: hanging-spider
    side: referee
    family: alien
    size: tiny
    experience: 1642
    attributes: { awe: 14, cha: 10, con: 3, dex: 3, int: 7, mstr: 7, pstr: 5 }
    hps: 7
    ar: 586
    meleeBonus: 50
    thrownBonus: 0
    poweredBonus: 0
    move: 4
    notes: A spider small enough to pocket, with fronds for a face. It flies or swims 2 m a unit.
    items: [{ name: Natural attack, damage: 1d4 }]
  - name: Leporidae Rexii
    icon: rabbit
    side: referee
    family: alien
    size: medium
    experience: 1642
    attributes: { awe: 5, cha: 16, con: 15, dex: 7, int: 16, mstr: 11, pstr: 23 }
    hps: 74
    ar: 732
    meleeBonus: 230
    thrownBonus: 0
    poweredBonus: 0
    move: 16
    notes: Part rabbit and part hen, with the jaws of a tyrant lizard. It swims 6 m a unit.
    items: [{ name: Natural attack, damage: 3d12 }]
  - name: Possus Planarius
    icon: manta-ray
    side: referee
    family: alien
    size: small
    experience: 1642
    attributes: { awe: 10, cha: 13, con: 19, dex: 10, int: 16, mstr: 9, pstr: 13 }
    hps: 68
    ar: 584
    meleeBonus: 130
    thrownBonus: 0
    poweredBonus: 0
    move: 6
    notes: >
      A little ray with a possum's face, which swims 10 m a unit. The GM crumbles 10 kg of any metal that it touches.
    items: [{ name: Natural attack, damage: 1d10 }]
  - name: Pterosus Dafii
    icon: cricket
    side: referee
    family: alien
    size: small
    experience: 1642
    attributes: { awe: 10, cha: 12, con: 7, dex: 5, int: 3, mstr: 24, pstr: 3 }
    hps: 24
    ar: 726
    meleeBonus: 30
    thrownBonus: 0
    poweredBonus: 0
    move: 6
    notes: >
      A grasshopper with a bill. It flies 6 m a unit and swims 2 m. The GM sees to its trick of halting time for 24
      units.
    items: [{ name: Natural attack, damage: 1d8, rate: 2 }]
  - name: Triceri Rexii
    icon: triceratops-head
    side: referee
    family: alien
    size: large
    experience: 1642
    attributes: { awe: 12, cha: 10, con: 15, dex: 10, int: 10, mstr: 16, pstr: 15 }
    hps: 87
    ar: 607
    meleeBonus: 150
    thrownBonus: 0
    poweredBonus: 0
    move: 16
    notes: A heavy reptile that runs on a cat's legs. It swims 6 m a unit.
    items: [{ name: Natural attack, damage: 3d10, rate: 2 }]
  - name: Tubius Dumbus
    icon: sea-serpent
    side: referee
    family: alien
    size: gigantic
    experience: 1642
    attributes: { awe: 13, cha: 11, con: 10, dex: 16, int: 2, mstr: 4, pstr: 18 }
    hps: 86
    ar: 852
    meleeBonus: 180
    thrownBonus: 0
    poweredBonus: 0
    move: 16
    notes: An enormous plated serpent with a jointed snout, as quick in water as on land.
    items: [{ name: Natural attack, damage: 4d10 }]
  - name: Gilgamesh Vene
    icon: fish-monster
    side: referee
    unique: true
    class: nothing
    experience: 500000
    attributes: { awe: 8, cha: 6, con: 10, dex: 11, int: 12, mstr: 13, pstr: 9 }
    hps: 21
    ar: 566
    meleeBonus: 191
    thrownBonus: 186
    poweredBonus: 242
    move: 8
    notes: >
      An aquarian who has gone far in bookkeeping, and swims as fast as walking. The powered armour is left to the GM.
    items:
      - name: Variable lazer pistol
        damage: 3d10
        range: 360
        ammo: 20
        modes: []
        description: A far better make than the usual. Its 4d8 and 4d10 settings, and its stun at intensity 2d8, are left to the GM.
      - { name: Battery, quantity: 1 }
  - name: Sandy Hed
    icon: eagle-head
    side: referee
    unique: true
    class: spie
    experience: 10000
    attributes: { awe: 18, cha: 17, con: 14, dex: 18, int: 14, mstr: 8, pstr: 14 }
    hps: 43
    ar: 686
    meleeBonus: 204
    thrownBonus: 182
    poweredBonus: 242
    move: 16
    notes: An avarian spie who carries a live current. The powered armour is left to the GM.
    items:
      - name: Variable lazer pistol
        damage: 3d10
        range: 360
        ammo: 20
        modes: []
        description: A far better make than the usual. Its 4d8 and 4d10 settings, and its stun at intensity 2d8, are left to the GM.
      - name: Electric shock
        like: Natural attack
        kind: powered
        damage: 1d10+9
        range: 16
        description: The mutant's own current. The GM allows it every other unit, and sees to any stunning.
      - { name: Battery, quantity: 1 }
  - name: Bertrand Byrde
    icon: sitting-dog
    side: referee
    unique: true
    class: biologist
    experience: 4242
    attributes: { awe: 18, cha: 14, con: 12, dex: 13, int: 14, mstr: 14, pstr: 3 }
    hps: 46
    ar: 572
    meleeBonus: 105
    thrownBonus: 93
    poweredBonus: 202
    move: 10
    notes: An elderly poodle and biologist, whose luggage holds a bomb fit to level a town.
    items: [Fist, { name: Land scraper, slot: inventory }, { name: Spare land scraper, quantity: 0 }]
  - name: Stigeria Wrenchwilli
    icon: wolf-head
    side: referee
    unique: true
    class: veterinarian
    experience: 800000
    level: 10
    attributes: { awe: 12, cha: 17, con: 15, dex: 15, int: 16, mstr: 8, pstr: 10 }
    hps: 53
    ar: 590
    meleeBonus: 168
    thrownBonus: 154
    poweredBonus: 239
    move: 12
    notes: A canine veterinarian at the top of the trade. The GM keeps count of a force field that soaks 125 points.
    items: [Temporal disrupter, { name: Battery, quantity: 1 }]
  - name: Billings Fische
    icon: deer-head
    side: referee
    unique: true
    class: mechanic
    experience: 21042
    level: 4
    attributes: { awe: 10, cha: 14, con: 10, dex: 7, int: 19, mstr: 14, pstr: 6 }
    hps: 32
    ar: 542
    meleeBonus: 137
    thrownBonus: 119
    poweredBonus: 171
    move: 6
    notes: A young moose who mends guns and robots, and owns neither.
    items: [Fist]
  - name: Virly Shortale
    icon: cat
    side: referee
    unique: true
    class: mercenary
    experience: 6000
    attributes: { awe: 11, cha: 9, con: 13, dex: 23, int: 15, mstr: 10, pstr: 9 }
    hps: 46
    ar: 638
    meleeBonus: 217
    thrownBonus: 234
    poweredBonus: 353
    move: 26
    notes: A tailless cat for hire. The GM sees to the smoke that she can give off.
    items:
      - { name: Full-auto lazer rifle, toHit: 50 }
      - name: Quills
        like: Natural attack
        kind: thrown
        damage: 1d8
        range: 24
        ammo: 11
        description: They fly from the mutant's chest. The GM says when they have grown back.
      - { name: Battery, quantity: 1 }
  - name: Halligareum P'Ara-Tusminorium
    icon: feline
    side: referee
    unique: true
    class: spie
    experience: 3250000
    level: 15
    attributes: { awe: 15, cha: 15, con: 15, dex: 22, int: 17, mstr: 7, pstr: 10 }
    hps: 49
    ar: 1026
    meleeBonus: 273
    thrownBonus: 271
    poweredBonus: 371
    move: 24
    notes: >
      A feline spie with fifteen levels of secrets. The AR includes fitted armour. The GM keeps count of a force field
      that soaks 125 points.
    items: [Slug thrower, Web aerosol, { name: Cartridge (slugs), quantity: 1 }, { name: Spare aerosol, quantity: 0 }]
  - name: Night Shadii
    icon: flower-twirl
    side: referee
    unique: true
    class: knite
    experience: 1500
    attributes: { awe: 8, cha: 7, con: 7, dex: 14, int: 8, mstr: 21, pstr: 9 }
    hps: 21
    ar: 542
    meleeBonus: 142
    thrownBonus: 142
    poweredBonus: 242
    move: 10
    notes: A century-old plant who has only just become a knite.
    items: [Lite sabre (shimmering)]
  - name: Clarissa Pinefirster
    icon: pine-tree
    side: referee
    unique: true
    class: nomad
    experience: 15000
    level: 4
    attributes: { awe: 13, cha: 11, con: 14, dex: 13, int: 13, mstr: 7, pstr: 12 }
    hps: 53
    ar: 578
    meleeBonus: 203
    thrownBonus: 206
    poweredBonus: 240
    move: 10
    notes: A walking plant who knows the way round dead cities.
    items: [Grapple whip, Diffusion aerosol, { name: Spare aerosol, quantity: 0 }]
  - name: Dr Fange Zervensays
    icon: elf-ear
    side: referee
    unique: true
    class: biologist
    experience: 7600
    attributes: { awe: 16, cha: 13, con: 13, dex: 13, int: 15, mstr: 7, pstr: 13 }
    hps: 41
    ar: 578
    meleeBonus: 156
    thrownBonus: 126
    poweredBonus: 226
    move: 10
    notes: >
      A biologist with five mutations, none of them a weapon. The GM keeps count of a force field that soaks 75
      points.
    items: [{ name: Full-auto lazer rifle, toHit: 50 }, { name: Battery, quantity: 1 }]
  - name: Jane Doe
    icon: person
    side: referee
    class: nothing
    experience: 42
    attributes: { awe: 6, cha: 6, con: 6, dex: 6, int: 6, mstr: 6, pstr: 6 }
    hps: 6
    ar: 442
    meleeBonus: 0
    thrownBonus: 0
    poweredBonus: 0
    move: 6
    notes: Any bystander. Drop as many on the map as the street needs.
    items: [Fist]
  - name: GI Jane
    icon: brodie-helmet
    side: referee
    class: mercenary
    experience: 42
    attributes: { awe: 9, cha: 9, con: 9, dex: 9, int: 9, mstr: 6, pstr: 9 }
    hps: 30
    ar: 625
    meleeBonus: 100
    thrownBonus: 100
    poweredBonus: 100
    move: 8
    notes: Any soldier. The record lists combat armour of AR 725, yet prints the AR given here.
    items:
      - { name: Lazer rifle (medium power), ammo: 15 }
      - { name: Gauss pistol, damage: 5d10 }
      - Fragmentation grenade
      - { name: Battery, quantity: 1 }
      - { name: Cartridge (gauss), quantity: 1 }
      - { name: Spare grenade (fragmentation), quantity: 0 }
  - name: Koko Mbali
    icon: gorilla
    side: referee
    unique: true
    class: veterinarian
    experience: 8000
    level: 3
    attributes: { awe: 12, cha: 17, con: 13, dex: 6, int: 12, mstr: 4, pstr: 12 }
    hps: 31
    ar: 625
    meleeBonus: 126
    thrownBonus: 90
    poweredBonus: 118
    move: 6
    notes: A gorilla who sets bones and carries no weapon.
    items: [Fist]
  - name: Deanna Mlcarlovich
    icon: swordwoman
    side: referee
    unique: true
    class: knite
    experience: 142042
    level: 6
    attributes: { awe: 9, cha: 12, con: 9, dex: 16, int: 12, mstr: 22, pstr: 9 }
    hps: 41
    ar: 725
    meleeBonus: 239
    thrownBonus: 213
    poweredBonus: 340
    move: 12
    notes: A knite with two blades. The GM sees to her knite powers, and to a field that drains all HPS within 4 m.
    items:
      - Lite sabre (solid)
      - Inertia scimitar
      - Fragmentation grenade
      - { name: Battery, quantity: 1 }
      - { name: Spare grenade (fragmentation), quantity: 0 }
  - name: Iliana Rambov
    icon: hooded-assassin
    side: referee
    unique: true
    class: knite
    experience: 142042
    attributes: { awe: 7, cha: 14, con: 20, dex: 15, int: 14, mstr: 19, pstr: 13 }
    hps: 70
    ar: 725
    meleeBonus: 270
    thrownBonus: 228
    poweredBonus: 351
    move: 12
    notes: >
      A knite gone bad, in combat armour. The GM sees to her knite powers, and to a full recovery that she does not
      know she can make.
    items:
      - Lite sabre (solid)
      - name: Variable lazer pistol
        damage: 3d10
        range: 360
        ammo: 20
        modes: []
        description: A far better make than the usual. Its 4d8 and 4d10 settings, and its stun at intensity 2d8, are left to the GM.
      - Grapple whip
      - name: Pin grenade
        radius: 8
        effects: [{ save: body, intensity: 3d6, condition: stunned, seconds: 1d4x3600 }]
        description: Each pin does 1d10, and this is three of them. A failed body save lays the target out for 1d4 hours.
      - { name: Battery, quantity: 1 }
      - { name: Spare grenade (pin), quantity: 0 }
  - name: Horace Punko
    icon: lizardman
    side: referee
    unique: true
    class: nothing
    experience: 20000
    attributes: { awe: 21, cha: 14, con: 10, dex: 6, int: 13, mstr: 15, pstr: 14 }
    hps: 23
    ar: 536
    meleeBonus: 199
    thrownBonus: 159
    poweredBonus: 184
    move: 6
    notes: A reptile who bakes, does sums and happens to own a terrible sword.
    items: [Inertia scimitar, { name: Battery, quantity: 1 }]
  - name: Shawna Cassetey
    icon: rat
    side: referee
    unique: true
    class: mechanic
    experience: 2200000
    level: 13
    attributes: { awe: 17, cha: 19, con: 15, dex: 12, int: 21, mstr: 16, pstr: 15 }
    hps: 51
    ar: 572
    meleeBonus: 252
    thrownBonus: 276
    poweredBonus: 326
    move: 10
    notes: An old rodent who can mend nearly anything. The GM halves crushing damage for her padded suit.
    items:
      - { name: Gauss pistol, damage: 5d10 }
      - Corrosive grenade
      - { name: Cartridge (gauss), quantity: 1 }
      - { name: Spare grenade (corrosive), quantity: 0 }
  - name: Solaris Polar
    icon: polar-bear
    side: referee
    unique: true
    class: mercenary
    experience: 100042
    attributes: { awe: 10, cha: 13, con: 10, dex: 13, int: 11, mstr: 10, pstr: 22 }
    hps: 67
    ar: 578
    meleeBonus: 297
    thrownBonus: 261
    poweredBonus: 323
    move: 10
    notes: >
      A white bear with many campaigns behind. The powered armour, and a can of foam that sets hard, are left to the
      GM.
    items: [{ name: Full-auto lazer rifle, toHit: 50 }, Inertia scimitar, { name: Battery, quantity: 1 }]
  - name: Cola Combatant
    icon: vending-machine
    side: referee
    family: robot
    experience: 2642
    attributes: { awe: 15, cha: 11, con: 23, dex: 15, int: 17, mstr: 0, pstr: 20 }
    hps: 460
    ar: 950
    meleeBonus: 175
    thrownBonus: 160
    poweredBonus: 160
    move: 24
    notes: >
      A hovering war machine that is often taken for a drinks cabinet. The GM sees to a defence that deals 3d6 as pain
      or as damage.
    items:
      - name: Variable lazer pistol
        damage: 3d10
        range: 360
        ammo: 20
        modes: []
        description: A far better make than the usual. Its 4d8 and 4d10 settings, and its stun at intensity 2d8, are left to the GM.
      - Morning star
      - name: Arrows
        like: Bow
        hand: right
        range: 40
        description: Launched from a slot in the casing.
      - { name: Robot ram, damage: 1d6+1d4 }
      - { name: Battery, quantity: 1 }
  - name: QT1
    icon: vintage-robot
    side: referee
    family: robot
    experience: 2642
    attributes: { awe: 11, cha: 15, con: 13, dex: 2, int: 24, mstr: 0, pstr: 12 }
    hps: 39
    ar: 700
    meleeBonus: 70
    thrownBonus: 76
    poweredBonus: 130
    move: 4
    notes: A small robot built to think. It flies as slowly as it travels on the ground.
    items: [{ name: Robot ram, damage: 2d4 }]
  - name: Upp17y
    icon: forklift
    side: referee
    family: robot
    experience: 2642
    attributes: { awe: 17, cha: 11, con: 11, dex: 8, int: 8, mstr: 0, pstr: 29 }
    hps: 110
    ar: 700
    meleeBonus: 135
    thrownBonus: 125
    poweredBonus: 80
    move: 12
    notes: A robot built to raise heavy loads.
    items: [{ name: Robot ram, damage: 2d4 }]
  - name: F1x1ty
    icon: robot-helmet
    side: referee
    family: robot
    experience: 12000
    attributes: { awe: 13, cha: 12, con: 11, dex: 17, int: 12, mstr: 0, pstr: 7 }
    hps: 33
    ar: 700
    meleeBonus: 120
    thrownBonus: 150
    poweredBonus: 145
    move: 28
    notes: A tiny robot mechanic for starship drives. It flies as fast as it runs.
    items: [{ name: Dagger, damage: 1d4 }, { name: Robot ram, damage: 2d4 }]
  - name: Clever Phil
    icon: robot-antennas
    side: referee
    family: robot
    experience: 2642
    attributes: { awe: 11, cha: 15, con: 8, dex: 5, int: 22, mstr: 0, pstr: 7 }
    hps: 24
    ar: 700
    meleeBonus: 60
    thrownBonus: 165
    poweredBonus: 135
    move: 8
    notes: A robot built for company. The GM keeps count of a force field that soaks 50 points of impact.
    items: [{ name: Robot ram, damage: 2d6 }]
  - name: J03
    icon: delivery-drone
    side: referee
    family: robot
    experience: 2642
    attributes: { awe: 10, cha: 13, con: 11, dex: 24, int: 23, mstr: 0, pstr: 3 }
    hps: 39
    ar: 700
    meleeBonus: 70
    thrownBonus: 240
    poweredBonus: 230
    move: 56
    notes: A robot pilot. It has no move on the ground, so the one given is its flight.
    items:
      - { name: Robot ram, damage: 2d8 }
      - name: Hot coffee jet
        like: Natural attack
        kind: thrown
        damage: 1d8
        range: 16
        description: Meant for the passengers.
  - name: D0k
    icon: medical-drip
    side: referee
    family: robot
    experience: 120000
    attributes: { awe: 17, cha: 8, con: 8, dex: 17, int: 19, mstr: 0, pstr: 1 }
    hps: 16
    ar: 700
    meleeBonus: 90
    thrownBonus: 190
    poweredBonus: 180
    move: 28
    notes: A tiny robot veterinarian that is good at hiding indoors.
    items: [{ name: Robot ram, damage: 2d4 }]
