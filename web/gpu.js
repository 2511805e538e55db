/** Carries out the program's batches with WebGL 2. `crates/web/src/gpu.rs` calls this. */

import { CORNER_SHADER, PIXEL_SHADER } from "./shaders.js";

/** A quad is this many vectors of four floats. */
const QUAD_VECTORS = 6;
const VECTOR_BYTES = 16;
/** Bound for quads that read no texture. The program counts from 1. */
const BLANK = 0;

export class Gpu {
  #gl;
  #target;
  #screen;
  /** @type {Map<number, WebGLTexture>} */
  #textures = new Map();

  /**
   * Gives nothing if the browser has no WebGL 2, or only one that runs on the CPU and `takesSoftware` is false.
   * @param {HTMLCanvasElement} canvas
   * @param {boolean} takesSoftware
   */
  static open(canvas, takesSoftware) {
    const gl = canvas.getContext("webgl2", {
      antialias: false,
      depth: false,
      failIfMajorPerformanceCaveat: !takesSoftware,
    });
    const program = gl && (takesSoftware || !isSoftware(gl)) && linked(gl);
    return gl && program ? new Gpu(gl, program) : undefined;
  }

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {WebGLProgram} program
   */
  constructor(gl, program) {
    this.#gl = gl;
    this.#target = gl.createFramebuffer();
    this.#screen = gl.getUniformLocation(program, "screen");
    gl.useProgram(program);
    gl.enable(gl.BLEND);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    for (let vector = 0; vector < QUAD_VECTORS; vector++) {
      gl.enableVertexAttribArray(vector);
      gl.vertexAttribDivisor(vector, 1);
    }
    this.create(BLANK, 1, 1);
  }

  get isLost() {
    return this.#gl.isContextLost();
  }

  /**
   * @param {number} id
   * @param {number} width
   * @param {number} height
   */
  create(id, width, height) {
    const gl = this.#gl;
    this.#textures.set(id, gl.createTexture());
    this.#bind(id);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
  }

  /**
   * @param {number} id
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   * @param {Uint8Array} bytes
   */
  write(id, x, y, width, height, bytes) {
    const gl = this.#gl;
    this.#bind(id);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  }

  /** @param {number} id */
  free(id) {
    this.#gl.deleteTexture(this.#textures.get(id) ?? null);
    this.#textures.delete(id);
  }

  /** @param {Uint8Array} bytes */
  setQuads(bytes) {
    this.#gl.bufferData(this.#gl.ARRAY_BUFFER, bytes, this.#gl.STREAM_DRAW);
  }

  /**
   * @param {number | undefined} id The texture to draw on, or else the canvas.
   * @param {number} width
   * @param {number} height
   */
  beginPass(id, width, height) {
    const gl = this.#gl;
    const texture = id === undefined ? undefined : this.#textures.get(id);
    gl.bindFramebuffer(gl.FRAMEBUFFER, texture ? this.#target : null);
    if (texture) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.viewport(0, 0, width, height);
    gl.uniform3f(this.#screen, width, height, texture ? 1 : -1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /**
   * @param {number | undefined} id
   * @param {boolean} erases
   * @param {boolean} isBehind
   * @param {number} first
   * @param {number} count
   */
  draw(id, erases, isBehind, first, count) {
    const gl = this.#gl;
    this.#bind(id ?? BLANK);
    if (isBehind) gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.ONE);
    else gl.blendFunc(erases ? gl.ZERO : gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    // WebGL cannot begin at an instance, so the attributes begin there.
    const stride = QUAD_VECTORS * VECTOR_BYTES;
    for (let vector = 0; vector < QUAD_VECTORS; vector++) {
      gl.vertexAttribPointer(vector, 4, gl.FLOAT, false, stride, first * stride + vector * VECTOR_BYTES);
    }
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  }

  /** @param {number} id */
  #bind(id) {
    this.#gl.bindTexture(this.#gl.TEXTURE_2D, this.#textures.get(id) ?? null);
  }
}

/**
 * Chromium does not always count these as a caveat, though they are many times slower than our CPU back end.
 * @param {WebGL2RenderingContext} gl
 */
function isSoftware(gl) {
  const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return /SwiftShader|llvmpipe|Basic Render Driver/.test(gl.getParameter(name));
}

/** @param {WebGL2RenderingContext} gl */
function linked(gl) {
  const program = gl.createProgram();
  /** @type {[number, string][]} */
  const sources = [
    [gl.VERTEX_SHADER, CORNER_SHADER],
    [gl.FRAGMENT_SHADER, PIXEL_SHADER],
  ];
  for (const [kind, source] of sources) {
    const shader = gl.createShader(kind);
    if (!shader) return undefined;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return gl.getProgramParameter(program, gl.LINK_STATUS) ? program : undefined;
}
