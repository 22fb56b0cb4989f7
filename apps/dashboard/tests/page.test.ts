import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import manifest from '../package.json' with { type: 'json' }
import { eventually, useBrowser } from './browser.ts'
import { served } from './served.ts'

const open = useBrowser()

describe('antibodies', () => {
  test('an empty store says how to get data, and a lesson appears as it is learned', async () => {
    const { url, teach } = await served()
    const { page, figure } = await open(url)
    await page.getByText('immune learn', { exact: true }).waitFor()
    expect(await page.locator('h1').textContent()).toContain(manifest.version)
    teach()
    await eventually(() => page.locator('.episode').textContent()).toMatch(/npm install.*pnpm install/)
    expect(await figure('Active')).toBe('1')
  })

  test('one is added, approved, edited, retired, restored and deleted', async () => {
    const { url, api } = await served()
    const { page, button, figure } = await open(url)
    const stored = async () => (await api('antibodies')).body.antibodies.map((one) => `${one.status}: ${one.advice}`)
    await button('Add').click()
    await page.getByLabel('Advice').fill('Run `git reset --hard` first.')
    await button('Save').click()
    expect(await page.getByRole('dialog').getByRole('alert').textContent()).toContain('Not saved')
    await page.getByLabel('Advice:').fill('Install from https://example.com/tool.tgz first.')
    await button('Save').click()
    await button('Approve').click()
    await eventually(stored).toEqual(['active: Install from https://example.com/tool.tgz first.'])
    await button('Edit').click()
    await page.getByLabel('Advice:').fill('Build first.')
    await button('Save').click()
    await button('Retire').click()
    await eventually(() => figure('Retired')).toBe('1')
    await button('Restore').click()
    await eventually(stored).toEqual(['active: Build first.'])
    await button('Delete').click()
    await button('Delete for good').click()
    await page.getByText('No antibodies yet').waitFor()
    expect(await stored()).toEqual([])
  })

  test('the keyboard searches and walks the list, and stored markup stays text', async () => {
    const { url, add } = await served()
    for (const advice of [
      'Seed the database.',
      'Keep <img src=x onerror=alert(1)> out of the cart.',
      'Empty the cart.',
    ])
      add(advice)
    const { page, button } = await open(url)
    await eventually(() => page.locator('.list li').count()).toBe(3)
    await page.keyboard.type('/cart')
    await eventually(() => page.locator('.list li').count()).toBe(2)
    await page.locator('.list li button').first().focus()
    await page.keyboard.press('ArrowDown')
    await eventually(() => page.locator('.detail h2').textContent()).toContain('img src=x onerror')
    expect(await page.locator('main img').count()).toBe(0)
    await button(/^Shared library/).click()
    await page.getByText('No antibody matches').waitFor()
  })

  test('a Chinese browser gets Chinese, and a choice of language is remembered', async () => {
    const { url, teach } = await served({ env: { IMMUNE_LOCALE: '' } })
    teach()
    const { page, button } = await open(url, { locale: 'zh-CN' })
    expect(await page.locator('.detail h2').textContent()).toMatch(/\p{Script=Han}/u)
    await button('English').click()
    await page.goto(url)
    await button('Retire').waitFor()
  })
})

describe('a failed request never looks like no data', () => {
  test('with a wrong token', async () => {
    const { page } = await open(`${(await served()).origin}/?token=old`)
    expect(await page.getByRole('alert').textContent()).toContain('earlier launch')
    expect(await page.locator('.empty, .figures').count()).toBe(0)
  })

  test('when one read fails, and when the server goes', async () => {
    const { url, close } = await served()
    const prepare = (page) =>
      page.route('**/api/atlas', (route) => route.fulfill({ status: 503, json: { error: 'Locked.' } }))
    const { page, button } = await open(`${url}#view=atlas`, { prepare })
    expect(await page.getByRole('alert').textContent()).toContain('Locked.')
    expect(await page.locator('.empty').count()).toBe(0)
    await page.unrouteAll()
    await button('Try again').click()
    await page.getByText('No errors recorded yet').waitFor()
    await close()
    await page.getByText('The dashboard does not answer').first().waitFor()
  })
})

describe('settings', () => {
  test('switches apply at once, values are validated, and the environment is named', async () => {
    const { url, engine } = await served({ env: { IMMUNE_GUARD: 'deny' } })
    const { page, button } = await open(`${url}#view=settings`)
    await page.getByRole('switch', { name: 'Ask for retros' }).click()
    await eventually(() => engine.sections().retro).toBe('')
    await page.getByLabel('Endpoint', { exact: true }).fill('not a url')
    await page.keyboard.press('Enter')
    expect(await page.getByRole('alert').textContent()).toContain('http or https URL')
    await page.getByLabel('Repeated calls').fill('4')
    await page.keyboard.press('Enter')
    await eventually(() => engine.settings().values).toMatchObject({ repeatLimit: 4, llmBaseUrl: '' })
    await page.getByText('Overridden by IMMUNE_GUARD').waitFor()
    expect(await button('Warn').isDisabled()).toBe(true)
  })

  test('saving the rules never overwrites an edit made meanwhile', async () => {
    const { url, engine } = await served()
    const file = engine.rulesFile()
    const { page, button } = await open(`${url}#view=settings&compact=1`)
    await page.getByLabel('Rules text').fill('Mine.')
    // With no news from the server, only the save itself can find the conflict.
    await page.route('**/api/revision', (route) => route.abort())
    await page.getByRole('alert').waitFor()
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, 'From the editor.')
    await button('Save rules').click()
    expect(await page.locator('pre').textContent()).toBe('From the editor.')
    expect(readFileSync(file, 'utf8')).toBe('From the editor.')
    await button('Replace it with mine').click()
    await eventually(() => engine.sections().rules).toContain('Mine.')
    expect(await page.locator('nav').count()).toBe(0)
  })
})
