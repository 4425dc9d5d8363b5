import { cardOf } from "../cards.ts";
import { worldIsNewer } from "../data/version.ts";
import { encounterOf } from "../fighters.ts";
import { saveSetting, setting } from "../settings.ts";

/*
 * A card is acted on only if its author is a GM, since a player can post or edit anything in their own name. So the
 * writer becomes the author of the cards of any earlier writer who has since been deleted or made a player.
 */

/** A world from before the list of writers: a card is good if its author has gone, or an encounter has a record of it. */
function byUnlistedWriter(): (message: ChatMessage.Implementation) => boolean {
  const records = JSON.stringify(game.combats.map(encounterOf).map(({ journal, spent }) => [journal, spent]));
  return ({ id, author }) => !author || (id !== null && records.includes(id));
}

/** Adopts the cards of former writers, and lists this user among those who have written. */
export async function adoptCards(): Promise<void> {
  if (worldIsNewer()) return;
  const listed = setting("writers");
  const byWriter =
    listed.length === 0
      ? byUnlistedWriter()
      : ({ _source: { author } }: ChatMessage.Implementation) => listed.includes(author ?? "");
  const orphans = game.messages.filter(
    (message) => !message.author?.isGM && (cardOf(message)?.action.kind ?? "check") !== "check" && byWriter(message),
  );
  const updates = orphans.map(({ id }) => ({ _id: id, author: game.user.id }));
  if (updates.length > 0) await ChatMessage.implementation.updateDocuments(updates);

  const isWriter = (id: string): boolean => listed.length === 0 || listed.includes(id) || id === game.user.id;
  const writers = game.users.filter(({ id, isGM }) => isGM && isWriter(id)).map(({ id }) => id);
  if (writers.join() !== listed.join()) await saveSetting("writers", writers);
}
