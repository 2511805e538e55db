//! Keeps glibc from holding on to memory that was freed.

/// glibc gives each thread a heap of its own, and reuses what is freed in one only for that one. With art
/// rasterised on short-lived threads, ten rounds of every game grew from 65 to 101 MB; with one heap they do
/// not grow. Call it before any thread starts.
pub fn share_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the only way to set this from inside the program")]
    // SAFETY: it takes two integers, and changes only how later allocations are placed.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
