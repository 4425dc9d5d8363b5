import type { Data } from "../../common/objects.ts";
import type { Roll } from "./roll.ts";

/** Stands in for the Dice So Nice module. It draws nothing, records its calls, and takes as long as it is told to. */
export class FakeDice3d {
  readonly calls: Data[] = [];

  /** In milliseconds; Infinity never finishes. */
  constructor(public duration: number) {}

  showForRoll(
    roll: Roll,
    user?: { id: string },
    synchronize = false,
    whisper?: unknown[] | null,
    blind = false,
    _messageId: string | null = null,
    speaker: Data | null = null,
  ): Promise<boolean> {
    if (!roll._evaluated) throw new Error("showForRoll needs an evaluated Roll.");
    this.calls.push({
      dice: roll.dice.flatMap(({ faces, values }) => values.map((face) => [faces, face])),
      user: user?.id,
      synchronize,
      whisper: whisper?.map((recipient) => (recipient as Data).id ?? recipient) ?? null,
      blind,
      ...(speaker && { speaker }),
    });
    return new Promise<boolean>((resolve) => {
      if (Number.isFinite(this.duration)) setTimeout(resolve, this.duration, true);
    });
  }
}
