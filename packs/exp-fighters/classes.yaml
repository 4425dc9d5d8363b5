# One anthro of each class, to play as it is or to copy as a kit.
type: persona
credit: expOwn
fighters:
  - name: Sergeant Bristle
    icon: boar
    side: players
    class: mercenary
    experience: 4500
    attributes: { awe: 11, cha: 8, con: 14, dex: 12, int: 9, mstr: 9, pstr: 16 }
    hps: 47
    notes: A mercenary who reads every contract twice.
    items: [Semi-automatic rifle (low power), Axe, Banded armour, Rifle ammunition, First-aid kit]
  - name: Dame Halcyon
    icon: eagle-head
    side: players
    class: knite
    experience: 6500
    attributes: { awe: 13, cha: 12, con: 12, dex: 15, int: 11, mstr: 15, pstr: 12 }
    hps: 40
    notes: A knite whose order now consists of herself.
    items: [Sword (long), Chain armour, Shield (medium), Borrowed reflexes]
  - name: Vesper Nine
    icon: fox-head
    side: players
    class: spie
    experience: 6000
    attributes: { awe: 15, cha: 14, con: 10, dex: 16, int: 13, mstr: 11, pstr: 9 }
    hps: 33
    notes: A spie who has forgotten which side hired her first.
    items: [Lazer pistol (medium power), Shuriken, Plastix armour, Battery, Stalk]
  - name: Sprocket Dunn
    icon: raccoon-head
    side: players
    class: mechanic
    experience: 3000
    attributes: { awe: 12, cha: 9, con: 11, dex: 13, int: 16, mstr: 10, pstr: 11 }
    hps: 38
    notes: A mechanic who leaves every ruin with fewer screws than it had.
    items: [Hammer, Pipe bomb, Padded armour, Spare pipe bomb, Tool roll, Field repair, Scavenge]
  - name: Mother Tansy
    icon: rabbit-head
    side: players
    class: veterinarian
    experience: 3000
    attributes: { awe: 12, cha: 15, con: 10, dex: 14, int: 15, mstr: 12, pstr: 8 }
    hps: 32
    notes: A veterinarian, which in this company means the doctor.
    items: [Revolver (low power), Leather armour, Pistol ammunition, First-aid kit, Jolt injector, First aid]
  - name: Professor Newt
    icon: gecko
    side: players
    class: biologist
    experience: 3000
    attributes: { awe: 16, cha: 10, con: 9, dex: 11, int: 17, mstr: 14, pstr: 8 }
    hps: 31
    notes: A biologist who would like a sample of whatever is attacking.
    items: [Crossbow (small), Corrosive flask, Plant fibre armour, Spare corrosive flask, Scanner visor, Skull static]
  - name: Saltflat raider
    icon: hyena-head
    side: referee
    class: nomad
    experience: 1500
    attributes: { awe: 12, cha: 7, con: 10, dex: 12, int: 8, mstr: 9, pstr: 12 }
    hps: 28
    notes: A nomad who lives off the land and whoever is crossing it.
    items: [Spear, Bow, Furs, Stalk]
  - name: Scrapyard drifter
    icon: rat
    side: referee
    class: nothing
    attributes: { awe: 9, cha: 8, con: 8, dex: 10, int: 9, mstr: 8, pstr: 10 }
    hps: 20
    notes: A nothing, with nothing to lose.
    items: [Chain, Rock]
