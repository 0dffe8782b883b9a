//! The process that starts a program, enforces its limits, and kills whatever
//! it leaves running.
//!
//! A child's peak memory includes its parent's, so the supervisor buffers
//! neither the program's input nor its output.

use std::fs::File;
use std::io::{self, BufRead, Read, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::protocol::{
    POLL_INTERVAL, ResourceLimits, SupervisorReply, SupervisorRequest,
    TerminationReason,
};
use super::system;

/// Bytes that the program wrote to its stdout (0) or its stderr (1).
type Chunk = (usize, Vec<u8>);

/// The smallest capacity that a pipe can have.
const MIN_PIPE_BYTES: usize = 4096;

/// Stays false unless [`register_interrupt_flag`] has been called.
pub static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Makes Ctrl-C, Ctrl-\, `kill` and a hangup set the returned flag, instead of
/// terminating this process.
pub fn register_interrupt_flag() -> Result<Arc<AtomicBool>> {
    let signals = signal_hook::consts::TERM_SIGNALS.iter().copied();
    for signal in signals.chain(system::get_hangup_signal()) {
        signal_hook::flag::register(signal, INTERRUPTED.clone())?;
    }
    Ok(INTERRUPTED.clone())
}

/// Serves the requests on stdin, until it closes.
pub fn serve_supervisor_requests(out: &mut dyn Write) -> Result<()> {
    let stop = register_interrupt_flag()?;
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let mut stdin = io::stdin().lock();
        while stdin.fill_buf().is_ok_and(|bytes| !bytes.is_empty()) {
            let _ = sender.send(read_request(&mut stdin));
        }
        INTERRUPTED.store(true, Ordering::Relaxed);
    });
    for request in requests {
        let reply = request
            .and_then(|(request, input)| run(&request, input, &stop, out))
            .unwrap_or_else(|error| {
                SupervisorReply::Error(format!("{error:#}"))
            });
        writeln!(out, "{}", serde_json::to_string(&reply)?)?;
        out.flush()?;
    }
    Ok(())
}

/// The input goes to a file, so nothing blocks on a program that never reads.
fn read_request(stdin: &mut impl BufRead) -> Result<(SupervisorRequest, File)> {
    let mut header = String::new();
    stdin.read_line(&mut header)?;
    let request: SupervisorRequest = serde_json::from_str(&header)?;
    let mut input =
        tempfile::tempfile().context("failed to create a temporary file")?;
    io::copy(&mut stdin.take(request.input_length), &mut input)?;
    input.rewind()?;
    Ok((request, input))
}

fn run(
    request: &SupervisorRequest,
    input: File,
    stop: &AtomicBool,
    out: &mut dyn Write,
) -> Result<SupervisorReply> {
    let limits = request.limits;
    system::configure_child_processes(limits.stack)?;
    let (usage_before, start) =
        (system::get_reaped_children_usage(), Instant::now());
    let mut child = spawn_program(request, input)?;
    let (sender, chunks) = mpsc::sync_channel(4);
    let stdout = child.stdout().take().expect("stdout is piped");
    let stderr = child.stderr().take().expect("stderr is piped");
    spawn_pipe_reader(0, stdout, sender.clone());
    spawn_pipe_reader(1, stderr, sender);
    let mut monitor =
        ProcessMonitor { limits, chunks, byte_counts: [0; 2], out };

    let termination = monitor.wait_for_termination(child.inner_mut(), stop);
    // These fail only when there is nothing left to kill.
    let _ = child.start_kill();
    let _ = child.inner_mut().kill();
    let _ = child.inner_mut().wait();
    system::kill_orphan_processes();
    let wall_time = start.elapsed();
    // Only a process that has escaped can keep the pipes open now.
    let drain_timeout = Duration::from_secs(1);
    while !monitor.exceeds_output_limit()
        && monitor.forward_output_chunk(drain_timeout).is_ok()
    {}

    let (time, memory) =
        match usage_before.zip(system::get_reaped_children_usage()) {
            Some((before, after)) => {
                (after.cpu_time - before.cpu_time, Some(after.memory))
            }
            None => (wall_time, None),
        };
    let termination = match termination? {
        TerminationReason::Cancelled => TerminationReason::Cancelled,
        _ if monitor.exceeds_output_limit() => TerminationReason::OutputLimit,
        _ if memory > Some(limits.memory) => TerminationReason::MemoryLimit,
        _ if time > limits.time => TerminationReason::TimeLimit,
        termination => termination,
    };
    Ok(SupervisorReply::Finished { termination, time, memory })
}

fn spawn_program(
    request: &SupervisorRequest,
    input: File,
) -> Result<Box<dyn ChildWrapper>> {
    let (name, arguments) =
        request.command.split_first().context("the command is empty")?;
    let mut command = CommandWrap::with_new(name, |command| {
        command.args(arguments).stdin(input);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn().with_context(|| format!("cannot run {name:?}"))
}

fn spawn_pipe_reader(
    stream: usize,
    mut pipe: impl Read + Send + 'static,
    sender: SyncSender<Chunk>,
) {
    thread::spawn(move || {
        let mut buffer = [0; 1 << 15];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..length].into())).is_ok()
        {}
    });
}

/// Forwards a running program's output, and checks it against its limits.
struct ProcessMonitor<'a> {
    limits: ResourceLimits,
    chunks: Receiver<Chunk>,
    /// How many bytes the program has written to each stream.
    byte_counts: [usize; 2],
    out: &'a mut dyn Write,
}

impl ProcessMonitor<'_> {
    /// Forwards the next chunk of output, truncated at the output limit.
    fn forward_output_chunk(
        &mut self,
        timeout: Duration,
    ) -> Result<(), RecvTimeoutError> {
        let (stream, bytes) = self.chunks.recv_timeout(timeout)?;
        let allowed =
            self.limits.output.saturating_sub(self.byte_counts[stream]);
        self.byte_counts[stream] += bytes.len();
        let length = bytes.len().min(allowed);
        // If the client has exited, the end of stdin cancels the run.
        let _ = serde_json::to_writer(
            &mut self.out,
            &SupervisorReply::Output { stream, length },
        );
        let _ = writeln!(self.out).and(self.out.write_all(&bytes[..length]));
        Ok(())
    }

    fn exceeds_output_limit(&self) -> bool {
        self.byte_counts.iter().any(|&count| count > self.limits.output)
    }

    fn wait_for_termination(
        &mut self,
        child: &mut dyn ChildWrapper,
        stop: &AtomicBool,
    ) -> Result<TerminationReason> {
        let (mut last_sample, mut idle_time) = (Instant::now(), Duration::ZERO);
        let mut last_byte_count = 0;
        let mut backoff = Duration::from_micros(20);
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok(classify_exit_status(status));
            } else if stop.load(Ordering::Relaxed) {
                return Ok(TerminationReason::Cancelled);
            } else if self.exceeds_output_limit() {
                return Ok(TerminationReason::OutputLimit);
            }
            if last_sample.elapsed() >= POLL_INTERVAL {
                let (usage, is_runnable) = system::measure_descendant_usage();
                // A program that fills its pipe is waiting for us, and is not idle.
                let byte_count: usize = self.byte_counts.iter().sum();
                let is_writing = byte_count - last_byte_count >= MIN_PIPE_BYTES;
                if !is_runnable
                    && !is_writing
                    && !system::has_runnable_worker_thread()
                {
                    // A longer gap means that we were suspended ourselves.
                    idle_time += last_sample.elapsed().min(10 * POLL_INTERVAL);
                }
                (last_sample, last_byte_count) = (Instant::now(), byte_count);
                if usage.memory > self.limits.memory {
                    return Ok(TerminationReason::MemoryLimit);
                } else if usage.cpu_time > self.limits.time {
                    return Ok(TerminationReason::TimeLimit);
                } else if idle_time > self.limits.get_wall_timeout() {
                    return Ok(TerminationReason::IdleTimeout);
                }
            }
            // Closed pipes usually mean that the program is exiting.
            if self.forward_output_chunk(POLL_INTERVAL)
                == Err(RecvTimeoutError::Disconnected)
                && child.try_wait()?.is_none()
            {
                thread::sleep(backoff);
                backoff = POLL_INTERVAL.min(2 * backoff);
            }
        }
    }
}

fn classify_exit_status(status: ExitStatus) -> TerminationReason {
    match status.code() {
        Some(0) => TerminationReason::Success,
        code => {
            TerminationReason::Crashed { code, description: status.to_string() }
        }
    }
}
