//! The few routines that most of the time goes to, for AVX2, for NEON and for any processor.
//!
//! The search is written once, generic over a [`Kernel`] and inlined into [`Kernel::enter`], which
//! is where the compiler may use the kernel's instructions.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "vector instructions, used only where the processor has them")]
mod avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
#[allow(unsafe_code, reason = "vector instructions, which every such processor has")]
mod neon;
mod portable;
mod rays;
#[cfg(target_feature = "simd128")]
mod simd128;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub(crate) use neon::Neon;
pub(crate) use portable::Portable;
pub(crate) use rays::{NEIGHBORS, last_flips};

use crate::{
    board::Board,
    eval::{Activations, HIDDEN, Layer, Reading},
};

/// Every kernel gives the same results.
pub(crate) trait Kernel: Copy + Send {
    /// Runs `work` with this kernel's instructions. Only inlined code gets them, so each recursive
    /// function enters anew, with an `#[inline(always)]` closure.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// The same for the solver's short calls, whose arguments must stay in registers. What a
    /// closure captures goes through memory.
    #[inline(never)]
    fn enter_with<S, T>(
        self,
        searcher: S,
        board: Board,
        alpha: i32,
        more: T,
        work: impl FnOnce(S, Board, i32, T) -> i32,
    ) -> i32 {
        work(searcher, board, alpha, more)
    }

    /// The legal moves on the 8x8 grid.
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on an empty square flips.
    fn flips(self, board: Board, square: u32) -> u64;

    /// The sums of the network's hidden layer.
    fn dense(self, inputs: &Activations, layer: &Layer) -> [i32; HIDDEN];

    /// The sum of the hunches' activations, each times its weight for one square.
    #[inline(always)]
    fn dot(self, inputs: &Activations, reading: &Reading) -> i32 {
        // Eight products fit in 16 bits, and in that form the compiler finds the vector instructions.
        let mut sums = [0i16; 16];
        for (inputs, weights) in inputs.0.as_chunks::<16>().0.iter().zip(reading.0.as_chunks::<16>().0) {
            for lane in 0..16 {
                sums[lane] = sums[lane].wrapping_add(i16::from(inputs[lane]) * i16::from(weights[lane]));
            }
        }
        sums.into_iter().map(i32::from).sum()
    }
}

#[derive(Clone, Copy)]
pub(crate) enum AnyKernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
}

impl AnyKernel {
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = Avx2::detect() {
            return Self::Avx2(kernel);
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        return Self::Neon;
        #[allow(unreachable_code, reason = "every ARM build has returned")]
        Self::Portable
    }
}

/// Evaluates an expression that is generic over the kernel.
macro_rules! with_kernel {
    ($any:expr, $kernel:ident => $work:expr) => {
        match $any {
            $crate::kernel::AnyKernel::Portable => {
                let $kernel = $crate::kernel::Portable;
                $work
            }
            #[cfg(target_arch = "x86_64")]
            $crate::kernel::AnyKernel::Avx2($kernel) => $work,
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            $crate::kernel::AnyKernel::Neon => {
                let $kernel = $crate::kernel::Neon;
                $work
            }
        }
    };
}
pub(crate) use with_kernel;

/// The instructions that the engine uses on this processor: `avx2`, `neon`, `simd128` or `portable`.
pub fn kernel_name() -> &'static str {
    match AnyKernel::best() {
        AnyKernel::Portable if cfg!(target_feature = "simd128") => "simd128",
        AnyKernel::Portable => "portable",
        #[cfg(target_arch = "x86_64")]
        AnyKernel::Avx2(_) => "avx2",
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        AnyKernel::Neon => "neon",
    }
}
