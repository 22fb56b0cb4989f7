import { islandRadii, LEVEL, thinned, type Picture } from './picture.ts'

/** The plane that shows the nebula reaches this many orbit radii from the centre. */
export const NEBULA_REACH = 1.25

const PIXELS = 512
const CLOUDS = 1500

export function nebulaCanvas(): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS })
}

/** Paints the glow under the galaxy: warm at the centre, and a cloud under each island that cools with distance. */
export function paintNebula(canvas: HTMLCanvasElement, { graph, layout, levels }: Picture): void {
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  const { positions, radius } = layout
  const scale = PIXELS / (2 * NEBULA_REACH * radius)
  context.reset()
  context.fillRect(0, 0, PIXELS, PIXELS)
  context.setTransform(scale, 0, 0, scale, PIXELS / 2, PIXELS / 2)
  context.globalCompositeOperation = 'screen'

  function cloud(x: number, z: number, reach: number, hue: number, lightness: number, alpha: number): void {
    const gradient = context.createRadialGradient(x, z, 0, x, z, reach)
    for (const stop of [0, 0.15, 0.3, 0.5, 0.75, 1]) {
      gradient.addColorStop(stop, `hsl(${hue} 85% ${lightness}% / ${alpha * (1 - stop) ** 2.4})`)
    }
    context.fillStyle = gradient
    context.fillRect(x - reach, z - reach, reach * 2, reach * 2)
  }

  cloud(0, 0, radius * NEBULA_REACH, 238, 56, 0.42)
  cloud(0, 0, radius * 0.55, 290, 55, 0.34)
  cloud(0, 0, radius * 0.26, 28, 70, 0.85)
  const islands = thinned([...islandRadii(graph, positions)], CLOUDS)
  const alpha = Math.min(0.5, 2.2 / islands.length ** 0.36)
  for (const [index, size] of islands) {
    if (levels[index] === LEVEL.hidden) continue
    const [x, z] = [positions[index * 3]!, positions[index * 3 + 2]!]
    const distance = Math.hypot(x, z)
    const reach = Math.min(Math.max(size * 3.2, radius * 0.11), radius * NEBULA_REACH - distance)
    cloud(x, z, reach, 300 - (105 * distance) / radius, 58, alpha)
  }
}
