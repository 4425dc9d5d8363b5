import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { copySystem } from "../../../src/cli/install/copy-system.ts";
import { namedFolder, searchFor, usualPlaces } from "../../../src/cli/install/data-folder.ts";
import { linkSystem } from "../../../tools/dev/link.ts";
import { filesUnder, write } from "../../../tools/files.ts";

const fault = vi.hoisted(() => ({ renaming: null }));

vi.mock("node:fs", async (original) => {
  const fs = await original();
  function renameSync(from, to) {
    if (fault.renaming && from.endsWith(fault.renaming)) throw new Error("busy");
    fs.renameSync(from, to);
  }
  return { ...fs, renameSync };
});

let root;
const at = (path) => join(root, path);

function files(contents) {
  for (const [path, content] of Object.entries(contents)) {
    write(at(path), typeof content === "string" ? content : JSON.stringify(content));
  }
}

beforeEach(() => {
  fault.renaming = null;
  root = realpathSync(mkdtempSync(join(tmpdir(), "fracas-install-")));
  return () => rmSync(root, { recursive: true });
});

describe("finding the data folder", () => {
  test.each([
    ["linux", {}, "/h", ["/h/.local/share/FoundryVTT", "/h/FoundryVTT", "/local/FoundryVTT"]],
    ["darwin", {}, "/h", ["/h/Library/Application Support/FoundryVTT"]],
    ["win32", { LOCALAPPDATA: "D:\\Local" }, "C:\\h", ["D:\\Local\\FoundryVTT"]],
    ["win32", {}, "C:\\h", ["C:\\h\\AppData\\Local\\FoundryVTT"]],
    ["linux", { FOUNDRY_VTT_DATA_PATH: "/games" }, "/h", ["/games"]],
  ])("on %s with %j", (platform, env, home, places) => {
    expect(usualPlaces(platform, env, home)).toEqual(places);
  });

  test("takes the first place that is one, and names them all if none is", () => {
    files({ "a/notes.txt": "", "b/Data/worlds/w": "", "c/Data/worlds/w": "" });
    expect(searchFor([at("a"), at("b"), at("c")])).toBe(at("b"));
    expect(() => searchFor([at("a"), at("z")])).toThrow(`not at ${at("a")} or ${at("z")}`);
  });

  test("follows dataPath past the Data that a move leaves behind", () => {
    files({ "first/Data/old": "", "first/Config/options.json": { dataPath: at("moved") }, "moved/Data/new": "" });
    expect(searchFor([at("first")])).toBe(at("moved"));
  });

  test.each([
    ["{", /options\.json cannot be read as JSON/],
    [{ dataPath: "../gone" }, /gone, which does not exist/],
  ])("refuses the options %j", (options, message) => {
    files({ "first/Config/options.json": options });
    expect(() => searchFor([at("first")])).toThrow(message);
  });

  test.each(["f", "f/Data", "f/Data/systems/"])("reads %s as the same folder, whatever its options say", (name) => {
    files({ "f/Data/systems/other/system.json": {}, "f/Config/options.json": { dataPath: "../inside-a-container" } });
    expect(namedFolder(at(name))).toBe(at("f"));
  });

  test("takes an empty folder, but not a missing or an unrelated one", () => {
    mkdirSync(at("empty"));
    files({ "letters/a.txt": "" });
    expect(namedFolder(at("empty"))).toBe(at("empty"));
    expect(() => namedFolder(at("typo"))).toThrow(/there is no folder/);
    expect(() => namedFolder(at("letters"))).toThrow(/has no Data folder/);
  });
});

describe("copying the system", () => {
  const FOLDER = "Data/systems/fracas";
  const install = (downgrade) => copySystem(at("built"), at(FOLDER), downgrade);
  const installed = (version) =>
    files({ [`${FOLDER}/system.json`]: { id: "fracas", version }, [`${FOLDER}/old.js`]: "" });

  beforeEach(() => files({ "built/system.json": { id: "fracas", version: "1.10.0" }, "built/fracas.js": "" }));

  test("an upgrade leaves nothing of the old version, and all else as it was", () => {
    installed("1.9.0");
    files({ "Data/worlds/mine/world.json": "kept", "Data/systems/other/system.json": "kept" });
    expect(install()).toEqual({ folder: at(FOLDER), version: "1.10.0", replaced: "1.9.0" });
    expect(filesUnder(at("Data"))).toEqual([
      "systems/fracas/fracas.js",
      "systems/fracas/system.json",
      "systems/other/system.json",
      "worlds/mine/world.json",
    ]);
    expect(readFileSync(at("Data/worlds/mine/world.json"), "utf8")).toBe("kept");
  });

  test.each(["fracas", "new"])("a failure to rename the %s folder leaves the old version whole", (name) => {
    installed("1.9.0");
    fault.renaming = name;
    expect(install).toThrow("busy");
    expect(readdirSync(at("Data/systems"))).toEqual(["fracas"]);
    expect(filesUnder(at(FOLDER))).toEqual(["old.js", "system.json"]);
  });

  test("a newer version goes only when asked", () => {
    installed("2.0.0");
    expect(install).toThrow(/2\.0\.0, which is newer than 1\.10\.0; add --downgrade/);
    expect(install(true).replaced).toBe("2.0.0");
  });

  test.each([
    [".git/HEAD", /is a git checkout/],
    ["notes.txt", /something other than Fracas/],
  ])("a folder that holds %s is left alone", (path, message) => {
    files({ [`${FOLDER}/${path}`]: "" });
    expect(install).toThrow(message);
    expect(filesUnder(at(FOLDER))).toEqual([path]);
  });

  test("a link is not installed over, and a copy is not linked over", () => {
    linkSystem(at("built"), at(FOLDER));
    expect(install).toThrow(/is a link/);
    rmSync(at(FOLDER));
    install();
    expect(() => linkSystem(at("built"), at(FOLDER))).toThrow(/is an installed copy/);
  });

  test("a broken link is linked afresh", () => {
    mkdirSync(at("Data/systems"), { recursive: true });
    symlinkSync(at("gone"), at(FOLDER), "junction");
    linkSystem(at("built"), at(FOLDER));
    expect(existsSync(at(`${FOLDER}/fracas.js`))).toBe(true);
  });
});
