import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const source = new URL("../../src/", import.meta.url);

test("an exported type's name stands for one thing", () => {
  const names = readdirSync(source, { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .flatMap((path) => [
      ...readFileSync(new URL(path, source), "utf8").matchAll(/^export (?:type|interface|class) (\w+)/gm),
    ])
    .map(([, name]) => name);
  // The engine's `Location` and the body's are one type, since the body supplies the engine's.
  expect(names.filter((name, at) => names.indexOf(name) < at)).toEqual(["Location"]);
});
