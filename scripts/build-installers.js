// Builds this system's installers into dist/installers. Arguments go to electron-builder, such as --dir.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const STAGE = join('dist', 'app');

// electron-builder refuses electron among the dependencies, where an installed tarball needs it.
const {
  dependencies: { electron, ...dependencies },
  ...manifest
} = JSON.parse(readFileSync('package.json', 'utf8'));
const { name, productName, version, description, author, license, type, main, imports } = manifest;

rmSync(STAGE, { recursive: true, force: true });
for (const path of ['bin', 'out', 'resources', 'LICENSE', 'package-lock.json'])
  cpSync(path, join(STAGE, path), { recursive: true });
const staged = {
  name,
  productName,
  version,
  description,
  author,
  license,
  type,
  main,
  imports,
  dependencies,
};
writeFileSync(join(STAGE, 'package.json'), JSON.stringify(staged, null, 2));
execSync('npm install --ignore-scripts', { cwd: STAGE, stdio: 'inherit' });

const builder = fileURLToPath(import.meta.resolve('electron-builder/cli.js'));
execFileSync(process.execPath, [builder, `--config.electronVersion=${electron}`, ...process.argv.slice(2)], {
  stdio: 'inherit',
});
