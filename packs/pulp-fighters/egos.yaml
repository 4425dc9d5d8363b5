type: ego
credit: own
fighters:
  - name: Marlo Quill
    icon: spy
    side: players
    archetype: Gumshoe
    attributes: { meat: 54, smarts: 72, cool: 64, brawl: 56, eye: 64 }
    guts: 49
    mojo: 35
    notes: A private detective who is owed money by everyone he has saved.
    items: [Revolver, Knuckleduster, Trench coat, Pistol rounds, Hip flask, Lockpicks, Pick a lock, Fast talk]
  - name: Juno Farthing
    icon: biplane
    side: players
    archetype: Daredevil
    attributes: { meat: 48, smarts: 54, cool: 81, brawl: 56, eye: 72 }
    guts: 42
    mojo: 35
    notes: A mail pilot who has walked away from four landings.
    items: [Automatic pistol, Knife, Flying jacket, Marksman's goggles, Pistol rounds, First-aid kit]
  - name: Madame Oriel
    icon: crystal-ball
    side: players
    archetype: Mystic
    attributes: { meat: 35, smarts: 72, cool: 72, brawl: 40, eye: 48 }
    guts: 36
    mojo: 72
    notes: A stage medium who was as surprised as anyone when it worked.
    items: [Derringer, Jade amulet, Pistol rounds, Smelling salts, Witchfire, Mind lash, Mending chant]
  - name: Doctor Ambrose Teague
    icon: doctor-face
    side: players
    archetype: Boffin
    attributes: { meat: 45, smarts: 81, cool: 56, brawl: 45, eye: 56 }
    guts: 42
    mojo: 54
    notes: A ship's surgeon with a weapon that he does not fully understand.
    items: [Ray gun, Sword cane, Radium battery, Doctor's bag, First aid, Field surgery]
  - name: Wharf thug
    icon: bandit
    side: referee
    attributes: { meat: 55, smarts: 30, cool: 35, brawl: 50, eye: 35 }
    guts: 25
    mojo: 20
    notes: Hired by the evening, and best met in threes.
    items: [Cosh]
  - name: Mob gunner
    icon: fedora
    side: referee
    attributes: { meat: 50, smarts: 40, cool: 55, brawl: 45, eye: 60 }
    guts: 35
    mojo: 30
    notes: Carries a violin case and cannot read music.
    items: [Drum gun, Knife, Trench coat, Drum magazine]
  - name: Lantern cultist
    icon: cowled
    side: referee
    attributes: { meat: 40, smarts: 50, cool: 60, brawl: 50, eye: 40 }
    guts: 25
    mojo: 40
    notes: Has been promised a great deal.
    items: [Knife, Throwing knife, Spare throwing knives, Witchfire, Cloud the eyes]
  - name: Anvil Kosko
    icon: strong-man
    side: referee
    archetype: Bruiser
    attributes: { meat: 90, smarts: 30, cool: 48, brawl: 72, eye: 36 }
    guts: 81
    mojo: 30
    notes: A circus strongman gone to the bad, and a match for two heroes.
    items: [Fire axe, Silk bullet vest]
