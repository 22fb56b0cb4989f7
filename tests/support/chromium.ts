import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type Browser } from 'playwright-core'

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return (
    process.env.CHROMIUM || PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  )
}

function installChromium(): string | undefined {
  // Test files run side by side, so each takes its turn.
  const apt = 'apt-get -o DPkg::Lock::Timeout=300'
  const install = `command -v chromium || (${apt} update && ${apt} install -y --no-install-recommends chromium)`
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'flock', '/var/lib/apt', 'sh', '-c', install]
  const [program, ...args] = process.getuid?.() === 0 ? command : ['sudo', '-n', ...command]
  try {
    execFileSync(program!, args, { stdio: 'pipe', maxBuffer: Infinity })
  } catch (cause) {
    throw new Error('Chromium is missing and apt-get could not install it. Set CHROMIUM to its path.', { cause })
  }
  return findChromium()
}

/** Starts a headless Chromium with software WebGL, installing Debian's build first if there is none. */
export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium() ?? installChromium(),
    // Only WebGL goes through SwiftShader, which would draw the rest of a page several times more slowly.
    args: ['--disable-gpu', '--enable-unsafe-swiftshader', ...args],
  })
}
