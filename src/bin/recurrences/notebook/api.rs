//! The calls that a page makes. Each takes and returns JSON.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::blocks::{EditableCodeBlock, list_editable_code_blocks};
use super::edit::CellEditState;
use super::storage::{EditStorage, SavedEditFile};
use super::submission::{Submission, judge_submission};
use crate::cell_runner::{CellRunner, NotebookCell};
use crate::compile::library::SnippetLibrary;
use crate::embedded::BookSources;

const CELL_TIME_LIMIT: Duration = Duration::from_secs(5);
const STUDY_PLAN_PAGE: &str = "plan";

/// Each `id` is a [`EditableCodeBlock::id`].
#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
pub enum ApiCall {
    CheckLibrary,
    LoadPage { page: String },
    Save { id: String, base: Box<CellEditState>, edited: Box<CellEditState> },
    Run { id: String, code: String, input: String },
    Judge { id: String, code: String, language: String },
}

pub struct NotebookApi {
    blocks: Vec<EditableCodeBlock>,
    storage: EditStorage,
    library: SnippetLibrary,
    library_error: OnceLock<Option<String>>,
    /// Where code is compiled and run.
    temp_directory: PathBuf,
}

impl NotebookApi {
    pub fn new(
        sources: &BookSources,
        storage: EditStorage,
        temp_directory: &Path,
    ) -> Result<Self> {
        Ok(Self {
            blocks: list_editable_code_blocks(sources.get_project_root())?,
            storage,
            library: sources.get_library()?,
            library_error: OnceLock::new(),
            temp_directory: temp_directory.into(),
        })
    }

    /// Setting `stop` kills the program that `call` has started.
    pub fn handle_api_call(
        &self,
        call: ApiCall,
        stop: &AtomicBool,
    ) -> Result<Value> {
        Ok(match call {
            ApiCall::CheckLibrary => {
                json!({ "error": self.get_library_build_error() })
            }
            ApiCall::LoadPage { page } => {
                self.load_page_blocks_and_edits(&page)?
            }
            ApiCall::Save { id, base, edited } => {
                let index = self.find_block_index(&id)?;
                let Self { storage, blocks, .. } = self;
                json!(storage.save_changes(blocks, index, &base, &edited)?)
            }
            ApiCall::Run { id, code, input } => {
                let block = &self.blocks[self.find_block_index(&id)?];
                let snippet = block.snippet.as_ref();
                let cell = NotebookCell {
                    snippet: snippet.context("a problem is judged, not run")?,
                    code: &code,
                    input: &input,
                    detect_repair: block.is_mistake,
                };
                json!(self.create_cell_runner(stop).run_cell(&cell)?)
            }
            ApiCall::Judge { id, code, language } => {
                let block = &self.blocks[self.find_block_index(&id)?];
                let problem_id = match &block.snippet {
                    None => &block.key.original,
                    Some(snippet) => (snippet.problem.as_ref())
                        .context("only a whole program can be judged")?,
                };
                json!(judge_submission(
                    Submission { problem_id, code: &code, language: &language },
                    &self.temp_directory,
                    &self.storage.directory,
                    stop,
                )?)
            }
        })
    }

    /// Returns why cells cannot run, if they cannot. The first call builds the
    /// library, and any other waits for it.
    pub fn get_library_build_error(&self) -> Option<&str> {
        let error = self.library_error.get_or_init(|| {
            let stop = AtomicBool::new(false);
            let error =
                self.create_cell_runner(&stop).check_library_links().err()?;
            Some(format!("cells cannot run: {error:#}"))
        });
        error.as_deref()
    }

    fn create_cell_runner<'a>(
        &'a self,
        stop: &'a AtomicBool,
    ) -> CellRunner<'a> {
        CellRunner {
            library: &self.library,
            temp_directory: &self.temp_directory,
            time_limit: CELL_TIME_LIMIT,
            stop,
        }
    }

    fn find_block_index(&self, id: &str) -> Result<usize> {
        self.blocks.iter().position(|block| block.id == id).context(
            "This block is no longer in the book. Copy your text, and reload \
             the page.",
        )
    }

    /// Returns the blocks of `page` with their work, and its orphans. The study
    /// plan gets those of every page, since an orphan's page may be gone too.
    fn load_page_blocks_and_edits(&self, page: &str) -> Result<Value> {
        let (files, errors) =
            self.storage.load_saved_edit_files(&self.blocks)?;
        let is_included =
            |other: &str| page == other || page == STUDY_PLAN_PAGE;
        let mut blocks = Vec::new();
        for (index, block) in self.blocks.iter().enumerate() {
            if is_included(&block.key.page) {
                let file = files.iter().find(|f| f.block_index == Some(index));
                blocks.push(json!({
                    "id": block.id,
                    "key": block.key,
                    "line": block.snippet.as_ref().map(|snippet| snippet.line),
                    "record": file.map(|file| &file.record),
                }));
            }
        }
        let mut orphans = Vec::new();
        for SavedEditFile { path, record, block_index } in &files {
            let texts = record.edit.list_distinct_user_texts();
            if block_index.is_none()
                && is_included(&record.key.page)
                && !texts.is_empty()
            {
                let path = path.display().to_string();
                orphans.push(
                    json!({ "path": path, "record": record, "texts": texts }),
                );
            }
        }
        Ok(json!({ "blocks": blocks, "orphans": orphans, "errors": errors }))
    }
}
