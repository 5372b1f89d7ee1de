import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { systemClock } from '../../src/backend/clock.ts';
import type { Host } from '../../src/backend/context.ts';
import { createStudio } from '../../src/backend/studio.ts';
import { scratchFolder } from './scratch.ts';

export function testHost(overrides: Partial<Host> = {}): Host {
  return {
    settingsFolder: scratchFolder(),
    jobThread: new URL('../../src/backend/jobs/job-thread.ts', import.meta.url),
    nativeProcess: new URL('../../src/backend/native/native-process.ts', import.meta.url),
    clock: systemClock,
    log: { info() {}, error: (error, message) => console.error(message, error) },
    ...overrides,
  };
}

export const newStudyPath = () => join(scratchFolder(), 'test.walkwave');

/** A studio that is closed when the test ends. */
export function openStudio(path = newStudyPath(), host: Partial<Host> = {}) {
  const studio = createStudio(path, testHost(host), { create: true });
  onTestFinished(() => studio.close());
  return { ...studio, path };
}
