import { Frame } from './frame.tsx'
import type { Host } from './host.ts'
import { SidebarEntry } from './sidebar-entry.tsx'
import css from './style.css'

const SETTINGS_ROUTE = { view: 'settings', compact: '1' }

export const inject = ['slots', 'connection', 'locale', 'sessions']

export function apply(host: Host): void {
  const { slots } = host
  host.effect(() => {
    const style = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: css }))
    return () => style.remove()
  })
  slots.inject('sidebar.footer.action', () =>
    slots.register({ name: 'sidebar.footer.action', id: 'immune' }, ({ wide }: { wide: boolean }) => (
      <SidebarEntry host={host} wide={wide} />
    )),
  )
  slots.inject('settings.section', () =>
    slots.register({ name: 'settings.section', id: 'immune', order: 100, label: () => 'Immune' }, () => (
      <Frame host={host} route={SETTINGS_ROUTE} />
    )),
  )
}
