/** A chance to one decimal place. Only the impossible reads 0%, and only the certain 100%. */
export function percent(chance: number): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
  if (chance < 0.0005 || chance >= 0.9995) return chance < 0.5 ? "<0.1%" : ">99.9%";
  return `${(chance * 100).toFixed(1)}%`;
}
