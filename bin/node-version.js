export function isSupportedNode(version = process.versions.node) {
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12);
}

export const NEEDS_NEWER_NODE = `Walkwave needs Node.js 22.12 or later, and this is ${process.versions.node}.
Install a current release from https://nodejs.org, then try again.`;
