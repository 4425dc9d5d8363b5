import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { replayCommand } from "../../../src/cli/commands/replay.ts";
import { rosterCommand } from "../../../src/cli/commands/roster.ts";
import { runCommandLine } from "../../../src/cli/run.ts";

const root = fileURLToPath(new URL("../../../", import.meta.url));
const sample = (name) => join(root, "tests/cases", name);
const fracas = (...args) => runCommandLine({ replay: replayCommand, roster: rosterCommand }, args);
const folder = mkdtempSync(join(tmpdir(), "fracas-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("a replay's account shows every die and sum", async () => {
  const { stdout } = await fracas("replay", sample("painful-shock.json"));
  expect(stdout).toContain(
    [
      "1. Ash attacks Kit with Pistol: hit for 18",
      "   Strike (d20): 9, needing 5 or more: succeeds",
      "   Defence: None",
      "   Damage: 18 (d6: 6, d6: 6, d6: 6)",
      "   Where (d100): 20: Chest. Margin 5.",
      "   Depth (d100): 5, needing 20 or less: deep",
      "   Wound (d100): 90: nothing vital",
      "   Pain (d20): 3 + 1 PE + 2 ME = 6, needing 18 or more: fails",
      "   Kit: Pain. −12 to every attribute.",
      "   Kit: −18 HP (40 → 22)",
    ].join("\n"),
  );
  expect(stdout).toContain("Kit: Coma (d100): 12, needing 50 or less (50 base): succeeds");
});

test.each([
  ["blasts-four-caught.json", "Kit: Save (d20): 10, needing 11 or more: fails, at intensity 22"],
  ["blasts-fumble.json", "Direction (d12): 3\n   Fumbled. It lands 12 m from the thrower"],
  ["painful-armour.json", "Strike (d20): 20 + 2 bonus = 22, needing 5 or more"],
  ["painful-shock.json", "Kit: Chest disabled."],
  ["conditions-in-time.json", "Vex: Stunned for 11 seconds"],
  ["conditions-in-time.json", "Kit: No longer burning"],
  ["exp-d10.json", "Conversion: +115 on d1000 → +1 on d10"],
])("the account of %s gives what a card draws elsewhere or leaves out: %j", async (name, line) => {
  expect((await fracas("replay", sample(name))).stdout).toContain(line);
});

test.each(readdirSync(sample("")).filter((name) => !name.startsWith("odds-")))(
  "%s has a whole account",
  async (name) => {
    const { stdout } = await fracas("replay", sample(name));
    expect(stdout.match(/^\d+\. /gm) ?? []).toHaveLength(JSON.parse(readFileSync(sample(name))).steps?.length ?? 0);
    expect(stdout).not.toMatch(/undefined|NaN|null|\[object|FRACAS\./);
  },
);

test("a name cannot steer the terminal, and is whole in JSON", async () => {
  const name = "A\u001b[2J\n\u009bB";
  const path = saved("names.json", JSON.stringify({ format: "fracas-fight/1", fighters: [{ name, type: "ego" }] }));
  expect((await fracas("replay", path)).stdout).toContain("A\\u001b[2J\\u000a\\u009bB: Guts 40/40");
  expect(JSON.parse((await fracas("replay", "--json", path)).stdout).order).toEqual([name]);
});

test("a roster prints fighters in the fight file's form, and its notes on standard error", async () => {
  const { status, stdout, stderr } = await fracas(
    "roster",
    saved("gang.csv", "name,guts,notes\nThug,40,tall"),
    "--json",
  );
  expect([status, JSON.parse(stdout)]).toEqual([0, { fighters: [{ name: "Thug", type: "ego", guts: 40 }] }]);
  expect(stderr).toBe('fracas: column "notes" is left out: a fighter has no such key\n');
  expect((await fracas("roster", saved("line.txt", "Thug: Meat 45, Knife +4"))).stdout).toContain(
    "  Knife: +4 (melee)",
  );
});

test.each([
  [["replya"], 'unknown command "replya"; the nearest is "replay"'],
  [["replay"], "FILE is missing"],
  [["replay", "a", "b"], '"b" is one argument too many'],
  [["replay", "a", "--jsno"], 'unknown option "--jsno"; the nearest is "--json"'],
  [["replay", join(folder, "no\nne")], "there is no such file"],
  [["replay", folder], "this is a folder"],
  [["replay", saved("bad.json", "{\n,")], "bad.json: line 2, column 1"],
  [["replay", sample("odds-pulp.json")], "steps[0].rolls.strike: missing"],
  [["roster", saved("bad.csv", "name,meat,notes\nA,x,n\nB,y,n")], 'not "x" (1 more, in row 3)'],
])("what the user can put right exits 2 with one line: %#", async (args, message) => {
  const ending = await fracas(...args);
  expect(ending).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(/^fracas: .*\n$/) });
  expect(ending.stderr).toContain(message);
});

test("help and the version", async () => {
  expect((await fracas("--help")).stdout).toMatch(/replay FILE[^]*roster FILE/);
  expect((await fracas("replay", "--help")).stdout).toContain("--json");
  expect((await fracas("--version")).stdout).toBe(`${JSON.parse(readFileSync(join(root, "package.json"))).version}\n`);
});

test("the program reads standard input, and sets its exit status", () => {
  const run = (input) =>
    spawnSync(process.execPath, ["--import", "tsx", "src/cli/main.ts", "replay", "-", "--json"], { cwd: root, input });
  expect(JSON.parse(run(readFileSync(sample("pulp-knife-fight.json"))).stdout).fighters.Paul.guts).toBe(34);
  expect(run("{").status).toBe(2);
}, 60_000);
