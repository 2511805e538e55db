//! Blends a run of pixels, with one tight loop for each common case.

use kit::pixel::scale;
use kit::{Blend, Paint};

/// Lays `source` on `target`.
#[inline(always)]
pub fn lay(paint: Paint, target: &mut [u32], source: impl Iterator<Item = u32>) {
    let (over, add) = (|top, under| Blend::Over.mix(top, under), |top, under| Blend::Add.mix(top, under));
    match (paint.blend, paint.tint_weight, paint.opacity) {
        (Blend::Over, 0, 256) => mix(target, source, over),
        (Blend::Over, 0, opacity) => mix(target, source, |top, under| over(scale(top, opacity), under)),
        (Blend::Add, 0, opacity) => mix(target, source, |top, under| add(scale(top, opacity), under)),
        (Blend::Over, ..) => mix(target, source, |top, under| over(paint.shade(top), under)),
        (Blend::Add, ..) => mix(target, source, |top, under| add(paint.shade(top), under)),
        (Blend::Behind, 0, 256) => mix(target, source, |top, under| Blend::Behind.mix(top, under)),
        (blend, ..) => mix(target, source, |top, under| blend.mix(paint.shade(top), under)),
    }
}

/// Lays one pixel all over `target`.
#[inline(always)]
pub fn wash(blend: Blend, target: &mut [u32], top: u32) {
    let is_opaque = top >> 24 == 255;
    match blend {
        Blend::Over if is_opaque => target.fill(top),
        Blend::Erase if is_opaque => target.fill(0),
        Blend::Over => each(target, top, |top, under| Blend::Over.mix(top, under)),
        Blend::Add => each(target, top, |top, under| Blend::Add.mix(top, under)),
        Blend::Erase => each(target, top, |top, under| Blend::Erase.mix(top, under)),
        Blend::Behind => each(target, top, |top, under| Blend::Behind.mix(top, under)),
    }
}

#[inline(always)]
fn mix(target: &mut [u32], source: impl Iterator<Item = u32>, blend: impl Fn(u32, u32) -> u32) {
    for (under, top) in target.iter_mut().zip(source) {
        *under = blend(top, *under);
    }
}

/// `top` is a value: read through a closure's reference, it would keep the loop scalar.
#[inline(always)]
fn each(target: &mut [u32], top: u32, blend: impl Fn(u32, u32) -> u32) {
    for under in target {
        *under = blend(top, *under);
    }
}
