//! The set that finds repeated boards.

use chessboard_checker::listing::Seen;
use std::collections::HashMap;

#[test]
fn it_answers_as_a_plain_map_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for n in [1, 2, 3, 5, 8, 9, 17, 300] {
        let (mut seen, mut plain) = (Seen::new(n), HashMap::new());
        for line in 1..5000 {
            let column = |row| if row + 4 < n { n as u32 } else { random.u32(1..=n as u32) };
            let columns: Vec<_> = (0..n).map(column).collect();
            assert_eq!(seen.contains(&columns), plain.contains_key(&columns));
            assert_eq!(seen.insert(&columns, line), plain.get(&columns).copied());
            plain.entry(columns).or_insert(line);
        }
    }
}
