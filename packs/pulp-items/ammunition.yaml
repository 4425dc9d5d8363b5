type: gear
folder: Ammunition
credit: own
defaults: { slot: inventory, quantity: 3 }
items:
  - { name: Pistol rounds, icon: bullets, description: Each handful reloads a pistol once. }
  - { name: Rifle rounds, icon: heavy-bullets, description: Each clip reloads a rifle once. }
  - { name: Shotgun shells, icon: shotgun-rounds, description: Each pair reloads a shotgun once. }
  - { name: Drum magazine, icon: machine-gun-magazine, quantity: 1, description: Reloads a drum gun. }
  - { name: Radium battery, icon: battery-pack, quantity: 1, description: Recharges a ray gun or a galvanic pistol. It is warm to the touch. }
  - { name: Spare dynamite, icon: dynamite, quantity: 2, description: Each stick readies the dynamite once more. }
  - { name: Spare throwing knives, icon: thrown-knife, quantity: 1, description: Another set of three. Add one for each set that you pick up. }
