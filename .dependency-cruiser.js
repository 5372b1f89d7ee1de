/** Each layer, and the others that it may import. */
const LAYERS = {
  core: [],
  contract: ['core'],
  backend: ['contract', 'core'],
  main: ['backend', 'contract', 'core'],
  cli: ['backend', 'contract', 'core'],
  preload: ['contract', 'core'],
  renderer: ['contract', 'core'],
};

/** Libraries that one part keeps to itself. */
const KEEPERS = {
  // The launcher only asks the package where the binary is.
  electron: 'main/|preload/|cli/launch-window',
  'better-sqlite3': 'backend/store/',
  ssh2: 'backend/router/',
};

export default {
  forbidden: [
    { name: 'no-cycles', from: {}, to: { circular: true } },
    ...Object.entries(LAYERS).map(([layer, below]) => ({
      name: `${layer}-imports-downwards`,
      from: { path: `^src/${layer}/` },
      to: { path: '^(src|test|bench)/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
    })),
    ...Object.entries(KEEPERS).map(([library, keeper]) => ({
      name: `${library}-stays-in-its-place`,
      from: { pathNot: `^src/(${keeper})` },
      to: { path: `(^|node_modules/)${library}(/|$)` },
    })),
    {
      name: 'no-node-in-the-page',
      from: { path: '^src/(core|contract|renderer|preload)/' },
      to: { dependencyTypes: ['core'] },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
