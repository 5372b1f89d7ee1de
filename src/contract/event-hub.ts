import type { Endpoint } from './client.ts';
import type { Emit, StudioEvent } from './events.ts';

export function createEventHub(): { emit: Emit; subscribe: Endpoint['subscribe'] } {
  const listeners = new Set<(event: StudioEvent) => void>();
  return {
    emit(name, payload) {
      for (const listener of listeners) listener({ name, payload } as StudioEvent);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
