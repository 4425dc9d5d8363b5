import { expect, test } from "vitest";
import project from "../../../package.json" with { type: "json" };
import system from "../../../system.json" with { type: "json" };
import { addressesFromCi, checkAddresses } from "../../../tools/release.ts";

const CI = {
  GITHUB_SERVER_URL: "https://forge.test",
  GITHUB_REPOSITORY: "a/b",
  GITHUB_REF_TYPE: "tag",
  GITHUB_REF_NAME: "v1.2.3",
};

test("the package and the system have one version", () => {
  expect(project.version).toBe(system.version);
});

test("a tag's manifest is the latest, and its download is its own", () => {
  expect(addressesFromCi(CI, "1.2.3")).toEqual({
    url: "https://forge.test/a/b",
    manifest: "https://forge.test/a/b/releases/latest/download/system.json",
    download: "https://forge.test/a/b/releases/download/v1.2.3/fracas.zip",
  });
});

test("no address is made up off a tag", () => {
  expect(addressesFromCi({}, "1.2.3")).toEqual({});
  expect(addressesFromCi({ ...CI, GITHUB_REF_TYPE: "branch" }, "1.2.3")).toEqual({});
});

test("a tag that is not the version is refused", () => {
  expect(() => addressesFromCi(CI, "1.2.4")).toThrow("The tag is v1.2.3, but system.json has version 1.2.4.");
});

test("given addresses must be two, and web addresses", () => {
  expect(() => checkAddresses({ manifest: "https://a.test/system.json" })).toThrow(/both/);
  expect(() => checkAddresses({ manifest: "https://a.test/system.json", download: "fracas.zip" })).toThrow(
    /--download must/,
  );
});
