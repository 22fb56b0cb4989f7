export interface Circle {
  x: number
  z: number
  radius: number
}

const CELL = 64

/** The circles placed on a plane so far, on a grid, so that testing a spot reads only its neighbours. */
export class Disc {
  readonly #cells = new Map<number, Circle[]>()

  #keys({ x, z, radius }: Circle): number[] {
    const keys: number[] = []
    for (let column = Math.floor((x - radius) / CELL); column * CELL <= x + radius; column++) {
      for (let row = Math.floor((z - radius) / CELL); row * CELL <= z + radius; row++) keys.push(column * 16_384 + row)
    }
    return keys
  }

  isFree(circle: Circle): boolean {
    const overlaps = (other: Circle): boolean =>
      (other.x - circle.x) ** 2 + (other.z - circle.z) ** 2 < (other.radius + circle.radius) ** 2
    return !this.#keys(circle).some((key) => this.#cells.get(key)?.some(overlaps))
  }

  add(circle: Circle): void {
    for (const key of this.#keys(circle)) {
      const cell = this.#cells.get(key)
      if (cell) cell.push(circle)
      else this.#cells.set(key, [circle])
    }
  }
}
