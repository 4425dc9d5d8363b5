type: gear
folder: Ammunition
credit: own
defaults: { slot: inventory, quantity: 2 }
items:
  - { name: Spare net, icon: fishing-net, quantity: 1, description: Readies the net once more. Add one when you gather it up. }
  - { name: Poison darts, icon: dart, quantity: 6, description: Each reloads a blowpipe once. }
  - { name: Spare petrol bottle, icon: molotov, description: Each readies the petrol bottle once more. }
  - { name: Spare trench grenade, icon: stick-grenade, description: Each readies the trench grenade once more. }
