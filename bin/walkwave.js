#!/usr/bin/env node
import module from 'node:module';

// Checked before anything is loaded: on an older Node, SQLite's binary crashes the process.
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 22 || (major === 22 && minor < 12)) {
  console.error(`Walkwave needs Node.js 22.12 or later, and this is ${process.versions.node}.`);
  console.error('Install a current release from https://nodejs.org, then run it again.');
  process.exit(1);
}

module.enableCompileCache();
await import('../out/main/cli.js');
