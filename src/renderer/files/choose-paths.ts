import type { PathRequest } from '../../contract/bridge.ts';
import { desktop } from '../client.ts';
import { Observable } from '../observable.ts';

export interface OpenRequest extends PathRequest {
  answer(paths: string[]): void;
}

export const openRequest = new Observable<OpenRequest | null>(null);

/** Paths on the backend's computer, by the system's dialog or, in a browser, by ours. Empty if cancelled. */
export async function choosePaths(request: PathRequest): Promise<string[]> {
  if (desktop) return desktop.choosePaths(request);
  const paths = await new Promise<string[]>((answer) => openRequest.set({ ...request, answer }));
  openRequest.set(null);
  return paths;
}

export async function choosePath(request: PathRequest): Promise<string | undefined> {
  return (await choosePaths(request))[0];
}

export function fileName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}
