//! Measures running processes, where there is no `/proc` to read.

use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::process::Usage;

/// What the processes whose ids pass `is_member` have used.
pub(super) fn usage(is_member: impl Fn(u32) -> bool) -> Usage {
    let mut system = System::new();
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        false,
        ProcessRefreshKind::nothing(),
    );
    let members: Vec<Pid> =
        system.processes().keys().copied().filter(|id| is_member(id.as_u32())).collect();
    let figures = ProcessRefreshKind::nothing().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), false, figures);
    let members = members.iter().filter_map(|&id| system.process(id));
    Usage {
        time: Duration::from_millis(
            members.clone().map(|member| member.accumulated_cpu_time()).sum(),
        ),
        memory: members.map(|member| member.memory()).sum(),
        is_ready: false,
    }
}
