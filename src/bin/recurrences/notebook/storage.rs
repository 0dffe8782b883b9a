//! Stores the reader's work, as one TOML file for each block. CONTRIBUTING
//! describes the format.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::blocks::{CodeBlockKey, EditableCodeBlock};
use super::edit::CellEditState;
use super::migration;

pub const FORMAT_VERSION: i64 = 2;
const FILE_SUFFIX: &str = ".work.toml";
const LOCK_FILE: &str = ".lock";
/// Written under the lock, and then renamed to its destination.
const TEMP_FILE: &str = ".saving";

/// The content of one file.
#[derive(Serialize, Deserialize)]
pub struct SavedEditRecord {
    pub version: i64,
    /// The block's explicit id, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(flatten)]
    pub key: CodeBlockKey,
    /// The number of saves.
    pub revision: u32,
    #[serde(flatten)]
    pub edit: CellEditState,
}

pub struct SavedEditFile {
    pub path: PathBuf,
    pub record: SavedEditRecord,
    /// `None` for an orphan, whose block is no longer in the book.
    pub block_index: Option<usize>,
}

pub struct EditStorage {
    pub directory: PathBuf,
}

impl EditStorage {
    /// Creates `directory`, and deletes what a killed save left in it.
    pub fn open(directory: &Path) -> Result<Self> {
        let storage = Self { directory: directory.into() };
        fs::create_dir_all(directory)
            .with_context(|| storage.describe_write_error())?;
        let temp_path = directory.join(TEMP_FILE);
        if temp_path.exists()
            && let Ok(_lock) = storage.lock_directory()
        {
            // It is missing if another server has just finished that save.
            let _ = fs::remove_file(temp_path);
        }
        Ok(storage)
    }

    /// Returns the readable files, and an error message for each other one.
    pub fn load_saved_edit_files(
        &self,
        blocks: &[EditableCodeBlock],
    ) -> Result<(Vec<SavedEditFile>, Vec<String>)> {
        let mut paths = fs::read_dir(&self.directory)
            .and_then(|entries| {
                entries.map(|e| Ok(e?.path())).collect::<io::Result<Vec<_>>>()
            })
            .with_context(|| {
                format!("cannot read {}", self.directory.display())
            })?;
        paths.retain(|path| path.to_string_lossy().ends_with(FILE_SUFFIX));
        paths.sort();
        let (mut files, mut errors) = (Vec::new(), Vec::new());
        for path in paths {
            match read_record(&path) {
                Ok(record) => files.push(SavedEditFile {
                    path,
                    record,
                    block_index: None,
                }),
                Err(error) => errors.push(format!(
                    "Cannot read {}, so it is left unchanged: {error}",
                    path.display()
                )),
            }
        }
        let records = Vec::from_iter(files.iter().map(|file| &file.record));
        let block_indices =
            migration::match_records_to_blocks(&records, blocks);
        for (file, block_index) in files.iter_mut().zip(block_indices) {
            file.block_index = block_index;
        }
        Ok((files, errors))
    }

    /// Saves the changes from `base` to `edited` on `blocks[index]`. A kill
    /// leaves the old file or the new one.
    pub fn save_changes(
        &self,
        blocks: &[EditableCodeBlock],
        index: usize,
        base: &CellEditState,
        edited: &CellEditState,
    ) -> Result<SavedEditRecord> {
        let _lock = self
            .lock_directory()
            .with_context(|| self.describe_write_error())?;
        let EditableCodeBlock { id, has_explicit_id, key, .. } = &blocks[index];
        let mut files = self.load_saved_edit_files(blocks)?.0.into_iter();
        let (path, revision, mut edit) = match files
            .find(|file| file.block_index == Some(index))
        {
            Some(SavedEditFile { path, record, .. }) => {
                (path, record.revision, record.edit)
            }
            None => (self.find_unused_path(key), 0, CellEditState::default()),
        };
        edit.merge_changes(base, edited);
        let record = SavedEditRecord {
            version: FORMAT_VERSION,
            id: has_explicit_id.then(|| id.clone()),
            key: key.clone(),
            revision: revision.saturating_add(1),
            edit,
        };
        self.write_atomically(&path, &toml::to_string(&record)?)
            .with_context(|| self.describe_write_error())?;
        Ok(record)
    }

    /// Waits for any other save, by this server or another on the directory.
    fn lock_directory(&self) -> io::Result<File> {
        fs::create_dir_all(&self.directory)?;
        let lock = File::create(self.directory.join(LOCK_FILE))?;
        lock.lock()?;
        Ok(lock)
    }

    fn write_atomically(&self, path: &Path, text: &str) -> io::Result<()> {
        let temp_path = self.directory.join(TEMP_FILE);
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file =
            options.write(true).create(true).truncate(true).open(&temp_path)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(temp_path, path)
    }

    fn find_unused_path(&self, key: &CodeBlockKey) -> PathBuf {
        let stem = format!("{}-{}", key.page.replace('/', "-"), key.kind);
        (1..)
            .map(|n| self.directory.join(format!("{stem}-{n}{FILE_SUFFIX}")))
            .find(|path| !path.exists())
            .expect("the range is unbounded")
    }

    fn describe_write_error(&self) -> String {
        format!("cannot write in {}", self.directory.display())
    }
}

fn read_record(path: &Path) -> Result<SavedEditRecord> {
    let table: toml::Table = fs::read_to_string(path)?.parse()?;
    let version = table.get("version").and_then(toml::Value::as_integer);
    let version = version.context("it has no integer `version`")?;
    ensure!(
        version <= FORMAT_VERSION,
        "a newer release wrote it, in format version {version}"
    );
    Ok(migration::upgrade_record_format(table.try_into()?))
}
