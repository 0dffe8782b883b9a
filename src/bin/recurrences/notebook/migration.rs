//! Migrates saved work to the current format, and to the current book's blocks.

use super::blocks::{CodeBlockKey, EditableCodeBlock};
use super::storage::{FORMAT_VERSION, SavedEditRecord};

/// The hash of each block of the book that was released with format version 1.
/// A block that is still in the book has that hash as its explicit id.
const VERSION_1_IDS: &str = include_str!("version_1_ids.txt");

/// Work that scores less against every block becomes an orphan.
const MIN_SIMILARITY: f64 = 0.85;

/// Converts `record` to the current format. Its file changes on the next save.
pub fn upgrade_record_format(mut record: SavedEditRecord) -> SavedEditRecord {
    let SavedEditRecord { version, id, key, edit, .. } = &mut record;
    if *version == 1 {
        *id = Some(key.compute_hash()).filter(|id| VERSION_1_IDS.contains(id));
        if key.kind == "problem" {
            let language = edit.language.as_deref().unwrap_or("rs").to_string();
            edit.solutions.extend(edit.text.take().map(|t| (language, t)));
        } else if key.kind == "starter" && edit.solved {
            edit.solved_text = edit.text.clone();
        }
    }
    *version = FORMAT_VERSION;
    record
}

/// Returns the index in `blocks` of each record's block. No two get the same.
///
/// A record first matches by id. Similarity then pairs the remaining records
/// and blocks, but none that has an explicit id: if that id has no match, the
/// block has left the book, or has no saved work.
pub fn match_records_to_blocks(
    records: &[&SavedEditRecord],
    blocks: &[EditableCodeBlock],
) -> Vec<Option<usize>> {
    let mut matches = vec![None; records.len()];
    let mut is_block_taken = vec![false; blocks.len()];
    for (record, block_index) in records.iter().zip(&mut matches) {
        let id = record.id.clone().unwrap_or_else(|| record.key.compute_hash());
        // An answer to a question is not code, whatever its id.
        let is_question = record.key.kind == "question";
        *block_index = blocks
            .iter()
            .position(|block| {
                block.id == id && (block.key.kind == "question") == is_question
            })
            .filter(|&index| !is_block_taken[index]);
        if let Some(index) = *block_index {
            is_block_taken[index] = true;
        }
    }

    let mut candidates = Vec::new();
    for (record_index, record) in records.iter().enumerate() {
        if matches[record_index].is_some() || record.id.is_some() {
            continue;
        }
        for (block_index, block) in blocks.iter().enumerate() {
            if !block.has_explicit_id {
                let similarity = compute_similarity(&record.key, &block.key);
                candidates.push((similarity, record_index, block_index));
            }
        }
    }
    candidates.retain(|&(similarity, ..)| similarity >= MIN_SIMILARITY);
    candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, record_index, block_index) in candidates {
        if matches[record_index].is_none() && !is_block_taken[block_index] {
            matches[record_index] = Some(block_index);
            is_block_taken[block_index] = true;
        }
    }
    matches
}

/// The same text anywhere, a similar one on the same page, and a rewritten one
/// under the same heading all reach [`MIN_SIMILARITY`].
fn compute_similarity(old: &CodeBlockKey, new: &CodeBlockKey) -> f64 {
    if old.kind != new.kind || old.kind == "problem" {
        return 0.0;
    }
    let text_score = match old.original == new.original {
        true => 2.0,
        false => strsim::sorensen_dice(&old.original, &new.original),
    };
    let location_score =
        match (old.page == new.page, old.heading == new.heading) {
            (true, true) => 0.7,
            (false, true) => 0.3,
            (true, false) => 0.15,
            (false, false) => 0.0,
        };
    text_score + location_score
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str =
        "let w = table(24);\nfor n in 0..=24 { print!(\"{}\", w[n]); }";
    const UNRELATED: &str = "assert_eq!(hanoi::three_pegs(3), 7u8.into());";

    fn make_block_key(
        page: &str,
        heading: &str,
        original: &str,
    ) -> CodeBlockKey {
        let [page, heading, kind, original] =
            [page, heading, "cell", original].map(String::from);
        CodeBlockKey { page, heading, kind, original }
    }

    fn make_record(id: Option<&str>) -> SavedEditRecord {
        SavedEditRecord {
            version: FORMAT_VERSION,
            id: id.map(String::from),
            key: make_block_key("a", "The table", TABLE),
            revision: 1,
            edit: Default::default(),
        }
    }

    #[test]
    fn record_without_id_matches_moved_or_rewritten_block() {
        let record = make_record(None);
        let find_match = |keys: &[CodeBlockKey]| {
            let blocks = keys
                .iter()
                .map(|key| EditableCodeBlock::new(key.clone(), None));
            match_records_to_blocks(&[&record], &Vec::from_iter(blocks))[0]
        };
        let neighbour =
            make_block_key("a", "The table", &TABLE.replace("24", "25"));
        let moved = make_block_key("b", "Moved", TABLE);
        for same in [record.key.clone(), moved] {
            assert_eq!(find_match(&[neighbour.clone(), same]), Some(1));
        }
        let edited =
            make_block_key("b", "", &TABLE.replace("print", "println"));
        assert_eq!(
            find_match(&[make_block_key("a", "", UNRELATED), edited]),
            Some(1)
        );
        let rewritten =
            "for (n, won) in table(30).iter().enumerate() { show(won) }";
        let keys =
            [UNRELATED, rewritten].map(|c| make_block_key("a", "The table", c));
        assert_eq!(find_match(&keys), Some(1));
        assert_eq!(
            find_match(&[make_block_key("a", "Another", UNRELATED)]),
            None
        );
        let starter =
            CodeBlockKey { kind: "starter".into(), ..record.key.clone() };
        assert_eq!(find_match(&[starter]), None);
    }

    #[test]
    fn each_block_matches_at_most_one_record() {
        let record = make_record(None);
        let blocks = [EditableCodeBlock::new(record.key.clone(), None)];
        assert_eq!(
            match_records_to_blocks(&[&record; 2], &blocks),
            [Some(0), None]
        );
    }

    #[test]
    fn explicit_id_disables_similarity_matching() {
        for (record_id, block_id, expected) in [
            (Some("1"), Some("1"), Some(0)),
            (Some("1"), Some("2"), None),
            (Some("1"), None, None),
            (None, Some("2"), None),
        ] {
            let record = make_record(record_id);
            let block = EditableCodeBlock::new(
                record.key.clone(),
                block_id.map(String::from),
            );
            assert_eq!(
                match_records_to_blocks(&[&record], &[block]),
                [expected]
            );
        }
    }
}
