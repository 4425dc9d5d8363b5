/**
 * The glyphs, in the game-icons.net set, that suit a kind of fighter or item better than its type's own icon. A key is
 * a type, then a ruleset, a family or kind, or both. The build reads this table too.
 */
export const STOCK_ICONS: Record<string, string> = {
  "persona anthro": "wolf-head",
  "persona alien": "alien-bug",
  "persona robot": "robot-golem",
  "weapon thrown": "thrown-knife",
  "weapon powered": "pistol-gun",
  "weapon pulp melee": "stiletto",
  "weapon pulp powered": "revolver",
  "weapon exp melee": "spiked-bat",
  "weapon exp powered": "ray-gun",
  "armour pulp": "pirate-coat",
  "armour exp": "shoulder-armor",
  "armour painful": "kevlar-vest",
  "ability skill": "skills",
  "ability psionic": "psychic-waves",
};

export interface Kind {
  ruleset?: string;
  kind?: string;
  family?: string;
}

/** The name of the icon that fits best. */
export function stockIcon(type: string, { ruleset, family, kind = family }: Kind): string {
  const keys = [`${type} ${ruleset} ${kind}`, `${type} ${kind}`, `${type} ${ruleset}`];
  return keys.map((key) => STOCK_ICONS[key]).find(Boolean) ?? type;
}
