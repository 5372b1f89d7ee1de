import pino from 'pino';
import type { Log } from './context.ts';

export function fileLog(path: string): Log {
  const destination = pino.destination({ dest: path, mkdir: true, mode: 0o600, sync: true });
  // A full disk must not take capture down by way of its log.
  destination.on('error', () => {});
  const logger = pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, destination);
  return {
    info: (message) => logger.info(message),
    // The stack alone: an error's other fields can hold the settings that it was given.
    error: (error, message) =>
      logger.error({ cause: error instanceof Error ? error.stack : String(error) }, message),
  };
}
