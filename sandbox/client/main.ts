import { isGM } from "../common/permissions.ts";
import type { Manifest, Welcome } from "../common/protocol.ts";
import { installConfiguration, registerCoreSettings } from "./configuration.ts";
import { FakeDice3d } from "./dice/fake-dice3d.ts";
import { Collection, game, generation, Hooks, modules, strict } from "./environment.ts";
import { installInterface, renderInterface } from "./face/install.ts";
import { installGlobals, removeSecureContext } from "./globals.ts";
import { connect, startListening } from "./services/connection.ts";
import { Localization } from "./services/localization.ts";
import { ClientSettings } from "./services/settings.ts";
import { socket } from "./services/socket.ts";
import { getRoute } from "./utils.ts";
import { buildWorld, receiver, time } from "./world.ts";

const BUILDS = { 13: 351, 14: 367 };

const query = new URLSearchParams(location.search);

/** `game.user` and the collections are left out, since a system cannot use them in `init`. */
function installGame({ manifest, world, userId }: Welcome, i18n: Localization): void {
  const build = BUILDS[generation];
  Object.assign(game, {
    ready: false,
    userId,
    version: `${generation}.${build}`,
    release: { generation, build },
    system: manifest,
    world: { id: "sandbox", title: "Practice table", system: manifest.id },
    modules: new Collection(modules.map((each) => [each.id, { ...each, active: true }])),
    paused: false,
    i18n,
    settings: new ClientSettings(world.settings),
    socket: strict("game.socket", socket),
    time: strict("game.time", time),
    dice3d: query.has("dice3d") ? new FakeDice3d(Number(query.get("dice3d"))) : undefined,
  });
}

/** A system's styles land in the "system" layer unless its manifest says otherwise. */
function loadStyles({ id, styles = [] }: Manifest): Promise<unknown> {
  const imports = styles.map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    return `@import "${getRoute(`systems/${id}/${src}`)}"${layer ? ` layer(${layer})` : ""};`;
  });
  const style = Object.assign(document.createElement("style"), { textContent: imports.join("\n") });
  return new Promise((resolve) => {
    style.onload = style.onerror = resolve;
    document.head.append(style);
  });
}

async function boot(): Promise<void> {
  const welcome = await connect(receiver);
  const { manifest, world, userId } = welcome;
  const i18n = new Localization();
  if (!world.users.some((user) => user._id === userId && isGM(user))) removeSecureContext();
  installGame(welcome, i18n);
  installConfiguration(manifest);
  installGlobals();
  registerCoreSettings(query);
  installInterface();
  const styles = loadStyles(manifest);
  const packages = [
    { ...manifest, folder: `systems/${manifest.id}` },
    ...modules.map((each) => ({ ...each, folder: `modules/${each.id}` })),
  ];
  for (const { esmodules = [], folder } of packages)
    for (const path of esmodules) await import(/* @vite-ignore */ getRoute(`${folder}/${path}`));

  Hooks.callAll("init");
  await i18n.load(packages);
  Hooks.callAll("i18nInit");
  buildWorld(welcome);
  Hooks.callAll("setup");
  await styles;
  await renderInterface();
  game.ready = true;
  startListening();
  Hooks.callAll("ready");
}

boot().catch((error: unknown) => {
  document.body.dataset.bootError = String(error);
  document.body.prepend(`The table could not start. ${String(error)}`);
  Hooks.onError("boot", error);
});
