import {
  BufferGeometry,
  CanvasTexture,
  Group,
  LineSegments,
  Mesh,
  PlaneGeometry,
  Points,
  Scene,
  WebGLRenderer,
} from 'three'
import { lineGeometry, nodeGeometry, particleGeometry, pointOf, starGeometry } from './geometry.ts'
import { material, type Uniforms } from './materials.ts'
import { NEBULA_REACH, nebulaCanvas, paintNebula } from './nebula.ts'
import { Overlay } from './overlay.ts'
import { islandRadii, leastLitPixels, type Look, type Picture } from './picture.ts'
import { progressSince, Rig } from './rig.ts'

const RADIANS_A_SECOND = 0.035
const FOCUS_RADIUS = 55

function replaceGeometry(layer: { geometry: BufferGeometry }, geometry: BufferGeometry): void {
  layer.geometry.dispose()
  layer.geometry = geometry
}

/** Draws a picture in five draw calls, whatever its size, and only while something moves. */
export class Galaxy {
  readonly #renderer: WebGLRenderer
  readonly #labels: HTMLCanvasElement
  readonly #overlay: Overlay
  readonly #rig: Rig
  readonly #resizes = new ResizeObserver(() => this.#resize())
  readonly #scene = new Scene()
  readonly #world = new Group()
  readonly #texture = new CanvasTexture(nebulaCanvas())
  readonly #uniforms: Uniforms = {
    focal: { value: 1 },
    pixelRatio: { value: 1 },
    time: { value: 0 },
    nebula: { value: this.#texture },
    nodeSize: { value: 1 },
    particleSize: { value: 1 },
    glow: { value: 1 },
    leastLit: { value: 1 },
  }
  readonly #layers = {
    stars: new Points(starGeometry(), material('stars', this.#uniforms)),
    nebula: new Mesh(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material('nebula', this.#uniforms)),
    lines: new LineSegments(new BufferGeometry(), material('lines', this.#uniforms)),
    particles: new Points(new BufferGeometry(), material('particles', this.#uniforms)),
    nodes: new Points(new BufferGeometry(), material('nodes', this.#uniforms)),
  }
  #look: Look
  #picture?: Picture
  #morph?: { from: Float32Array; startedAt: number }
  #hovered = -1
  #frame = 0
  #lastFrameAt = 0

  /** Throws when there is no WebGL. `labels` lies over `canvas` and takes the pointer. */
  constructor(canvas: HTMLCanvasElement, labels: HTMLCanvasElement, look: Look) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: devicePixelRatio < 2, depth: false })
    this.#renderer.setClearColor('#060713')
    // Asking would make the page wait for each shader to compile.
    this.#renderer.debug.checkShaderErrors = false
    this.#labels = labels
    this.#look = look
    this.#overlay = new Overlay(labels)
    this.#rig = new Rig(labels, () => this.#wake())
    Object.values(this.#layers).forEach((layer, renderOrder) => {
      this.#world.add(Object.assign(layer, { renderOrder, frustumCulled: false }))
    })
    this.#renderer.sortObjects = false
    this.#scene.add(this.#world)
    this.#resizes.observe(labels)
    canvas.addEventListener('webglcontextrestored', () => this.#wake())
    this.#resize()
  }

  show(picture: Picture): void {
    const before = this.#picture
    const isRearranged = before?.graph === picture.graph && before.layout !== picture.layout
    const focusOf = (one?: Picture): string | undefined => one?.graph.nodes[one.focus]?.id
    const growth = picture.layout.radius / (before?.layout.radius ?? Infinity)
    if (isRearranged) this.#morph = { from: before.layout.positions, startedAt: performance.now() }
    else if (before?.graph !== picture.graph) [this.#morph, this.#hovered] = [undefined, -1]
    this.#picture = picture
    this.#place(picture)
    paintNebula(this.#texture.image, picture)
    this.#texture.needsUpdate = true
    this.#layers.nebula.scale.setScalar(picture.layout.radius * NEBULA_REACH)
    this.#rig.limitTo(picture.layout.radius)
    // New records leave the camera where the person put it, unless the galaxy has become another size.
    if (isRearranged || focusOf(before) !== focusOf(picture) || growth > 1.15 || growth < 0.85) this.aim(!before)
    this.#wake()
  }

  setLook(look: Look): void {
    const isRespaced = look.spacing !== this.#world.scale.x
    this.#look = look
    this.#world.scale.setScalar(look.spacing)
    for (const name of ['nodeSize', 'particleSize', 'glow'] as const) this.#uniforms[name].value = look[name]
    if (isRespaced && this.#picture && this.#picture.focus >= 0) this.aim(true)
    this.#wake()
  }

  /** Brings the focused node, or else the whole galaxy, to the middle of the view. */
  aim(isInstant: boolean = false): void {
    if (!this.#picture) return
    const { graph, layout, focus } = this.#picture
    const type = graph.nodes[focus]?.type ?? 'core'
    const target = type === 'core' ? undefined : pointOf(this.#picture, focus).multiplyScalar(this.#look.spacing)
    const island = islandRadii(graph, layout.positions).get(focus) ?? 0
    const near = Math.min(layout.radius * 0.7, Math.max(FOCUS_RADIUS, island * 2))
    const radius = type === 'core' ? layout.radius : type === 'project' ? layout.radius * 0.9 : near
    this.#rig.flyTo(target, radius, isInstant)
    this.#wake()
  }

  move(around: number, tilt: number, zoom: number): void {
    this.#rig.move(around, tilt, zoom)
    this.#wake()
  }

  /** The node at a point of the canvas, or -1. */
  pick(x: number, y: number): number {
    return this.#overlay.pick(x, y)
  }

  hover(index: number): void {
    if (index === this.#hovered) return
    this.#hovered = index
    this.#labels.style.cursor = index < 0 ? '' : 'pointer'
    this.#wake()
  }

  dispose(): void {
    cancelAnimationFrame(this.#frame)
    this.#resizes.disconnect()
    this.#rig.dispose()
    this.#renderer.dispose()
    // Browsers allow few contexts, and free an unused one only when they collect it.
    this.#renderer.forceContextLoss()
  }

  #place(picture: Picture): void {
    replaceGeometry(this.#layers.nodes, nodeGeometry(picture))
    replaceGeometry(this.#layers.lines, lineGeometry(picture))
    replaceGeometry(this.#layers.particles, particleGeometry(picture))
    this.#uniforms.leastLit.value = leastLitPixels(picture)
    this.#overlay.show(picture)
  }

  #resize(): void {
    const { clientWidth: width, clientHeight: height } = this.#labels
    if (!width || !height) return
    const [ratio, { camera }] = [Math.min(devicePixelRatio, 2), this.#rig]
    this.#renderer.setDrawingBufferSize(width, height, ratio)
    Object.assign(this.#labels, { width: width * ratio, height: height * ratio })
    this.#rig.resize(width / height)
    this.#uniforms.pixelRatio.value = ratio
    this.#uniforms.focal.value = (camera.projectionMatrix.elements[5]! * height * ratio) / 2
    this.#wake()
  }

  #wake(): void {
    this.#frame ||= requestAnimationFrame((now) => this.#draw(now))
  }

  #rearrange(picture: Picture, { from, startedAt }: { from: Float32Array; startedAt: number }): void {
    const progress = progressSince(startedAt)
    const positions = picture.layout.positions.map((to, at) => from[at]! + (to - from[at]!) * progress)
    this.#place({ ...picture, layout: { ...picture.layout, positions } })
    if (progress === 1) this.#morph = undefined
  }

  #draw(now: number): void {
    const look = this.#look
    const seconds = look.paused ? 0 : Math.min(0.1, (now - this.#lastFrameAt) / 1000)
    this.#frame = 0
    this.#lastFrameAt = now
    this.#uniforms.time.value += seconds
    // A node under the pointer holds still to be clicked.
    if (seconds && this.#hovered < 0) this.#rig.move(-seconds * RADIANS_A_SECOND * look.rotation)
    if (this.#picture && this.#morph) this.#rearrange(this.#picture, this.#morph)
    const isMoving = this.#rig.update()
    this.#renderer.render(this.#scene, this.#rig.camera)
    this.#overlay.draw(this.#rig.camera, this.#world.matrixWorld, look, this.#hovered)
    if (isMoving || this.#morph || !look.paused) this.#wake()
  }
}
