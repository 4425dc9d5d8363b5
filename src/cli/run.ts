import { parseArgs } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import { FormatError, printable, shown, unknown } from "../files/format-error.ts";
import { UsageError, type Command, type Invocation } from "./command.ts";

export type Commands = Record<string, Command>;

export interface Ending {
  status: number;
  stdout: string;
  stderr: string;
}

const COMMON_OPTIONS: NonNullable<Command["options"]> = {
  json: { help: "Print one JSON value" },
  help: { help: "Show this help" },
};

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

function usageOf(name: string, { argument }: Command): string {
  return argument ? `${name} ${argument}` : name;
}

function overview(commands: Commands): string {
  const rows = Object.entries(commands).map(([name, command]): [string, string] => [
    usageOf(name, command),
    command.summary,
  ]);
  const more = columns([
    ["COMMAND --help", "Show a command's options"],
    ["--version", "Show the version"],
  ]);
  return `Usage: fracas COMMAND [OPTIONS]\n\n${columns(rows)}\n\n${more}`;
}

function helpFor(name: string, command: Command): string {
  const options = Object.entries({ ...command.options, ...COMMON_OPTIONS });
  const rows = options.map(([key, { value = "", help }]): [string, string] => [`--${key} ${value}`, help]);
  return `Usage: fracas ${usageOf(name, command)} [OPTIONS]\n\n${command.summary}\n\n${columns(rows)}`;
}

function invocationOf(name: string, command: Command, args: string[]): Omit<Invocation, "warn"> {
  const known = new Map(Object.entries({ ...command.options, ...COMMON_OPTIONS }));
  const types = [...known].map(([key, { value }]) => [key, { type: value ? "string" : "boolean" }] as const);
  const { tokens, positionals } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });
  const options: Invocation["options"] = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const option = known.get(token.name);
    if (!option)
      throw new UsageError(
        unknown(
          "option",
          token.rawName,
          [...known.keys()].map((key) => `--${key}`),
        ),
      );
    if (Boolean(option.value) !== (token.value !== undefined)) {
      throw new UsageError(`write ${token.rawName} ${option.value ?? "with no value"}`);
    }
    options[token.name] = token.value ?? "true";
  }
  const usage = `write fracas ${usageOf(name, command)}`;
  const [argument = ""] = positionals;
  const extra = positionals[command.argument ? 1 : 0];
  if (extra !== undefined) throw new UsageError(`${shown(extra)} is one argument too many; ${usage}`);
  if (!argument && /^\w/.test(command.argument ?? "")) throw new UsageError(`${command.argument} is missing; ${usage}`);
  return { argument, json: "json" in options, options };
}

async function dispatch(commands: Commands, args: string[], warn: Invocation["warn"]): Promise<string | void> {
  const wantsHelp = args[0] === "help" || args.includes("--help") || args.includes("-h");
  const [name, ...rest] = args[0] === "help" ? args.slice(1) : args;
  if (name === "--version" || name === "-v") return manifest.version;
  if (name === undefined || (wantsHelp && name.startsWith("-"))) return overview(commands);
  const command = Object.hasOwn(commands, name) && commands[name];
  if (!command) throw new UsageError(`${unknown("command", name, Object.keys(commands))} (see fracas --help)`);
  if (wantsHelp) return helpFor(name, command);
  const invocation = invocationOf(name, command, rest);
  try {
    return await command.run({ ...invocation, warn });
  } catch (error) {
    throw error instanceof FormatError ? new UsageError(`${invocation.argument}: ${error.message}`) : error;
  }
}

/** Runs a command line. Anything that the user can put right is status 2 and one line. */
export async function runCommandLine(commands: Commands, args: string[]): Promise<Ending> {
  const line = (text: string): string => `fracas: ${printable(text)}\n`;
  let stderr = "";
  try {
    const output = await dispatch(commands, args, (note) => (stderr += line(note)));
    return { status: 0, stdout: output ? `${output}\n` : "", stderr };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { status: 2, stdout: "", stderr: line(error.message) };
  }
}
