type: gear
folder: Ammunition
credit: own
defaults: { slot: inventory, quantity: 2 }
items:
  - { name: Pistol ammunition, icon: bullets, description: Each lot reloads a pistol that fires bullets once. }
  - { name: Rifle ammunition, icon: heavy-bullets, description: Each lot reloads a rifle once. }
  - { name: Battery, icon: battery-pack, description: Each recharges an energy weapon once. }
  - { name: Spare corrosive flask, icon: acid-tube, description: Each readies the corrosive flask once more. }
  - { name: Spare fire bomb, icon: molotov, description: Each readies the fire bomb once more. }
  - { name: Spare pipe bomb, icon: dynamite, description: Each readies the pipe bomb once more. }
