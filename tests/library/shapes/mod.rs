mod alignment;
mod bitmask;
mod digits;
mod interval;
mod knapsack;
mod optimization;
mod subsequence;
mod tree;
