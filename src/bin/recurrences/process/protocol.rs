//! A supervisor's requests and replies: each is a line of JSON, then raw bytes.

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How often a running program is checked against its limits.
pub const POLL_INTERVAL: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ResourceLimits {
    /// CPU time, user plus system, of the program and its descendants.
    pub time: Duration,
    /// Bytes in use by any one process.
    pub memory: u64,
    /// A larger stack than ours. Each thread of a C program reserves this
    /// much, and fails to start on a machine that has less.
    pub stack: Option<u64>,
    /// Bytes written to each stream.
    pub output: usize,
}

impl ResourceLimits {
    /// The wall-clock time that a program may spend sleeping or blocked. Time
    /// spent waiting for a CPU does not count.
    pub fn get_wall_timeout(&self) -> Duration {
        self.time.saturating_mul(5).saturating_add(Duration::from_secs(1))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TerminationReason {
    /// With status 0.
    Success,
    /// With another status or a signal: `code` is the status, and `description` names either.
    Crashed {
        code: Option<i32>,
        description: String,
    },
    TimeLimit,
    /// Sleeping or blocked for [`ResourceLimits::get_wall_timeout`] in total.
    IdleTimeout,
    MemoryLimit,
    OutputLimit,
    /// Killed at the caller's request.
    Cancelled,
}

/// `input_length` bytes of the program's stdin follow it.
#[derive(Serialize, Deserialize)]
pub struct SupervisorRequest {
    pub command: Vec<OsString>,
    pub limits: ResourceLimits,
    pub input_length: u64,
}

/// A request gets any number of `Output` replies, and then one of the others.
#[derive(Serialize, Deserialize)]
pub enum SupervisorReply {
    /// `length` bytes of stdout (`stream` 0) or stderr (1) follow it.
    Output { stream: usize, length: usize },
    Finished {
        termination: TerminationReason,
        time: Duration,
        memory: Option<u64>,
    },
    /// The program could not be started.
    Error(String),
}
