//! From the facts about an output to its verdict.

use super::{Ruling, Verdict};

const UNKNOWN_KIND: &str = "unless several answers are allowed (스페셜 저지), which Competitive \
    Companion does not tell. Set kind = \"plain\" or \"special\" in Cargo.toml, or import the page";

/// What a comparison or a checker has found.
pub enum Finding {
    /// With the reason why nothing could check the output.
    Unchecked(&'static str),
    Right,
    Wrong(Ruling),
    /// It differs, where a special judge may allow that. This says how to settle it.
    AnotherAnswer(&'static str),
    /// The verdict of a checker or an interactor does not count, for this reason.
    Undecided(String),
}

/// What else is known about the case.
#[derive(Default)]
pub struct Facts {
    /// What to say if it has no answer, and another file may be that under a wrong name.
    pub misnamed_answer: Option<String>,
    /// The checker is borrowed, and so not the user's to repair, and the output is the expected one.
    pub needs_no_checker: bool,
    /// How the way in which the case was copied or saved can explain the difference.
    pub inexact_sample: Option<String>,
    /// Nothing says whether several answers are allowed, and the output could be another.
    pub may_be_special: bool,
}

/// The first row that fits.
pub fn rule_on(finding: Finding, facts: Facts) -> Ruling {
    match (finding, facts) {
        (Finding::Unchecked(_), Facts { misnamed_answer: Some(reason), .. }) => {
            Verdict::Unsure.because(reason)
        }
        (Finding::Unchecked(reason), _) => Verdict::Ran.because(reason),
        (Finding::Right, _) => Verdict::Accepted.because(""),
        (Finding::Undecided(_), Facts { needs_no_checker: true, .. }) => {
            Verdict::Accepted.because("")
        }
        (Finding::Undecided(reason), _) => Verdict::Unsure.because(reason),
        (_, Facts { inexact_sample: Some(reason), .. }) => Verdict::Unsure.because(reason),
        (Finding::AnotherAnswer(reason), _) => Verdict::Unsure.because(reason),
        (Finding::Wrong(ruling), Facts { may_be_special: true, .. }) => {
            Verdict::Unsure.because(format!("this is {} {UNKNOWN_KIND}", ruling.verdict.code()))
        }
        (Finding::Wrong(ruling), _) => ruling,
    }
}

#[cfg(test)]
mod tests {
    use super::Finding::*;
    use super::*;
    use Verdict::{Accepted, PresentationError, Ran, Unsure};

    #[test]
    fn each_row_of_the_table() {
        let none = Facts::default;
        let misnamed = || Facts { misnamed_answer: Some("misnamed".into()), ..none() };
        let inexact = || Facts { inexact_sample: Some("inexact".into()), ..none() };
        let wrong = || Wrong(PresentationError.because("wrong"));
        let undecided = || Undecided("checker".into());

        for (finding, facts, verdict, reason) in [
            (Unchecked("unchecked"), none(), Ran, "unchecked"),
            (Unchecked("unchecked"), misnamed(), Unsure, "misnamed"),
            (Right, misnamed(), Accepted, ""),
            (undecided(), inexact(), Unsure, "checker"),
            (undecided(), Facts { needs_no_checker: true, ..none() }, Accepted, ""),
            (AnotherAnswer("special"), none(), Unsure, "special"),
            (AnotherAnswer("special"), inexact(), Unsure, "inexact"),
            (wrong(), Facts { may_be_special: true, ..inexact() }, Unsure, "inexact"),
            (wrong(), Facts { may_be_special: true, ..none() }, Unsure, UNKNOWN_KIND),
            (wrong(), Facts { needs_no_checker: true, ..none() }, PresentationError, "wrong"),
        ] {
            let ruling = rule_on(finding, facts);
            assert!(ruling.verdict == verdict && ruling.reason.ends_with(reason), "{ruling:?}");
        }
    }
}
