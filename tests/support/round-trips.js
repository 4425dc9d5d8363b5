// Counts waits in sequence without a clock: the server keeps back all that it would send until every seat is idle.
import { targetToken } from "./face.js";
import { tokenUuid, worldFromFight } from "./play.js";

/** Runs in the page. The answers to `sync` are never kept back, and come after all that was sent before them. */
async function untilIdle() {
  await game.time.sync();
  await new Promise((resolve) => requestIdleCallback(resolve));
  await game.time.sync();
}

/** How many round trips to the server pass, one after another, between `act` and `isDone` saying yes. */
export async function countRoundTrips(table, seats, act, isDone) {
  const { hub } = table.sandbox;
  const lines = [...hub.seats.values()];
  const release = (next) => {
    for (const line of lines) {
      for (const deliver of line.withheld ?? []) deliver();
      line.withheld = next?.();
    }
  };
  const untilAllAreIdle = async () => {
    for (let sent = -1; sent !== hub.log.length || hub.storing.size > 0;) {
      sent = hub.log.length;
      await Promise.all(seats.map((seat) => seat.evaluate(untilIdle)));
    }
  };
  release(() => []);
  await act();
  let trips = 0;
  for (await untilAllAreIdle(); !(await isDone()); await untilAllAreIdle()) {
    if ((trips += 1) > 500) throw new Error("It is still not done after 500 round trips.");
    release(() => []);
  }
  release();
  return trips;
}

const crowdNames = (count) => Array.from({ length: count }, (_, number) => `Thug${number}x`);

/** Player 1's Hero, whose bomb fells anyone it hits, and a crowd of unlinked thugs with knives. */
export function crowdWorld(count) {
  const weapons = [
    { name: "Bomb", damage: "50" },
    { name: "Knife", damage: "1" },
  ];
  const thugs = crowdNames(count).map((name) => ({
    name,
    type: "ego",
    side: "referee",
    guts: 20,
    weapons: [weapons[1]],
  }));
  const fighters = [{ name: "Hero", type: "ego", guts: 900, weapons }, ...thugs];
  const world = worldFromFight({ fighters }, { settings: { automation: "automatic", dodgeTies: false } });
  world.actors[0].items[0].system.area = true;
  return world;
}

export const HERO = tokenUuid("Hero");
export const crowd = (count) => crowdNames(count).map(tokenUuid);

/** Counts from `act`, which has a seat send a request, until the card of that seat's next action reaches it. */
export async function tripsToNextAction(table, seats, seat, act) {
  await seat.evaluate((hero) => {
    const hook = Hooks.on("fracas.requestAnswered", () => {
      Hooks.off("fracas.requestAnswered", hook);
      queueMicrotask(() => game.fracas.harm(hero, 1));
    });
  }, HERO);
  const hasCard = () => seat.evaluate(() => game.messages.some(({ system }) => system.action?.kind === "tool"));
  return countRoundTrips(table, seats, act, hasCard);
}

/** Selects the crowd at a GM's seat, aims it at Hero, and gives the way to click "Attack together". */
export async function aimCrowd(gm) {
  await gm.evaluate(() => {
    for (const token of canvas.tokens.placeables) if (token.name !== "Hero") token.control({ releaseOthers: false });
  });
  await targetToken(gm, "Hero");
  const together = gm.getByRole("button", { name: /^Attack together \(/ });
  await together.waitFor();
  return () => together.evaluate((button) => button.click());
}
