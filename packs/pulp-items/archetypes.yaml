type: archetype
folder: Archetypes
credit: own
items:
  - name: Bruiser
    icon: boxing-glove
    multipliers: { meat: 9, smarts: 5, cool: 6, brawl: 9, eye: 6, guts: 9, mojo: 5 }
    description: Settles things at arm's length.
  - name: Gumshoe
    icon: magnifying-glass
    multipliers: { meat: 6, smarts: 8, cool: 8, brawl: 7, eye: 8, guts: 7, mojo: 5 }
    description: Asks one question too many, and can take the answer.
  - name: Daredevil
    icon: biplane
    multipliers: { meat: 6, smarts: 6, cool: 9, brawl: 7, eye: 9, guts: 7, mojo: 5 }
    description: Steady of hand and careless of life.
  - name: Boffin
    icon: erlenmeyer
    multipliers: { meat: 5, smarts: 9, cool: 7, brawl: 5, eye: 8, guts: 6, mojo: 9 }
    description: Knows why it will explode.
  - name: Mystic
    icon: crystal-ball
    multipliers: { meat: 5, smarts: 9, cool: 9, brawl: 5, eye: 6, guts: 6, mojo: 9 }
    description: Spends Mojo as others spend bullets.
  - name: Explorer
    icon: compass
    multipliers: { meat: 8, smarts: 7, cool: 6, brawl: 7, eye: 7, guts: 8, mojo: 6 }
    description: Good at most things, after years of having nobody else to ask.
