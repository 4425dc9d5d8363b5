name: Robot malfunctions (EXP)
icon: vintage-robot
credit: exp
description: For a robot that has reset at 0 HPS. An attribute that reaches 0 destroys it.
rows: malfunctions
icons:
  articulations: mechanical-arm
  brain: processor
  controlUnit: circuitry
  locomotion: tank-tread
  peripheral: robot-grab
  powerPlant: battery-pack
  sensors: radar-dish
  choice: perspective-dice-six-faces-random
