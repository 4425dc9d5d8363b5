# One character for each role, to play as it is or to copy as a kit.
type: character
credit: own
fighters:
  - name: Ines Calloway
    icon: swordwoman
    side: players
    level: 4
    attributes: { iq: 12, me: 14, ma: 13, ps: 14, pp: 20, pe: 15, pb: 12, spd: 18 }
    hp: 30
    sdc: 32
    attacks: 5
    bonuses: { initiative: 2, strike: 1, parry: 3, dodge: 2, roll: 2 }
    notes: The duellist. She wins by margin, and puts the point where she likes.
    items: [Fencing sabre, Throwing knife, Spare throwing knives, Riding leathers, Running shoes, Climb]
  - name: Tobias Rook
    icon: brodie-helmet
    side: players
    level: 4
    attributes: { iq: 10, me: 16, ma: 9, ps: 18, pp: 14, pe: 18, pb: 9, spd: 13 }
    hp: 34
    sdc: 44
    bonuses: { initiative: 1, strike: 2, parry: 2, dodge: 1, roll: 2, pain: 2 }
    notes: The soldier. He has been shot before and did not care for it.
    items: [Pump shotgun, Combat knife, Plate carrier, Shotgun shells, First-aid kit]
  - name: Noor Halloran
    icon: nurse-female
    side: players
    level: 3
    attributes: { iq: 17, me: 16, ma: 14, ps: 10, pp: 15, pe: 13, pb: 11, spd: 14 }
    hp: 24
    sdc: 22
    bonuses: { strike: 1, parry: 1, dodge: 3 }
    notes: The medic. Under these rules she is the one to keep alive.
    items: [Service pistol, Covert vest, Pistol magazine, Trauma bag, First-aid kit, Painkiller, First aid, Field surgery]
  - name: Wick Ashgrove
    icon: hooded-figure
    side: players
    level: 3
    attributes: { iq: 15, me: 20, ma: 12, ps: 9, pp: 12, pe: 11, pb: 10, spd: 11 }
    hp: 22
    sdc: 18
    bonuses: { dodge: 2, pain: 1 }
    notes: The adept. He would rather nobody came close.
    items: [Pocket pistol, Work coat, Pistol magazine, Cinder dart, Knit flesh, Shut out pain]
  - name: Alley tough
    icon: bandit
    side: referee
    attributes: { iq: 8, me: 8, ma: 9, ps: 13, pp: 10, pe: 11, pb: 9, spd: 11 }
    hp: 14
    sdc: 14
    attacks: 3
    notes: The mugger. One real wound changes his mind.
    items: [Crowbar]
  - name: Contract guard
    icon: police-officer-head
    side: referee
    level: 2
    attributes: { iq: 10, me: 11, ma: 10, ps: 12, pp: 12, pe: 12, pb: 10, spd: 12 }
    hp: 19
    sdc: 20
    bonuses: { strike: 1, parry: 1, dodge: 1 }
    notes: The sentry. Paid to stand there, and not quite enough.
    items: [Service pistol, Baton, Covert vest, Pistol magazine]
  - name: Rooftop sniper
    icon: crosshair
    side: referee
    level: 5
    attributes: { iq: 13, me: 15, ma: 7, ps: 11, pp: 16, pe: 12, pb: 10, spd: 12 }
    hp: 27
    sdc: 20
    attacks: 3
    bonuses: { initiative: 3, strike: 3, dodge: 1 }
    habits: { aim: head }
    notes: The marksman, who aims for the head whenever the margin allows.
    items: [Marksman's rifle, Combat knife, Work coat, Rifle clip, Climbing gear, Climb, Sneak]
  - name: Mister Ballast
    icon: brute
    side: referee
    level: 6
    attributes: { iq: 8, me: 16, ma: 6, ps: 24, pp: 11, pe: 22, pb: 6, spd: 10 }
    hp: 44
    sdc: 60
    bonuses: { strike: 3, parry: 2, roll: 3, pain: 3, coma: 10 }
    notes: The heavy. Nearly a quarter of his blows go deep.
    items: [Sledgehammer, Mail shirt]
