import type { Host } from "../../engine/host.ts";
import { PERSONA_ATTRIBUTES, type Persona, type PersonaAttribute } from "./persona.ts";

/** The top of each part's d100 band, and the attributes at risk. */
export const MALFUNCTION_TABLE = {
  articulations: { to: 15, attributes: ["awe", "dex"] },
  brain: { to: 25, attributes: ["int"] },
  controlUnit: { to: 40, attributes: PERSONA_ATTRIBUTES },
  locomotion: { to: 55, attributes: ["dex", "pstr"] },
  peripheral: { to: 69, attributes: [] },
  powerPlant: { to: 75, attributes: ["con", "pstr"] },
  sensors: { to: 99, attributes: ["awe", "int"] },
  choice: { to: 100, attributes: [] },
} as const satisfies Record<string, { to: number; attributes: readonly PersonaAttribute[] }>;

export type Malfunction = keyof typeof MALFUNCTION_TABLE;

export const MALFUNCTIONS = Object.keys(MALFUNCTION_TABLE) as readonly Malfunction[];

/** Each attribute named rolls d6: 2 to 5 loses 1, and 6 loses 2. An attribute at 0 destroys the robot. */
export function malfunction(robot: Persona, host: Host): void {
  const face = host.roll("malfunction", 100, robot);
  const part = MALFUNCTIONS.find((name) => face <= MALFUNCTION_TABLE[name].to) ?? "choice";
  const losses = MALFUNCTION_TABLE[part].attributes.map((key): [PersonaAttribute, number, number] => {
    const severity = host.roll("malfunction", 6, robot);
    const loss = Math.min(robot.attributes[key], severity === 6 ? 2 : Math.min(1, severity - 1));
    robot.attributes[key] -= loss;
    return [key, severity, loss];
  });
  host.log?.({ type: "malfunction", face, part, losses });
  const destroyed = losses.some(([key]) => robot.attributes[key] === 0);
  if (destroyed && !robot.imposed.includes("dead")) robot.imposed = [...robot.imposed, "dead"].sort();
}
