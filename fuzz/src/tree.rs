//! Changes one value in a state that has names. Most of its bytes are those names, and a change to
//! one of them would only have the state refused.

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::IndexedMutRandom as _;
use igroteka_sdk::{state, wire};
use rmpv::Value;

const WHOLE_NUMBERS: [i64; 10] = [
    0,
    1,
    -1,
    255,
    65_535,
    1_000_000,
    i32::MIN as i64,
    i32::MAX as i64,
    u32::MAX as i64,
    i64::MAX,
];
const FRACTIONS: [f32; 8] = [0.0, -1.0, 1e-30, 1e6, -1e9, 1e30, f32::INFINITY, f32::NAN];

pub fn mutate(named: &mut Vec<u8>, rng: &mut Rng) {
    let Ok(mut tree) = wire::from_bytes::<Value>(named) else {
        return mutate_bytes(named);
    };
    change_within(&mut tree, rng);
    *named = state::to_bytes(&tree).unwrap();
}

/// One of libFuzzer's own changes.
pub fn mutate_bytes(bytes: &mut Vec<u8>) {
    const ROOM: usize = 16;
    let size = bytes.len();
    bytes.resize(size + ROOM, 0);
    let size = libfuzzer_sys::fuzzer_mutate(bytes, size, size + ROOM);
    bytes.truncate(size);
}

fn change_within(value: &mut Value, rng: &mut Rng) {
    let stops_here = rng.random_ratio(1, if value.is_array() { 4 } else { 100 });
    let mut parts = match value {
        Value::Array(items) => Vec::from_iter(items),
        Value::Map(fields) => fields.iter_mut().map(|(_, it)| it).collect(),
        _ => Vec::new(),
    };
    match parts.choose_weighted_mut(rng, |it| weight(it)) {
        Ok(part) if !stops_here => change_within(part, rng),
        _ => change(value, rng),
    }
}

/// The number of values in it. Only a list's first item counts, or a long list would crowd out all
/// else.
fn weight(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.first().map_or(0, weight),
        Value::Map(fields) => fields.iter().map(|(_, it)| weight(it)).sum(),
        _ => 0,
    }
}

fn change(value: &mut Value, rng: &mut Rng) {
    match value {
        Value::Boolean(flag) => *flag = !*flag,
        Value::Integer(number) => {
            *value = match (rng.random_range(0..8), number.as_i64()) {
                (0, _) => u64::MAX.into(),
                (1..4, Some(it)) => it.saturating_add(rng.random_range(-20..=20)).into(),
                _ => (*WHOLE_NUMBERS.choose(rng).unwrap()).into(),
            }
        }
        Value::F32(number) if rng.random_ratio(1, 3) => *number *= rng.random_range(-3.0..3.0),
        Value::F32(_) | Value::F64(_) => *value = (*FRACTIONS.choose(rng).unwrap()).into(),
        Value::Nil => *value = (*WHOLE_NUMBERS.choose(rng).unwrap()).into(),
        Value::Binary(bytes) => mutate_bytes(bytes),
        Value::String(text) => {
            let mut bytes = text.as_bytes().to_vec();
            mutate_bytes(&mut bytes);
            *value = String::from_utf8_lossy(&bytes).into();
        }
        Value::Array(items) => change_list(items, rng),
        Value::Map(fields) if rng.random() => change_list(fields, rng),
        Value::Map(_) | Value::Ext(..) => *value = Value::Nil,
    }
}

fn change_list<T: Clone>(items: &mut Vec<T>, rng: &mut Rng) {
    if items.is_empty() {
        return;
    }
    let [one, other] = [(); 2].map(|()| rng.random_range(0..items.len()));
    match rng.random_range(0..5) {
        0 => items.clear(),
        1 => items.truncate(one),
        2 => _ = items.remove(one),
        3 => items.insert(one, items[other].clone()),
        _ => items.swap(one, other),
    }
}
