import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readFight } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";

const folder = new URL("../../cases/", import.meta.url);
const cases = readdirSync(folder).filter((name) => !name.startsWith("odds-"));

test.each(cases)("%s replays to what it expects", (name) => {
  const bytes = readFileSync(new URL(name, folder));
  expect(replay(readFight(bytes))).toMatchObject(JSON.parse(bytes).expect);
});
