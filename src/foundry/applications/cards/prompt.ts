import type { Card, Question } from "../../../play/card.ts";
import type { Reply } from "../../../play/requests.ts";
import { askedUser, mayAnswer, shownName, type Viewer } from "../../../play/secrecy.ts";
import { aimDiagram, type Diagram } from "../body/diagram.ts";
import { tell } from "../words.ts";
import { refAt } from "./scope.ts";

export interface Prompt {
  /** This user is the one who is asked. */
  asked: boolean;
  text: string;
  /** Whom this user would answer for, if someone else is asked. */
  answerFor: string;
  buttons: { label: string; reply: string; hint: string }[];
  /** Where it is on offer, the box is ticked if that is the fighter's standing answer. */
  rollWithBlow: { ticked: boolean } | null;
  diagram: Diagram | null;
}

function repliesTo({ user }: Viewer, question: Question): [label: string, reply: Reply][] {
  switch (question.kind) {
    case "defence":
      return question.choices.map((defence) => [
        tell(`FRACAS.Card.reply.${defence}`),
        { kind: "defence", defence, rollWithBlow: false },
      ]);
    case "aim":
      return [[tell("FRACAS.Card.reply.stand"), { kind: "aim", aim: null }]];
    case "roll": {
      const dice = [...new Set(question.dice)].map((sides) => {
        const count = question.dice.filter((other) => other === sides).length;
        return `${count > 1 ? count : ""}d${sides}`;
      });
      return [[tell("FRACAS.Card.reply.roll", { dice: dice.join(" + ") }), { kind: "roll" }]];
    }
    case "confirm":
      return [
        [tell("FRACAS.Card.reply.apply"), { kind: "confirm", apply: true }],
        [tell("FRACAS.Card.reply.discard"), { kind: "confirm", apply: false }],
      ];
    case "ready":
      return user.isGM ? [[tell("FRACAS.Card.reply.finish"), { kind: "ready" }]] : [];
  }
}

/** A parry or a dodge of an attack can have a modifier. */
export function takesModifier({ action }: Card, reply: Reply): boolean {
  return action.kind === "attack" && reply.kind === "defence" && reply.defence !== "none";
}

function rollWithBlowBox({ world }: Viewer, card: Card, question: Question): Prompt["rollWithBlow"] {
  if (question.kind !== "defence" || !question.mayRollWithBlow) return null;
  return { ticked: world.actor(refAt(card, question.fighter).key)?.habits.rollWithBlow ?? false };
}

/** A countdown asks nobody: the turns answer it. */
export function promptOf(viewer: Viewer, card: Card, question: Question): Prompt {
  const countdown = question.kind === "ready";
  const user = countdown ? null : askedUser(viewer.world, card, question);
  const may = mayAnswer(viewer, card, question);
  const asked = may && user?.id === viewer.user.id;
  const slots = {
    name: "fighter" in question ? shownName(viewer, refAt(card, question.fighter)) : "",
    user: user?.name ?? tell("FRACAS.Card.aGm"),
    purpose: question.kind === "roll" ? tell(`FRACAS.Card.label.${question.purpose}`).toLowerCase() : "",
  };
  const kind =
    question.kind === "roll" && ["pain", "save"].includes(question.purpose) ? question.purpose : question.kind;
  let text: string;
  if (countdown)
    text = tell(question.turnsLeft === 1 ? "FRACAS.Card.lastTurn" : "FRACAS.Card.turnsLeft", {
      turns: question.turnsLeft,
    });
  else text = tell(asked ? `FRACAS.Card.ask.${kind}` : `FRACAS.Card.await.${kind}`, slots);
  const answers = asked || (may && viewer.user.isGM);
  return {
    asked,
    text,
    answerFor: answers && !asked && !countdown ? tell("FRACAS.Card.answerFor", slots) : "",
    buttons: answers
      ? repliesTo(viewer, question).map(([label, reply]) => ({
          label,
          reply: JSON.stringify(reply),
          hint: takesModifier(card, reply) ? tell("FRACAS.Sheet.rollHint") : "",
        }))
      : [],
    rollWithBlow: answers ? rollWithBlowBox(viewer, card, question) : null,
    diagram: answers && question.kind === "aim" ? aimDiagram(question.face, question.margin, "aim") : null,
  };
}
