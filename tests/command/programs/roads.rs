//! Plausible programs for the elevator problems.

use recurrences::elevator::{self, Rates, brute::compute_cost};

pub fn solve_elevator(id: &str, bug: &str, v: &[i64]) {
    let mut riders: Vec<u64> = v[2..].iter().map(|&a| a as u64).collect();
    let (m, k) = (riders.len(), v[1] as usize);
    let mut plan = elevator::plan(&riders, k).unwrap();
    match bug {
        "32-bit" => plan.cost = plan.cost as u32 as u64,
        "descending" => plan.stops.reverse(),
        "lowest" => plan.stops = (1..=k.min(m)).collect(),
        "greedy" => {
            plan.stops.clear();
            while plan.stops.len() < k.min(m) {
                let free = (1..=m).filter(|s| !plan.stops.contains(s));
                let with = |s: &usize| {
                    compute_cost(&riders, &[&plan.stops[..], &[*s]].concat())
                };
                plan.stops.extend(free.min_by_key(with));
            }
            plan.stops.sort();
            plan.cost = compute_cost(&riders, &plan.stops);
        }
        _ => {
            riders.reverse();
            let mirrored = elevator::plan(&riders, k).unwrap().stops;
            plan.stops = mirrored.iter().rev().map(|s| m + 1 - s).collect();
        }
    }
    println!("{}", plan.cost);
    if id == "elevator" {
        plan.stops.iter().for_each(|s| println!("{s}"));
    }
}

/// A best placement, found on the mirrored road so that ties fall differently.
fn find_optimal_placement(xs: &[i64], k: usize) -> (Vec<i64>, u64) {
    let places: Vec<_> = xs.iter().map(|x| (-x, 1)).collect();
    let best = elevator::plan_at(&places, k, Rates::EQUAL).unwrap();
    (best.stops.iter().rev().map(|x| -x).collect(), best.cost)
}

pub fn solve_post_office(id: &str, bug: &str, v: &[i64]) {
    let (xs, k) = (&v[2..], v[1] as usize);
    let (mut stops, mut cost) = find_optimal_placement(xs, k);
    match bug {
        "indices" => stops
            .iter_mut()
            .for_each(|s| *s = xs.partition_point(|x| x <= s) as i64),
        "first-alone" if k == 1 => {
            cost = xs.iter().map(|x| x.abs_diff(xs[0])).sum()
        }
        "too-few-places" if stops.len() < k => cost = u64::MAX / 2,
        "count-found" => {
            // Among counts that tie at one price, it reports the fewest.
            let saving = |j| {
                find_optimal_placement(xs, j).1
                    - find_optimal_placement(xs, j + 1).1
            };
            let fewest = (1..=k).find(|&j| saving(j) == saving(k));
            cost = find_optimal_placement(xs, fewest.unwrap()).1;
        }
        _ => {}
    }
    println!("{cost}");
    if id == "ioi-2000-post" {
        stops.iter().for_each(|s| println!("{s}"));
    }
}

pub fn solve_depots(bug: &str, mut v: &[i64]) {
    for chain in 1.. {
        let [n @ (1..), k, rest @ ..] = v else { return };
        let (xs, rest) = rest.split_at(*n as usize);
        let (stops, cost) = find_optimal_placement(xs, *k as usize);
        println!("Chain {chain}");
        for (depot, stop) in (1..).zip(&stops) {
            let nearest =
                |x: i64| stops.iter().rev().min_by_key(|s| s.abs_diff(x));
            let served: Vec<_> = (1..=xs.len())
                .filter(|r| nearest(xs[r - 1]) == Some(stop))
                .collect();
            let at = if bug == "first-of-group" {
                served[0]
            } else {
                xs.partition_point(|x| x <= stop)
            };
            print!("Depot {depot} at restaurant {at} serves ");
            match served[..] {
                [one] if bug != "plural" => println!("restaurant {one}"),
                _ => println!(
                    "restaurants {} to {}",
                    served[0],
                    served[served.len() - 1]
                ),
            }
        }
        println!("Total distance sum = {cost}\n");
        v = rest;
    }
}
