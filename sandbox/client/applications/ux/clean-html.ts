const TAGS = new Set(
  `a abbr article aside b blockquote br button caption cite code col colgroup datalist dd del details div dl dt em
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins label legend li main mark meter nav
  ol optgroup option output p pre progress prose-mirror q s section select small span strong sub summary sup table tbody
  td textarea tfoot th thead time tr u ul`.split(/\s+/),
);

function isUnsafe({ name, value }: Attr): boolean {
  const scripted =
    ["href", "src", "action", "formaction"].includes(name) && /^\W*javascript:/i.test(value.replace(/\s/g, ""));
  return name.startsWith("on") || scripted;
}

/** Drops scripts, inline handlers and unlisted elements, inline SVG among them. Harmless markup stays markup. */
export function cleanHTML(html: string): string {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  for (const node of holder.content.querySelectorAll("*")) {
    if (!TAGS.has(node.localName)) node.remove();
    for (const { name } of [...node.attributes].filter(isUnsafe)) node.removeAttribute(name);
  }
  return holder.innerHTML;
}
