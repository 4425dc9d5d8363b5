export interface Tab {
  id: string;
  group?: string;
  active?: boolean;
  cssClass?: string;
  icon?: string;
  label?: string;
}

export interface TabsConfiguration {
  tabs: Tab[];
  initial?: string | null;
  labelPrefix?: string;
}

export function describeTabs(group: string, config: TabsConfiguration, current: string | null): Record<string, Tab> {
  const entries = config.tabs.map((entry): [string, Tab] => {
    const active = entry.id === current;
    const tab: Tab = {
      ...entry,
      group,
      active,
      cssClass: [entry.cssClass, active && "active"].filter(Boolean).join(" "),
    };
    if (config.labelPrefix) tab.label ??= `${config.labelPrefix}.${entry.id}`;
    return [entry.id, tab];
  });
  return Object.fromEntries(entries);
}

/** Moves the `active` class, and nothing else: keeping ARIA state current is left to the application. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"][data-tab]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No tab "${tab}" of group "${group}" was found inside a ".tabs" element.`);
  }
  for (const node of [...links, ...content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
    node.classList.toggle("active", node.dataset.tab === tab);
  }
}
