const MODES = { custom: 0, multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };

/**
 * An Active Effect's data in the form of the table's generation. Each change is `[key, value, type]`, where `type` is
 * "add" unless given: `effectData(table, "Blessed", [["system.attributes.brawl", 10]])`.
 */
export function effectData({ generation }, name, changes, rest = {}) {
  const listed = changes.map(([key, value, type = "add"]) =>
    generation === 14 ? { key, value, type } : { key, value: String(value), mode: MODES[type] },
  );
  return { name, ...(generation === 14 ? { system: { changes: listed } } : { changes: listed }), ...rest };
}
