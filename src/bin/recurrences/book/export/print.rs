//! The whole book on one page, to print.

use recurrences::text::escape_html;

use super::linear_book::{LinearBook, Section};

pub fn render_print_page(book: &LinearBook, style: &str) -> String {
    let (mut page_rules, mut body, mut page_index) =
        (String::new(), String::new(), 0);
    for Section { title, body: section, .. } in &book.sections {
        // References use section numbers, so each page has its section as a
        // running header. A change of `page` name also forces a page break.
        if !section.has_class("subchapter") {
            page_index += 1;
        }
        if section.has_class("chapter") || section.has_class("notes") {
            let title = title.replace(['"', '\\', '<'], "");
            let header = format!("@top-right {{ content: \"{title}\"; }}");
            page_rules +=
                &format!("@page section-{page_index} {{ {header} }}\n");
        }
        body += &format!(
            "<div style=\"page: section-{page_index}\">{section}</div>\n"
        );
    }
    let [title, description] =
        [&book.title, &book.description].map(|text| escape_html(text));
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<header>
<meta charset="UTF-8">
<meta name="description" content="{description}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{style}{page_rules}</style>
</header>
<body onload="document.fonts.ready.then(() => print())">
<nav><a href="index.html">Back to the book</a></nav>
<main>
{body}</main>
</body>
</html>
"#
    )
}
