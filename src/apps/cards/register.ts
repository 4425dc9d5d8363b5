export function registerCards(): void {}
