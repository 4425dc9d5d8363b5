import Handlebars from "handlebars";
import type { Data } from "../world.ts";
import { CORE_TEMPLATES } from "./core-templates.ts";

/** A test supplies this to save time: what `Handlebars.precompile` makes of each template, by its path. */
declare const precompiledTemplates: Map<string, string> | undefined;

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchSource(path: string): Promise<string> {
  const core = CORE_TEMPLATES[path];
  if (core) return core;
  if (!/^systems\/[\w-]+\/.+\.(hbs|html)$/.test(path)) {
    throw new Error(
      `"${path}" is no template path: it must be systems/<id>/….hbs, or a core template that the sandbox has.`,
    );
  }
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return response.text();
}

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  const code = typeof precompiledTemplates === "undefined" ? undefined : precompiledTemplates.get(path);
  if (code) {
    // A template still takes a task to arrive, as one from the server does.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    let template: Handlebars.TemplateDelegate | undefined;
    return (data, options) => (template ??= Handlebars.template(new Function(`return ${code}`)()))(data, options);
  }
  return Handlebars.compile(await fetchSource(path));
}

/** Compiles a template and registers it as a partial, under its path unless it is given a name. */
export async function getTemplate(path: string, name = path): Promise<Handlebars.TemplateDelegate> {
  if (!Object.hasOwn(Handlebars.partials, name)) {
    const template = templates.get(path) ?? compile(path);
    templates.set(path, template);
    Handlebars.registerPartial(name, await template);
  }
  return Handlebars.partials[name] as Handlebars.TemplateDelegate;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, data: Data = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}
