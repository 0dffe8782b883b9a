//! `check` rejects the usual wrong solutions of the standard DP problems.

use std::fs;

use crate::run_recurrences_in_directory;

const PRELUDE: &str = "#include <algorithm>\n#include <cstdio>\n\
    int read_int() { int x; return scanf(\"%d\", &x) == 1 ? x : 0; }\n";

/// Asserts that `check` rejects `source`, with `expected` in its report.
fn assert_rejected(id: &str, source: &str, expected: &str) {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("solution.cpp");
    fs::write(path, format!("{PRELUDE}{source}")).unwrap();
    let output = run_recurrences_in_directory(
        directory.path(),
        &["check", id, "solution.cpp"],
        b"",
    );
    let report = output.stdout + &output.stderr;
    assert!(output.status == 1 && report.contains(expected), "{report}");
}

/// Fills each ride with the heaviest subset that fits. `forced_mask` is an
/// expression for the people whom that subset must contain.
fn generate_greedy_bin_packing_source(forced_mask: &str) -> String {
    let source = "int main() {
        int n = read_int(), x = read_int(), w[20], rides = 0;
        for (int i = 0; i < n; i++) w[i] = read_int();
        std::sort(w, w + n);
        for (int left = (1 << n) - 1; left; rides++) {
            long long max_load = 0, best = 0;
            for (int sub = left; sub; sub = (sub - 1) & left) {
                long long load = 0;
                for (int i = 0; i < n; i++) load += (sub >> i & 1) * w[i];
                if ((sub & FORCED) == FORCED && max_load < load && load <= x)
                    max_load = load, best = sub;
            }
            left ^= best;
        }
        printf(\"%d\\n\", rides);
    }";
    source.replace("FORCED", forced_mask)
}

#[test]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn elevator_rides_rejects_fullest_ride_greedy() {
    // Only an edge case reports this text, and those run for every seed.
    let source = generate_greedy_bin_packing_source("0");
    assert_rejected("cses-1653", &source, "shapes/subset");
}

#[test]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn elevator_rides_rejects_heaviest_first_greedy() {
    let source = generate_greedy_bin_packing_source("(1 << std::__lg(left))");
    assert_rejected("cses-1653", &source, "shapes/subset");
}

#[test]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn monster_game_linear_envelope_scan_times_out() {
    let source = "long long s[200000], slope[200001], intercept[200001], dp;
    int main() {
        int n = read_int(), count = 1;
        slope[0] = read_int();
        for (int i = 0; i < n; i++) s[i] = read_int();
        for (int i = 0; i < n; i++) {
            long long f = read_int();
            dp = 1LL << 62;
            for (int j = 0; j < count; j++)
                dp = std::min(dp, slope[j] * s[i] + intercept[j]);
            int kept = 0;
            bool dominated = false;
            for (int j = 0; j < count; j++) {
                if (f <= slope[j] && dp <= intercept[j]) continue;
                dominated |= slope[j] <= f && intercept[j] <= dp;
                slope[kept] = slope[j], intercept[kept++] = intercept[j];
            }
            slope[kept] = f, intercept[kept] = dp;
            count = kept + !dominated;
        }
        printf(\"%lld\\n\", dp);
    }";
    assert_rejected("cses-2085", source, "time limit");
}

#[test]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn game_routes_rejects_unreduced_modulus() {
    let source = "int n, m, from[200000], to[200000];
    long long count_paths(int v) {
        static long long memo[100001];
        if (v == n) return 1;
        if (memo[v]) return memo[v] - 1;
        long long sum = 0;
        for (int e = 0; e < m; e++) {
            if (from[e] == v) sum += count_paths(to[e]);
            if (sum > 1000000007) sum -= 1000000007;
        }
        memo[v] = sum + 1;
        return sum;
    }
    int main() {
        n = read_int(), m = read_int();
        for (int e = 0; e < m; e++) from[e] = read_int(), to[e] = read_int();
        printf(\"%lld\\n\", count_paths(1));
    }";
    assert_rejected("cses-1681", source, "multiple of the modulus");
}

#[test]
#[cfg_attr(not(has_cpp), ignore = "needs g++")]
fn increasing_subsequence_count_rejects_unreduced_modulus() {
    let source = "int a[200000], dp[200000], total;
    void add(int &x, int y) { if ((x += y) > 1000000007) x -= 1000000007; }
    int main() {
        for (int i = 0, n = read_int(); i < n; i++) {
            a[i] = read_int(), dp[i] = 1;
            for (int j = 0; j < i; j++)
                if (a[j] < a[i]) add(dp[i], dp[j]);
            add(total, dp[i]);
        }
        printf(\"%d\\n\", total);
    }";
    assert_rejected("cses-1748", source, "multiple of the modulus");
}
