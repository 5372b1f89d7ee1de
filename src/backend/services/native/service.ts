import type { Endpoint } from '../../../contract/client.ts';
import type { nativeCommands } from '../../../contract/features/native.ts';
import type { Service, StudioContext } from '../../context.ts';

export function createNativeService(
  _context: StudioContext,
  _request: Endpoint['request'],
): Service<typeof nativeCommands> {
  return {
    handlers: {
      'native.available': () => false,
      'native.run': () => Promise.reject(new Error('Not built yet')),
      'native.cancel': () => {},
    },
  };
}
