// As the CPU's scaler: only a window pixel that straddles two canvas pixels is a blend.

@group(0) @binding(0) var canvas: texture_2d<f32>;
@group(0) @binding(1) var blender: sampler;

struct Point {
    @builtin(position) place: vec4f,
    @location(0) share: vec2f,
}

// One triangle that covers the viewport.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> Point {
    let share = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Point(vec4f(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0), share);
}

@fragment
fn pixel(point: Point) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(canvas));
    let at = point.share * size;
    let seam = round(at);
    let sharp = seam + clamp((at - seam) / min(fwidth(at), vec2f(1.0)), vec2f(-0.5), vec2f(0.5));
    return vec4f(textureSample(canvas, blender, sharp / size).rgb, 1.0);
}
