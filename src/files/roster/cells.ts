import type { FileKey } from "../fighter-keys.ts";
import { FormatError, shown } from "../format-error.ts";
import { parseJson } from "../json.ts";
import { choiceWord } from "./columns.ts";

/** Text that a spreadsheet would take for a formula or a date, or that a roster would not read as it stands. */
const NEEDS_GUARD = /^(?:[=+\-@'#\s＝＋－＠\u2010-\u2015]|\d+[-/]\d|n\/a$|totals?:?$)/i;
const BLANK = /^(?:[-\u2010-\u2015]|n\/a)$/i;
const SPREADSHEET_ERROR = /^(?:#(?:NAME\?|VALUE!|REF!|DIV\/0!|NUM!|NULL!|N\/A|ERROR!|#+)|Err:\d+)$/;
const MONTH = "(?:jan|ene|f[eé][bv]|m[aä][ryi]|mrz|a[pbv]r|ju[nli]|a[uo][gû]|se[pt]|o[ck]t|nov|d[eéi][czs])\\p{L}*";
const DATE = new RegExp(
  String.raw`^(?:\d{1,4}([-/.])\d{1,2}\1\d{0,4}(?:[ T].*)?|\d{1,4}[-/. ]*${MONTH}.*|${MONTH}[-/. ]+\d.*|\d+[年月].*)$`,
  "iu",
);
/** A day and a month, or a date's serial number. */
const DATE_IN_DAMAGE = /^(?:\d{1,2}\/\d{1,4}|[3-5]\d{4})$/;

/** A leading apostrophe keeps such text as text. */
export function guarded(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

/** A cell's text, or "" if it holds nothing but spaces or a dash. */
export function cellText(cell: string): string {
  const text = cell
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .trim()
    .replace(/^="([^"]*)"$/, "$1");
  if (text.startsWith("'") && NEEDS_GUARD.test(text.slice(1))) return text.slice(1);
  return BLANK.test(text) ? "" : text;
}

/** Whether a cell is blank, or holds what tables put where there is nothing to give. Most such text could be a name. */
export function isNothing(heading: string, cell: string): boolean {
  const text = cellText(cell);
  if (heading === "name" || heading === "weapon") return text === "" || (heading === "weapon" && /^none$/i.test(text));
  return /^(?:none|nil|n\.?a\.?|[?\p{Pd}]*)$/iu.test(text);
}

export function isSpreadsheetError(cell: string): boolean {
  return SPREADSHEET_ERROR.test(cell.trim());
}

/** A number as people write one, or else the text, for the fight file's reader to refuse. */
function numberIn(text: string, decimalComma: boolean): number | string {
  const bare = text
    .replace(/ ?%$/, "")
    .replace(/^\((.*)\)$|^(\d+)-$/, "-$1$2")
    .replace(/^([+-]) /, "$1");
  const [, mark] = /^[+-]?[1-9]\d{0,2}(?:([,. '’])\d{3})+$/.exec(bare) ?? [];
  if (mark === (decimalComma ? "," : ".") || (mark === "." && bare.endsWith(".000"))) {
    throw new FormatError("", `${shown(text)} could have thousands or decimals; write it with digits alone`);
  }
  const digits = mark ? bare.replaceAll(mark, "") : bare.replace(/,(?=\d{3}\.)/g, "").replace(",", ".");
  return /^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i.test(digits) ? Number(digits) : text;
}

/** A cell's value as a fight file would hold it under this key. */
export function cellValue({ field }: FileKey, cell: string, decimalComma = false): unknown {
  const isDamage = field.kind === "text" && field.format === "formula";
  if (field.kind === "text" && !isDamage) return cell;
  if (/^[[{]/.test(cell)) return parseJson(cell);
  const text = cell
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/^'/, "")
    .trim();
  const word = text.toLowerCase().replace(/\.$/, "");
  if (DATE.test(text) || (isDamage && DATE_IN_DAMAGE.test(text))) {
    const retype = isDamage ? "dice, such as 1d6 for 1-6" : "a number, or a pool as 3 of 12";
    throw new FormatError(
      "",
      `${shown(cell)} looks like a date, which a spreadsheet makes of such text; retype it as ${retype}`,
    );
  }
  if (isDamage) return text.replace(/^([+-]?\d+)[.,]0{1,2}$/, "$1");
  if (field.kind === "flag")
    return /^(?:true|yes|y|1|x)$/.test(word) || (/^(?:false|no|n|0)$/.test(word) ? false : text);
  if (field.nullable && /^(?:unlimited|∞)$/.test(word)) return null;
  if (field.kind === "choice" || field.kind === "rowName") return choiceWord(text);
  const [value = "", max, more] = word.split(/\/| of /).map((part) => part.trim());
  const isPair = field.kind === "group" && field.isPool && max !== undefined && more === undefined;
  if (!isPair) return numberIn(text, decimalComma);
  return { value: numberIn(value, decimalComma), max: numberIn(max, decimalComma) };
}
