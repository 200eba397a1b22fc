use super::*;
use crate::importing;
use crate::page::Page;
use crate::store::Template;

pub const COMMAND: Command = Command {
    name: "new",
    operands: "[ID]",
    summary: "Create a problem, from the page on the clipboard or by its id",
    details: "With no ID, the id, title, limits and samples come from the page that you copied.\n\
              A bare number is Baekjoon's. pgs12345 is a Programmers problem: a function. Any other name\n\
              reads stdin. boj1000-dp starts with a copy of the settings and cases of boj1000.",
    flags: &[
        ("--fast", "use the template with the fastest I/O"),
        ("--template FILE", "start main.rs as a copy of this file"),
        ("--from FILE", "read the page from this file (- is stdin)"),
    ],
    run,
};

fn run(arguments: &Arguments) -> Result<Status> {
    let workspace = find_workspace()?;
    let judge = workspace.command();
    let template = match (arguments.value("--template"), arguments.has("--fast")) {
        (Some(_), true) => return Err("give --fast or --template, not both".into()),
        (Some(file), false) => Template::File(file.as_ref()),
        (None, true) => Template::Fast,
        (None, false) => Template::Usual,
    };
    let written = arguments.operands.first().map(|it| it.trim_start_matches("problems/"));
    let written = written.map(|it| it.trim_end_matches('/'));
    let given_id = written.map(|written| workspace.parse_id(written)).transpose()?;
    given_id.as_ref().map_or(Ok(()), |id| workspace.require_absent(id))?;
    let mut page = match arguments.value("--from") {
        Some(file) => importing::from_file(file)?,
        None if written.is_some() => Page::default(),
        None => importing::from_clipboard(&format!("{judge} new --from FILE"))?,
    };
    page.url = page.url.or(written.filter(|it| it.contains("://")).map(String::from));
    let by_url = page.url.as_deref().and_then(|url| workspace.id_for_url(url).ok());
    let pages_id = by_url.or(page.id.clone());
    let Some(id) = given_id.or(pages_id.clone()) else {
        bail!("the page's own id is not certain. Give the id: {judge} new ID, then import ID")
    };
    let base = workspace.base_of(&id).filter(|_| pages_id.as_ref() != Some(&id));
    let base = base.map(|base| load_problem(&workspace, &base)).transpose()?;
    page.signature = base.as_ref().and_then(Problem::signature).or(page.signature);
    let mut change = Change::begin(&workspace)?;
    change.create_problem(&id, &page, template, base.as_ref())?;
    report::page::show(&page, &change.commit());
    if page.form.is_none() && base.is_none() {
        console::say(&format!("next: copy the problem's page, then run: {judge} import {id}"));
    } else {
        console::say(&format!("next: write the solution, and run: {judge} test {id} --watch"));
    }
    Ok(Status::Passed)
}
