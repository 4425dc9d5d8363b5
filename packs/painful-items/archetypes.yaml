type: archetype
folder: Archetypes
credit: own
items:
  - name: Bystander
    icon: person
    attacks: 3
    description: Was only passing, and has no training at all.
  - name: Duellist
    icon: fencer
    plus: { pp: 6, spd: 4, sdc: 6 }
    attacks: 5
    bonuses: { initiative: 2, strike: 1, parry: 2, dodge: 1 }
    description: Strikes first and often, and cannot afford to be struck.
  - name: Trooper
    icon: brodie-helmet
    plus: { me: 2, ps: 3, pp: 2, pe: 4, sdc: 16 }
    bonuses: { initiative: 1, strike: 2, parry: 1, dodge: 1, pain: 1 }
    description: Drilled in everything, and used to being hurt.
  - name: Heavy
    icon: brute
    plus: { iq: -1, ps: 8, pe: 6, spd: -2, hp: 4, sdc: 26 }
    attacks: 3
    bonuses: { strike: 1, roll: 2, damage: 2, pain: 2, coma: 10 }
    description: Slow to swing, but the blows go deep.
  - name: Sharpshooter
    icon: crosshair
    plus: { iq: 2, me: 3, pp: 4, sdc: 4 }
    attacks: 3
    bonuses: { initiative: 3, strike: 3 }
    description: Wins by margin, and spends it on the aim.
  - name: Stretcher-bearer
    icon: nurse-female
    plus: { iq: 5, me: 4, ma: 3, spd: 3, sdc: 6 }
    bonuses: { dodge: 3, roll: 1 }
    description: Crosses the fight to reach whoever is bleeding.
  - name: Hedge adept
    icon: hooded-figure
    plus: { iq: 4, me: 8, ps: -1 }
    bonuses: { dodge: 1, pain: 2 }
    description: Frail in body, with a will that pain does not shift.
