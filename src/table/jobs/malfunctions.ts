import type { Card, Part } from "../../data/card-state.ts";
import { isDead } from "../../rules/conditions.ts";
import { malfunction } from "../../rules/exp/malfunction.ts";
import { malfunctionsDue } from "../cards.ts";
import type { Recording } from "../writer/recording.ts";
import { PartHost } from "./part-host.ts";

/** Rolls one malfunction for each reset in a part, if the GM has asked. They are on its card, and undone with it. */
export async function runMalfunctions(recording: Recording, card: Card, part: Part): Promise<void> {
  if (!part.choices.malfunction) return;
  const host = new PartHost(recording, card, part);
  const robot = host.fighter(part.fighter);
  while (robot?.type === "persona" && !isDead(robot) && malfunctionsDue(part) > 0)
    await host.run([robot], () => malfunction(robot, host));
}
