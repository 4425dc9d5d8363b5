const KEY = "sandbox.theme";

export function currentTheme(): string {
  return document.body.classList.contains("theme-dark") ? "dark" : "light";
}

function showTheme(theme: string): void {
  for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme);
}

export function setTheme(theme: string): void {
  if (theme !== currentTheme()) localStorage.setItem(KEY, theme);
  showTheme(theme);
}

/** The seat's address decides, then the last choice made here, then the browser. */
export function restoreTheme(): void {
  const chosen = new URLSearchParams(location.search).get("theme") ?? localStorage.getItem(KEY);
  const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  showTheme(dark ? "dark" : "light");
}
