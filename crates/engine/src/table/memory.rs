//! Hints to the processor and the system about the memory of large tables. They change no result.

use std::marker::PhantomData;

use bytemuck::Pod;

const CACHE_LINE: usize = 64;
const HUGE_PAGE: usize = if cfg!(target_os = "linux") { 2 << 20 } else { 1 };

/// Starts to load the cache line of `item`.
#[inline(always)]
pub fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing. It hides a trip to memory.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast());
    }
    let _ = item;
}

/// Asks for huge pages, which spare most probes a walk through the page tables.
pub fn prefer_huge_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        let start = memory.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        if length > 0 {
            // SAFETY: the range lies inside `memory`, and this advice leaves its contents alone.
            unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
        }
    }
    let _ = memory;
}

/// An array that begins a cache line, and lies wholly on huge pages where the system has them.
pub struct HugeArray<T, const N: usize>(Vec<u8>, PhantomData<T>);

impl<T: Pod, const N: usize> HugeArray<T, N> {
    pub fn zeroed() -> Self {
        let alignment = HUGE_PAGE.max(CACHE_LINE);
        let mut bytes = Vec::<u8>::with_capacity(size_of::<[T; N]>() + 2 * alignment);
        prefer_huge_pages(bytes.spare_capacity_mut());
        bytes.resize(bytes.as_ptr().align_offset(alignment) + size_of::<[T; N]>(), 0);
        Self(bytes, PhantomData)
    }

    #[inline(always)]
    pub fn get(&self) -> &[T; N] {
        bytemuck::from_bytes(&self.0[self.0.len() - size_of::<[T; N]>()..])
    }

    pub fn get_mut(&mut self) -> &mut [T; N] {
        let start = self.0.len() - size_of::<[T; N]>();
        bytemuck::from_bytes_mut(&mut self.0[start..])
    }
}
