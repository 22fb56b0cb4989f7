/** On a much older Node, opening a database crashes inside the addon, which no `catch` can stop. */
export const HAS_STORE = parseInt(process.version.slice(1)) >= 26

export const OLD_NODE =
  `Immune's memory is off, because the "node" on your PATH is ${process.version} and it needs Node 26 or later. ` +
  'Install a newer Node and restart ZCode.'
