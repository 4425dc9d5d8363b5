import { LINK_PATTERN, readLink, type Link } from "../../../play/links.ts";
import { conditionRow, conditionRows } from "../../conditions.ts";
import { typesInPlay } from "../offered.ts";
import { conditionName, localize } from "../words.ts";
import { applyToSelected } from "./apply.ts";
import { intensityText, saveName, stakesText } from "./words.ts";

const ICONS = { save: "dice-d20", harm: "heart-crack", heal: "heart", give: "tags" } as const;

function findCondition(typed: string): string | undefined {
  const rows = conditionRows();
  const row = rows.find(({ name }) => name === typed);
  return (row ?? rows.find(({ name }) => name.toLowerCase() === typed.toLowerCase()))?.name;
}

function linkText(link: Link): string {
  if (link.name === "give") return conditionName(link.condition, conditionRow(link.condition)?.label, link.seconds);
  if (link.name !== "save") {
    const pool = link.pool === "life" ? "" : ` ${localize(`FRACAS.Pool.${link.pool}`)}`;
    return localize(`FRACAS.Save.link.${link.name}`, { amount: `${link.amount}${pool}` });
  }
  const stakes = stakesText(link, conditionRow(link.condition)?.label);
  return `${saveName(link.kind)} (${intensityText(link.intensity, typesInPlay())}) ${stakes}`.trim();
}

/** Null leaves a malformed link as text. It is an anchor, since a sheet that is read only disables its buttons. */
function enrich([, typed = "", label]: RegExpMatchArray): HTMLElement | null {
  const link = readLink(typed, findCondition);
  if (!link) return null;
  const [anchor, icon, text] = [document.createElement("a"), document.createElement("i"), linkText(link)];
  Object.assign(icon, { className: `fa-solid fa-${ICONS[link.name]}`, ariaHidden: "true" });
  Object.assign(anchor, { className: "fracas-link", role: "button", tabIndex: 0 });
  anchor.dataset.fracasLink = typed;
  anchor.dataset.tooltipText = label ? text : localize("FRACAS.Save.link.hint");
  anchor.append(icon, label ?? text);
  return anchor;
}

function follow(event: MouseEvent | KeyboardEvent): void {
  const anchor = event.target instanceof Element ? event.target.closest<HTMLElement>("a[data-fracas-link]") : null;
  if (!anchor || ("key" in event && event.key !== "Enter" && event.key !== " ")) return;
  event.preventDefault();
  event.stopPropagation();
  // A double click or a held key would spring a trap twice.
  if ("key" in event ? event.repeat : event.detail > 1) return;
  const link = readLink(anchor.dataset.fracasLink ?? "", findCondition);
  if (link) void applyToSelected(link);
}

export function registerLinks(): void {
  CONFIG.TextEditor.enrichers.push({ pattern: LINK_PATTERN, enricher: enrich });
  document.addEventListener("click", follow, true);
  document.addEventListener("keydown", follow, true);
}
