import { buildAll } from "./build/all.ts";
import { main } from "./run.ts";

await main(async () => {
  await buildAll();
  console.log("Built the system in dist/ and the command in lib/.");
});
