type: weapon
folder: Weapons, type A (melee)
credit: exp
items:
  - { name: Axe, icon: battle-axe, damage: 1d10+2, description: A wedge of metal on a stout haft. }
  - { name: Brass knuckles, icon: brass-knuckles, damage: 1d3, description: Four rings that make a punch count. }
  - { name: Chain, icon: crossed-chains, damage: 1d6+1, description: An arm's length of heavy links. }
  - { name: Dagger, icon: plain-dagger, damage: 1d3, description: A short blade for close quarters. }
  - { name: Fist, icon: fist, natural: true, damage: 1d4-3, description: Most punches do no lasting harm. }
  - { name: Fork, icon: pitchfork, damage: 2d4, hand: both, description: Long tines on a pole. }
  - { name: Hammer, icon: warhammer, damage: 2d6+2, description: All its weight is at the far end. }
  - { name: Kick, icon: high-kick, natural: true, damage: 1d4-1, description: A boot or a hoof or a talon. }
  - { name: Morning star, icon: spiked-mace, damage: 1d6+1d4, description: One die for the weight and one for the spikes. }
  - { name: Pike, icon: halberd, damage: 2d6, hand: both, description: Keeps trouble a long way off. }
  - { name: Scimitar, icon: crescent-blade, damage: 1d8, description: A curved blade for slashing. }
  - { name: Spear, icon: barbed-spear, damage: 1d12+1, description: A point on a shaft that stays in the hand. }
  - name: Flail
    icon: flail
    description: A weight that swings from a handle.
    variants: { small: { damage: 1d4 }, large: { damage: 1d8, hand: both } }
  - name: Lance
    icon: spear-hook
    description: A long point meant for a charge.
    variants: { small: { damage: 4d4 }, large: { damage: 4d6 } }
  - name: Mace
    icon: flanged-mace
    description: A club with a metal head.
    variants: { small: { damage: 1d3 }, large: { damage: 1d6 } }
  - name: Pick
    icon: war-pick
    description: Puts the whole swing behind one spike.
    variants: { small: { damage: 1d4 }, large: { damage: 1d10+2, hand: both } }
  - name: Staff
    icon: bo
    description: A pole that nobody asks you to leave at the door.
    variants: { small: { damage: 1d4+1 }, large: { damage: 1d6, hand: both } }
  - name: Sword
    icon: broadsword
    description: A straight blade, forged or ground down from scrap.
    variants:
      short: { damage: 1d4, icon: gladius }
      medium: { damage: 1d8 }
      long: { damage: 1d10, icon: pointy-sword }
      double: { damage: 2d8, hand: both, icon: two-handed-sword }
