/** Opens the browser's picker. `accept` lists the endings and types on offer. */
export function chooseFile(accept: string, use: (file: File) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.addEventListener("change", () => input.files?.[0] && void use(input.files[0]));
  input.click();
}

/** Reads one byte past the limit at most, which is enough for a vast file to be refused. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
