import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { clip, redact } from '../src/index.ts'
import { bash, SEEDED, tool } from './calls.ts'

// Assembled here, so that no scanner takes them for real.
const BODY = ['Zq8v', 'K3mX', 'w7Rt', 'B5nY', 'c2Lp', 'H9dF', 'j4Gs', 'V6aU', 'e1Tx'].join('')
const KEY_LINE = (BODY + BODY).slice(0, 64)
const marker = (word: string) => `-----${word} RSA ${'PRIVATE'} KEY-----`

const SECRETS = [
  `curl -H "Authorization: Bearer ${BODY}" x`,
  `authorization: Basic ${BODY}=`,
  `{"Authorization": "token ${BODY}"}`,
  `Cookie: sid=${BODY}; a=b`,
  `STRIPE_KEY=${BODY} npm test`,
  `export DB_PASSWORD='two words ${BODY}'`,
  `PGPASSWORD=${BODY} psql`,
  ...['DB_PASSWORD_STAGING', 'STRIPE_SECRET_KEY_EU', 'DBPASS', 'SSHPASS'].map(
    (name) => `${name}=${BODY.slice(0, 12)} x`,
  ),
  `SENTRY_DSN=${BODY} x`,
  `curl -sf \\\n  -u dev:${BODY} x`,
  `mysql -u root \\\n-p${BODY} shop`,
  `cast send --private-key 0x${BODY}`,
  `postgres://me@corp.example:${BODY}@db/shop`,
  `root:${BODY}@tcp(localhost:3306)/shop`,
  `SECRET_KEY: str = "${BODY}"`,
  `FROM node\nENV API_KEY ${BODY}`,
  `- name: DB_PASSWORD\n  value: ${BODY}`,
  `AWS_SECRET_ACCESS_KEY = ${BODY}`,
  `$env:API_TOKEN = "${BODY}"`,
  `{"apiKey":"${BODY}"}`,
  `{\\"client_secret\\": \\"${BODY}\\"}`,
  `password: ${BODY}`,
  `sort_by_key_name=a?token=${BODY}&x=1`,
  `Server=db;Password=${BODY};Pooling=true`,
  `frob --password ${BODY}`,
  `frob --api-key=${BODY}`,
  `keytool -list -storepass ${BODY}`,
  `openssl pkcs12 -in a.p12 -passin pass:${BODY}`,
  `echo ${BODY} | docker login -u dev --password-stdin`,
  `echo '${BODY}' | sudo -S make install`,
  `setx API_KEY ${BODY}`,
  `gh secret set DEPLOY --body ${BODY}`,
  `export OPENAI_KEY=\\\n${BODY}`,
  `数据库密码是 ${BODY}，先连上`,
  `密钥：${BODY}`,
  `the password is ${BODY}`,
  `java -Ddb.password=${BODY} App`,
  `mysql -u root -p${BODY} shop`,
  `curl -u dev:${BODY} x`,
  `npm config set //host/:_authToken ${BODY}`,
  `ALTER USER dev WITH PASSWORD '${BODY}'`,
  `postgres://dev:${BODY}@db/shop`,
  `redis://:a@b${BODY}@db`,
  `https://${BODY}@example.com/a.git`,
  `${'ey'}J${BODY}.${'ey'}J${BODY}.${BODY}`,
  `${marker('BEGIN')}\n${KEY_LINE}\n${KEY_LINE}\n${BODY}\n${marker('END')}`,
  ...['sk-', 'sk-ant-', 'ghp_', 'github_pat_', 'glpat-', 'xoxb-', 'npm_', 'hf_', 'AIza', 'sk_live_'].map(
    (prefix) => `using ${prefix}${BODY}`,
  ),
  `${'0a1b'.repeat(8)}.${BODY.slice(0, 16)}`,
]

const leaks = (text: string) => BODY.match(/.{4}/g)!.some((part) => text.includes(part))

describe('redact', () => {
  it.each(SECRETS.map((text, index) => [index, text] as const))('removes secret %i', (_, text) => {
    expect(leaks(redact(text))).toBe(false)
    expect(redact(redact(text))).toBe(redact(text))
  })

  it('removes a plain word after a name that is not prose', () => {
    expect(redact('api_key: swordfish')).toBe('api_key: [redacted]')
  })

  it('keeps the name, the quotes and the rest of the line', () => {
    expect(redact(`API_KEY="${BODY}" TOKEN=${BODY}; npm test`)).toBe('API_KEY="[redacted]" TOKEN=[redacted]; npm test')
  })

  it.each([
    'TZ=UTC APP_PROFILE=test NODE_OPTIONS=--max-old-space-size=4096 npm test',
    'GITHUB_TOKEN=$TOKEN API_KEY="${API_KEY}" GH_TOKEN=$(gh auth token) make',
    'Set `API_KEY=` in .env, or pass `--token` first.',
    'SSH_KEY_PATH=~/.ssh/id PASSWORD_FILE=/run/pw MAX_TOKENS=4096 PWD=/home/dev',
    'TOKEN_TTL=60 AWS_KEY_ID=a CACHE_BYPASS=1 OLDPWD=/srv MAIN=ShoppingCartControllerV2Test',
    'ansible-playbook --private-key ~/.ssh/id site.yml',
    "KeyError: 'APP_PROFILE'",
    'run.sh: line 3: API_KEY: unbound variable',
    'SyntaxError: Unexpected token: name',
    'key not found: "FEED_REGION"',
    '--- PASS: TestAdd',
    'const token = readToken(file)',
    'sorted(rows, key=len)',
    'id = Field(primary_key=True), input_tokens: usage.input_tokens, TrailerKey = "Signed-off-by"',
    'fmt.Errorf("read token: %w", err)',
    'mkdir -p out && psql -p 5433 && ssh -p 22 git@example.com',
    'docker login --password-stdin',
    'http://localhost:3000/users/@me and ssh://git@example.com:22/a.git',
    'pip install sk-learn-extra-tools-for-all',
    `commit ${'0a1b'.repeat(10)}`,
  ])('leaves %s', (text) => expect(redact(text)).toBe(text))

  it('is idempotent', async () => {
    const piece = fc.constantFrom(
      ...SECRETS,
      'TOKEN=',
      'password: ',
      '--token ',
      'Bearer ',
      '"',
      "'",
      ' ',
      '\n',
      ';',
      'a',
    )
    const property = fc.property(fc.array(piece), (pieces) => {
      const once = redact(pieces.join(' '))
      expect(redact(once)).toBe(once)
    })
    await fc.assert(property, SEEDED)
  })
})

describe('a cut', () => {
  const secret = fc.constantFrom(...SECRETS)

  it('never leaves half a secret', async () => {
    const property = fc.property(secret, fc.nat(150), fc.nat(900), (text, max, before) => {
      // The long first secret shrinks, which pulls the far edge of what was read into view.
      const clipped = clip(`A_KEY=${'x'.repeat(before)}\n${text}\n${'y '.repeat(500)}`, max)
      expect(leaks(clipped)).toBe(false)
      expect(clipped.length).toBeLessThanOrEqual(max)
    })
    await fc.assert(property, { ...SEEDED, numRuns: 2000 })
  })

  it('leaves none in any part of a call', async () => {
    const filler = fc
      .tuple(fc.constantFrom('ab ', 'ab\n'), fc.oneof(fc.nat(700), fc.nat(12_000)))
      .map(([unit, count]) => unit.repeat(count))
    const property = fc.property(secret, filler, filler, (text, before, after) => {
      const padded = `${before}${text}\n${after}`
      const calls = [
        bash(padded, `error: ${padded}`, { exitCode: 1 }),
        bash('make', padded, { exitCode: 0 }),
        tool('edit', { file_path: 'a', old_string: padded, new_string: padded, note: padded, password: BODY }),
      ]
      expect(leaks(JSON.stringify(calls))).toBe(false)
    })
    await fc.assert(property, SEEDED)
  })

  it('leaves nothing of a long key with numbered lines', () => {
    const key = [marker('BEGIN'), ...Array(50).fill(KEY_LINE), marker('END')].map((line, row) => `${row}: ${line}`)
    expect(leaks(bash('grep -n . id', key.join('\n'), { exitCode: 0 }).output)).toBe(false)
  })

  it('sees a secret through colour codes', () => {
    expect(clip(`\x1b[1mAPI_KEY\x1b[0m=${BODY}\r\n`, 100)).toBe('API_KEY=[redacted]\n')
  })
})
