import { exec, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import project from "../../../package.json" with { type: "json" };
import { filesUnder, fromRoot, readJson, ROOT, write } from "../../../tools/files.ts";
import { writeRelease } from "../../../tools/release.ts";

const NOT_SOURCE = /^(\..*|node_modules|dist|lib|release|reports|tests|test-results)$/;

const root = mkdtempSync(join(tmpdir(), "fracas-installed-"));
const [checkout, user, home] = ["checkout", "user", "home"].map((name) => join(root, name));
const installed = join(user, "node_modules/fracas");
const command = join(installed, project.bin.fracas);
const env = { ...process.env, HOME: home, USERPROFILE: home, NODE_PATH: "" };

const npm = (args, cwd) => promisify(exec)(`npm ${args}`, { cwd });
const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: user, env });

/** `npm test` has just built all that `prepare` would. A thorough run, or a run of this file alone, builds again. */
const IS_BUILT = process.env.FRACAS_DIST && existsSync(fromRoot("lib/types")) && process.env.THOROUGH !== "1";

function reuseBuild() {
  for (const name of ["dist", "lib"]) cpSync(fromRoot(name), join(checkout, name), { recursive: true });
  // Some versions of npm run `prepare` even when told to ignore scripts.
  write(join(checkout, "package.json"), JSON.stringify({ ...project, scripts: {} }));
}

// A copy is packed, since packing builds afresh and other tests read the checkout's build.
beforeAll(async () => {
  for (const name of readdirSync(ROOT).filter((each) => !NOT_SOURCE.test(each))) {
    cpSync(fromRoot(name), join(checkout, name), { recursive: true });
  }
  symlinkSync(fromRoot("node_modules"), join(checkout, "node_modules"), "junction");
  if (IS_BUILT) reuseBuild();
  await npm("pack --ignore-scripts=false", checkout);
  write(join(user, "package.json"), '{ "private": true, "type": "module" }');
  await npm(`install --offline --no-audit ../checkout/fracas-${project.version}.tgz`, user);
  rmSync(checkout, { recursive: true });
}, 300_000);

afterAll(() => rmSync(root, { recursive: true, force: true }));

describe("installed from npm pack", { timeout: 120_000 }, () => {
  test("fracas replay plays a fight", async () => {
    const { stdout } = await npm(
      `exec --offline -- fracas replay "${fromRoot("tests/cases/pulp-knife-fight.json")}" --json`,
      user,
    );
    expect(JSON.parse(stdout).fighters.Paul.guts).toBe(34);
  });

  test("fracas install copies the whole system, and then replaces it", async () => {
    const data = join(root, "Foundry data");
    mkdirSync(join(data, "Data/worlds"), { recursive: true });
    expect((await node(command, "install", data)).stdout).toContain(`Installed Fracas ${project.version}`);
    expect((await node(command, "install", data)).stdout).toContain("Replaced Fracas");
    expect(filesUnder(join(data, "Data/systems/fracas"))).toEqual(filesUnder(join(installed, "dist")));
  });

  test("fracas install says what is wrong with a folder", async () => {
    const refusal = await node(command, "install", "nowhere").catch((error) => error);
    expect(refusal).toMatchObject({ code: 2, stderr: expect.stringMatching(/^fracas: there is no folder .*nowhere/) });
  });

  test("fracas table serves the table, its client and the system", async () => {
    const table = spawn(process.execPath, [command, "table", "--port", "0"], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const ended = once(table, "exit");
    onTestFinished(async () => void (table.kill() && (await ended)));
    let seat;
    for await (const line of createInterface(table.stdout)) if ((seat = /http:\S+/.exec(line)?.[0])) break;
    expect(await (await fetch(seat)).text()).toContain("globalThis.SANDBOX = ");
    for (const path of ["sandbox/main.js", "sandbox/face.css", "icons/svg/skull.svg", "systems/fracas/fracas.js"]) {
      expect((await fetch(new URL(path, seat))).status, path).toBe(200);
    }
  });

  test("fracas/rules compiles under strict settings, and runs", async () => {
    cpSync(fromRoot("tests/fixtures/consumer/duel.ts"), join(user, "duel.ts"));
    await node(
      fromRoot("node_modules/typescript/bin/tsc"),
      "--strict",
      "--skipDefaultLibCheck",
      "--module",
      "nodenext",
      "--lib",
      "es2023",
      "duel.ts",
    );
    const { stdout } = await node(
      "--input-type=module",
      "-e",
      'console.log((await import("./duel.js")).result.join())',
    );
    expect(stdout.trim()).toBe("hit,33");
  });
});

describe("the release zip", () => {
  const addresses = { manifest: "https://a.test/system.json", download: "https://a.test/fracas.zip" };
  let files;

  beforeAll(() => {
    files = unzipSync(readFileSync(writeRelease(join(installed, "dist"), join(root, "release"), addresses)));
  });

  test("has at its root the manifest that lies beside it", () => {
    const manifest = JSON.parse(strFromU8(files["system.json"]));
    expect(manifest).toMatchObject({ id: "fracas", ...addresses });
    expect(readJson(join(root, "release/system.json"))).toEqual(manifest);
  });

  test("holds all that the manifest lists, with packs compiled, and no sandbox", () => {
    const { esmodules, styles, languages, packs, license } = JSON.parse(strFromU8(files["system.json"]));
    const listed = [
      license,
      ...esmodules,
      ...styles.map(({ src }) => src),
      ...languages.map(({ path }) => path),
      ...packs.map(({ path }) => `${path}/CURRENT`),
    ];
    expect(Object.keys(files)).toEqual(expect.arrayContaining(listed));
    const { sources } = JSON.parse(strFromU8(files["main.js.map"]));
    expect([...Object.keys(files), ...sources].filter((path) => /sandbox|\.yaml$/.test(path))).toEqual([]);
  });

  test("its scripts import only one another, and never the one that the manifest names", () => {
    expect(strFromU8(files["main.js"])).not.toMatch(/(^|[;}])import\s*([\w{*][^;]*?from\s*)?["'`]/m);
    const scripts = Object.keys(files).filter((path) => path.endsWith(".js"));
    const imports = /(?:\bimport[( ]?|\}from)["'`]([^"'`\s]+)["'`][;)]/g;
    const imported = scripts.flatMap((path) => [...strFromU8(files[path]).matchAll(imports)].map(([, from]) => from));
    expect(new Set(imported)).toEqual(
      new Set(scripts.filter((path) => path !== "fracas.js").map((path) => `./${path}`)),
    );
  });

  test("holds every icon that a compendium names, with a size for the canvas", () => {
    const prepared = readFileSync(join(installed, "lib/table/prepared.json"), "utf8");
    const icons = new Set([...prepared.matchAll(/systems\/fracas\/(icons\/[\w-]+\.svg)/g)].map(([, path]) => path));
    expect(icons.size).toBeGreaterThan(100);
    for (const path of icons) expect(strFromU8(files[path]), path).toMatch(/^<svg [^>]*width="512" height="512"/);
    expect(existsSync(join(installed, "dist/CREDITS.md"))).toBe(true);
  });
});
