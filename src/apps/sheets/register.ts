export function registerSheets(): void {}
