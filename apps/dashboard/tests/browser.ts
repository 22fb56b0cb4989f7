import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { launchChromium } from '../../../tests/support/chromium.ts'

/** Polls for as long as a busy machine with software WebGL may need. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 })

/** Gives a file one browser. A page fails its test if it throws, breaks the CSP or asks another host for anything. */
export function useBrowser(args: string[] = []) {
  let browser: Browser
  beforeAll(async () => void (browser = await launchChromium(args)))
  afterAll(() => browser.close())

  return async function open(url, { prepare = undefined, ...options }: any = {}) {
    const viewport = { width: 1100, height: 720 }
    const page = await browser.newPage({ viewport, locale: 'en', reducedMotion: 'reduce', ...options })
    const faults: string[] = []
    page.setDefaultTimeout(60_000)
    page.on('pageerror', (error) => faults.push(error.message))
    page.on(
      'console',
      (message) => /Content Security|GL_INVALID|WebGL: INVALID/.test(message.text()) && faults.push(message.text()),
    )
    page.on('request', (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()))
    onTestFinished(async () => {
      await page.close()
      expect(faults).toEqual([])
    })
    await prepare?.(page)
    await page.goto(url)
    const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' })
    const figure = (name) => page.locator(`.figures > div:has(dt:text-is("${name}")) dd`).first().textContent()
    return { page, button, figure }
  }
}
