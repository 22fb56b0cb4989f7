import { CustomBlending, DoubleSide, OneFactor, OneMinusSrcAlphaFactor, ShaderMaterial, type Texture } from 'three'

export interface Uniforms {
  [name: string]: { value: unknown }
  /** Device pixels for one unit at a distance of one. */
  focal: { value: number }
  pixelRatio: { value: number }
  nodeSize: { value: number }
  particleSize: { value: number }
  glow: { value: number }
  leastLit: { value: number }
  time: { value: number }
  nebula: { value: Texture }
}

/** A node's diameter in CSS pixels follows distance only in part, so that it is legible from near and far. */
export const SIZING = { scale: 5.2, power: 0.7, min: 1, max: 13, planet: 6 }

const DIAMETER = `
  uniform float focal, pixelRatio;
  float diameterAt(float depth) {
    float pixels = ${SIZING.scale} * pow(focal / pixelRatio / max(depth, 1.0), ${SIZING.power});
    return clamp(pixels, ${SIZING.min.toFixed(1)}, ${SIZING.max.toFixed(1)});
  }`

const NODES = {
  vertexShader: `${DIAMETER}
    uniform float nodeSize, glow, leastLit;
    attribute vec4 tint;
    attribute vec2 form;
    varying vec4 vTint;
    varying float vShape, vRadius, vReach, vGlow;
    void main() {
      vec4 seen = modelViewMatrix * vec4(position, 1.0);
      float unit = diameterAt(-seen.z);
      // The centre and the projects are landmarks, however far away they are.
      bool isLandmark = form.y > 2.5 || position == vec3(0.0);
      if (isLandmark) unit = max(unit, ${SIZING.planet.toFixed(1)});
      if (tint.a == 1.0) unit = max(unit, leastLit);
      // Faded warm colours look muddy, so unlit nodes turn blue.
      vTint = vec4(mix(tint.rgb, vec3(0.5, 0.58, 1.0), tint.a < 1.0 ? 0.5 : 0.0), tint.a);
      vShape = form.y;
      vRadius = 0.5 * unit * form.x * nodeSize * pixelRatio;
      // Far off, nodes are specks that let their neighbours show through, and crowds must not add up to white.
      vTint.a *= mix(0.6, 1.0, smoothstep(1.0, 2.5, unit));
      vGlow = glow * mix(0.16, 1.0, smoothstep(1.5, 8.0, unit));
      vReach = 1.0 + 2.6 * min(sqrt(vGlow), 1.5) + 1.0 / vRadius;
      gl_PointSize = 2.0 * vRadius * vReach;
      gl_Position = tint.a > 0.0 ? projectionMatrix * seen : vec4(2.0, 2.0, 2.0, 1.0);
    }`,
  fragmentShader: `
    varying vec4 vTint;
    varying float vShape, vRadius, vReach, vGlow;
    float inside(float distance) { return clamp(0.5 - distance * vRadius, 0.0, 1.0); }
    void main() {
      vec2 p = (gl_PointCoord * 2.0 - 1.0) * vReach;
      float r = length(p), body, light = vGlow;
      if (vShape < 0.5) body = inside(r - 1.0);
      else if (vShape < 1.5) body = inside((abs(p.x) * 1.25 + abs(p.y) - 1.0) * 0.62);
      else if (vShape < 2.5) { body = 0.9 * inside(abs(r - 0.82) - 0.13) + inside(r - 0.24); light *= 0.45; }
      else body = inside(r - 0.56) + 0.75 * inside(abs(r - 0.95) - 0.035);
      body = min(body, 1.0);
      float fade = max(0.0, 1.0 - r / vReach);
      float halo = light * fade * (0.62 * exp(-0.8 * r * r) + 0.26 * fade * exp(-0.45 * r));
      vec3 lit = mix(vTint.rgb, vec3(1.0), min(0.62, 0.14 * vRadius) * exp(-4.0 * r * r));
      gl_FragColor = vec4(lit * body + vTint.rgb * halo * (1.0 - body), body) * vTint.a;
    }`,
}

const PARTICLES = {
  vertexShader: `${DIAMETER}
    uniform float time, particleSize;
    attribute vec4 tint, goal;
    varying vec4 vTint;
    void main() {
      float along = fract(time * 0.32 + goal.w);
      vec4 seen = modelViewMatrix * vec4(mix(position, goal.xyz, along), 1.0);
      vTint = vec4(tint.rgb, tint.a * min(1.0, 6.0 * min(along, 1.0 - along)));
      gl_PointSize = 1.1 * diameterAt(-seen.z) * particleSize * pixelRatio;
      gl_Position = projectionMatrix * seen;
    }`,
  fragmentShader: `
    varying vec4 vTint;
    void main() {
      float fade = max(0.0, 1.0 - length(gl_PointCoord * 2.0 - 1.0));
      gl_FragColor = vec4((vTint.rgb * 1.6 + fade * fade * 0.6) * fade * fade * vTint.a, 0.0);
    }`,
}

const LINES = {
  vertexShader: `
    attribute vec4 tint;
    varying vec4 vTint;
    void main() { vTint = tint; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`,
  fragmentShader: `
    varying vec4 vTint;
    void main() { gl_FragColor = vec4(vTint.rgb * vTint.a, vTint.a); }`,
}

const STARS = {
  vertexShader: `
    uniform float pixelRatio;
    attribute vec4 tint;
    varying vec4 vTint;
    void main() {
      vTint = tint;
      gl_PointSize = pixelRatio;
      gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww * vec4(1.0, 1.0, 0.0, 1.0);
    }`,
  fragmentShader: LINES.fragmentShader,
}

const NEBULA = {
  vertexShader: `
    varying vec2 vUv;
    void main() { vUv = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }`,
  fragmentShader: `
    uniform sampler2D nebula;
    uniform float glow;
    varying vec2 vUv;
    void main() { gl_FragColor = vec4(texture2D(nebula, vUv).rgb * sqrt(glow) * 0.6, 0.0); }`,
}

const SHADERS = { stars: STARS, nebula: NEBULA, lines: LINES, particles: PARTICLES, nodes: NODES }

/** Colours are premultiplied, so one blend mode gives both solid bodies (alpha 1) and added light (alpha 0). */
export function material(name: keyof typeof SHADERS, uniforms: Uniforms): ShaderMaterial {
  return new ShaderMaterial({
    ...SHADERS[name],
    uniforms,
    transparent: true,
    depthTest: false,
    side: DoubleSide,
    forceSinglePass: true,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
  })
}
