use proptest::prelude::*;
use serde::Serialize;

use super::{tree::MAX_VALUES, *};
use crate::testing::seeded;

/// One of each shape that serde derives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Unit,
    Wrapped(Option<u8>),
    Pair(i32, bool),
    Fields { name: String, share: f64, corners: [u64; 2], parts: Vec<Shape> },
}

fn shapes() -> impl Strategy<Value = Shape> {
    let plain = prop_oneof![
        Just(Shape::Unit),
        any::<Option<u8>>().prop_map(Shape::Wrapped),
        any::<(i32, bool)>().prop_map(|(number, flag)| Shape::Pair(number, flag)),
    ];
    plain.prop_recursive(3, 12, 3, |part| {
        (any::<(String, i16, [u64; 2])>(), prop::collection::vec(part, 0..3)).prop_map(
            |((name, eighths, corners), parts)| Shape::Fields { name, share: f64::from(eighths) / 8.0, corners, parts },
        )
    })
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn reads_what_serde_json_writes(shape in shapes()) {
        prop_assert_eq!(read(&serde_json::to_string(&shape).unwrap()), Some(shape));
    }

    #[test]
    fn takes_and_refuses_damaged_text_as_serde_json_does(
        shape in shapes(),
        at: prop::sample::Index,
        lost in 0..3_usize,
        found in r#"[-0-9a-z"{}\[\],:. ]{0,2}|null"#,
    ) {
        let mut text: Vec<char> = serde_json::to_string(&shape).unwrap().chars().collect();
        let at = at.index(text.len());
        text.splice(at..(at + lost).min(text.len()), found.chars());
        let text = String::from_iter(text);
        prop_assert_eq!(read::<Shape>(&text), serde_json::from_str(&text).ok(), "{}", text);
    }
}

#[test]
fn finds_the_version_among_unknown_fields() {
    assert_eq!(version(r#"{"later":[{"version":9}],"version":2}"#), Some(2));
    for without in ["", "2", "[2]", "{}", r#"{"version":"2"}"#] {
        assert_eq!(version(without), None, "{without}");
    }
}

#[test]
fn refuses_what_would_exhaust_memory_or_the_stack() {
    let zeros = |count: usize| format!("[{}0]", "0,".repeat(count - 1));
    assert_eq!(read::<Vec<u8>>(&zeros(1_000)), Some(vec![0; 1_000]));
    assert_eq!(read::<Vec<u8>>(&zeros(MAX_VALUES)), None);
    assert_eq!(version(&format!(r#"{{"version":1,"deep":{}{}}}"#, "[".repeat(100_000), "]".repeat(100_000))), None);
}
