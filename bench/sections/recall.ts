// A 200-word prompt through the engine, with up to eight words of one antibody, stop words aside, planted in it.
import { Engine, tellingTerms } from '@immune/core'
import { locate, type Antibody } from '@immune/store'
import { promptOf } from '../data/sessions.ts'
import { fixture, SIZES, type Fixture } from '../data/stores.ts'
import { Text } from '../data/text.ts'
import { percentile, timeCall, type Time } from '../measure.ts'
import type { Options } from '../options.ts'
import { count, figure, type Row } from '../table.ts'

const PROMPTS = 500
const WARM_UP_PROMPTS = 20
const PROMPTS_IN_SESSION = 20
const PLANTED_WORDS = 8

function sample(text: Text, antibodies: Antibody[]): Antibody[] {
  return Array.from({ length: WARM_UP_PROMPTS + PROMPTS }, () => text.pick(antibodies))
}

function plant({ cwd, env }: Fixture, isPlanted: (word: string) => boolean): { times: Time[]; share: number } {
  const [text, engine] = [new Text(4), new Engine({ env, cwd })]
  const store = engine.store()
  const projects = [store.projects.find(locate(cwd))!.n]
  const samples = sample(text, store.antibodies.list({ projects, statuses: ['active'] }).antibodies)
  const times: Time[] = []
  let found = 0
  for (let number = -WARM_UP_PROMPTS; number < PROMPTS; number++) {
    const planted = samples.pop()!
    const own = [...new Set(`${planted.advice} ${planted.symptom}`.match(/[A-Za-z]+/g))].filter(isPlanted)
    const words = promptOf(text, 200 - PLANTED_WORDS).split(' ')
    for (const word of text.shuffled(own).slice(0, PLANTED_WORDS)) words.splice(text.below(words.length), 0, word)

    // With the context cleared, nothing is held back for having been shown before. The brief comes along each time.
    const session = `recall-${Math.floor(number / PROMPTS_IN_SESSION)}`
    const { shown } = engine.handle({ type: 'start', session, cwd, source: 'clear' })
    const time = timeCall(() => shown.push(...engine.handle({ type: 'prompt', session, text: words.join(' ') }).shown))
    engine.handle({ type: 'stop', session })
    if (number < 0) continue
    times.push(time)
    found += Number(shown.some(({ id }) => id === planted.id))
  }
  engine.close()
  return { times, share: (100 * found) / PROMPTS }
}

function measure(place: Fixture): Row[] {
  const { size } = place
  const { times, share } = plant(place, (word) => tellingTerms(word).length > 0)
  const name = `Recall among ${count(SIZES[size].antibodies)} antibodies`
  const note = `median ${figure(percentile(times, 0.5).wall)} ms`
  return [
    { name: `${name}, p99`, value: percentile(times, 0.99), unit: 'ms', atMost: size === 'huge' ? 25 : 10, note },
    { name: `${name}, planted ones shown`, value: share, unit: '%', atLeast: 90 },
    {
      name: `${name}, the same when stop words may be among the eight`,
      value: plant(place, () => true).share,
      unit: '%',
    },
  ]
}

export function recall({ folder, sizes }: Options): Row[] {
  const all = sizes.includes('large') ? [...sizes, 'huge' as const] : sizes
  return all.flatMap((size) => measure(fixture(folder, size)))
}
