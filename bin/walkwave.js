#!/usr/bin/env node
import module from 'node:module';
import { isSupportedNode, NEEDS_NEWER_NODE } from './node-version.js';

// Checked before anything else is loaded: on an older Node, SQLite's binary crashes the process.
if (!isSupportedNode()) {
  console.error(NEEDS_NEWER_NODE);
  process.exit(1);
}

module.enableCompileCache();
await import('../out/main/cli.js');
