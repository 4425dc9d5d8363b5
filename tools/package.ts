import { parseArgs } from "node:util";
import system from "../system.json" with { type: "json" };
import { buildAll } from "./build/all.ts";
import { fromRoot } from "./files.ts";
import { addressesFromCi, checkAddresses, writeRelease } from "./release.ts";
import { main } from "./run.ts";

await main(async () => {
  const { values } = parseArgs({ options: { manifest: { type: "string" }, download: { type: "string" } } });
  const addresses = { ...addressesFromCi(process.env, system.version), ...values };
  checkAddresses(addresses);
  await buildAll();
  writeRelease(fromRoot("dist"), fromRoot("release"), addresses);
  console.log("Wrote release/fracas.zip and release/system.json.");
  if (!addresses.manifest) console.log("With no --manifest and --download, it can be installed only by hand.");
});
