//! Declares one test for each Rust block of the book and the README.
//! `tests/snippets.rs` runs them through skeptic.

#[cfg(feature = "cli")]
#[allow(dead_code)] // the command uses the rest
#[path = "src/bin/recurrences/markdown/mod.rs"]
mod markdown;

#[cfg(not(feature = "cli"))]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}

#[cfg(feature = "cli")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, fs, path::Path};

    use markdown::{page, test_program};

    for source in
        ["README.md", "book/book.toml", "book/src", "book/theme", "src"]
    {
        println!("cargo::rerun-if-changed={source}");
    }
    let target = env::var("TARGET")?;
    println!("cargo::rustc-env=SNIPPET_TARGET={target}");

    // A test that needs a missing tool is reported as ignored.
    let search_path = env::var_os("PATH").unwrap_or_default();
    for (cfg, tool) in
        [("has_cpp", "g++"), ("has_java", "javac"), ("has_python", "python3")]
    {
        println!("cargo::rustc-check-cfg=cfg({cfg})");
        if env::split_paths(&search_path).any(|dir| dir.join(tool).is_file()) {
            println!("cargo::rustc-cfg={cfg}");
        }
    }

    let (root, mut code) = (Path::new("."), String::new());
    for path in page::list_pages(root)? {
        let markdown = fs::read_to_string(&path)?;
        let stem = path.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        for test in
            test_program::generate_code_block_tests(root, &path, &markdown)
        {
            let (stem, line) = (stem.to_lowercase(), test.line);
            code += &format!(
                "#[test] fn {stem}_line_{line}() {{ \
                 assert_block_passes({path:?}, {line}) }}\n"
            );
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("snippets.rs"), code)?)
}
