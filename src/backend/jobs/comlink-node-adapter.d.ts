/** The package has these types, but not under a name that TypeScript finds for the .mjs file. */
declare module 'comlink/dist/esm/node-adapter.mjs' {
  export default function nodeEndpoint(
    port: import('node:worker_threads').MessagePort,
  ): import('comlink').Endpoint;
}
