name: Hit locations (Painful)
icon: human-target
credit: mechanics
description: Where a hit lands. The attacker may shift the roll up or down by as much as the margin.
rows: locations
icons:
  head: headshot
  neck: neck-bite
  chest: ribcage
  leftArm: arm
  rightArm: arm
  abdomen: stomach
  leftHand: hand
  rightHand: hand
  groin: pelvis-bone
  leftLeg: leg
  rightLeg: leg
  leftFoot: barefoot
  rightFoot: barefoot
