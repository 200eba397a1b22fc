//! The folders of src/ are layers, in the order that lib.rs shows.

use crate::support::*;
use std::fs;
use std::path::Path;

fn sources_in(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources_in(&path)
            } else {
                vec![fs::read_to_string(path).unwrap()]
            }
        })
        .collect()
}

fn picture_in(text: &str) -> Vec<&str> {
    let from_top = text
        .lines()
        .map(|line| line.trim_start_matches("//! "))
        .skip_while(|line| !line.starts_with("cli/"));
    from_top.take_while(|&line| line != "```").collect()
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let src = repository().join("scripts/judge/src");
    let picture = picture_in(include_str!("../../src/lib.rs"));

    let layers = Vec::from_iter(picture.iter().map(|line| line.split_once('/').unwrap().0));
    let folders =
        fs::read_dir(&src).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), layers.len());

    for (index, layer) in layers.iter().enumerate() {
        let source = sources_in(&src.join(layer)).concat();
        for above in &layers[..index] {
            assert!(!source.contains(&format!("crate::{above}")), "{layer}/ uses {above}/");
        }
    }
}
