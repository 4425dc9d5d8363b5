import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect, faceWorld, idFor, test } from "../fixtures/face-system/table.js";
import * as face from "../support/face.js";

const entry = (collection, name, rest) => ({ _id: idFor(name), _key: `!${collection}!${idFor(name)}`, name, ...rest });
const child = (collection, parent, name, rest) => ({
  ...entry(collection, name, rest),
  _key: `!${collection}!${idFor(parent)}.${idFor(name)}`,
});

const link = `@UUID[Compendium.face.tables.RollTable.${idFor("Weather")}]{the weather}`;
const PACKS = {
  heroes: ["Actor", entry("actors", "Cy", { type: "hero" })],
  macros: [
    "Macro",
    entry("macros", "Cheer", {
      type: "script",
      author: "AnyoneAtAll00000",
      command: "ui.notifications.info('Hooray')",
    }),
  ],
  rules: [
    "JournalEntry",
    entry("journal", "Guide", {
      pages: [child("journal.pages", "Guide", "Outdoors", { type: "text", text: { content: `<p>Mind ${link}.</p>` } })],
    }),
  ],
  tables: [
    "RollTable",
    entry("tables", "Weather", {
      formula: "1d6",
      results: [child("tables.results", "Weather", "Rain", { type: "text", range: [1, 6] })],
    }),
  ],
};

/** A copy of the system with one pack of each kind. */
async function withPacks(system, scratch) {
  const folder = join(scratch, "system");
  cpSync(system, folder, { recursive: true });
  const manifest = { ...JSON.parse(readFileSync(join(system, "system.json"), "utf8")), packs: [] };
  for (const [name, [type, source]] of Object.entries(PACKS)) {
    mkdirSync(join(scratch, name));
    writeFileSync(join(scratch, name, "entry.json"), JSON.stringify(source));
    await compilePack(join(scratch, name), join(folder, "packs", name));
    manifest.packs.push({ name, type, label: name, path: `packs/${name}`, system: "face" });
  }
  writeFileSync(join(folder, "system.json"), JSON.stringify(manifest));
  return folder;
}

test("packs can be read, run and dragged into the world", async ({ table, system }, info) => {
  await table.start({ world: faceWorld(), system: await withPacks(system, info.outputPath()) });
  const page = await table.seat();

  const guide = await face.openEntry(page, "face.rules", "Guide");
  await expect(guide.getByRole("heading", { name: "Outdoors" })).toBeVisible();
  await guide.getByText("the weather").click();
  await expect(page.getByRole("dialog", { name: "Weather" }).getByRole("cell")).toHaveText(["1–6", "Rain"]);

  await (await face.openEntry(page, "face.macros", "Cheer")).getByRole("button", { name: "Run macro" }).click();
  await expect(face.notifications(page)).toHaveText(["Hooray"]);
  await expect((await face.openEntry(page, "face.heroes", "Cy")).getByLabel("Health")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(page.locator(".application")).toHaveCount(0);

  await face.dragEntry(page, "face.heroes", "Cy", page.locator("#board"));
  await expect((await face.openSheet(page, "Cy")).getByLabel("Health")).toBeEnabled();
  await expect(await face.listEntry(page, "actors", "Cy")).toBeVisible();
});
