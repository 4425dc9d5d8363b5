# The rest of EXP's catalogue of guns, at medium power. Its hexes are 2 m, and its units 2 seconds.
# A gun with no decay cannot fire past its range.
type: weapon
folder: Weapons, type C (powered)
credit: exp
defaults: { kind: powered, reloadsFrom: Battery }
items:
  - name: Aerosol pistol
    icon: spray
    toHit: -150
    ammo: 3
    reloadsFrom: Spare aerosol
    description: >
      It has no damage of its own, and sprays a canister twice as far. The GM types in the damage, range and radius
      for the canister that is fitted.
  - name: Aerosol rifle
    icon: spray
    toHit: -50
    hand: both
    ammo: 5
    reloadsFrom: Spare aerosol
    description: >
      It has no damage of its own, and sprays a canister three times as far. The GM types in the damage, range and
      radius for the canister that is fitted.
  - name: Antimat pistol
    icon: implosion
    damage: 5d10+20
    toHit: -30
    range: 180
    decay: 100
    radius: 20
    area: true
    ammo: 1
    reloadsFrom: Cartridge (antimatter)
    description: >
      Aim it well away from yourself. The GM decides which 50 kg vanish where it lands, and sets aside any cover,
      which EXP does not allow against it.
  - name: Antimat rifle
    icon: implosion
    damage: 5d10+20
    range: 300
    decay: 95
    radius: 50
    area: true
    hand: both
    ammo: 2
    reloadsFrom: Cartridge (antimatter)
    description: >
      One shot clears a village green. The GM decides which 100 kg vanish where it lands, and sets aside any cover,
      which EXP does not allow against it.
  - name: Beegun
    icon: bee
    range: 300
    decay: 100
    ammo: 1
    reloadsFrom: Cartridge (bee)
    effects: [{ save: body, intensity: 1d6+18, harm: "1000" }]
    description: >
      The round is alive and furious. A failed body save is death, dealt as 1000 harm. The GM sees to the two units of
      warming up, and to the 1d4 days of coma for a target who saves.
  - name: Cryogun
    icon: ice-bolt
    damage: 4d6
    range: 30
    area: true
    ammo: 10
    description: >
      Target everyone in a strip 4 m wide, and one damage roll serves for all. The GM rolls whether each is iced in
      for 6d10 units, at one chance in a hundred for each point of damage.
  - name: Death ray pistol
    icon: death-zone
    damage: 2d8
    toHit: -125
    range: 80
    decay: 99
    ammo: 5
    effects: [{ save: body, intensity: 3d8, harm: "1000" }]
    description: The burn is the least of it. A failed body save is death, dealt as 1000 harm.
  - name: Derringer
    icon: pistol-gun
    damage: 2d8
    toHit: -125
    range: 80
    decay: 99
    ammo: 5
    reloadsFrom: Pistol ammunition
    description: Easy to hide and hard to aim. The GM gives +20 on a roll to keep it out of sight.
  - name: Disintegration gun
    icon: disintegrate
    damage: 8d8
    range: 200
    decay: 115
    hand: both
    ammo: 5
    description: >
      After a hit the GM rolls d100 for kilograms, and d100 again. If the second is at least the first, that much of the
      target is dust, for a further 1d20 damage a kilogram.
  - name: Electron pistol
    icon: lightning-arc
    damage: 3d6
    range: 200
    decay: 60
    ammo: 10
    description: A force field is no shelter from it. The GM takes the damage off the field as well.
  - name: Electron rifle
    icon: lightning-arc
    damage: 4d10
    toHit: 50
    range: 340
    decay: 60
    hand: both
    ammo: 15
    rate: 2
    description: Two beams a unit, straight through a force field. The GM takes the damage off the field as well.
  - name: Fission pistol
    icon: heat-haze
    damage: 5d10
    range: 180
    decay: 60
    ammo: 10
    rate: 2
    description: It boils the hydrogen in its path, under water too. The GM says where there is none to boil.
  - name: Fission rifle
    icon: heat-haze
    damage: 6d12
    toHit: 50
    range: 220
    decay: 70
    hand: both
    ammo: 15
    rate: 3
    description: Three scalding waves a unit, in air or water. The GM says where it lacks the hydrogen to work.
  - name: Full-auto lazer pistol
    icon: ray-gun
    damage: 2d10
    toHit: 30
    range: 160
    decay: 60
    ammo: 30
    rate: 3
    modes: &fullAuto [{ name: Full auto, rate: 5, ammo: 3, rounds: 1d4-1 }]
    description: Up to three aimed shots a unit. On full auto it makes five attacks, and each hit lands 0 to 3 bolts.
  - name: Full-auto lazer rifle
    icon: laser-blast
    damage: 3d10
    toHit: 70
    range: 240
    decay: 60
    hand: both
    ammo: 45
    rate: 3
    modes: *fullAuto
    description: Up to three aimed shots a unit. On full auto it makes five attacks, and each hit lands 0 to 3 bolts.
  - name: Full-auto pistol
    icon: uzi
    damage: 2d8
    range: 120
    decay: 70
    ammo: 15
    rate: 2
    reloadsFrom: Pistol ammunition
    modes: *fullAuto
    description: Up to two aimed shots a unit. Full auto empties it in five attacks, and each hit lands 0 to 3 bullets.
  - name: Full-auto rifle
    icon: ak47
    damage: 3d10
    toHit: 50
    range: 180
    decay: 44
    hand: both
    ammo: 45
    rate: 3
    reloadsFrom: Rifle ammunition
    modes: *fullAuto
    description: Up to three aimed shots a unit. On full auto it makes five attacks, and each hit lands 0 to 3 bullets.
  - name: Fusion pistol
    icon: fire-ray
    damage: 14d10
    toHit: -40
    range: 120
    decay: 85
    ammo: 3
    reloadsFrom: Cartridge (fusion)
    description: >
      These figures are for a medium target, with the shielding on. The GM sees to the rest: 6d10 to anyone within 2 m
      of the shot's path; 12d10 in all to a large target, 10d10 to a gigantic one and death to a small or tiny one; and,
      with the shielding off, five shots that each cost the firer 3d10.
  - name: Fusion rifle
    icon: fire-ray
    damage: 18d10
    toHit: -25
    range: 180
    decay: 60
    hand: both
    ammo: 3
    reloadsFrom: Cartridge (fusion)
    description: >
      These figures are for a large target, with the shielding on. The GM sees to the rest: 8d10 to anyone within 4 m of
      the shot's path; 16d10 in all to a gigantic target and death to a medium or smaller one; and, with the shielding
      off, five shots that each cost the firer 6d10.
  - name: Gauss pistol
    icon: magnet
    damage: 3d10
    toHit: 100
    range: 200
    decay: 55
    ammo: 10
    rate: 2
    reloadsFrom: Cartridge (gauss)
    description: Magnets throw the slug, so it hardly stirs in the hand. Up to two attacks a unit.
  - name: Gauss rifle
    icon: magnet-blast
    damage: 4d12
    toHit: 170
    range: 380
    decay: 40
    hand: both
    ammo: 30
    rate: 3
    reloadsFrom: Cartridge (gauss)
    description: No gun reaches further. Up to three attacks a unit.
  - name: Glass gun
    icon: shattered-glass
    damage: 4d12
    range: 200
    decay: 99
    ammo: 10
    rate: 2
    reloadsFrom: Cartridge (glass)
    modes: [{ name: Against seamed armour, toHit: 200 }]
    description: >
      Its splinters find every gap. Choose its mode against furs, leather, or padded, studded, ring, scale or chain
      armour.
  - name: Grapple gun
    icon: grapple
    damage: 4d6
    toHit: -100
    range: 30
    ammo: 1
    reloadsFrom: Cartridge (grapple)
    description: >
      A barbed hook on a winch that lifts 130 kg. The GM rolls whether the hook stays in, at
      five chances in a hundred for each point of damage.
  - name: Gravruptor gun
    icon: gravitation
    damage: 1d12
    range: 60
    decay: 80
    hand: both
    ammo: 10
    modes: [{ name: Rolled gravities, rounds: 1d4 }]
    description: >
      Fire it in its mode for EXP's 1d4 gravities of 1d12 each; a plain shot is one gravity. The GM says which way the
      target is flung, and spares anything over 500 kg.
  - name: Job pistol
    icon: blunderbuss
    damage: 1d20
    toHit: -30
    range: 50
    decay: 100
    ammo: 10
    description: It shoots whatever is poured into it. The GM asks for a kilogram of rubbish every five shots.
  - name: Job rifle
    icon: blunderbuss
    damage: 3d10
    toHit: 25
    range: 200
    decay: 75
    hand: both
    ammo: 15
    description: Gravel and cutlery both serve. The GM asks for two kilograms of either every five shots.
  - name: Napalm gun
    icon: flamethrower
    damage: 10d10
    toHit: -100
    range: 30
    decay: 250
    area: true
    hand: both
    ammo: 5
    reloadsFrom: Cartridge (napalm)
    description: >
      Target everyone in a strip 2 m wide, and one damage roll serves for all. The GM rolls whether each catches fire,
      at one chance in a hundred for each point of damage, and burns for 2d10 in each of 1d10 units.
  - name: Needler
    icon: dart
    damage: 1d6
    toHit: -25
    range: 60
    decay: 85
    ammo: 12
    rate: 3
    reloadsFrom: Cartridge (needles)
    effects: [{ save: body, intensity: 1d6x2+12, needsDamage: true, condition: stunned, seconds: 1d4x60 }]
    description: >
      A failed body save leaves the target limp for 1d4 minutes. EXP's intensity is 12 plus twice the damage; here that
      die is rolled afresh. Other toxins are left to the GM.
  - name: Plastix pistol
    icon: goo-spurt
    damage: 3d10
    range: 70
    decay: 85
    ammo: 15
    rate: 2
    reloadsFrom: Cartridge (plastix)
    description: It melts through its own stuff. The GM counts a target in plastix armour as AR 500.
  - name: Plastix rifle
    icon: goo-spurt
    damage: 4d8
    toHit: 60
    range: 240
    decay: 50
    hand: both
    ammo: 30
    rate: 3
    reloadsFrom: Cartridge (plastix)
    description: Three hot gobs a unit. The GM counts a target in plastix armour as AR 400.
  - name: Protein disrupter
    icon: dna1
    damage: 4d10
    toHit: 150
    range: 250
    decay: 60
    hand: both
    ammo: 9
    description: >
      Only living tissue notices it. The GM spares robots, counts a target in inorganic armour as AR 500, and allows no
      quick first aid for its wounds.
  - name: Radiation gun
    icon: radioactive
    damage: 13d4
    range: 300
    decay: 70
    hand: both
    ammo: 12
    rate: 2
    description: >
      EXP rolls an intensity of 3d8, and a d4 for each point. This is a middling 13. The GM may roll it, and allows a
      save for half.
  - name: Semi-automatic lazer pistol
    icon: ray-gun
    damage: 2d10
    toHit: 50
    range: 140
    decay: 60
    ammo: 15
    rate: 2
    description: It gives up a little reach for a second attack a unit.
  - name: Semi-automatic lazer rifle
    icon: laser-blast
    damage: 3d10
    toHit: 90
    range: 250
    decay: 50
    hand: both
    ammo: 24
    rate: 3
    description: Up to three attacks a unit, which drain it in eight.
  - name: Slug thrower
    icon: pistol-gun
    damage: 3d6
    range: 80
    decay: 50
    ammo: 20
    rate: 2
    reloadsFrom: Cartridge (slugs)
    description: Clockwork, with no powder and little noise. Up to two attacks a unit.
  - name: Sonic pistol
    icon: sonic-boom
    damage: 1d8
    toHit: -50
    range: 80
    decay: 211
    ammo: 12
    modes:
      - { name: Medium power, ammo: 2, rounds: "2" }
      - { name: High power, ammo: 3, rounds: "3" }
      - { name: Extra-high power, ammo: 4, rounds: "4" }
    description: >
      Each charge adds a d8, up to four. Its deafening burst is left to the GM: two charges, and a body save against 4d8.
  - name: Sonic rifle
    icon: sonic-boom
    damage: 1d10
    toHit: -50
    range: 160
    decay: 211
    hand: both
    ammo: 24
    rate: 2
    modes:
      - { name: Low power, ammo: 2, rounds: "2" }
      - { name: Medium power, ammo: 3, rounds: "3" }
      - { name: High power, ammo: 4, rounds: "4" }
      - { name: Extra-high power, ammo: 5, rounds: "5" }
    description: >
      Each charge adds a d10, up to five. Its deafening burst is left to the GM: three charges, and a body save against
      4d10.
  - name: Stun pistol
    icon: knockout
    toHit: 80
    range: 160
    decay: 80
    ammo: 10
    rate: 2
    effects: [{ save: body, intensity: 2d8, condition: stunned, seconds: 3d10x2 }]
    description: >
      It does no damage, and a failed body save stuns for 3d10 units. A robot cannot be stunned, so the GM harms it by
      the intensity.
  - name: Stun rifle
    icon: knockout
    toHit: 170
    range: 260
    decay: 35
    hand: both
    ammo: 20
    rate: 2
    effects: [{ save: body, intensity: 3d8, condition: stunned, seconds: 1d3x60 }]
    description: >
      It does no damage, and a failed body save stuns for 1d3 minutes. A robot cannot be stunned, so the GM harms it by
      the intensity.
  - name: Variable lazer pistol
    icon: laser-precision
    damage: 1d10
    range: 160
    decay: 80
    ammo: 12
    modes:
      - { name: Medium power, ammo: 2, rounds: "2" }
      - { name: High power, ammo: 3, rounds: "3" }
    description: >
      Each charge adds a d10, up to three. Its other settings are left to the GM: a torch, and for two charges a body
      save against 1d10 or be stunned or blinded for that many units.
  - name: Variable lazer rifle
    icon: laser-precision
    damage: 1d12
    range: 260
    decay: 80
    hand: both
    ammo: 24
    rate: 2
    modes:
      - { name: Medium power, ammo: 2, rounds: "2" }
      - { name: High power, ammo: 3, rounds: "3" }
      - { name: Extra-high power, ammo: 4, rounds: "4" }
    description: >
      Each charge adds a d12, up to four; the plain shot of one charge is our addition. Its other settings are left to
      the GM: a torch, and for two charges a body save against 2d10 or be stunned or blinded for that many minutes.
  - name: Water gun
    icon: water-gun
    damage: 3d6
    range: 100
    decay: 190
    ammo: 30
    description: It wrings its shots out of the air. The GM halves its range under water, and stops it where all is dry.
