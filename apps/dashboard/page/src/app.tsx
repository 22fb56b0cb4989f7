import { useEffect, useMemo, type ReactNode } from 'react'
import type { Overview } from '../../src/replies.ts'
import { AntibodiesView } from './antibodies/antibodies-view.tsx'
import { pathOf } from './api.ts'
import { AtlasView } from './atlas/atlas-view.tsx'
import { Header, VIEWS } from './header.tsx'
import { TextContext, textIn } from './language.ts'
import { useLoaded, useOutage } from './live.ts'
import { usePreference } from './preference.ts'
import { go, useRoute } from './route.ts'
import { SettingsView } from './settings/settings-view.tsx'
import { Boundary, Failure, Loading } from './ui/feedback.tsx'

export function App(): ReactNode {
  const route = useRoute()
  const overview = useLoaded<Overview>(pathOf('overview', { folder: route.folder }))
  const outage = useOutage()
  const [chosenLanguage, rememberLanguage] = usePreference<string>('language', '')
  const [chosenTheme, rememberTheme] = usePreference<string>('theme', 'dark')
  const configured = overview.data?.locale === 'both' ? undefined : overview.data?.locale
  const language = (route.lang || chosenLanguage || configured || navigator.language).startsWith('zh') ? 'zh-CN' : 'en'
  const theme = (route.theme ?? chosenTheme) === 'light' ? 'light' : 'dark'
  const view = VIEWS.find(({ name }) => name === route.view)?.name ?? 'antibodies'
  const text = useMemo(() => textIn(language), [language])
  const failure = outage ?? overview.error

  useEffect(() => {
    document.documentElement.lang = language
    document.documentElement.dataset.theme = theme
  }, [language, theme])

  function choose(choice: { lang: string } | { theme: string }): void {
    if ('lang' in choice) rememberLanguage(choice.lang)
    else rememberTheme(choice.theme)
    go(choice)
  }

  function content(): ReactNode {
    // Settings do not need the store, and may be the way to mend it.
    if (view === 'settings') return <SettingsView isCompact={!!route.compact} />
    if (!overview.data) return !failure && <Loading />
    return view === 'atlas' ? <AtlasView overview={overview.data} /> : <AntibodiesView overview={overview.data} />
  }

  return (
    <TextContext value={text}>
      {!route.compact && <Header view={view} theme={theme} isLive={!failure} onChoose={choose} />}
      <main className={route.compact ? 'compact' : view}>
        <Failure error={failure} canRetry isPageWide />
        <Boundary key={view}>{content()}</Boundary>
      </main>
    </TextContext>
  )
}
