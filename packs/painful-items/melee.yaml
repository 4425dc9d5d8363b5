type: weapon
folder: Weapons
credit: own
items:
  - { name: Knuckleduster, icon: brass-knuckles, damage: 1d4+1, modes: [{ name: Power punch, times: 2, actions: 2 }], description: A punch that breaks the other party's bones. }
  - { name: Combat knife, icon: bowie-knife, damage: 1d6, description: Quick enough to parry with. }
  - { name: Baton, icon: baton, damage: 1d6+1, description: A hardwood stick with a grip. }
  - { name: Crowbar, icon: crowbar, damage: 1d8+1, description: Opens doors and ribs. }
  - { name: Machete, icon: machete, damage: 1d10, description: A broad blade for chopping. }
  - { name: Fencing sabre, icon: crossed-sabres, damage: 1d8, toHit: 1, description: Light in the hand and sharpened against the club's rules. }
  - { name: Long sword, icon: two-handed-sword, damage: 2d6+1, hand: both, description: A wound to either arm spoils its swing. }
  - { name: Sledgehammer, icon: flat-hammer, damage: 3d6, toHit: -2, hand: both, description: Easy to see coming. }
