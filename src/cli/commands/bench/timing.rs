//! Figures from many timings.

pub fn mean_and_p99(mut times: Vec<f64>) -> [f64; 2] {
    times.sort_by(f64::total_cmp);
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let p99 = times[times.len() * 99 / 100];
    [mean, p99].map(rounded)
}

pub fn rounded(milliseconds: f64) -> f64 {
    (milliseconds * 1e4).round() / 1e4
}
