use std::sync::{Arc, OnceLock};

use gusheh_rules::Size;

use super::{Network, WeightsError, file::Parameters};

/// The evaluation for both board sizes. Clones share their memory.
///
/// ```
/// use gusheh_engine::{Weights, WeightsError};
/// let mut weights = Weights::light();
/// assert_eq!(weights.load(b"<html>"), Err(WeightsError::NotWeights));
/// weights.load(include_bytes!("../../weights/6x6.bin"))?;
/// # Ok::<(), WeightsError>(())
/// ```
#[derive(Clone)]
pub struct Weights([Source; 2]);

#[derive(Clone)]
enum Source {
    BuiltIn(&'static BuiltIn),
    Loaded(Arc<Network>),
}

/// Unpacked when first used, so that a program pays only for the sizes that it plays.
struct BuiltIn {
    file: &'static [u8],
    network: OnceLock<Network>,
}

macro_rules! built_in {
    ($name:literal) => {{
        static WEIGHTS: BuiltIn =
            BuiltIn { file: include_bytes!(concat!("../../weights/", $name)), network: OnceLock::new() };
        Source::BuiltIn(&WEIGHTS)
    }};
}

impl Weights {
    /// The small weights that are always built in. They never change, and every opponent but level 10
    /// plays with them. Everything else works with them too, less well.
    pub fn light() -> Self {
        Self([built_in!("6x6-light.bin"), built_in!("8x8-light.bin")])
    }

    /// The full weights.
    #[cfg(feature = "embedded")]
    pub fn embedded() -> Self {
        Self([built_in!("6x6.bin"), built_in!("8x8.bin")])
    }

    /// Takes a weights file for the board size that it was trained for. On an error nothing changes.
    pub fn load(&mut self, file: &[u8]) -> Result<(), WeightsError> {
        let parameters = Parameters::decode(file)?;
        self.0[parameters.size as usize] = Source::Loaded(Arc::new(Network::new(&parameters)));
        Ok(())
    }

    pub(crate) fn network(&self, size: Size) -> &Network {
        match &self.0[size as usize] {
            Source::Loaded(network) => network,
            Source::BuiltIn(BuiltIn { file, network }) => network
                .get_or_init(|| Network::new(&Parameters::decode(file).expect("built-in weights are sound"))),
        }
    }
}
