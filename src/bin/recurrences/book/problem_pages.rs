//! Generates a page for each problem, under the page that lists them.

use mdbook_preprocessor::book::{Book, BookItem, Chapter};

use crate::problems;
use crate::problems::Problem;
use crate::problems::statement::{
    SectionBody, build_statement_sections, describe_resource_limits,
    get_judge_url,
};

const LIST_PAGE: &str = "problems.md";

pub fn add_problem_pages(book: &mut Book) {
    let is_list = |chapter: &Chapter| chapter.path == Some(LIST_PAGE.into());
    for item in &mut book.items {
        match item {
            BookItem::Chapter(list) if is_list(list) => {
                add_problem_subchapters(list)
            }
            _ => {}
        }
    }
}

fn add_problem_subchapters(list: &mut Chapter) {
    list.content += "\n| Problem | Id |\n|---|---|\n";
    for (index, problem @ Problem { id, title, .. }) in
        (1..).zip(problems::list_problems())
    {
        let path = format!("problems/{id}.md");
        list.content += &format!("| [{title}]({path}) | `{id}` |\n");
        let parents = vec![list.name.clone()];
        let mut chapter =
            Chapter::new(title, format_problem_page(problem), path, parents);
        chapter.number = list.number.clone();
        chapter.number.iter_mut().for_each(|number| number.push(index));
        list.sub_items.push(BookItem::Chapter(chapter));
    }
}

fn format_problem_page(problem: &Problem) -> String {
    let Problem { id, title, judge, statement, .. } = problem;
    let source = match get_judge_url(problem).as_str() {
        "" => judge.to_string(),
        link => format!("[{judge}]({link})"),
    };
    let resource_limits = describe_resource_limits(problem);
    let mut page = format!(
        "# {title}\n\n`{id}`, from {source}. {resource_limits}\n\n{statement}\n\n"
    );
    for (heading, body) in build_statement_sections(problem) {
        page += &match body {
            SectionBody::Prose(text) => format!("**{heading}.** {text}\n\n"),
            SectionBody::Lines(lines) => {
                format!(
                    "**{heading}.**\n\n```text\n{}\n```\n\n",
                    lines.join("\n")
                )
            }
        };
    }
    page + &format!(
        "To [test your solution](../practice.md) in Rust, C++ or Python:\n\n\
             ```sh\nrecurrences check {id} mine.rs\n```\n\n\
             <div class=\"submit\" data-problem=\"{id}\"></div>\n\n\
         ## C++ solution\n\n\
         [The derivation](../{}.md) explains it.\n\n\
         <details><summary>Solution in C++</summary>\n\n\
         ```cpp\n{}```\n\n</details>\n",
        problem.page, problem.cpp_solution
    )
}
