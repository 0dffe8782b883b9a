//! The files that the server serves. They are held in memory, so no path from a
//! request is ever opened.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use axum::body::Bytes;
use mime_guess::mime;
use walkdir::WalkDir;

use crate::book::site;
use crate::embedded::BookSources;

/// Inserted at the end of each page's `<head>`.
const NOTEBOOK_HEAD: &str = "\
    <link rel=\"stylesheet\" href=\"/notebook/notebook.css\">\
    <script type=\"module\" src=\"/notebook/main.js\"></script></head>";

pub struct StaticFile {
    pub content_type: String,
    pub bytes: Bytes,
}

/// Each file by its URL path.
pub struct StaticFiles(HashMap<String, StaticFile>);

impl StaticFiles {
    /// Builds the site, and adds the notebook's scripts and style sheet.
    pub fn build(sources: &BookSources) -> Result<Self> {
        let site = tempfile::tempdir()?;
        site::build_site(sources, site.path())?;
        let scripts = sources.get_project_root().join("book/theme/notebook");
        let mut files = HashMap::new();
        for (prefix, directory) in [("", site.path()), ("/notebook", &scripts)]
        {
            for entry in WalkDir::new(directory) {
                let path = entry?.into_path();
                let name = path.strip_prefix(directory)?.to_string_lossy();
                if path.is_file() && !name.starts_with('.') {
                    let url_path =
                        format!("{prefix}/{name}").replace('\\', "/");
                    files.insert(url_path, load_file(&path, &name)?);
                }
            }
        }
        Ok(Self(files))
    }

    pub fn get_file(&self, url_path: &str) -> Option<&StaticFile> {
        self.0.get(if url_path == "/" { "/index.html" } else { url_path })
    }
}

/// Reads the file at `path`, whose path within the site is `name`.
fn load_file(path: &Path, name: &str) -> Result<StaticFile> {
    let media_type = mime_guess::from_path(path).first_or_octet_stream();
    let mut bytes = fs::read(path)?;
    if name.ends_with(".html") && !["print.html", "toc.html"].contains(&name) {
        let html = String::from_utf8(bytes)?;
        bytes = html.replacen("</head>", NOTEBOOK_HEAD, 1).into();
    }
    let content_type = match media_type.type_() {
        mime::TEXT => format!("{media_type}; charset=utf-8"),
        _ => media_type.to_string(),
    };
    Ok(StaticFile { content_type, bytes: bytes.into() })
}
