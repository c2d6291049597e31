//! What the functions of the C and C++ runtimes do. No coroutine library is known by name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    Allocate,
    Free,
    /// Returns 0, if anything.
    Lock,
    /// With what it returns when it gets the lock.
    TryLock {
        success: u64,
    },
    Unlock,
    StartThread,
    /// Blocks until other threads have done something.
    Wait,
    Errno,
    Length,
    /// As `memmove`.
    Copy,
    /// Reads through its arguments, and changes nothing that matters here.
    Read,
    /// The same, and returns the stream.
    Print,
    /// Reads and writes through its arguments, but keeps none.
    Write,
    /// Links its arguments into a container.
    Link,
    /// The same, unless the path knows the container.
    Container(Container),
    Hash,
    /// As `memcmp`.
    Compare,
    /// Around the first use of a static variable.
    BeginStatic,
    EndStatic,
    /// Uses no argument's contents.
    Ignore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Hook,
    Unhook,
    Transfer,
    Insert,
    Erase,
    Increment,
    Decrement,
    NeedsRehash,
    BucketCount,
    ReleaseWeak,
    LockWeak,
}

const BY_NAME: &[(Known, &str)] = &[
    (Known::Compare, "memcmp bcmp"),
    (Known::BeginStatic, "__cxa_guard_acquire"),
    (Known::EndStatic, "__cxa_guard_release"),
    (Known::Allocate, "malloc aligned_alloc __cxa_allocate_exception"),
    (Known::Free, "free"),
    (
        Known::Lock,
        "pthread_mutex_lock pthread_rwlock_rdlock pthread_rwlock_wrlock pthread_spin_lock mtx_lock _Mtx_lock \
         EnterCriticalSection AcquireSRWLockExclusive AcquireSRWLockShared _Smtx_lock_exclusive _Smtx_lock_shared \
         os_unfair_lock_lock",
    ),
    (
        Known::TryLock { success: 0 },
        "pthread_mutex_trylock pthread_mutex_timedlock pthread_mutex_clocklock pthread_rwlock_tryrdlock \
         pthread_rwlock_trywrlock pthread_rwlock_timedrdlock pthread_rwlock_timedwrlock pthread_rwlock_clockrdlock \
         pthread_rwlock_clockwrlock pthread_spin_trylock mtx_trylock _Mtx_trylock",
    ),
    (
        Known::Unlock,
        "pthread_mutex_unlock pthread_rwlock_unlock pthread_spin_unlock mtx_unlock _Mtx_unlock LeaveCriticalSection \
         ReleaseSRWLockExclusive ReleaseSRWLockShared _Smtx_unlock_exclusive _Smtx_unlock_shared os_unfair_lock_unlock",
    ),
    (Known::StartThread, "pthread_create thrd_create _beginthreadex CreateThread"),
    (
        Known::Wait,
        "pthread_join pthread_cond_wait pthread_cond_timedwait pthread_cond_clockwait pthread_barrier_wait sem_wait \
         sem_timedwait sched_yield nanosleep sleep usleep syscall poll select epoll_wait",
    ),
    (Known::Errno, "__errno_location __error __errno _errno"),
    (Known::Length, "strlen"),
    (Known::Copy, "memcpy memmove"),
    (
        Known::Read,
        "printf fprintf vprintf vfprintf __printf_chk __fprintf_chk puts fputs putchar fputc putc fwrite fflush perror \
         strcmp strncmp strcasecmp strnlen strchr strrchr strstr strspn strcspn memchr wcslen atoi atol \
         atoll atof getenv strerror strdup calloc toupper tolower isalpha isdigit isalnum isspace isupper islower \
         abs labs sqrt pow exp log sin cos floor ceil round rand clock pthread_self __dynamic_cast",
    ),
    (
        Known::Write,
        "sprintf snprintf vsnprintf __sprintf_chk __snprintf_chk sscanf __isoc99_sscanf __isoc23_sscanf strcpy strncpy \
         strcat memset strtol strtoul strtoll strtoull strtod strtof __isoc23_strtol __isoc23_strtoul __isoc23_strtoll \
         __isoc23_strtoull time clock_gettime gettimeofday fgets fread",
    ),
    (
        Known::Ignore,
        "__cxa_atexit __cxa_thread_atexit __cxa_begin_catch __cxa_end_catch \
         pthread_detach pthread_cond_signal pthread_cond_broadcast pthread_cond_init pthread_cond_destroy sem_post \
         pthread_mutex_init pthread_mutex_destroy pthread_rwlock_init pthread_rwlock_destroy pthread_attr_init",
    ),
    (Known::Link, "realloc"),
];

const BY_PREFIX: [(Known, &[&str]); 4] = [
    (Known::Allocate, &["_Znwm", "_Znam", "_Znwj", "_Znaj", "??2@", "??_U@"]),
    (Known::Free, &["_ZdlPv", "_ZdaPv", "??3@", "??_V@"]),
    (Known::StartThread, &["_ZNSt6thread15_M_start_thread"]),
    // Their bodies are at hand, but end in virtual calls, which would count as unknown code.
    (
        Known::Print,
        &[
            "_ZNSols",
            "_ZNSo3put",
            "_ZNSo5",
            "_ZStls",
            "_ZSt4endl",
            "_ZSt5flush",
            "_ZNSt3__1ls",
            "_ZNSt3__113basic_ostream",
        ],
    ),
];

/// How the symbols of the namespace `std` begin.
const STANDARD: [&str; 8] = ["_ZSt", "_ZNSt", "_ZNKSt", "_ZNSa", "_ZNSo", "_ZNSi", "_ZNSs", "_ZNKSs"];

/// For the functions of `std` that are compiled into its library. The first match counts.
const STANDARD_BY_PART: &[(Known, &[&str])] = &[
    (Known::Container(Container::Hook), &["7_M_hook"]),
    (Known::Container(Container::Unhook), &["9_M_unhook"]),
    (Known::Container(Container::Transfer), &["11_M_transfer"]),
    (Known::Container(Container::Insert), &["_Rb_tree_insert_and_rebalance"]),
    (Known::Container(Container::Erase), &["_Rb_tree_rebalance_for_erase"]),
    (Known::Container(Container::Increment), &["_Rb_tree_increment"]),
    (Known::Container(Container::Decrement), &["_Rb_tree_decrement"]),
    (Known::Container(Container::NeedsRehash), &["14_M_need_rehash"]),
    (Known::Container(Container::BucketCount), &["11_M_next_bkt"]),
    (Known::Container(Container::ReleaseWeak), &["14__release_weakEv"]),
    (Known::Container(Container::LockWeak), &["shared_weak_count4lockEv"]),
    (Known::Hash, &["_Hash_bytes", "__hash_memory"]),
    (Known::Wait, &["wait", "4join", "sleep"]),
    (Known::Unlock, &["mutex6unlockEv", "mutex_base6unlockEv", "13unlock_sharedEv"]),
    (Known::Lock, &["mutex4lockEv", "mutex_base4lockEv", "11lock_sharedEv"]),
    (Known::TryLock { success: 1 }, &["8try_lockEv", "15try_lock_sharedEv"]),
    (Known::Ignore, &["notify", "mutexD", "_countD", "condition_variable"]),
    (Known::Read, &["_ZNKSt"]),
    (Known::Link, &["_Rb_tree", "_List_node_base"]),
    (Known::Write, &[""]),
];

pub fn known(symbol: &str, has_body: bool) -> Option<Known> {
    // Placement `new` and `delete` end like this, and do nothing.
    let is_placement = has_body && (symbol.ends_with("mPv") || symbol.ends_with("jPv") || symbol.ends_with("PvS_"));
    for (known, prefixes) in BY_PREFIX {
        if !is_placement && prefixes.iter().any(|prefix| symbol.starts_with(prefix)) {
            return Some(known);
        }
    }
    if has_body {
        return None;
    }
    if STANDARD.iter().any(|prefix| symbol.starts_with(prefix)) {
        let found = STANDARD_BY_PART.iter().find(|(_, parts)| parts.iter().any(|part| symbol.contains(part)));
        return found.map(|&(known, _)| known);
    }
    // Apple's C library renames some of its functions.
    let name = symbol.strip_prefix("\\01_").unwrap_or(symbol);
    BY_NAME.iter().find(|(_, names)| names.split_whitespace().any(|known| known == name)).map(|&(known, _)| known)
}

/// A destructor's symbol ends in its kind and an empty list of parameters, perhaps with a tag between them.
pub fn is_destructor(symbol: &str) -> bool {
    let untagged = symbol.rsplit_once("B8").filter(|(_, tag)| tag.len() == 10).map(|(name, _)| name);
    let name = untagged.or_else(|| symbol.strip_suffix("Ev"));
    symbol.starts_with("??1") || name.is_some_and(|name| ["D0", "D1", "D2"].iter().any(|kind| name.ends_with(kind)))
}
