#!/usr/bin/env node
// Plain JavaScript, because it must be able to say that Node is too old for the rest.
if (parseInt(process.versions.node) >= 26) {
  require('node:module').enableCompileCache()
  require(process.argv[2] === 'ui' ? '../dist/main-ui.cjs' : '../dist/main.cjs')
} else {
  // In a clone, `./run` has borrowed a newer Node for just this case.
  const borrowed = require('node:path').join(__dirname, '../../../.toolchain/node/bin/node')
  const rerun = require('node:child_process').spawnSync(borrowed, process.argv.slice(1), { stdio: 'inherit' })
  if (rerun.error) console.error(`Immune needs Node 26 or later; this is ${process.version}.`)
  process.exitCode = rerun.status ?? 1
}
