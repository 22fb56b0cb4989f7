/** On an older Node, opening a database crashes inside the addon, which no `catch` can stop. */
export const HAS_STORE = Number(process.versions.napi) >= 10

export const OLD_NODE =
  `Immune's memory is off, because the "node" on your PATH is ${process.version} and it needs Node 22.19 or later. ` +
  'Install a newer Node and restart ZCode.'
