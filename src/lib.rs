mod adders;
mod analysis;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod check;
mod model;
mod optimize;
mod spec;
