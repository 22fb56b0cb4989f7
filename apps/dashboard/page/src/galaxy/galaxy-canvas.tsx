import { useEffect, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react'
import { useText } from '../language.ts'
import { Galaxy } from './galaxy.ts'
import type { Look, Picture } from './picture.ts'

interface Props {
  picture: Picture
  look: Look
  /** A node's index, or -1 for empty space. */
  onFocus(index: number): void
  onOpen(index: number): void
  onStep(by: 1 | -1): void
}

const DRAG_PIXELS = 5
const MOVES: Record<string, [around: number, tilt: number, zoom: number]> = {
  ArrowLeft: [0.15, 0, 1],
  ArrowRight: [-0.15, 0, 1],
  ArrowUp: [0, -0.1, 1],
  ArrowDown: [0, 0.1, 1],
  '+': [0, 0, 0.8],
  '=': [0, 0, 0.8],
  '-': [0, 0, 1.25],
}

/** Loaded on demand, together with three. */
export default function GalaxyCanvas({ picture, look, onFocus, onOpen, onStep }: Props): ReactNode {
  const t = useText()
  const [scene, labels] = [useRef<HTMLCanvasElement>(null), useRef<HTMLCanvasElement>(null)]
  const press = useRef({ x: 0, y: 0, node: -1 })
  const [galaxy, setGalaxy] = useState<Galaxy | 'unavailable'>()
  const drawn = galaxy instanceof Galaxy ? galaxy : undefined

  useEffect(() => {
    try {
      const made = new Galaxy(scene.current!, labels.current!, look)
      setGalaxy(made)
      return () => made.dispose()
    } catch {
      setGalaxy('unavailable') // three has logged the reason.
    }
  }, [])
  useEffect(() => drawn?.setLook(look), [drawn, look])
  useEffect(() => drawn?.show(picture), [drawn, picture])

  const nodeAt = ({ nativeEvent }: MouseEvent): number => drawn?.pick(nativeEvent.offsetX, nativeEvent.offsetY) ?? -1

  function focus(index: number): void {
    onFocus(index)
    if (index === picture.focus) drawn?.aim()
  }

  function click(event: MouseEvent): void {
    if (Math.hypot(event.clientX - press.current.x, event.clientY - press.current.y) > DRAG_PIXELS) return
    // The first click of two has set the camera moving, so the node is no longer under the second.
    if (event.detail > 1) return onOpen(press.current.node)
    focus((press.current.node = nodeAt(event)))
  }

  function key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const move = MOVES[event.key]
    if (move) drawn?.move(...move)
    else if (event.key === 'n' || event.key === 'p') onStep(event.key === 'n' ? 1 : -1)
    else if (event.key === 'Enter') onOpen(picture.focus)
    else if (event.key === 'Home') focus(-1)
    else return
    event.preventDefault()
  }

  if (galaxy === 'unavailable') {
    return (
      <p className="stage-note" role="status">
        {t(
          'This browser has no WebGL, so the galaxy cannot be drawn. The tables below hold the same data.',
          '此浏览器不支持 WebGL，无法绘制星图。下方的表格包含同样的数据。',
        )}
      </p>
    )
  }
  return (
    <>
      <canvas ref={scene} aria-hidden />
      <canvas
        ref={labels}
        tabIndex={0}
        role="application"
        aria-label={t(
          'Galaxy. Arrow keys turn it, plus and minus zoom, N and P step through the nodes, Home shows all.',
          '星图。方向键旋转，加减号缩放，N 和 P 切换节点，Home 返回全景。',
        )}
        onPointerDown={({ clientX: x, clientY: y }) => Object.assign(press.current, { x, y })}
        onPointerMove={(event) => drawn?.hover(event.buttons ? -1 : nodeAt(event))}
        onPointerLeave={() => drawn?.hover(-1)}
        onClick={click}
        onKeyDown={key}
      />
      <p className="stage-hint" aria-hidden>
        {t(
          'Drag to turn · Scroll to zoom · Click to focus · N / P to step',
          '拖动旋转 · 滚轮缩放 · 点击聚焦 · N / P 切换节点',
        )}
      </p>
    </>
  )
}
