import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { filesUnder, readJson, write } from "./files.ts";

/** Where a release will be published. Foundry installs and updates by these. */
export interface Addresses {
  url?: string;
  manifest?: string;
  download?: string;
}

/** So that a file's time does not change the zip. */
const ZIP_TIME = new Date(2000, 0, 1);

/** The addresses of the release that a GitHub workflow is about to publish. There are none off a tag. */
export function addressesFromCi(env: Partial<Record<string, string>>, version: string): Addresses {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_REF_NAME: tag } = env;
  if (!server || !repository || !tag || env.GITHUB_REF_TYPE !== "tag") return {};
  if (tag.replace(/^v/, "") !== version) throw new Error(`The tag is ${tag}, but system.json has version ${version}.`);
  const url = `${server}/${repository}`;
  return {
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/fracas.zip`,
  };
}

export function checkAddresses(addresses: Addresses): void {
  if (Boolean(addresses.manifest) !== Boolean(addresses.download)) {
    throw new Error("Give both --manifest and --download, or neither: Foundry needs the two to install by address.");
  }
  for (const [name, address] of Object.entries(addresses) as [string, string][]) {
    if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
      throw new Error(`--${name} must be an http or https address, not "${address}".`);
    }
  }
}

/** Zips a built system, with the same manifest inside the zip and beside it. Returns the zip's path. */
export function writeRelease(system: string, folder: string, addresses: Addresses = {}): string {
  const manifest = { ...readJson<object>(join(system, "system.json")), ...addresses };
  const files = Object.fromEntries(filesUnder(system).map((path) => [path, readFileSync(join(system, path))]));
  const manifestFile = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  const zip = join(folder, "fracas.zip");
  write(zip, zipSync({ ...files, "system.json": manifestFile }, { mtime: ZIP_TIME }));
  write(join(folder, "system.json"), manifestFile);
  return zip;
}
