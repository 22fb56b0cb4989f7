import { MathUtils, PerspectiveCamera, Spherical, Vector3 } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { prefersStillness } from '../preference.ts'

const FIELD_OF_VIEW = 36
const HOME_TILT = MathUtils.degToRad(60)
const TANGENT = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2))
const TOOLBAR_SHARE = 0.025
const FLIGHT_MS = 700

interface Pose {
  target: Vector3
  distance: number
  /** How far above the middle of the view the target appears, as a share of its height. */
  lift: number
}

interface Flight {
  startedAt: number
  from: Pose
  to: Pose
}

/** How far along a movement that began at `startedAt` is, from 0 to 1, slow at both ends. */
export function progressSince(startedAt: number): number {
  return prefersStillness() ? 1 : MathUtils.smootherstep(performance.now() - startedAt, 0, FLIGHT_MS)
}

/** The camera, and the ways in which it moves: drag, wheel, keys, steady rotation and flights to a point. */
export class Rig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 1, 200_000)
  readonly #controls: OrbitControls
  #flight?: Flight
  #lift = 0

  constructor(surface: HTMLElement, onMove: () => void) {
    this.camera.position.setFromSphericalCoords(1000, HOME_TILT, 0)
    this.#controls = new OrbitControls(this.camera, surface)
    Object.assign(this.#controls, { enableDamping: !prefersStillness(), dampingFactor: 0.16, minDistance: 25 })
    this.#controls.addEventListener('change', onMove)
    surface.addEventListener('wheel', () => (this.#flight = undefined), { passive: true })
  }

  /** The distance from which a flat disc of this radius fills the view. */
  distanceFor(radius: number): number {
    const upright = Math.hypot(1, (1.22 * Math.cos(HOME_TILT)) / TANGENT)
    return radius * Math.max(upright, Math.hypot(1, 1.2 / (TANGENT * this.camera.aspect)))
  }

  limitTo(radius: number): void {
    this.#controls.maxDistance = this.distanceFor(radius) * 4
  }

  /** Flies to a point, to see this far around it. Without a point it shows the whole disc. */
  flyTo(point: Vector3 | undefined, radius: number, isInstant: boolean): void {
    const distance = this.distanceFor(radius)
    // The near side of a tilted disc looks larger, so its centre belongs above the middle of the view.
    const reach = (side: number): number => Math.cos(HOME_TILT) / (distance / radius + side * Math.sin(HOME_TILT))
    const lift = point ? 0 : (reach(-1) - reach(1)) / (4 * TANGENT) - TOOLBAR_SHARE
    const from = { target: this.#controls.target.clone(), distance: this.#controls.getDistance(), lift: this.#lift }
    const to = { target: point ?? new Vector3(), distance, lift }
    this.#flight = { startedAt: isInstant ? -Infinity : performance.now(), from, to }
  }

  /** Keeps as much on view as before. */
  resize(aspect: number): void {
    const before = this.distanceFor(1)
    this.camera.aspect = aspect
    this.#liftTo(this.#lift)
    this.move(0, 0, this.distanceFor(1) / before)
  }

  #liftTo(lift: number): void {
    const { aspect } = this.camera
    this.#lift = lift
    this.camera.setViewOffset(aspect, 1, 0, lift, aspect, 1)
  }

  /** Turns about the target by these angles, and multiplies the distance by `zoom`. */
  move(around: number, tilt: number = 0, zoom: number = 1): void {
    const { target } = this.#controls
    const { radius, phi, theta } = new Spherical().setFromVector3(this.camera.position.sub(target))
    this.camera.position
      .setFromSpherical(new Spherical(radius * zoom, phi + tilt, theta + around).makeSafe())
      .add(target)
  }

  /** Moves on by one frame, and says whether there is more to come. */
  update(): boolean {
    if (this.#flight) {
      const { startedAt, from, to } = this.#flight
      const progress = progressSince(startedAt)
      const direction = this.camera.position.sub(this.#controls.target)
      const target = this.#controls.target.lerpVectors(from.target, to.target, progress)
      direction.setLength(from.distance * (to.distance / from.distance) ** progress).add(target)
      this.#liftTo(MathUtils.lerp(from.lift, to.lift, progress))
      if (progress === 1) this.#flight = undefined
    }
    return this.#controls.update() || this.#flight !== undefined
  }

  dispose(): void {
    this.#controls.dispose()
  }
}
