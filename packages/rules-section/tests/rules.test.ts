import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, it } from 'vitest'
import { defaultRulesFile, MAX_RULES_BYTES, readRules, rulesSection, saveRules } from '../src/index.ts'

let folder, file
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'immune-rules-'))
  file = join(folder, 'RULES.md')
})
afterEach(() => fs.rmSync(folder, { recursive: true }))

const written = (content) => (fs.writeFileSync(file, content), readRules(file))

it('looks in the home of DSH', () => {
  expect(defaultRulesFile({ DSH_HOME: folder })).toBe(join(folder, 'PERSONAL-SYSTEM-RULES.md'))
  expect(defaultRulesFile({ DSH_HOME: '', HOME: folder })).toBe(join(folder, '.dsh', 'PERSONAL-SYSTEM-RULES.md'))
})

it('puts the header before the rules, and makes no section without rules', () => {
  expect(rulesSection('  Use {{x}} $&.\n', '# Rules\n')).toBe('# Rules\n\n  Use {{x}} $&.\n')
  expect(rulesSection('Be brief.', '')).toBe('Be brief.')
  expect(rulesSection('', '# Rules')).toBe('')
})

describe('readRules', () => {
  it('gives nothing for a missing or blank file', () => {
    for (const rules of [readRules(file), written(''), written('\uFEFF \r\n')]) {
      expect(rules).toEqual({ text: '', version: expect.any(String) })
    }
  })

  it('reads a file from Notepad as it reads a clean one', () => {
    expect(written('\uFEFF用中文回答。\r\n  {{keep}}\r\n').text).toBe('用中文回答。\n  {{keep}}\n')
  })

  it('sees a save by rename, even with the same size and time', () => {
    const before = written('one')
    const { atime, mtime } = fs.statSync(file)
    fs.writeFileSync(`${file}~`, 'two')
    fs.utimesSync(`${file}~`, atime, mtime)
    fs.renameSync(`${file}~`, file)
    expect(readRules(file).text).toBe('two')
    expect(readRules(file).version).not.toBe(before.version)
  })

  it.each([
    ['UTF-16', Buffer.from('\uFEFFrules', 'utf16le'), 'not UTF-8'],
    ['UTF-16 without a mark', Buffer.from('rules', 'utf16le'), 'not UTF-8'],
    ['GBK', Buffer.from([0xd6, 0xd0, 0xce, 0xc4]), 'not UTF-8'],
    ['one byte too many', 'x'.repeat(MAX_RULES_BYTES + 1), 'limit is 20000'],
    ['a huge file', 'x'.repeat(5_000_000), 'limit is 20000'],
    ['text that doubles in JSON', '"'.repeat(MAX_RULES_BYTES), 'escaped'],
  ])('explains %s', (_, content, cause) => {
    const { text, problem } = written(content)
    expect(text).toBe('')
    expect(problem).toContain(cause)
    expect(problem).toContain(file)
  })

  it('takes a file at the limit, and explains a folder', () => {
    expect(written('x'.repeat(MAX_RULES_BYTES)).text).toHaveLength(MAX_RULES_BYTES)
    expect(readRules(folder).problem).toContain('not a regular file')
  })
})

describe('saveRules', () => {
  it('creates the file and its folder, and leaves nothing else', () => {
    const fresh = join(folder, 'new', 'RULES.md')
    const { version } = saveRules(fresh, 'Be brief.', readRules(fresh).version)
    expect(readRules(fresh)).toEqual({ text: 'Be brief.', version })
    expect(fs.readdirSync(join(folder, 'new'))).toEqual(['RULES.md'])
  })

  it('never overwrites an edit made meanwhile', () => {
    const versions = [readRules(file).version, written('one').version]
    written('two')
    for (const version of versions) expect(saveRules(file, 'mine', version)).toEqual({ conflict: true })
    expect(readRules(file).text).toBe('two')
  })

  it('keeps the style of a Notepad file', () => {
    saveRules(file, 'a\nb\n', written('\uFEFFold\r\n').version)
    expect(fs.readFileSync(file, 'utf8')).toBe('\uFEFFa\r\nb\r\n')
  })

  it.skipIf(process.platform === 'win32')('writes through a link, and keeps the mode', () => {
    const target = join(folder, 'dotfiles.md')
    fs.symlinkSync('dotfiles.md', file)
    const { version } = saveRules(file, 'one', readRules(file).version)
    fs.chmodSync(target, 0o640)
    saveRules(file, 'two', version)
    expect(fs.lstatSync(file).isSymbolicLink()).toBe(true)
    expect(fs.readFileSync(target, 'utf8')).toBe('two')
    expect(fs.statSync(target).mode & 0o777).toBe(0o640)
  })

  it('refuses text that is too long, and a file that could not be shown', () => {
    expect(() => saveRules(file, 'x'.repeat(MAX_RULES_BYTES + 1), written('old').version)).toThrow('limit')
    expect(readRules(file).text).toBe('old')
    const gbk = Buffer.from([0xd6, 0xd0])
    expect(() => saveRules(file, 'new', written(gbk).version)).toThrow('not UTF-8')
    expect(fs.readFileSync(file)).toEqual(gbk)
  })

  it('reads back whatever it saved', async () => {
    await fc.assert(
      fc.property(fc.array(fc.string({ unit: 'grapheme' })), (lines) => {
        const text = ['#', ...lines].join('\n')
        const { version } = saveRules(file, text, readRules(file).version)
        expect(readRules(file)).toEqual({ text, version })
      }),
      { seed: 1, numRuns: 30 },
    )
  })
})
