//! The reader's work on one block, and the three-way merge that saves it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CellEditState {
    /// Whether it has ever passed, or was ticked on the study plan.
    pub solved: bool,
    /// Code or an answer. `None` means the book's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// A program's input. `None` means the book's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    /// The code that last passed an exercise's tests.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solved_text: Option<String>,
    /// What the last Reset removed, under the keys `text` and `input`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub before_reset: BTreeMap<String, String>,
    /// A problem's selected language, as a file extension.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// A problem's source code in each language.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub solutions: BTreeMap<String, String>,
    /// Texts that a tab overwrote without having loaded them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub displaced: Vec<String>,
}

impl CellEditState {
    /// Applies only the fields in which `edited` differs from `base`, the state
    /// that a tab last loaded. In a conflict `edited` wins, and the stored text
    /// moves to `displaced`.
    pub fn merge_changes(&mut self, base: &Self, edited: &Self) {
        merge_field(&mut self.solved, &base.solved, &edited.solved);
        merge_field(&mut self.language, &base.language, &edited.language);
        merge_field(
            &mut self.solved_text,
            &base.solved_text,
            &edited.solved_text,
        );
        merge_field(
            &mut self.before_reset,
            &base.before_reset,
            &edited.before_reset,
        );
        // A tab can only dismiss these.
        self.displaced.retain(|text| {
            edited.displaced.contains(text) || !base.displaced.contains(text)
        });

        let mut conflicts = vec![
            merge_field(&mut self.text, &base.text, &edited.text),
            merge_field(&mut self.input, &base.input, &edited.input),
        ];
        for language in base.solutions.keys().chain(edited.solutions.keys()) {
            let get_source =
                |edit: &Self| edit.solutions.get(language).cloned();
            let (mut stored, new) = (get_source(self), get_source(edited));
            conflicts.push(merge_field(&mut stored, &get_source(base), &new));
            match stored {
                Some(source) => self.solutions.insert(language.clone(), source),
                None => self.solutions.remove(language),
            };
        }
        self.displaced.extend(conflicts.into_iter().flatten().flatten());
    }

    /// Lists every distinct text that the reader typed.
    pub fn list_distinct_user_texts(&self) -> Vec<&String> {
        let all_texts = [&self.text, &self.input, &self.solved_text]
            .into_iter()
            .flatten()
            .chain(self.solutions.values())
            .chain(self.before_reset.values())
            .chain(&self.displaced);
        let mut texts = Vec::new();
        for text in all_texts {
            if !text.is_empty() && !texts.contains(&text) {
                texts.push(text);
            }
        }
        texts
    }
}

/// Sets `stored` to `edited` if that differs from `base`. Returns the
/// overwritten value if it conflicts, by differing from both.
fn merge_field<T: Clone + PartialEq>(
    stored: &mut T,
    base: &T,
    edited: &T,
) -> Option<T> {
    if edited == base {
        return None;
    }
    let overwritten = std::mem::replace(stored, edited.clone());
    (overwritten != *base && overwritten != *edited).then_some(overwritten)
}
