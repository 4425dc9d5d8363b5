/* A new scene has token vision on, and there a player sees nothing unless a token of theirs has sight. */

const isBlind = (token: TokenDocument.Implementation): boolean => !token._source.sight.enabled;

/** The tokens on every scene that a player owns and that have no sight. */
export function blindTokens(): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter((token) => isBlind(token) && Boolean(token.actor?.hasPlayerOwner)),
  );
}

export async function giveSight(tokens: readonly TokenDocument.Implementation[]): Promise<void> {
  for (const scene of game.scenes) {
    const blind = tokens.filter((token) => token.parent === scene && isBlind(token));
    const updates = blind.map(({ id }) => ({ _id: id, sight: { enabled: true } }));
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
  }
}

/** For a world from a release that gave no sight: players' tokens get it, and so will those placed later. */
export async function giveSightToPlayers(): Promise<void> {
  const actors = game.actors.filter((actor) => actor.hasPlayerOwner && !actor.prototypeToken.sight.enabled);
  const updates = actors.map(({ id }) => ({ _id: id, prototypeToken: { sight: { enabled: true } } }));
  if (updates.length > 0) await Actor.implementation.updateDocuments(updates);
  await giveSight(blindTokens());
}
