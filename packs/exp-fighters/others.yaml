type: persona
credit: expOwn
fighters:
  - name: Glass lurker
    icon: alien-bug
    side: referee
    family: alien
    size: large
    experience: 8500
    ar: 660
    attributes: { awe: 13, cha: 4, con: 10, dex: 17, int: 5, mstr: 8, pstr: 21 }
    hps: 65
    notes: An alien that waits under fused sand. It has no class, so it fights by its DEX.
    items: [Pike, Skull static]
  - name: Tollgate sentry
    icon: tracked-robot
    side: referee
    family: robot
    experience: 4500
    attributes: { awe: 14, cha: 3, con: 12, dex: 9, int: 12, mstr: 1, pstr: 18 }
    hps: 24
    notes: A robot that still collects for a road that is gone. It resets at 0 HPS, so it is far tougher than it looks.
    items: [Lazer rifle (low power), Battery]
