import { SYSTEM_ID } from "../settings.ts";

export function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}
