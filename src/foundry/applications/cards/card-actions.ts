import type { Card } from "../../../play/card.ts";
import type { Location } from "../../../rulesets/painful/body/locations.ts";
import { answer, overrule, redo, undo, doGmAction } from "../../actions.ts";
import { actorByKey } from "../../fighters.ts";
import type { Reply } from "../../../play/requests.ts";
import { request } from "../../sync/outbox.ts";
import { openAftermath } from "../aftermath/register.ts";
import { titleFor } from "../ask.ts";
import { askModifier } from "../attack/modifiers.ts";
import { fetched } from "../on-demand.ts";
import { takesModifier } from "./prompt.ts";
import { refAt } from "./scope.ts";

export interface Click {
  message: ChatMessage.Implementation;
  id: string;
  card: Card;
  /** The index of the part that holds the control. */
  part: number;
  control: HTMLElement | SVGElement;
  shiftKey: boolean;
}

const dialogs = () => fetched(import("./dialogs.ts"));

/** Null if the dialog is closed. */
async function askDefenceModifier({ card, part, control }: Click): Promise<number | null> {
  const question = card.parts[part]?.question;
  const actor = question?.kind === "defence" && actorByKey(refAt(card, question.fighter).key);
  if (!actor) return null;
  return askModifier(actor, titleFor(actor, control.textContent ?? ""), question.sides);
}

/** What each `data-action` on a card does. The writer checks every one of them again. */
export const CARD_ACTIONS: Record<string, (click: Click) => Promise<unknown>> = {
  async answer(click) {
    const { message, card, part, control, shiftKey } = click;
    const reply = JSON.parse(control.dataset.reply ?? "") as Reply;
    const box = control.closest(".fracas-prompt")?.querySelector("input");
    if (reply.kind !== "defence") return answer(message, part, reply);
    const rollWithBlow = box?.checked ?? false;
    const modifier = shiftKey && takesModifier(card, reply) ? await askDefenceModifier(click) : undefined;
    return modifier === null ? null : answer(message, part, { ...reply, rollWithBlow, modifier });
  },
  aim: ({ message, part, control }) =>
    answer(message, part, { kind: "aim", aim: control.dataset.location as Location }),
  undo: ({ id }) => undo(id),
  redo: ({ id }) => redo(id),
  undoGroup: ({ id }) => request({ kind: "undoGroup", card: id }),
  redoGroup: ({ id }) => request({ kind: "redoGroup", card: id }),
  factor: ({ id, part, control }) =>
    overrule(id, part, { kind: "factor", factor: Number(control.dataset.factor) as 0.5 | 1 | 2 }),
  async caught({ id, card, part, control }) {
    const caught = Boolean(card.parts[part]?.choices.spared);
    const result = await overrule(id, part, { kind: "caught", caught });
    if (!result.ok && control instanceof HTMLInputElement) control.checked = !caught;
  },
  async die({ id, card }) {
    const change = await (await dialogs()).askDie(card);
    return change && overrule(id, change.part, { kind: "die", roll: change.roll, face: change.face });
  },
  async retarget({ id, card, part }) {
    const target = await (await dialogs()).askTarget(card, part);
    return target && overrule(id, part, { kind: "retarget", target });
  },
  async place({ id, card, part }) {
    const points = await (await dialogs()).askPoints(card, part);
    return points && request({ kind: "place", card: id, part, points });
  },
  async treat({ id, card, part }) {
    const actor = actorByKey(refAt(card, card.parts[part]?.fighter ?? -1).key);
    return actor && doGmAction([actor], { name: "treat" }, id);
  },
  aftermath: ({ id }) => openAftermath(id),
  grantRest: ({ id }) => request({ kind: "grantRest", card: id }),
  malfunction: ({ id, part }) => request({ kind: "malfunction", card: id, part }),
};
