import { Matrix4, Vector3, type PerspectiveCamera } from 'three'
import { colorOf, sizeOf } from '../atlas/palette.ts'
import { SIZING } from './materials.ts'
import { leastLitPixels, LEVEL, thinned, type Look, type Picture } from './picture.ts'

/** A node on the screen, in CSS pixels. */
interface Spot {
  x: number
  y: number
  radius: number
}

interface Box {
  x: number
  y: number
  width: number
}

interface Label extends Box {
  text: string
}

const LABEL = { height: 20, chars: 34, focusedChars: 64, pixelsForEach: 30_000, tries: 200, margin: 6, top: 56 }
const PRIORITY = { project: 4, lesson: 2, error: 1, session: 1, core: 0 }
const PICK_MARGIN = 7
/** A label may cover no lit node, which is judged on a grid of this many pixels, from a sample of them. */
const CROWD = { cell: 10, sample: 6000 }

function cellOf(x: number, y: number): number {
  return Math.floor(y / CROWD.cell) * 4096 + Math.floor(x / CROWD.cell)
}

function cut(text: string, chars: number): string {
  let width = 0
  // A Chinese character is about twice as wide as a Latin one.
  const kept = [...text].filter((char) => (width += char > '\u2e7f' ? 2 : 1) <= chars).join('')
  return kept === text ? text : `${kept.trimEnd()}…`
}

/** What is done in screen space: finding the node under the pointer, and drawing labels that do not overlap. */
export class Overlay {
  readonly #context: CanvasRenderingContext2D
  readonly #toScreen = new Matrix4()
  readonly #point = new Vector3()
  #view = { width: 0, height: 0, focal: 0, nodeSize: 1 }
  #picture?: Picture
  #byPriority: number[] = []
  #leastLit = 0
  #sample: number[] = []
  #labelled: number[] = []
  readonly #crowded = new Set<number>()

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext('2d')!
  }

  show(picture: Picture): void {
    const { graph, levels } = picture
    const scores = graph.nodes.map((node) => {
      const bonus = node.type === 'lesson' ? { failed: 1, held: 0, untested: -0.62 }[node.record.verdict] : 0
      const weight = Math.log2(1 + node.count) / (node.type === 'session' ? 16 : 6)
      return node.kind === 'skeleton' ? 0 : PRIORITY[node.type] + bonus + weight
    })
    const lit = [...levels.keys()].filter((index) => index > 0 && levels[index] === LEVEL.lit)
    this.#sample = [0, ...thinned(lit, CROWD.sample).filter((index) => graph.nodes[index]!.kind !== 'skeleton')]
    this.#byPriority = lit.sort((a, b) => scores[b]! - scores[a]!)
    this.#picture = picture
    this.#leastLit = leastLitPixels(picture)
    this.#labelled = []
  }

  #spotOf(index: number): Spot | undefined {
    const { graph, layout, levels } = this.#picture!
    const { width, height, focal, nodeSize } = this.#view
    const point = this.#point.fromArray(layout.positions, index * 3)
    const matrix = this.#toScreen.elements
    const depth = matrix[3]! * point.x + matrix[7]! * point.y + matrix[11]! * point.z + matrix[15]!
    const { x, y } = point.applyMatrix4(this.#toScreen)
    if (depth <= 0 || Math.abs(x) > 1 || Math.abs(y) > 1) return undefined
    const node = graph.nodes[index]!
    const isLandmark = node.type === 'project' || node.type === 'core'
    const least = isLandmark ? SIZING.planet : Math.max(SIZING.min, levels[index] === LEVEL.lit ? this.#leastLit : 0)
    const unit = Math.max(least, Math.min(SIZING.max, SIZING.scale * (focal / depth) ** SIZING.power))
    return { x: ((x + 1) * width) / 2, y: ((1 - y) * height) / 2, radius: (unit * sizeOf(node) * nodeSize) / 2 }
  }

  /** The node at a point, or -1. A lit node wins over a dimmed one that is a little nearer. */
  pick(x: number, y: number): number {
    let [best, nearest] = [-1, PICK_MARGIN]
    this.#picture?.levels.forEach((level, index) => {
      const spot = level > LEVEL.hidden && this.#spotOf(index)
      const gap = spot ? Math.hypot(spot.x - x, spot.y - y) - spot.radius + (level < LEVEL.lit ? 4 : 0) : Infinity
      if (gap < nearest) [best, nearest] = [index, gap]
    })
    return best
  }

  #ring({ x, y, radius }: Spot, alpha: number): void {
    const context = this.#context
    context.strokeStyle = `rgb(255 255 255 / ${alpha})`
    context.beginPath()
    context.arc(x, y, radius + 5, 0, 2 * Math.PI)
    context.stroke()
  }

  #coversNodes({ x, y, width }: Box): boolean {
    for (let row = y + 4; row < y + LABEL.height; row += 6) {
      for (let cell = cellOf(x + 6, row); cell <= cellOf(x + width - 6, row); cell++) {
        if (this.#crowded.has(cell)) return true
      }
    }
    return false
  }

  /** Draws a node's label to its outer side, if there is room. */
  #label(index: number, spot: Spot, taken: Label[], isPointedAt: boolean): boolean {
    const context = this.#context
    const node = this.#picture!.graph.nodes[index]!
    const isStrong = isPointedAt || node.type === 'project'
    const text = cut(node.label.replaceAll('`', ''), isPointedAt ? LABEL.focusedChars : LABEL.chars)
    if (!isStrong && taken.some((label) => label.text === text)) return false
    context.font = `${isStrong ? '600 12.5px' : '450 11.5px'} Inter, system-ui, sans-serif`
    const width = context.measureText(text).width + 12
    const sides = [spot.x + spot.radius + 7, spot.x - spot.radius - 7 - width]
    const y = spot.y - LABEL.height / 2
    const overlaps = (x: number, box: Box): boolean =>
      Math.abs(box.y - y) < LABEL.height + LABEL.margin &&
      x < box.x + box.width + LABEL.margin &&
      box.x < x + width + LABEL.margin
    const fits = (x: number): boolean =>
      x > 0 &&
      x + width < this.#view.width &&
      (isStrong || (y > LABEL.top && !this.#coversNodes({ x, y, width }) && !taken.some((box) => overlaps(x, box))))
    const x = (spot.x < this.#view.width * 0.48 ? sides.reverse() : sides).find(fits)
    if (x === undefined) return false
    taken.push({ x, y, width, text })
    context.fillStyle = `rgb(8 10 24 / ${isPointedAt ? 0.92 : 0.62})`
    context.beginPath()
    context.roundRect(x, y, width, LABEL.height, 5)
    context.fill()
    context.fillStyle = isPointedAt ? '#fff' : `color-mix(in srgb, ${colorOf(node)} 62%, #e8ecff)`
    context.fillText(text, x + 6, spot.y + 4)
    return true
  }

  draw(camera: PerspectiveCamera, world: Matrix4, look: Look, hovered: number): void {
    const { canvas } = this.#context
    const [width, height] = [canvas.clientWidth, canvas.clientHeight]
    this.#view = { width, height, focal: (camera.projectionMatrix.elements[5]! * height) / 2, nodeSize: look.nodeSize }
    this.#toScreen.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).multiply(world)
    this.#context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0)
    this.#context.clearRect(0, 0, width, height)
    if (!this.#picture) return

    const taken: Label[] = []
    const seen = new Set([-1])
    for (const index of [this.#picture.focus, hovered]) {
      const spot = !seen.has(index) && this.#spotOf(index)
      seen.add(index)
      if (!spot) continue
      this.#ring(spot, index === hovered ? 0.5 : 0.9)
      // The card names the focused node.
      if (index !== this.#picture.focus) this.#label(index, spot, taken, true)
    }
    if (!look.labels) return
    this.#crowded.clear()
    for (const index of this.#sample) {
      const spot = this.#spotOf(index)
      if (spot) this.#crowded.add(cellOf(spot.x, spot.y))
    }
    // Those already labelled go first, so that labels do not flicker as the galaxy turns.
    const candidates = [this.#labelled, this.#byPriority]
    const room = (width * height) / LABEL.pixelsForEach
    let tries = LABEL.tries
    this.#labelled = []
    for (const list of candidates) {
      for (const index of list) {
        if (taken.length >= room || !tries) return
        const spot = !seen.has(index) && this.#spotOf(index)
        if (!spot) continue
        seen.add(index)
        tries--
        if (this.#label(index, spot, taken, false)) this.#labelled.push(index)
      }
    }
  }
}
