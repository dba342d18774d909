//! What the benchmarks measure. Nothing here is a stable interface.
