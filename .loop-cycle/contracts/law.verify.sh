#!/bin/sh
# Without this, Vitest writes a missing snapshot and passes.
export CI=true
export PATH="$PWD/node_modules/.bin:$PATH"
npx vitest run test/law --run --reporter=tap
