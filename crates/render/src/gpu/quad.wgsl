// Draws a `Quad` (quad.rs) as the CPU back end would. Colours come out multiplied by their alpha.

const GRADIENT = 0;
const ROUNDED = 1;
const TRIANGLE = 2;
const NEAREST = 3;
const SMOOTH = 4;

@group(0) @binding(0) var image: texture_2d<f32>;
// The size of the target is in x and y.
@group(1) @binding(0) var<uniform> screen: vec4f;

struct Point {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(flat) matrix: vec4f,
    @location(1) @interpolate(flat) place: vec4f,
    @location(2) @interpolate(flat) source: vec4f,
    @location(3) @interpolate(flat) color: vec4f,
    @location(4) @interpolate(flat) extra: vec4f,
}

@vertex
fn corner(
    @builtin(vertex_index) index: u32,
    @location(0) area: vec4f,
    @location(1) matrix: vec4f,
    @location(2) place: vec4f,
    @location(3) source: vec4f,
    @location(4) color: vec4f,
    @location(5) extra: vec4f,
) -> Point {
    let share = select(area.xy, area.zw, vec2((index & 1u) != 0u, (index & 2u) != 0u)) / screen.xy;
    return Point(vec4f(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0), matrix, place, source, color, extra);
}

fn covered(color: vec4f, distance: f32) -> vec4f {
    return vec4f(color.rgb, 1.0) * color.a * saturate(0.5 - distance);
}

// `source` is the corner and the size of the sprite in the texture.
fn texel(at: vec2f, source: vec4f) -> vec4f {
    return textureLoad(image, vec2i(source.xy + clamp(at, vec2f(0.0), source.zw - 1.0)), 0);
}

// A texel is `enlargement` pixels wide, and its edges are blended over one pixel unless it is soft.
fn sampled(at: vec2f, kind: i32, source: vec4f, enlargement: vec2f, is_soft: bool) -> vec4f {
    let inside = min(at, source.zw - at);
    if kind == NEAREST {
        return select(vec4f(0.0), texel(floor(at), source), all(inside >= vec2f(0.0)));
    }
    let first = floor(at - 0.5);
    let share = saturate((at - first - 1.0) * select(enlargement, vec2f(1.0), is_soft) + 0.5);
    let upper = mix(texel(first, source), texel(first + vec2f(1.0, 0.0), source), share.x);
    let lower = mix(texel(first + vec2f(0.0, 1.0), source), texel(first + 1.0, source), share.x);
    let cover = select(vec2f(1.0), saturate(inside * enlargement + 0.5), kind == SMOOTH);
    return mix(upper, lower, share.y) * cover.x * cover.y;
}

@fragment
fn pixel(point: Point) -> @location(0) vec4f {
    let at = point.matrix.xy * point.pixel.x + point.matrix.zw * point.pixel.y + point.place.xy;
    let kind = i32(point.place.z);
    var color: vec4f;
    if kind == GRADIENT {
        // From `color` at the top to `extra` at the bottom.
        color = covered(mix(point.color, point.extra, saturate(at.y)), -1.0);
    } else if kind == ROUNDED {
        // `source` is half the size, the radius and the thickness.
        let beyond = abs(at) - point.source.xy + point.source.z;
        let outer = length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - point.source.z;
        color = covered(point.color, max(outer, -outer - point.source.w));
    } else if kind == TRIANGLE {
        // `at` is the distances from two sides, and `source` gives that from the third.
        color = covered(point.color, max(max(at.x, at.y), dot(point.source.xyz, vec3f(point.pixel.xy, 1.0))));
    } else {
        // `color` is the tint and its weight, and `extra` the enlargement, the opacity and 1 if it is soft.
        let plain = sampled(at, kind, point.source, point.extra.xy, point.extra.w > 0.0);
        color = mix(plain, vec4f(point.color.rgb, 1.0) * plain.a, point.color.a) * point.extra.z;
    }
    return vec4f(color.rgb, color.a * point.place.w);
}
