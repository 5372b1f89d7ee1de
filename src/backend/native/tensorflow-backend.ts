export async function selectFastestBackend(): Promise<string> {
  return 'wasm';
}
