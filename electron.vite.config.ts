import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          cli: 'src/cli/index.ts',
          'jobs/job-thread': 'src/backend/jobs/job-thread.ts',
          'native/native-process': 'src/backend/native/native-process.ts',
        },
        // fflate is a dependency, and so external too: bundled, its `require` clashes with electron-vite's.
        external: ['@tensorflow/tfjs-node'],
        // Chunks stay at the top, so that backend/host.ts finds the entries just as it does in the source.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    // A sandboxed renderer can only load one CommonJS file.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [react()],
    // tfjs's own import cycle defeats this optimisation, with a long warning.
    worker: {
      format: 'es',
      rolldownOptions: { experimental: { chunkOptimization: { avoidRedundantChunkLoads: false } } },
    },
    // ml-svm pulls in an old ml-matrix that calls eval as it loads, which the page's policy forbids.
    resolve: { dedupe: ['ml-matrix'] },
    build: { minify: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
  },
});
