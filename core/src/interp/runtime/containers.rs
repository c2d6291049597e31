//! The parts of libstdc++'s lists and hash tables that are not in its headers.

use super::{Entry, void};
use crate::interp::code::word_of;
use crate::interp::memory::Memory;
use crate::interp::{Flow, Machine};

/// The bucket counts that libstdc++ chooses from, on which the order of iteration depends.
const BUCKET_COUNTS: &[u32] = &[
    2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 103, 109, 113, 127,
    137, 139, 149, 157, 167, 179, 193, 199, 211, 227, 241, 257, 277, 293, 313, 337, 359, 383, 409, 439, 467, 503, 541,
    577, 619, 661, 709, 761, 823, 887, 953, 1031, 1109, 1193, 1289, 1381, 1493, 1613, 1741, 1879, 2029, 2179, 2357,
    2549, 2753, 2971, 3209, 3469, 3739, 4027, 4349, 4703, 5087, 5503, 5953, 6427, 6949, 7517, 8123, 8783, 9497, 10273,
    11113, 12011, 12983, 14033, 15173, 16411, 17749, 19183, 20753, 22447, 24281, 26267, 28411, 30727, 33223, 35933,
    38873, 42043, 45481, 49201, 53201, 57557, 62233, 67307, 72817, 78779, 85229, 92203, 99733, 107897, 116731, 126271,
    136607, 147793, 159871, 172933, 187091, 202409, 218971, 236897, 256279, 277261, 299951, 324503, 351061, 379787,
    410857, 444487, 480881, 520241, 562841, 608903, 658753, 712697, 771049, 834181, 902483, 976369, 1056323, 1142821,
    1236397, 1337629, 1447153, 1565659, 1693859, 1832561, 1982627, 2144977, 2320627, 2510653, 2716249, 2938679,
    3179303, 3439651, 3721303, 4026031, 4355707, 4712381, 5098259, 5515729, 5967347, 6456007, 6984629, 7556579,
    8175383, 8844859, 9569143, 10352717, 11200489, 12117689, 13109983, 14183539, 15345007, 16601593, 17961079,
    19431899, 21023161, 22744717, 24607243, 26622317, 28802401, 31160981, 33712729, 36473443, 39460231,
];

pub const FUNCTIONS: &[Entry] = &[
    ("_ZNSt8__detail15_List_node_base7_M_hookEPS0_", |m, a| {
        let before = m.memory.get(a[1], PREVIOUS)?;
        link(&mut m.memory, &[(before, a[0]), (a[0], a[1])])
    }),
    ("_ZNSt8__detail15_List_node_base9_M_unhookEv", |m, a| {
        let neighbours = (m.memory.get(a[0], PREVIOUS)?, m.memory.get(a[0], NEXT)?);
        link(&mut m.memory, &[neighbours])
    }),
    ("_ZNSt8__detail15_List_node_base11_M_transferEPS0_S1_", |m, a| move_range(&mut m.memory, a[0], a[1], a[2])),
    ("_ZNSt8__detail15_List_node_base10_M_reverseEv", |m, a| reverse(&mut m.memory, a[0])),
    ("_ZNSt8__detail15_List_node_base4swapERS0_S1_", |m, a| {
        let firsts = [m.memory.get(a[0], NEXT)?, m.memory.get(a[1], NEXT)?];
        move_range(&mut m.memory, firsts[0], firsts[1], a[1])?;
        move_range(&mut m.memory, a[1], firsts[0], a[0])
    }),
    ("_ZSt11_Hash_bytesPKvmm", |m, a| Ok(murmur(&m.bytes(a[0], a[1])?, a[2]))),
    ("_ZNKSt8__detail20_Prime_rehash_policy11_M_next_bktEm", |m, a| choose_buckets(&mut m.memory, a[0], a[1])),
    ("_ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm", |m, a| {
        let buckets = grown_buckets(m, a[0], a[1], a[2].saturating_add(a[3]))?;
        m.runtime.second_result = buckets.unwrap_or(0);
        Ok(buckets.is_some().into())
    }),
];

const NEXT: u64 = 0;
const PREVIOUS: u64 = 8;

/// Makes the second of each pair follow the first.
fn link(memory: &mut Memory, pairs: &[(u64, u64)]) -> Flow<u64> {
    void(pairs.iter().try_for_each(|&(first, second)| {
        memory.set(first, NEXT, second)?;
        memory.set(second, PREVIOUS, first)
    }))
}

/// Moves the nodes from `first` up to `end` in front of `position`.
fn move_range(memory: &mut Memory, position: u64, first: u64, end: u64) -> Flow<u64> {
    if first == end || position == end {
        return Ok(0);
    }
    let before = memory.get(first, PREVIOUS)?;
    let last = memory.get(end, PREVIOUS)?;
    let new_before = memory.get(position, PREVIOUS)?;
    link(memory, &[(before, end), (new_before, first), (last, position)])
}

fn reverse(memory: &mut Memory, head: u64) -> Flow<u64> {
    let mut node = head;
    for _ in 0..super::trees::MAX_NODES {
        let next = memory.get(node, NEXT)?;
        let previous = memory.get(node, PREVIOUS)?;
        memory.set(node, NEXT, previous)?;
        memory.set(node, PREVIOUS, next)?;
        node = next;
        if node == head {
            break;
        }
    }
    Ok(0)
}

/// MurmurHash64A.
fn murmur(bytes: &[u8], seed: u64) -> u64 {
    let scale = |word: u64| word.wrapping_mul(0xC6A4_A793_5BD1_E995);
    let mix = |word: u64| word ^ word >> 47;
    let absorb = |hash: u64, chunk: &[u8]| match chunk.len() {
        8 => scale(hash ^ scale(mix(scale(word_of(chunk))))),
        _ => scale(hash ^ word_of(chunk)),
    };
    mix(scale(mix(bytes.chunks(8).fold(seed ^ scale(bytes.len() as u64), absorb))))
}

/// A rehash policy holds the largest load, and then the size at which to grow.
const GROW_AT: u64 = 8;

fn largest_load(memory: &Memory, policy: u64) -> Flow<f64> {
    Ok(f32::from_bits(memory.load(policy, 4)? as u32).into())
}

fn plan_growth(memory: &mut Memory, policy: u64, buckets: u64) -> Flow {
    memory.set(policy, GROW_AT, (buckets as f64 * largest_load(memory, policy)?) as u64)
}

fn choose_buckets(memory: &mut Memory, policy: u64, least: u64) -> Flow<u64> {
    if least == 0 {
        return Ok(1);
    }
    let buckets = BUCKET_COUNTS.iter().map(|&count| u64::from(count)).find(|&count| count >= least).unwrap_or(least);
    plan_growth(memory, policy, buckets).map(|()| buckets)
}

/// `None` if the buckets are enough for the elements.
fn grown_buckets(machine: &mut Machine<'_>, policy: u64, buckets: u64, elements: u64) -> Flow<Option<u64>> {
    const FIRST_CAPACITY: u64 = 11;
    let memory = &mut machine.memory;
    let grow_at = policy.wrapping_add(GROW_AT);
    let elements = match memory.get(grow_at, 0)? {
        limit if elements <= limit => return Ok(None),
        0 => elements.max(FIRST_CAPACITY),
        _ => elements,
    };
    match (elements as f64 / largest_load(memory, policy)?) as u64 {
        needed if needed < buckets => plan_growth(memory, policy, buckets).map(|()| None),
        needed => choose_buckets(memory, policy, needed.saturating_add(1).max(buckets.saturating_mul(2))).map(Some),
    }
}
