import { ChevronLeft, ChevronRight, Search, type LucideIcon } from 'lucide-react'
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react'
import { useText } from '../language.ts'

type IconButtonProps = ComponentProps<'button'> & { icon: LucideIcon; label: string }

export function IconButton({ icon: Icon, label, ...rest }: IconButtonProps): ReactNode {
  return (
    <button type="button" className="icon quiet" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  )
}

interface ChoiceProps<Value> {
  label: string
  value: Value
  choices: [value: Value, label: string, count?: number][]
  onChange(value: Value): void
}

export function Segments<Value extends string>({ label, value, choices, onChange }: ChoiceProps<Value>): ReactNode {
  const t = useText()
  return (
    <div className="segments" role="group" aria-label={label}>
      {choices.map(([choice, name, count]) => (
        <button key={choice} aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {name}
          {count !== undefined && <small>{t.number(count)}</small>}
        </button>
      ))}
    </div>
  )
}

export function Select<Value extends string>({ label, value, choices, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value as Value)}>
      {choices.map(([choice, name]) => (
        <option key={choice} value={choice}>
          {name}
        </option>
      ))}
    </select>
  )
}

/** The slash key brings the cursor here. */
export function SearchBox({ label, value, onChange }: Omit<ChoiceProps<string>, 'choices'>): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  useEffect(() => {
    function focus(event: KeyboardEvent): void {
      if (event.key !== '/' || (event.target as Element).matches('input, textarea, select')) return
      event.preventDefault()
      input.current?.focus()
    }
    addEventListener('keydown', focus)
    return () => removeEventListener('keydown', focus)
  }, [])
  return (
    <label className="search">
      <Search />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      {!value && <kbd aria-hidden>/</kbd>}
    </label>
  )
}

interface PagerProps {
  offset: number
  size: number
  total: number
  onChange(offset: number): void
}

export function Pager({ offset, size, total, onChange }: PagerProps): ReactNode {
  const t = useText()
  const isPastEnd = offset > 0 && offset >= total
  useEffect(() => {
    if (isPastEnd) onChange(Math.max(0, Math.ceil(total / size) - 1) * size)
  }, [isPastEnd])
  if (total <= size) return null
  const range = `${t.number(offset + 1)}–${t.number(Math.min(total, offset + size))}`
  return (
    <div className="pager">
      {t(`${range} of ${t.number(total)}`, `第 ${range} 条，共 ${t.number(total)} 条`)}
      <IconButton
        icon={ChevronLeft}
        label={t('Previous page', '上一页')}
        disabled={!offset}
        onClick={() => onChange(offset - size)}
      />
      <IconButton
        icon={ChevronRight}
        label={t('Next page', '下一页')}
        disabled={offset + size >= total}
        onClick={() => onChange(offset + size)}
      />
    </div>
  )
}
