//! What a supervisor needs from the operating system. Only Linux has it all.

use std::ffi::c_int;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
#[cfg(unix)]
use nix::sys::resource::{self, Resource, UsageWho};

/// The unit of the times in `/proc/PID/stat`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct ResourceUsage {
    /// User plus system time, summed over the processes.
    pub cpu_time: Duration,
    /// Resident bytes of the largest process.
    pub memory: u64,
}

/// Gives the programs started from now on a stack of `stack_size` bytes, as
/// judges do, and makes us the parent of their orphans.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn configure_child_processes(stack_size: Option<u64>) -> Result<()> {
    #[cfg(unix)]
    if let Some(size) = stack_size {
        let (_, hard) = resource::getrlimit(Resource::RLIMIT_STACK)?;
        resource::setrlimit(Resource::RLIMIT_STACK, size.min(hard), hard)?;
    }
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    Ok(())
}

/// SIGHUP, unless `nohup` has told us to ignore it.
pub fn get_hangup_signal() -> Option<c_int> {
    const SIGHUP: c_int = 1;
    let ignored = read_proc_status_field(Path::new("/proc/self"), "SigIgn:")
        .and_then(|mask| u64::from_str_radix(&mask, 16).ok())
        .is_some_and(|mask| mask >> (SIGHUP - 1) & 1 == 1);
    (cfg!(unix) && !ignored).then_some(SIGHUP)
}

/// The usage of every descendant that has been waited for.
pub fn get_reaped_children_usage() -> Option<ResourceUsage> {
    #[cfg(unix)]
    {
        use nix::sys::time::TimeValLike;
        let usage = resource::getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
        let time = usage.user_time() + usage.system_time();
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        Some(ResourceUsage {
            cpu_time: Duration::from_micros(time.num_microseconds() as u64),
            memory: usage.max_rss() as u64 * unit,
        })
    }
    #[cfg(not(unix))]
    None
}

/// The current usage of our descendants, and whether any of their threads is
/// running or waiting for a CPU. Finds nothing where there is no `/proc`.
pub fn measure_descendant_usage() -> (ResourceUsage, bool) {
    let (mut usage, mut is_runnable) = (ResourceUsage::default(), false);
    let mut pending = list_own_child_pids();
    // A parent is read before its children, so none is counted twice.
    while let Some(pid) = pending.pop() {
        let process = PathBuf::from(format!("/proc/{pid}"));
        // utime, stime, cutime and cstime.
        let stat = read_proc_stat_fields(&process);
        let ticks =
            stat.split(' ').skip(11).take(4).flat_map(str::parse::<u32>);
        usage.cpu_time += CLOCK_TICK * ticks.sum();
        if let Some(kibibytes) = read_proc_status_field(&process, "VmRSS:")
            && let Ok(kibibytes) = kibibytes.parse::<u64>()
        {
            usage.memory = usage.memory.max(kibibytes << 10);
        }
        let threads = fs::read_dir(process.join("task")).into_iter().flatten();
        for thread in threads.flatten().map(|entry| entry.path()) {
            is_runnable =
                is_runnable || read_proc_stat_fields(&thread).starts_with('R');
            pending.extend(list_thread_child_pids(&thread));
        }
    }
    (usage, is_runnable)
}

/// Whether any of our threads but the main one is running or waiting for a CPU.
pub fn has_runnable_worker_thread() -> bool {
    let main_thread = std::process::id().to_string();
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten();
    threads.flatten().any(|thread| {
        thread.file_name() != *main_thread
            && read_proc_stat_fields(&thread.path()).starts_with('R')
    })
}

/// Kills the descendants that left the program's process group. They become
/// our children one generation at a time.
pub fn kill_orphan_processes() {
    #[cfg(unix)]
    while let Some(&pid) = list_own_child_pids().first() {
        use nix::sys::{signal, wait};
        let pid = nix::unistd::Pid::from_raw(pid);
        let killed = signal::kill(pid, signal::SIGKILL);
        if killed.and_then(|()| wait::waitpid(pid, None)).is_err() {
            return;
        }
    }
}

/// The main thread spawns every program, and inherits every orphan.
fn list_own_child_pids() -> Vec<i32> {
    list_thread_child_pids(Path::new("/proc/thread-self"))
}

fn list_thread_child_pids(thread: &Path) -> Vec<i32> {
    let pids = fs::read_to_string(thread.join("children")).unwrap_or_default();
    pids.split_whitespace().flat_map(str::parse).collect()
}

/// The fields of `stat` that follow the command's name, from the state on.
fn read_proc_stat_fields(process: &Path) -> String {
    let stat = fs::read(process.join("stat")).unwrap_or_default();
    let stat = String::from_utf8_lossy(&stat);
    stat.rsplit_once(") ").map_or("", |(_, fields)| fields).into()
}

fn read_proc_status_field(process: &Path, key: &str) -> Option<String> {
    let status = fs::read(process.join("status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    Some(status.split_once(key)?.1.split_whitespace().next()?.into())
}
