//! x86-64's baseline has no vector multiplication of 32-bit lanes, which blending is made of.

/// Runs `work` with AVX2 where the CPU has it; the pixels are the same either way. Only what is inlined into
/// `work` gains, so mark it and its loops `#[inline(always)]`.
#[inline(always)]
pub fn widely(work: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, work);
    }
    work();
}
