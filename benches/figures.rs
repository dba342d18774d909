//! Times one job for `run.py`: `figures REQUEST` prints the quickest run's seconds and the result, as JSON.

use std::time::{Duration, Instant};

use rungs::bench;
use serde_json::json;

/// A quick job is repeated for this long, so that one run is likely to have the processor to itself.
const PATIENCE: Duration = Duration::from_millis(100);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Some(request) = std::env::args().skip(1).find(|argument| argument.starts_with('{')) else {
        eprintln!("Run the benchmarks with `python3 benches/run.py`.");
        return Ok(());
    };
    let mut job = bench::prepare(serde_json::from_str(&request)?)?;
    let (began, mut quickest) = (Instant::now(), Duration::MAX);
    let result = loop {
        let start = Instant::now();
        let result = job();
        quickest = quickest.min(start.elapsed());
        if began.elapsed() > PATIENCE {
            break result;
        }
    };
    let (result, refusal) = (result.as_ref().ok(), result.as_ref().err());
    println!("{}", json!({"seconds": quickest.as_secs_f64(), "result": result, "refusal": refusal}));
    Ok(())
}
