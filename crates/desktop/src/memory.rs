//! Keeps glibc from holding on to memory that was freed.

/// Call it before any thread starts.
///
/// glibc gives each thread a heap of its own, and reuses what is freed in one only for that one. With art
/// rasterised on short-lived threads, ten rounds of every game grew from 65 to 101 MB; with one heap they do
/// not grow. It also learns to put blocks of up to 32 MB in that heap, where they leave holes: at 3840×2160 a
/// round of the games peaked at 413 MB, and at 348 MB with large blocks mapped by themselves.
pub fn return_what_is_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for (setting, value) in
        [(libc::M_ARENA_MAX, 1), (libc::M_MMAP_THRESHOLD, 1 << 20), (libc::M_TRIM_THRESHOLD, 8 << 20)]
    {
        #[expect(unsafe_code, reason = "the only way to set this from inside the program")]
        // SAFETY: it takes two integers, and changes only how later allocations are placed.
        unsafe {
            libc::mallopt(setting, value);
        }
    }
}
