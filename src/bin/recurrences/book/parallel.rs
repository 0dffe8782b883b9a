//! Spreads the pages over the processor's cores.

use std::thread;

/// Returns `function` of each of `items`, in order.
pub fn map_in_parallel<T: Sync, U: Send>(
    items: &[T],
    function: impl Fn(&T) -> U + Sync,
) -> Vec<U> {
    let count = thread::available_parallelism().map_or(1, usize::from);
    let function = &function;
    thread::scope(|scope| {
        // Neighbouring pages cost about the same, so deal them out in turn.
        let spawn_worker = |first| {
            let own_items = items.iter().skip(first).step_by(count);
            scope.spawn(move || Vec::from_iter(own_items.map(function)))
        };
        let workers = Vec::from_iter((0..count).map(spawn_worker));
        let results = workers.into_iter().map(|worker| worker.join());
        let mut results = Vec::from_iter(
            results.map(|r| r.expect("no worker panics").into_iter()),
        );
        (0..items.len()).flat_map(|i| results[i % count].next()).collect()
    })
}
