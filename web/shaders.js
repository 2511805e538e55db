/** `crates/render/src/gpu/quad.wgsl` in WebGL's language. That file says what each kind of quad reads. */

const COMMON = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
// The target's size, and 1 if its first row is the top one or else -1.
uniform vec3 screen;
`;

export const CORNER_SHADER = `${COMMON}
layout(location = 0) in vec4 area;
layout(location = 1) in vec4 quadMatrix;
layout(location = 2) in vec4 quadPlace;
layout(location = 3) in vec4 quadSource;
layout(location = 4) in vec4 quadColor;
layout(location = 5) in vec4 quadExtra;
flat out vec4 matrix, place, source, color, extra;

void main() {
  vec2 corner = mix(area.xy, area.zw, bvec2(gl_VertexID & 1, gl_VertexID & 2));
  gl_Position = vec4((corner / screen.xy * 2.0 - 1.0) * vec2(1.0, screen.z), 0.0, 1.0);
  matrix = quadMatrix;
  place = quadPlace;
  source = quadSource;
  color = quadColor;
  extra = quadExtra;
}`;

export const PIXEL_SHADER = `${COMMON}
const int GRADIENT = 0, ROUNDED = 1, TRIANGLE = 2, NEAREST = 3, SMOOTH = 4;
uniform sampler2D image;
flat in vec4 matrix, place, source, color, extra;
out vec4 result;

vec4 covered(vec4 paint, float away) {
  return vec4(paint.rgb, 1.0) * paint.a * clamp(0.5 - away, 0.0, 1.0);
}

vec4 texel(vec2 at) {
  return texelFetch(image, ivec2(source.xy + clamp(at, vec2(0.0), source.zw - 1.0)), 0).bgra;
}

vec4 sampled(vec2 at, int kind) {
  vec2 inside = min(at, source.zw - at);
  if (kind == NEAREST) return min(inside.x, inside.y) >= 0.0 ? texel(floor(at)) : vec4(0.0);
  vec2 first = floor(at - 0.5);
  vec2 share = clamp((at - first - 1.0) * (extra.w > 0.0 ? vec2(1.0) : extra.xy) + 0.5, 0.0, 1.0);
  vec4 upper = mix(texel(first), texel(first + vec2(1.0, 0.0)), share.x);
  vec4 lower = mix(texel(first + vec2(0.0, 1.0)), texel(first + 1.0), share.x);
  vec2 cover = kind == SMOOTH ? clamp(inside * extra.xy + 0.5, 0.0, 1.0) : vec2(1.0);
  return mix(upper, lower, share.y) * cover.x * cover.y;
}

void main() {
  bool isTexture = screen.z > 0.0;
  vec2 pixel = vec2(gl_FragCoord.x, isTexture ? gl_FragCoord.y : screen.y - gl_FragCoord.y);
  vec2 at = matrix.xy * pixel.x + matrix.zw * pixel.y + place.xy;
  int kind = int(place.z);
  if (kind == GRADIENT) {
    result = covered(mix(color, extra, clamp(at.y, 0.0, 1.0)), -1.0);
  } else if (kind == ROUNDED) {
    vec2 beyond = abs(at) - source.xy + source.z;
    float outer = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - source.z;
    result = covered(color, max(outer, -outer - source.w));
  } else if (kind == TRIANGLE) {
    result = covered(color, max(max(at.x, at.y), dot(source.xyz, vec3(pixel, 1.0))));
  } else {
    vec4 plain = sampled(at, kind);
    result = mix(plain, vec4(color.rgb, 1.0) * plain.a, color.a) * extra.z;
  }
  result.a *= place.w;
  // Textures hold blue first, as the program's bitmaps do.
  if (isTexture) result = result.bgra;
}`;
