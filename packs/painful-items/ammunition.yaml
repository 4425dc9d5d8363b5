type: gear
folder: Ammunition
credit: own
defaults: { slot: inventory, quantity: 2 }
items:
  - { name: Pistol magazine, icon: bullets, description: Each reloads a pistol once. }
  - { name: Speedloader, icon: reload-gun-barrel, description: Each reloads a revolver once. }
  - { name: Long magazine, icon: machine-gun-magazine, description: Each reloads a submachine gun or an assault rifle once. }
  - { name: Shotgun shells, icon: shotgun-rounds, description: Each handful reloads a shotgun once. }
  - { name: Rifle clip, icon: heavy-bullets, description: Each reloads a rifle once. }
  - { name: Crossbow bolts, icon: quiver, quantity: 12, description: Each reloads a crossbow once. }
  - { name: Battery, icon: battery-pack, description: Each recharges a shock prod or a stun gun once. }
  - { name: Spare grenade, icon: grenade, description: Each readies the grenade once more. }
  - { name: Spare throwing knives, icon: thrown-knife, quantity: 1, description: Another set of three. Add one for each set that you pick up. }
