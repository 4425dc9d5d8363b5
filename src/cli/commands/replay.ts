import { replay } from "../../files/replay.ts";
import { describeFight } from "../account/fight.ts";
import { asJson, loadFight, type Command } from "../command.ts";

export const replayCommand: Command = {
  summary: "Play a fight file by the rules, and show every die and sum",
  argument: "FILE",
  run({ argument, json }) {
    const fight = loadFight(argument);
    return json ? asJson(replay(fight)) : describeFight(fight);
  },
};
