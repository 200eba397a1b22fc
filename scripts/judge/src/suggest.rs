//! Finds what a mistyped name was meant to be.

/// `"; did you mean X?"` for the nearest choice, or `"."` when none is near.
pub fn did_you_mean<S: AsRef<str>>(typed: &str, choices: impl IntoIterator<Item = S>) -> String {
    let typed: Vec<char> = typed.to_lowercase().chars().take(80).collect();
    choices
        .into_iter()
        .map(|choice| (distance(&typed, choice.as_ref()), choice))
        .filter(|(distance, _)| *distance <= 2 && *distance < typed.len())
        .min_by_key(|(distance, _)| *distance)
        .map_or(".".into(), |(_, choice)| format!("; did you mean {}?", choice.as_ref()))
}

/// Edit distance, where swapping two neighbours is one edit.
fn distance(typed: &[char], choice: &str) -> usize {
    let choice: Vec<char> = choice.chars().collect();
    let mut cost = vec![(0..=choice.len()).collect::<Vec<_>>()];
    for i in 1..=typed.len() {
        let mut row = vec![i];
        for j in 1..=choice.len() {
            let replace = cost[i - 1][j - 1] + usize::from(typed[i - 1] != choice[j - 1]);
            let mut best = replace.min(cost[i - 1][j] + 1).min(row[j - 1] + 1);
            if i > 1 && j > 1 && typed[i - 1] == choice[j - 2] && typed[i - 2] == choice[j - 1] {
                best = best.min(cost[i - 2][j - 2] + 1);
            }
            row.push(best);
        }
        cost.push(row);
    }
    cost[typed.len()][choice.len()]
}
