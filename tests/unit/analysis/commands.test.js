import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { oddsCommand } from "../../../src/cli/commands/odds.ts";
import { simulateCommand } from "../../../src/cli/commands/simulate.ts";
import { runCommandLine } from "../../../src/cli/run.ts";

const CASES = join(import.meta.dirname, "../../cases");
const folder = mkdtempSync(join(tmpdir(), "fracas-analysis-"));
afterAll(() => rmSync(folder, { recursive: true }));

const fracas = (...args) => runCommandLine({ odds: oddsCommand, simulate: simulateCommand }, args);
const json = async (...args) => JSON.parse((await fracas(...args, "--json")).stdout);

let files = 0;
function fightFile(steps, own = {}, theirs = {}, rest = {}) {
  const path = join(folder, `${(files += 1)}.json`);
  const fighters = [
    { name: "A", type: "ego", ...own },
    { name: "B", type: "ego", side: "referee", ...theirs },
  ];
  writeFileSync(path, JSON.stringify({ format: "fracas-fight/1", fighters, steps, ...rest }));
  return path;
}

async function expectRefusal(args, message) {
  const { status, stdout, stderr } = await fracas(...args);
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([2, "", [expect.stringContaining(message)]]);
}

const ATTACK = { attack: "A", target: "B" };
const KNOCK_OUT = { harm: "B", pool: "guts", amount: 40 };

describe("fracas odds", () => {
  test.each(readdirSync(CASES).filter((name) => name.startsWith("odds-")))("%s", async (name) => {
    const path = join(CASES, name);
    const odds = await json("odds", path);
    for (const [key, value] of Object.entries(JSON.parse(readFileSync(path, "utf8")).expect))
      expect(odds[key], key).toBeCloseTo(value, 10);
  });

  test("replays the earlier steps, follows the last one's choices and ignores its rolls", async () => {
    expect(await json("odds", fightFile([KNOCK_OUT, { ...ATTACK, rolls: { strike: 500 } }]))).toMatchObject({
      hit: 0.5,
      down: 1,
    });
    expect((await json("odds", fightFile([{ ...ATTACK, defence: "none", modifier: 25 }]))).hit).toBe(0.75);
  });

  test("prints for a person, with the reason for a refusal", async () => {
    expect((await fracas("odds", join(CASES, "odds-pulp.json"))).stdout).toBe(
      "A attacks B with Knife\n  Hits         41.7%\n  Mean damage  2.71 an attempt (6.50 a hit)\n  Target down  8.3%\n  Target dead  0%\n",
    );
    expect((await fracas("odds", fightFile([KNOCK_OUT, { attack: "B", target: "A" }]))).stdout).toContain(
      "0% (The fighter is down and cannot act.)",
    );
  });

  test("refuses a file that does not end in an attack, and too many totals", async () => {
    await expectRefusal(["odds", fightFile([])], "steps: odds are for the last step, which must be an attack");
    await expectRefusal(["odds", fightFile([ATTACK, { wait: 2 }])], "steps[1]: odds are for the last step");
    const vast = fightFile([ATTACK], { weapons: [{ name: "Sun", damage: "100d1000" }] }, { type: "character" });
    await expectRefusal(["odds", vast], 'steps[0]: the damage "100d1000" has more than 3000 totals');
  });
});

describe("fracas simulate", () => {
  test("gives the same for the same seed, from the option or else the file", async () => {
    const run = (path, ...more) => json("simulate", path, "--fights", "50", ...more);
    const result = await run(fightFile([]), "--seed", "9");
    expect(result).toMatchObject({
      fights: 50,
      seed: 9,
      wins: { draw: 0 },
      meanRounds: expect.any(Number),
      attacks: expect.any(Number),
    });
    const seeded = fightFile([], {}, {}, { seed: 9 });
    expect(await run(seeded)).toEqual(result);
    expect((await run(seeded, "--seed", "-3")).attacks).not.toBe(result.attacks);
  });

  test("fights on from the steps, and prints for a person", async () => {
    const { stdout } = await fracas("simulate", fightFile([KNOCK_OUT]));
    expect(stdout).toContain("Fights 10000, attacks 0, seed 1\n\nPlayers win     100%  (95% interval >99.9% to 100%)");
    expect(stdout).toMatch(/^B +100% +0% {2}referee$/m);
  });

  test.each([
    ["fights", "0"],
    ["fights", "1.5"],
    ["fights", "many"],
    ["fights", "10000001"],
    ["seed", " "],
    ["seed", "1e99"],
  ])("refuses --%s %j", (option, value) =>
    expectRefusal(
      ["simulate", fightFile([]), `--${option}`, value],
      `--${option} cannot be "${value}"; give a whole number`,
    ),
  );

  test("refuses a fight with one side, and a round that would never end", async () => {
    await expectRefusal(
      ["simulate", fightFile([], {}, { side: "players" })],
      'give at least one fighter "side": "referee"',
    );
    const storm = { type: "character", attacks: 1000, weapons: [{ name: "Hail", rate: 100 }] };
    await expectRefusal(
      ["simulate", fightFile([], storm, { type: "character" })],
      "more than 50000 attacks in one round",
    );
  });
});
