#!/bin/bash
# Trunk runs this on the finished site. It replaces the module with an xz of it, a quarter smaller than any web
# server's gzip would be; web/glue/main.ts unpacks it.
set -euo pipefail
module=$(echo "$TRUNK_STAGING_DIR"/*.wasm)
preset=0
if [ "$TRUNK_PROFILE" = release ]; then
  # Higher levels inline, which makes the module smaller but its download larger. Like names mean like code.
  wasm-opt -O1 --reorder-functions-by-name --enable-bulk-memory --enable-nontrapping-float-to-int "$module" -o "$module"
  preset=9e
fi
xz --check=crc32 --lzma2="preset=$preset,dict=8MiB,pb=0" "$module"
