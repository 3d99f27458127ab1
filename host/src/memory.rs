//! Giving freed memory back to the system.

/// glibc keeps what is freed in the middle of its heap. Large images and states come and go
/// between small things that stay, so a long sitting would keep several times what it uses.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
pub fn release_unused() {
    // SAFETY: this call takes no pointer, and touches only memory that is free.
    unsafe { libc::malloc_trim(0) };
}

/// Other allocators give memory back by themselves.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn release_unused() {}
