import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fetched, forGm } from "../../../src/foundry/applications/on-demand.ts";
import { localize } from "../play/memory-world.js";

let notices;

beforeEach(() => {
  notices = [];
  vi.stubGlobal("game", { user: { isGM: true }, i18n: { localize } });
  vi.stubGlobal("ui", { notifications: { error: (text) => notices.push(text) } });
  vi.stubGlobal("foundry", { utils: { escapeHTML: String } });
});
afterEach(() => vi.unstubAllGlobals());

const offline = () => Promise.reject(new TypeError("Failed to fetch"));
const TOLD = [expect.stringContaining("could not be fetched")];

test("code that arrives is handed on with no notice", async () => {
  expect([await fetched(Promise.resolve("code")), notices]).toEqual(["code", []]);
});

test("a failed fetch is told to the user, and stops the caller", async () => {
  await expect(fetched(offline())).rejects.toThrow("Failed to fetch");
  expect(notices).toEqual(TOLD);
});

test("a GM's window that cannot be fetched is told of once, and not opened", async () => {
  expect([await forGm(offline), notices]).toEqual([null, TOLD]);
});
