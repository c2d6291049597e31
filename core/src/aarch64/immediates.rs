//! Which numbers fit inside an instruction.

/// The low `bits` bits set.
pub fn mask(bits: u32) -> u64 {
    u64::MAX.checked_shr(64 - bits.min(64)).unwrap_or(0)
}

pub fn sign_extend(value: u64, bits: u32) -> i64 {
    ((value << (64 - bits)) as i64) >> (64 - bits)
}

/// The operand of `add`, `sub` and `cmp`: twelve bits, perhaps shifted by twelve.
pub fn is_arithmetic(value: u64) -> bool {
    value < 1 << 12 || (value & 0xFFF == 0 && value < 1 << 24)
}

/// The operand of `and`, `orr` and `eor`: a rotated run of ones, repeated to fill the register.
pub fn is_logical(value: u64, register_bits: u32) -> bool {
    let value = if register_bits == 32 { (value & mask(32)) * 0x1_0000_0001 } else { value };
    let period = [2, 4, 8, 16, 32].into_iter().find(|&period| value.rotate_left(period) == value).unwrap_or(64);
    let edges = (value ^ value.rotate_left(1)).count_ones();
    edges == 2 * (64 / period)
}

/// The operand of `fmov`: a sign, four bits of fraction, and an exponent from -3 to 4.
pub fn is_float(value: f64) -> bool {
    let bits = value.to_bits();
    bits & mask(48) == 0 && (1020..=1027).contains(&(bits >> 52 & 0x7FF))
}

/// Whether a load or store of `bytes` reaches `offset` from its base.
pub fn is_access_offset(offset: i64, bytes: u8) -> bool {
    (-256..256).contains(&offset) || is_scaled_offset(offset, bytes)
}

pub fn is_scaled_offset(offset: i64, bytes: u8) -> bool {
    offset % i64::from(bytes) == 0 && (0..4096).contains(&(offset / i64::from(bytes)))
}

/// The same for `ldp` and `stp`, where `bytes` is the size of one register.
pub fn is_pair_offset(offset: i64, bytes: u8) -> bool {
    offset % i64::from(bytes) == 0 && (-64..64).contains(&(offset / i64::from(bytes)))
}

/// What one `mov` should load so that the fewest `movk` complete `value`.
pub fn first_move(value: u64, register_bits: u32) -> u64 {
    if is_logical(value, register_bits) {
        return value;
    }
    let halves = || (0..register_bits).step_by(16).map(|shift| 0xFFFF << shift);
    let count = |filler: u64| halves().filter(|half| (value ^ filler) & half == 0).count();
    let filler = if count(u64::MAX) > count(0) { mask(register_bits) } else { 0 };
    let half = halves().find(|half| (value ^ filler) & half != 0).unwrap_or(0);
    value & half | filler & !half
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prelude::*;

    #[test]
    fn logical_immediates_are_the_5334_of_the_architecture() {
        let mut encodable = HashSet::default();
        for period in [2, 4, 8, 16, 32, 64] {
            for (ones, rotation) in (1..period).flat_map(|ones| (0..period).map(move |rotation| (ones, rotation))) {
                encodable.insert((mask(ones) * (u64::MAX / mask(period))).rotate_left(rotation));
            }
        }
        assert_eq!(encodable.len(), 5334);
        for value in encodable.iter().flat_map(|&value| [value, value ^ 1, value ^ 0x100, 0, u64::MAX]) {
            assert_eq!(is_logical(value, 64), encodable.contains(&value), "{value:#x}");
        }
    }

    #[test]
    fn the_first_move_fills_the_commonest_halves() {
        assert_eq!(first_move(0x1234_0000_5678, 64), 0x5678);
        assert_eq!(first_move(0xFFFF_1234_FFFF_5678, 64), 0xFFFF_FFFF_FFFF_5678);
        assert_eq!(first_move(0xFFFF_FF85, 32), 0xFFFF_FF85);
    }
}
