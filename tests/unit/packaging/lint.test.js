import { ESLint } from "eslint";
import { describe, expect, test } from "vitest";

const eslint = new ESLint();

async function broken(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

describe("the linter", { timeout: 60_000 }, () => {
  test.each([
    ["src/rulesets/pulp/a.ts", 'import "../../files/fight.ts";'],
    ["src/engine/a.ts", 'export type { Odds } from "../analysis/odds.ts";'],
    ["src/engine/a.ts", 'import type { Ego } from "../rulesets/pulp/ego.ts"; export type A = Ego;'],
    ["src/analysis/a.ts", 'export * from "../files/fight.ts";'],
    ["src/files/a.ts", 'import "../foundry/data/items.ts";'],
    ["src/files/a.ts", 'import "node:fs";'],
    ["src/foundry/applications/a.ts", 'import "../../cli/run.ts";'],
    ["src/words/a.ts", 'import "../foundry/applications/words.ts";'],
    ["src/play/a.ts", 'import "../words/events.ts";'],
    ["src/cli/a.ts", 'import "../foundry/actions.ts";'],
    ["src/cli/a.ts", 'import "../../sandbox/start.ts";'],
    ["src/foundry/fracas.ts", 'import "../../sandbox/client/main.ts";'],
  ])("refuses in %s: %s", async (file, code) => {
    expect(await broken(file, code)).toEqual(["fracas/import-direction"]);
  });

  test.each([
    ["src/rulesets/pulp/a.ts", 'import "../../engine/fighter.ts";'],
    ["src/foundry/applications/sheets/a.ts", 'import "../../actions.ts";'],
    ["src/cli/a.ts", 'import "node:fs"; import "../analysis/odds.ts"; import "../../package.json";'],
    ["src/foundry/fracas.ts", 'import "./applications/words.ts";'],
  ])("allows in %s: %s", async (file, code) => {
    expect(await broken(file, code)).toEqual([]);
  });

  test.each(["engine", "rulesets", "analysis", "files", "words"])(
    "keeps Foundry and the DOM out of src/%s",
    async (folder) => {
      const code = "export const held = [game.user, document.body];";
      expect(await broken(`src/${folder}/a.ts`, code)).toEqual(["no-undef", "no-undef"]);
    },
  );

  test.each([
    'export const a = ({ type }: { type: string }): boolean => type === "ego";',
    'export const a = (type: string): boolean => ["persona"].includes(type);',
    'export const a = (types: string[]): boolean => types.includes("ego");',
    'export function a(type: string): void { switch (type) { case "character": } }',
  ])("lets only a ruleset compare a fighter's type: %s", async (code) => {
    expect(await broken("src/play/a.ts", code)).toEqual(["no-restricted-syntax"]);
    expect(await broken("src/rulesets/pulp/a.ts", code)).toEqual([]);
  });

  test("refuses any, and an exported function with no return type", async () => {
    expect(await broken("tools/a.ts", "export const a: any = 1; export function b() { return 1; }")).toEqual([
      "@typescript-eslint/no-explicit-any",
      "@typescript-eslint/explicit-module-boundary-types",
    ]);
  });
});
