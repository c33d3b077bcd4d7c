//! A child in a job object, which holds whatever it starts. Closing the job ends them all, so they
//! do not outlive the judge even if that is killed.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};

use super::meter;
use super::process::Usage;

/// Keeps Ctrl-C for the judge, which would otherwise take its effect on the child for a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub(super) struct Group {
    child: Child,
    /// `None` once it has been closed.
    job: Option<Job>,
}

impl Group {
    /// A program's stack is set when it is linked, so `_stack` is of no use here.
    pub fn spawn(command: &mut Command, _stack: u64) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // A child that has already ended cannot join, and need not.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        Ok(Self { child, job: Some(job) })
    }

    /// A program's own file sets its stack, and the usual size is all that can be counted on.
    pub fn stack(_wanted: u64) -> io::Result<u64> {
        Ok(1 << 20)
    }

    pub fn child(&mut self) -> &mut Child {
        &mut self.child
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// The job adds up its members' time. Their memory is sampled, and the child's own peak is exact.
    pub fn usage(&mut self) -> Usage {
        let Some(job) = &self.job else { return Usage::default() };
        let members = job.query_process_id_list().unwrap_or_default();
        let resident = meter::usage(|id| members.contains(&(id as usize))).memory;
        let time = job
            .query_basic_and_io_accounting_info()
            .map_or(Duration::ZERO, |account| account.total_user_time + account.total_kernel_time);
        let own = get_process_memory_info(self.child.as_raw_handle() as isize);
        let peak = own.map_or(0, |own| own.peak_working_set_size as u64);
        Usage { time, memory: resident.max(peak), is_ready: false }
    }

    pub fn end(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let usage = self.usage();
        self.job = None;
        Ok((self.child.wait()?, usage))
    }
}
