import { earnings, type Award } from "../../../engine/awards.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import type { ActionOf, Awards } from "../../../play/aftermath/cards.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";
import { checkedNumber, control, isTicked, showProblem, typedIn } from "../form.ts";
import type { Context } from "../plain-window.ts";
import { listText, localize } from "../words.ts";
import { presentOf, survivorsOf, type Member, type Present } from "./views.ts";

const awardsOf = ({ fighter }: Present): readonly Award[] => rulesetOf(fighter).awards ?? [];
const amountName = ({ index }: Member, { field }: Award): string => `amount.${index}.${field}`;

/** The form as the GM last gave it, or else with the fallen as beaten and every survivor sharing. */
export function awardsView(members: readonly Member[], { awarded }: ActionOf<"aftermath">): Context {
  const party = survivorsOf(presentOf(members));
  const hasFormula = party.flatMap(awardsOf).some(({ formula }) => formula);
  const foes = members
    .filter((member) => hasFormula && !member.party)
    .map((foe) => {
      const given = awarded?.ratios.find((each) => each.foe === foe.key);
      return { ...foe, beaten: awarded ? given !== undefined : foe.down, ratio: given?.ratio ?? 1 };
    });
  const rows = party.map((each) => ({
    index: each.index,
    name: each.name,
    ruleset: each.ruleset,
    shares: awarded?.sharers.includes(each.key) ?? true,
    awards: awardsOf(each).map((award) => ({
      control: amountName(each, award),
      label: localize(`FRACAS.Award.${award.field}`),
      amount: awarded?.grants.find(({ fighter, field }) => fighter === each.key && field === award.field)?.amount ?? 0,
    })),
  }));
  return {
    any: rows.some(({ awards }) => awards.length > 0),
    foes,
    rows,
    unlinked: listText(party.filter(({ actor }) => actor.isToken).map(({ name }) => name)),
    given: Boolean(awarded?.card),
    undoable: game.messages.has(awarded?.card ?? ""),
  };
}

/** Each ticked foe with its ratio, which is NaN unless it is within the limits and has two decimal places at most. */
function beatenIn(root: HTMLElement, members: readonly Member[]): (Member & { ratio: number })[] {
  return members
    .filter(({ index }) => isTicked(root, `beaten.${index}`))
    .map((foe) => {
      const typed = typedIn(root, `ratio.${foe.index}`);
      const isGood = /^\d*\.?\d{1,2}$|^\d+$/.test(typed) && Number(typed) <= TABLE_LIMITS.ratio;
      return { ...foe, ratio: isGood ? Number(typed) : NaN };
    });
}

function sharersIn(root: HTMLElement, members: readonly Member[]): Present[] {
  return presentOf(members).filter(({ index }) => isTicked(root, `shares.${index}`));
}

/** Shows each formula's arithmetic. With `fill`, its result also replaces the amount. */
export function workOutAwards(root: HTMLElement, members: readonly Member[], fill: boolean): void {
  const foes = beatenIn(root, members).filter(({ ratio }) => !Number.isNaN(ratio));
  const sharers = sharersIn(root, members);
  for (const each of presentOf(members)) {
    const shares = sharers.some(({ key }) => key === each.key);
    for (const award of awardsOf(each)) {
      const amount = control(root, amountName(each, award));
      const working = root.querySelector(`[data-working="${amountName(each, award)}"]`);
      if (!amount || !working) continue;
      const earned = shares ? earnings(award, each.fighter, foes, sharers.length) : null;
      amount.disabled = !shares;
      if (fill && award.formula) amount.value = String(earned?.amount ?? 0);
      working.textContent = earned ? localize("FRACAS.Aftermath.working", { ...earned, sharers: sharers.length }) : "";
    }
  }
}

/** What the form holds, or null once the GM has been told what is wrong with it. */
export function readAwards(root: HTMLElement, members: readonly Member[]): Awards | null {
  const [foes, sharers] = [beatenIn(root, members), sharersIn(root, members)];
  const badFoe = foes.find(({ ratio }) => Number.isNaN(ratio));
  if (badFoe) {
    showProblem(root, localize("FRACAS.Aftermath.badRatio", { most: TABLE_LIMITS.ratio }), `ratio.${badFoe.index}`);
    return null;
  }
  const grants: Awards["grants"] = [];
  for (const each of sharers) {
    for (const award of awardsOf(each)) {
      const amount = checkedNumber(root, amountName(each, award), 0, TABLE_LIMITS.award);
      if (amount === null) return null;
      grants.push({ fighter: each.key, field: award.field, amount });
    }
  }
  showProblem(root, "");
  return {
    grants,
    ratios: foes.map(({ key, ratio }) => ({ foe: key, ratio })),
    sharers: sharers.map(({ key }) => key),
  };
}
