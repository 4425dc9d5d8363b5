import { cardOf } from "../../cards.ts";

/** Everything that the self-check makes has an id that begins so, and so can be found even after a reload. */
const MARK = "fracasChk";

export const markedId = (): string => MARK + foundry.utils.randomID(16 - MARK.length);

export const isOfSelfCheck = ({ id }: { id: string | null }): boolean => id?.startsWith(MARK) ?? false;

/** The documents that a self-check has made and that still exist, in an order in which they can be deleted. */
export function leftovers(): { delete(): Promise<unknown> }[] {
  const cards = game.messages.filter((message) => cardOf(message)?.encounter.startsWith(MARK) ?? false);
  return [
    ...cards,
    ...game.combats.filter(isOfSelfCheck),
    ...game.scenes.filter(isOfSelfCheck),
    ...game.actors.filter(isOfSelfCheck),
  ];
}

export async function removeLeftovers(): Promise<void> {
  for (const document of leftovers()) await document.delete();
}
