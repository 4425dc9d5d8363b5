name: Neuroses (Pulp)
icon: nutsoid
credit: mechanics
description: For an ego that has gone nutsoid. With the Neuroses setting on, Fracas rolls this by itself.
rows: neuroses
icons:
  nailBiter: fingernail
  tourettes: shouting
  fears: terror
  narcolepsy: sleepy
  fetish: tribal-pendant
  multiplePersonalities: duality-mask
  selfMortification: despair
  sadist: evil-eyes
  germophobe: virus
  delusional: spiral-bloom
