import { expect, test } from 'vitest'
import { eventually, useBrowser } from './browser.ts'
import { served } from './served.ts'

const open = useBrowser(['--disable-3d-apis'])

test('without WebGL the tables, the chart and the details still work', async () => {
  const { url, teach } = await served()
  teach()
  const { page, button } = await open(`${url}#view=atlas`)
  await page.getByText('This browser has no WebGL').waitFor()
  expect(await page.locator('.chart p').textContent()).toContain('0 of 1 failed calls')
  await button(/Unsupported URL Type/).click()
  await page
    .locator('.card')
    .getByRole('button', { name: /pnpm install/ })
    .click()
  await button('Open antibody').click()
  await eventually(() => page.locator('.detail h2').textContent()).toContain('pnpm install')
})
