import { answer } from "../../actions.ts";
import { listText, localize } from "../words.ts";
import { cardOf } from "../../cards.ts";
import { askedUser, mayAnswer, seesCard } from "../../secrecy.ts";
import { world } from "../../world.ts";
import { openQuestions, type OpenQuestion } from "../../../play/cards.ts";

/** The key of the fighter that a question is about. */
function subjectOf({ card, part, question }: OpenQuestion): string {
  return card.fighters["fighter" in question ? question.fighter : (card.parts[part]?.fighter ?? 0)]?.key ?? "";
}

function turnsLeft({ question }: OpenQuestion): number {
  return question.kind === "ready" ? question.turnsLeft : 0;
}

function knownQuestions(): OpenQuestion[] {
  return openQuestions(world).filter(({ card, question }) => seesCard(card) || mayAnswer(card, question));
}

/** The questions that hold up play. A multi-round action with turns to go holds up nobody. */
export function awaitedQuestions(): OpenQuestion[] {
  return knownQuestions().filter((open) => turnsLeft(open) === 0);
}

/** Such as "Ann and Gamemaster". */
export function awaitedUsers(questions: readonly OpenQuestion[]): string {
  const names = questions.map(({ card, question }) => askedUser(card, question)?.name ?? localize("FRACAS.Card.aGm"));
  return listText(new Set(names));
}

export interface Waiting {
  awaited: string;
  countdowns: string[];
}

/** Reads the open cards once, and gives what each fighter waits for by its key. */
export function waitingByFighter(): (key: string) => Waiting {
  const known = knownQuestions();
  return (key) => {
    const own = known.filter((open) => subjectOf(open) === key);
    const asked = own.filter((open) => turnsLeft(open) === 0);
    const kinds = asked.map(({ question }) => localize(`FRACAS.Tracker.question.${question.kind}`));
    const countdowns = own.flatMap((open) => {
      const [{ action }, turns] = [open.card, turnsLeft(open)];
      if (turns === 0 || action.kind !== "ability") return [];
      return localize(turns === 1 ? "FRACAS.Tracker.lastTurn" : "FRACAS.Tracker.countdown", {
        name: action.ability.name,
        turns,
      });
    });
    const awaited =
      asked.length > 0
        ? localize("FRACAS.Tracker.awaited", { users: awaitedUsers(asked), what: listText(new Set(kinds)) })
        : "";
    return { awaited, countdowns };
  };
}

/** Takes the default for one fighter's questions, or for everyone's. One that is answered meanwhile is left alone. */
export async function takeDefaults(key?: string): Promise<void> {
  for (const open of awaitedQuestions().filter((each) => key === undefined || subjectOf(each) === key)) {
    const message = game.messages.get(open.id);
    const asked = JSON.stringify(open.question);
    if (!message || JSON.stringify(cardOf(message)?.parts[open.part]?.question) !== asked) continue;
    if (!(await answer(message, open.part, { kind: "usual", asked })).ok) return;
  }
}
