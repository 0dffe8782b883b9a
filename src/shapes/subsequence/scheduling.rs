//! Weighted interval scheduling.

// ANCHOR: fill_schedule_table
/// Sorts the jobs, each (first day, last day, pay), by last day.
/// Then dp[i] is the maximum pay from the first i of them.
pub(crate) fn fill_schedule_table(jobs: &mut [(u32, u32, u64)]) -> Vec<u64> {
    jobs.sort_unstable_by_key(|job| job.1);
    let ends: Vec<u32> = jobs.iter().map(|job| job.1).collect();
    let mut dp = vec![0; jobs.len() + 1];
    for i in 0..jobs.len() {
        let (first, _, pay) = jobs[i];
        let k = ends.partition_point(|&last| last < first);
        dp[i + 1] = dp[i].max(dp[k] + pay);
    }
    dp
}
// ANCHOR_END: fill_schedule_table

/// Returns the maximum pay, after a bucket sort by last day into about n
/// buckets. Each binary search then covers one bucket, so evenly spread days
/// take O(n) time. The worst case is still O(n log n).
pub(super) fn schedule_jobs_with_bucket_sort(jobs: &[(u32, u32, u64)]) -> u64 {
    let n = jobs.len();
    let latest = jobs.iter().map(|job| job.1).max().unwrap_or(0);
    let shift = (latest as usize / n.max(1)).max(1).ilog2();
    let bucket = |day: u32| (day >> shift) as usize;
    let mut start = vec![0u32; bucket(latest) + 2];
    for job in jobs {
        start[bucket(job.1)] += 1;
    }
    for b in 1..start.len() {
        start[b] += start[b - 1]; // for now, where bucket b ends
    }
    let mut sorted = vec![(0, 0, 0); n];
    for &job in jobs {
        start[bucket(job.1)] -= 1;
        sorted[start[bucket(job.1)] as usize] = job;
    }
    let bucket_range = |b: usize| start[b] as usize..start[b + 1] as usize;
    for b in 0..=bucket(latest) {
        sorted[bucket_range(b)].sort_unstable_by_key(|job| job.1);
    }
    let mut dp = vec![0; n + 1];
    for (i, &(first, _, pay)) in sorted.iter().enumerate() {
        let candidates = bucket_range(bucket(first));
        let k = candidates.start
            + sorted[candidates].partition_point(|job| job.1 < first);
        dp[i + 1] = dp[i].max(dp[k] + pay);
    }
    dp[n]
}
