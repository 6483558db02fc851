//! Times things with criterion, and keeps each one's ratio to the baseline of the same run.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

pub struct Suite {
    criterion: Criterion,
    /// Seconds for one classic grid by two solver calls a cell.
    pub baseline: f64,
    rows: Vec<String>,
    misses: Vec<String>,
}

/// Seconds for one case, over all the cases.
#[derive(Clone, Copy)]
pub struct Timing {
    pub mean: f64,
    pub median: f64,
    pub worst: f64,
}

impl Suite {
    pub fn new() -> Self {
        let quick = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(200));
        let criterion = quick.measurement_time(Duration::from_secs(2)).configure_from_args();
        Self { criterion, baseline: f64::NAN, rows: Vec::new(), misses: Vec::new() }
    }

    /// One iteration runs every case once. A case's time is its fastest, since a busy host only ever adds to it.
    /// All is NaN if a filter skips it.
    pub fn time<C, R>(&mut self, name: &str, cases: &[C], mut run: impl FnMut(&C) -> R) -> Timing {
        let mut times = vec![f64::NAN; cases.len()];
        let mut group = self.criterion.benchmark_group("sleuth");
        group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
            bencher.iter_custom(|iterations| {
                let began = Instant::now();
                for _ in 0..iterations {
                    for (case, fastest) in cases.iter().zip(&mut times) {
                        let start = Instant::now();
                        black_box(run(black_box(case)));
                        *fastest = fastest.min(start.elapsed().as_secs_f64());
                    }
                }
                began.elapsed()
            });
        });
        group.finish();

        times.sort_by(f64::total_cmp);
        let median = times[times.len() / 2];
        Timing { mean: times.iter().sum::<f64>() / times.len() as f64, median, worst: times[times.len() - 1] }
    }

    pub fn faster_than_baseline(&mut self, what: &str, seconds: f64, at_least: f64) {
        let ratio = self.baseline / seconds;
        self.row(what, seconds, format!("{ratio:.1} times as fast"), format!("at least {at_least}"), ratio >= at_least);
    }

    pub fn costs_grids(&mut self, what: &str, seconds: f64, at_most: f64) {
        let ratio = seconds / self.baseline;
        self.row(what, seconds, format!("{ratio:.2} grids"), format!("at most {at_most}"), ratio <= at_most);
    }

    pub fn row(&mut self, what: &str, seconds: f64, ratio: String, target: String, is_met: bool) {
        if !seconds.is_nan() {
            self.figure(what, format!("{:.3} ms", seconds * 1000.0), ratio, target, is_met);
        }
    }

    pub fn figure(&mut self, what: &str, measured: String, ratio: String, target: String, is_met: bool) {
        self.rows.push(format!("| {what} | {measured} | {ratio} |"));
        if !is_met {
            self.misses.push(format!("Off target: {what} is {ratio}, and should be {target}."));
        }
    }

    /// The table is for users, who have no need of the targets.
    pub fn finish(self) {
        println!("\n| What | Measured | Ratio |\n|---|---|---|\n{}", self.rows.join("\n"));
        println!(
            "\n{}",
            if self.misses.is_empty() { "Every row is on target.".into() } else { self.misses.join("\n") }
        );
    }
}
