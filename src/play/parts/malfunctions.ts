import { malfunctionsDue } from "../cards.ts";
import type { Card, Part } from "../card.ts";
import { isDead } from "../../engine/conditions.ts";
import { rulesetOf } from "../../engine/registry.ts";
import type { Recording } from "../draft/recording.ts";
import { PartHost } from "./part-host.ts";

/** Rolls one malfunction for each reset in a part, if the GM has asked. They are on its card, and undone with it. */
export async function runMalfunctions(recording: Recording, card: Card, part: Part): Promise<void> {
  if (!part.choices.malfunction) return;
  const host = new PartHost(recording, card, part);
  const robot = host.fighter(part.fighter);
  const tools = robot && rulesetOf(robot).tools;
  while (robot && tools?.malfunction && !isDead(robot) && malfunctionsDue(part) > 0)
    await host.run([robot], () => tools.malfunction?.(robot, host));
}
