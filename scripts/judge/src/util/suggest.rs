//! Finds what a mistyped name was meant to be.

const MAX_EDITS: usize = 2;
const LONGEST_NAME: usize = 80;

/// `"; did you mean X?"` for the nearest choice, or `"."` when none is near.
pub fn did_you_mean<S: AsRef<str>>(typed: &str, choices: impl IntoIterator<Item = S>) -> String {
    match nearest(typed, choices) {
        Some(choice) => format!("; did you mean {}?", choice.as_ref()),
        None => ".".into(),
    }
}

pub fn nearest<S: AsRef<str>>(typed: &str, choices: impl IntoIterator<Item = S>) -> Option<S> {
    let typed: Vec<char> = typed.chars().take(LONGEST_NAME).flat_map(char::to_lowercase).collect();

    choices
        .into_iter()
        .map(|choice| (distance(&typed, choice.as_ref()), choice))
        .filter(|&(edits, _)| edits <= MAX_EDITS && edits < typed.len())
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, choice)| choice)
}

/// Edit distance, where swapping two neighbours is one edit.
fn distance(typed: &[char], choice: &str) -> usize {
    let choice: Vec<char> = choice.chars().collect();
    // cost[i][j] is the distance between the first i letters of one and the first j of the other.
    let mut cost = vec![Vec::from_iter(0..=choice.len())];

    for i in 1..=typed.len() {
        let mut row = vec![i];

        for j in 1..=choice.len() {
            let replace = cost[i - 1][j - 1] + usize::from(typed[i - 1] != choice[j - 1]);
            let mut best = replace.min(cost[i - 1][j] + 1).min(row[j - 1] + 1);

            let is_swap =
                i > 1 && j > 1 && typed[i - 1] == choice[j - 2] && typed[i - 2] == choice[j - 1];
            if is_swap {
                best = best.min(cost[i - 2][j - 2] + 1);
            }
            row.push(best);
        }
        cost.push(row);
    }
    cost[typed.len()][choice.len()]
}
