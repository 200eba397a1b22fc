//! What a Baekjoon page says about Rust, and about kinds of problem that cannot be judged here.

pub const LIMITED: &str = "언어 제한";
pub const FUNCTION: &str = "함수 구현";
pub const TWO_STEPS: &str = "투 스텝";
pub const SCORE: &str = "점수";
/// This is about the user's own result, and not about the problem.
pub const PARTIAL_SCORE: &str = "부분 점수";
/// The two headings that the list of languages can have.
pub const ALLOWED: &str = "제출할 수 있는 언어";
pub const BANNED: &str = "제출할 수 없는 언어";

/// The parts of a page that tell.
#[derive(Debug, Default, PartialEq)]
pub struct ProblemLabels {
    /// All that stands beside the title.
    pub labels: String,
    /// The list of the languages that can be submitted.
    pub allowed: Option<String>,
    /// The list of those that cannot.
    pub banned: Option<String>,
}

impl ProblemLabels {
    pub fn has_two_steps(&self) -> bool {
        self.labels.contains(TWO_STEPS)
    }

    pub fn is_scored(&self) -> bool {
        self.labels.replace(PARTIAL_SCORE, "").contains(SCORE)
    }

    pub fn about_languages(&self) -> Option<String> {
        let label = [FUNCTION, LIMITED].into_iter().find(|label| self.labels.contains(label));

        let takes_rust = match (&self.allowed, &self.banned) {
            (_, Some(banned)) if names_rust(banned) => Some(false),
            (Some(allowed), _) => Some(names_rust(allowed)),
            (None, Some(_)) if label != Some(FUNCTION) => Some(true),
            (None, _) => None,
        };

        match (takes_rust, label) {
            (Some(false), _) => {
                Some(format!("this problem takes no Rust ({})", label.unwrap_or(LIMITED)))
            }
            (None, Some(label)) => Some(format!(
                "this problem may take no Rust ({label}); check its list of languages"
            )),
            (Some(true), _) | (None, None) => None,
        }
    }
}

/// The editions that the runner does not build for do not count.
fn names_rust(list: &str) -> bool {
    list.split("Rust").skip(1).any(|rest| !rest.trim_start().starts_with("201"))
}
