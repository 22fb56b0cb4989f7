import type { Command } from '../command.ts'

export const install: Command = {
  name: 'install',
  summary: "Add Immune to dsh or zcode, with the host's own commands",
  args: '<hosts...>',
  options: {
    profile: { value: 'names', help: 'DSH profiles, comma-separated; default: web, headless and any that has Immune' },
    from: { value: 'path', help: "a release's DSH tarball or unpacked ZCode zip, or a built package's folder" },
    print: { help: "write only the files that the host's commands need, and print those commands" },
  },
  run: async (...given) => (await import('./change.ts')).install(...given),
}

export const uninstall: Command = {
  name: 'uninstall',
  summary: 'Remove Immune from dsh or zcode, keeping what it learned',
  args: '<hosts...>',
  options: {
    profile: { value: 'names', help: 'DSH profiles, comma-separated; default: all' },
    'delete-data': { help: 'also delete the store and the settings, if no host has Immune afterwards' },
    print: { help: "print the host's commands instead of running them" },
  },
  run: async (...given) => (await import('./change.ts')).uninstall(...given),
}
