import { readFileSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { importDirection } from "./tools/lint/import-direction.js";

const manifest = JSON.parse(readFileSync(new URL("system.json", import.meta.url), "utf8"));

const readonly = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

const FOUNDRY_GLOBALS = readonly(
  "ActiveEffect",
  "Actor",
  "canvas",
  "ChatMessage",
  "Combat",
  "Combatant",
  "CONFIG",
  "CONST",
  "Folder",
  "foundry",
  "fromUuid",
  "fromUuidSync",
  "game",
  "getDocumentClass",
  "Handlebars",
  "Hooks",
  "Item",
  "Macro",
  "Roll",
  "Scene",
  "TokenDocument",
  "ui",
  "User",
);

const FIGHTER_TYPE = `Literal[value=/^(${Object.keys(manifest.documentTypes.Actor).join("|")})$/]`;

const TYPE_COMPARISONS = [
  "BinaryExpression",
  "SwitchCase",
  "CallExpression[callee.property.name='includes']",
  "MemberExpression[property.name='includes'] > ArrayExpression",
].map((parent) => ({
  selector: `${parent} > ${FIGHTER_TYPE}`,
  message: "Only src/rulesets may compare a fighter's type. Ask rulesetOf(fighter) instead.",
}));

export default defineConfig(
  globalIgnores([
    "**/dist",
    "lib",
    "release",
    "reports",
    "test-results",
    "playwright-report",
    ".sandbox",
    ".stryker-tmp",
  ]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  // Browser tests hold functions that run at a seat.
  {
    files: ["{tests,tools/screenshots}/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...FOUNDRY_GLOBALS } },
  },
  {
    files: ["{src,sandbox,tools,bench}/**/*.ts"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  {
    files: ["src/**/*.ts"],
    plugins: { fracas: { rules: { "import-direction": importDirection } } },
    rules: { "fracas/import-direction": "error" },
  },
  {
    files: ["src/**/*.ts"],
    ignores: ["src/rulesets/**"],
    rules: { "no-restricted-syntax": ["error", ...TYPE_COMPARISONS] },
  },
  {
    // These run in Foundry and in Node alike, so they may name only what the two share.
    files: ["src/{engine,rulesets,analysis,files,play,words}/**/*.ts"],
    languageOptions: { parserOptions: { lib: ["es2023"] }, globals: readonly("TextDecoder", "TextEncoder") },
    rules: { "no-undef": "error", "no-restricted-globals": ["error", "globalThis"] },
  },
);
