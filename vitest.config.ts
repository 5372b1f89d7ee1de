import { defineConfig } from 'vitest/config';

const common = {
  setupFiles: ['test/support/seed-properties.ts'],
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig(({ mode }) => ({
  test:
    mode === 'electron'
      ? { ...common, include: ['test/electron/*.test.ts'] }
      : { ...common, include: ['test/**/*.test.ts'], exclude: ['test/electron'] },
}));
