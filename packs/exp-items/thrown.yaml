# A weapon with no range goes 2 m for each point of PSTR. EXP rolls a bomb's radius, and these are the largest.
type: weapon
folder: Weapons, type B (thrown)
credit: exp
defaults: { kind: thrown }
items:
  - { name: Throwing axe, icon: tomahawk, damage: 1d8, range: 28, decay: 300, description: Balanced to arrive edge first. }
  - { name: Bolo, icon: bolas, damage: 2d3, range: 20, decay: 125, description: Weights on a cord that are whirled and let go. }
  - { name: Boomerang, icon: boomerang, damage: 1d6+1, range: 40, decay: 125, description: A bent stick that flies flat and hits hard. }
  - { name: Bow, icon: pocket-bow, damage: 1d6, hand: both, range: 48, decay: 120, description: Muscle draws it and so it counts as thrown. }
  - { name: Rock, icon: rock, damage: 1d3, description: There is always another. }
  - { name: Throwing dagger, icon: thrown-knife, damage: 1d3, description: A short blade weighted for flight. }
  - { name: Shuriken, icon: shuriken, damage: 1d4+1, range: 40, decay: 150, description: A star with an edge on every point. }
  - { name: Sling, icon: sling, damage: 1d4, range: 20, decay: 200, description: A strap that makes a pebble dangerous. }
  - { name: Throwing spear, icon: thrown-spear, damage: 1d8, range: 20, decay: 145, description: Lighter than the kind that stays in the hand. }
  - name: Corrosive flask
    icon: acid-tube
    damage: 2d10
    area: true
    ammo: 1
    reloadsFrom: Spare corrosive flask
    radius: 2
    description: It breaks and splashes. One damage roll serves for every target.
  - name: Fire bomb
    icon: molotov
    damage: 3d10
    area: true
    ammo: 1
    reloadsFrom: Spare fire bomb
    radius: 4
    effects: [{ save: agility, condition: burning, seconds: 1d3x2 }]
    description: >
      A bottle of fuel with a lit rag. One damage roll serves for every target, and by our own ruling a failed agility
      save means burning for 1d3 units.
  - name: Pipe bomb
    icon: dynamite
    damage: 2d12
    area: true
    ammo: 1
    reloadsFrom: Spare pipe bomb
    radius: 6
    description: Plumbing packed with powder. One damage roll serves for every target.
