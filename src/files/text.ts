import { FormatError } from "./format-error.ts";

export type Source = string | Uint8Array;

/** Windows-1252 from 0x80 to 0x9f, which some releases of Node decode as Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder("windows-1252").decode(bytes);
    return text.replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
  }
}

/** A file's text from UTF-8, UTF-16 or Windows-1252, with no byte order mark and with plain line ends. */
export function textOf(source: Source, mostBytes: number): string {
  if (source.length > mostBytes) {
    throw new FormatError("", `the file is over the limit of ${mostBytes / 2 ** 20} MB; split it up`);
  }
  const text = typeof source === "string" ? source : decode(source);
  if (text.includes("\0"))
    throw new FormatError("", "the file is not text; save it as JSON for a fight, or CSV for a roster");
  return text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");
}
