type: armour
folder: Armour
credit: exp
items:
  - { name: Furs, icon: fur-shirt, rating: 550, restrictiveness: 3, description: Warm and bulky pelts. }
  - { name: Leather armour, icon: leather-vest, rating: 550, restrictiveness: 1, description: Supple enough to run in. }
  - { name: Padded armour, icon: sleeveless-jacket, rating: 550, restrictiveness: 2, description: Layers of quilted cloth. }
  - { name: Studded armour, icon: leather-armor, rating: 575, restrictiveness: 3, description: Leather set with rivets. }
  - { name: Ring armour, icon: linked-rings, rating: 575, restrictiveness: 4, description: Metal hoops sewn to a coat. }
  - { name: Scale armour, icon: scale-mail, rating: 600, restrictiveness: 4, description: Small plates that overlap. }
  - { name: Cured hide armour, icon: animal-hide, rating: 600, restrictiveness: 2, description: Skin treated until it is hard. }
  - { name: Plant fibre armour, icon: vine-leaf, rating: 600, restrictiveness: 1, description: A light and very tough weave. }
  - { name: Chain armour, icon: chain-mail, rating: 625, restrictiveness: 4, description: A shirt of linked wire. }
  - { name: Splint armour, icon: lamellar, rating: 650, restrictiveness: 5, description: Upright strips that hardly bend. }
  - { name: Banded armour, icon: layered-armor, rating: 650, restrictiveness: 3, description: Hoops that slide as the body turns. }
  - { name: Plastix armour, icon: armor-vest, rating: 675, restrictiveness: 1, description: Moulded panels that weigh next to nothing. }
  - { name: Plate mail, icon: chest-armor, rating: 675, restrictiveness: 4, description: Plates with chain at the joints. }
  - { name: Plate armour, icon: breastplate, rating: 700, restrictiveness: 5, description: Fitted metal from head to foot. }
  - name: Shield
    icon: round-shield
    slot: wielded
    description: It adds to an anthro's AR. Only the best shield counts.
    variants:
      small: { shield: 35 }
      medium: { shield: 45, icon: bordered-shield }
      large: { shield: 50, icon: roman-shield }
