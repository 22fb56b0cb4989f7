import { defineConfig, type Options } from 'tsup'
import library from '../../tsup.library.ts'

export default defineConfig({ ...(library as Options), entry: ['src/index.ts', 'src/main.ts'] })
