#!/bin/sh
# Builds tfjs-node's addon against conda-forge's libtensorflow, for machines where its own installer fails.
# Needs micromamba and a C++ compiler. Run it again after `npm ci`.
# Usage: scripts/build-tfjs-node.sh [FOLDER]    FOLDER holds the library (685 MB), and is filled if empty.
set -eu

library=${1:-${XDG_CACHE_HOME:-$HOME/.cache}/walkwave/libtensorflow}
[ -d "$library/include/tensorflow" ] ||
  micromamba create --yes --prefix "$library" --channel conda-forge 'libtensorflow=2.19.1=cpu*'
library=$(cd "$library" && pwd)

cd "$(dirname "$0")/.."
package=node_modules/@tensorflow/tfjs-node
if [ ! -d "$package" ]; then
  # npm leaves the package out when its installer fails.
  npm ci --ignore-scripts
  npm run -s prepare
fi

rm -rf "$package/deps"
ln -s "$library" "$package/deps"
# Node's own headers save a download, where it was installed with them.
prefix=$(node -p 'path.resolve(process.execPath, "../..")')
[ -f "$prefix/include/node/node_api.h" ] && export npm_config_nodedir="$prefix"
npm explore @tensorflow/tfjs-node -- node-gyp rebuild \
  --module_name=tfjs_binding --module_path=../lib/napi-v8 --napi_build_version=8
