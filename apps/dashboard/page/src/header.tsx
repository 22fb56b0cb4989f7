import { Languages, Moon, Orbit, ShieldCheck, SlidersHorizontal, Sun } from 'lucide-react'
import type { ReactNode } from 'react'
import { version } from '../../package.json'
import { useText } from './language.ts'
import { go } from './route.ts'
import { IconButton } from './ui/controls.tsx'

export const VIEWS = [
  { name: 'antibodies', words: ['Antibodies', '抗体'], Icon: ShieldCheck },
  { name: 'atlas', words: ['Atlas', '星图'], Icon: Orbit },
  { name: 'settings', words: ['Settings', '设置'], Icon: SlidersHorizontal },
] as const

interface Props {
  view: string
  theme: 'light' | 'dark'
  isLive: boolean
  onChoose(choice: { lang: string } | { theme: string }): void
}

export function Header({ view, theme, isLive, onChoose }: Props): ReactNode {
  const t = useText()
  return (
    <header className="top">
      <h1>
        <img src="/icon.svg" alt="" width="24" height="24" />
        Immune <small>v{version}</small>
      </h1>
      <nav aria-label={t('Views', '视图')}>
        {VIEWS.map(({ name, words: [english, chinese], Icon }) => (
          <button key={name} aria-current={name === view && 'page'} onClick={() => go({ view: name })}>
            <Icon />
            {t(english, chinese)}
          </button>
        ))}
      </nav>
      <span className={isLive ? 'pulse' : 'pulse down'} role="status">
        {isLive ? t('Live', '实时') : t('Not updating', '未在更新')}
      </span>
      <button className="quiet" onClick={() => onChoose({ lang: t('zh-CN', 'en') })}>
        <Languages />
        {t('中文', 'English')}
      </button>
      <IconButton
        icon={theme === 'dark' ? Sun : Moon}
        label={theme === 'dark' ? t('Light theme', '浅色主题') : t('Dark theme', '深色主题')}
        onClick={() => onChoose({ theme: theme === 'dark' ? 'light' : 'dark' })}
      />
    </header>
  )
}
