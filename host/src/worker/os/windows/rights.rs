//! What a worker on Windows may do: the host puts it in a job, and it lowers its own rights.

use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, HandleOrNull, OwnedHandle};
use std::path::Path;
use std::process::Child;
use std::{io, ptr};

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, ConvertStringSidToSidW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{
    AdjustTokenPrivileges, GetLengthSid, GetTokenInformation, LABEL_SECURITY_INFORMATION,
    LUID_AND_ATTRIBUTES, SE_PRIVILEGE_REMOVED, SID_AND_ATTRIBUTES, SetFileSecurityW,
    SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_ADJUST_PRIVILEGES, TOKEN_MANDATORY_LABEL,
    TOKEN_QUERY, TokenIntegrityLevel, TokenPrivileges,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOB_OBJECT_LIMIT_PROCESS_MEMORY, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject,
};
use windows_sys::Win32::System::SystemServices::SE_GROUP_INTEGRITY;
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};
use windows_sys::core::PCWSTR;
use windows_sys::w;

use super::checked;

/// A process of low integrity can change none of the user's files or programs.
const LOW_INTEGRITY: PCWSTR = w!("S-1-16-4096");
/// A label that lets such a process write in a folder, and in all that is made there.
const OPEN_TO_LOW_INTEGRITY: PCWSTR = w!("S:(ML;OICI;NW;;;LW)");
/// More than the number of privileges that Windows defines.
const MOST_PRIVILEGES: usize = 64;
/// `SeChangeNotifyPrivilege`, without which no path through a closed folder can be followed.
const TRAVERSAL: u32 = 23;

/// The worker's job. The system closes it when the host ends, however that ends, and that kills the worker.
pub struct Restraints {
    _job: OwnedHandle,
}

/// `TOKEN_PRIVILEGES`, with room for them all.
#[repr(C)]
struct Privileges {
    count: u32,
    list: [LUID_AND_ATTRIBUTES; MOST_PRIVILEGES],
}

impl Restraints {
    /// The worker can start no other process, and take at most `memory` bytes.
    pub fn on(worker: &Child, memory: Option<u64>) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | memory.map_or(0, |_| JOB_OBJECT_LIMIT_PROCESS_MEMORY);
        limits.BasicLimitInformation.ActiveProcessLimit = 1;
        limits.ProcessMemoryLimit = memory.unwrap_or(0) as usize;
        // SAFETY: the job's handle is new, the worker's is open, and the limits have the size given.
        unsafe {
            let job = HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null()));
            let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
            checked(SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            ))?;
            checked(AssignProcessToJobObject(
                job.as_raw_handle(),
                worker.as_raw_handle(),
            ))?;
            Ok(Self { _job: job })
        }
    }
}

/// Drops the worker's privileges and integrity for good. That is not full confinement, so this
/// returns false.
pub fn confine(scratch: Option<&Path>) -> io::Result<bool> {
    if let Some(folder) = scratch {
        // A file system with no labels needs none.
        let _ = open_to_low_integrity(folder);
    }
    let (access, mut token) = (
        TOKEN_QUERY | TOKEN_ADJUST_DEFAULT | TOKEN_ADJUST_PRIVILEGES,
        ptr::null_mut(),
    );
    // SAFETY: the call gives a new handle, which nothing else owns.
    let token = unsafe {
        checked(OpenProcessToken(
            GetCurrentProcess(),
            access,
            &raw mut token,
        ))?;
        OwnedHandle::from_raw_handle(token)
    };
    remove_privileges(&token)?;
    lower_integrity(&token).map(|()| false)
}

fn remove_privileges(token: &OwnedHandle) -> io::Result<()> {
    let mut held = Privileges {
        count: 0,
        list: [LUID_AND_ATTRIBUTES::default(); MOST_PRIVILEGES],
    };
    let (token, size) = (token.as_raw_handle(), size_of::<Privileges>() as u32);
    // SAFETY: `held` has the layout that the call writes, and the size given.
    checked(unsafe {
        GetTokenInformation(token, TokenPrivileges, (&raw mut held).cast(), size, &mut 0)
    })?;
    for privilege in held
        .list
        .iter_mut()
        .filter(|it| it.Luid.LowPart != TRAVERSAL)
    {
        privilege.Attributes = SE_PRIVILEGE_REMOVED;
    }
    // SAFETY: the call reads as many as the first one wrote, and is asked for nothing back.
    checked(unsafe {
        AdjustTokenPrivileges(
            token,
            0,
            (&raw const held).cast(),
            0,
            ptr::null_mut(),
            ptr::null_mut(),
        )
    })
}

fn lower_integrity(token: &OwnedHandle) -> io::Result<()> {
    let mut label = TOKEN_MANDATORY_LABEL {
        Label: SID_AND_ATTRIBUTES {
            Sid: ptr::null_mut(),
            Attributes: SE_GROUP_INTEGRITY as u32,
        },
    };
    // SAFETY: the first call allocates the id, which is freed after its last use.
    unsafe {
        checked(ConvertStringSidToSidW(
            LOW_INTEGRITY,
            &raw mut label.Label.Sid,
        ))?;
        let size = size_of_val(&label) as u32 + GetLengthSid(label.Label.Sid);
        let lowered = SetTokenInformation(
            token.as_raw_handle(),
            TokenIntegrityLevel,
            (&raw const label).cast(),
            size,
        );
        let lowered = checked(lowered);
        LocalFree(label.Label.Sid);
        lowered
    }
}

fn open_to_low_integrity(folder: &Path) -> io::Result<()> {
    let path = Vec::from_iter(folder.as_os_str().encode_wide().chain([0]));
    let mut descriptor = ptr::null_mut();
    // SAFETY: both strings end in 0. The first call allocates the descriptor, which is freed after its last use.
    unsafe {
        checked(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            OPEN_TO_LOW_INTEGRITY,
            SDDL_REVISION_1,
            &raw mut descriptor,
            ptr::null_mut(),
        ))?;
        let labelled = checked(SetFileSecurityW(
            path.as_ptr(),
            LABEL_SECURITY_INFORMATION,
            descriptor,
        ));
        LocalFree(descriptor);
        labelled
    }
}
