# An anthro of each class, an alien of each size, and robots, whose figures are typed and not rolled.
type: archetype
folder: Archetypes
credit: expOwn
items:
  - { name: Anthro biologist, icon: gecko, class: biologist, description: Would sooner study a creature than shoot it. }
  - { name: Anthro knite, icon: eagle-head, class: knite, description: Second only to a mercenary in a fight and slow to rise in level. }
  - { name: Anthro mechanic, icon: raccoon-head, class: mechanic, description: Keeps the machines going and can hold a corridor. }
  - { name: Anthro mercenary, icon: boar, class: mercenary, description: Has the best bonus of all and keeps it with any weapon. }
  - { name: Anthro nomad, icon: hyena-head, class: nomad, description: Lives in the open and can throw almost anything. }
  - { name: Anthro nothing, icon: rat, class: nothing, description: Has no trade and next to no bonus. }
  - { name: Anthro spie, icon: fox-head, class: spie, description: Fights well when the lie has failed. }
  - { name: Anthro veterinarian, icon: rabbit-head, class: veterinarian, description: Belongs behind the others with the bandages. }
  - name: Alien
    icon: alien-bug
    family: alien
    variants:
      tiny: { size: tiny, description: Has a d4 of HPS for each point of CON and fights by its DEX. }
      small: { size: small, description: Has a d6 of HPS for each point of CON and fights by its DEX. }
      medium: { size: medium, description: Has a d8 of HPS for each point of CON and fights by its DEX. }
      large: { size: large, description: Has a d12 of HPS for each point of CON and fights by its DEX. }
      gigantic: { size: gigantic, description: Has a d20 of HPS for each point of CON and fights by its DEX. }
  - name: Robot
    icon: tracked-robot
    family: robot
    variants:
      labourer:
        robot: { awe: 7, cha: 3, con: 16, dex: 7, int: 6, mstr: 1, pstr: 22, hps: 30 }
        description: Built to lift. It aims by its INT and so seldom hits.
      sentinel:
        robot: { awe: 16, cha: 3, con: 11, dex: 12, int: 16, mstr: 1, pstr: 14, hps: 20 }
        description: Built to watch a door and to shoot what opens it.
