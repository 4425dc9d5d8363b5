import { ESLint } from "eslint";
import { describe, expect, test } from "vitest";

const eslint = new ESLint();

async function broken(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

describe("the linter", { timeout: 60_000 }, () => {
  test.each([
    ["src/rules/pulp/a.ts", 'import "../../formats/fight.ts";'],
    ["src/rules/a.ts", 'export type { Odds } from "../analysis/odds.ts";'],
    ["src/analysis/a.ts", 'export * from "../formats/fight.ts";'],
    ["src/formats/a.ts", 'import "../data/items.ts";'],
    ["src/formats/a.ts", 'import "node:fs";'],
    ["src/data/a.ts", 'await import("../table/actions.ts");'],
    ["src/table/a.ts", 'export type Actor = import("../documents/actor.ts").Actor;'],
    ["src/documents/a.ts", 'import "../apps/words.ts";'],
    ["src/apps/a.ts", 'import "../cli/run.ts";'],
    ["src/cli/a.ts", 'import "../table/actions.ts";'],
    ["src/cli/a.ts", 'import "../../sandbox/start.ts";'],
    ["src/fracas.ts", 'import "../sandbox/client/main.ts";'],
  ])("refuses in %s: %s", async (file, code) => {
    expect(await broken(file, code)).toEqual(["fracas/import-direction"]);
  });

  test.each([
    ["src/rules/pulp/a.ts", 'import "../fighter.ts";'],
    ["src/apps/sheets/a.ts", 'import "../../table/actions.ts";'],
    ["src/cli/a.ts", 'import "node:fs"; import "../analysis/odds.ts"; import "../../package.json";'],
    ["src/fracas.ts", 'import "./apps/words.ts";'],
  ])("allows in %s: %s", async (file, code) => {
    expect(await broken(file, code)).toEqual([]);
  });

  test.each(["rules", "analysis", "formats"])("keeps Foundry and the DOM out of src/%s", async (folder) => {
    const code = "export const held = [game.user, document.body];";
    expect(await broken(`src/${folder}/a.ts`, code)).toEqual(["no-undef", "no-undef"]);
  });

  test("refuses any, and an exported function with no return type", async () => {
    expect(await broken("tools/a.ts", "export const a: any = 1; export function b() { return 1; }")).toEqual([
      "@typescript-eslint/no-explicit-any",
      "@typescript-eslint/explicit-module-boundary-types",
    ]);
  });
});
