//! Turns what was handed in into rows: one for each program, and one for each student who has none.

mod archive;
mod folder;
mod item;
mod names;
mod row;
mod students;

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

pub(super) use names::is_zip;
pub(super) use row::Row;

use crate::cli::status::tell;
use crate::format::{Format, printable, printable_path};
use crate::stress::{SourceFile, SourceLanguage, Submission, is_code, programs_among};
use crate::words::say;
use item::{Content, Item, Reason};
use names::{CourseName, is_build_folder, is_note, stem};
use row::full_name;
use students::{Roster, Student};

/// The rows of the only folder or zip that is named.
pub(super) fn rows_of_class(root: &Path, format: Format) -> anyhow::Result<Vec<Row>> {
    let items = folder::list(root)?;
    // A zip that cannot be read at all is bad input, and no student's row.
    if let [only] = &items[..]
        && only.parts.is_empty()
        && let Content::Unusable(reason) = &only.content
    {
        bail!("{}: {reason}", printable_path(root));
    }
    let rows = rows_of(root, Roster::of_class(&name_of(root), items), format);
    ensure!(
        !rows.is_empty(),
        say!(
            "stress-no-sources",
            path = printable_path(root),
            extensions = SourceLanguage::listed_extensions()
        )
    );
    Ok(rows)
}

/// The rows of one of several folders or zips, as when a shell has listed the students' folders.
pub(super) fn rows_of_part(root: &Path, format: Format) -> anyhow::Result<Vec<Row>> {
    let items = folder::list(root)?;
    let roster = if students::is_class(&items) {
        Roster::of_class(&name_of(root), items)
    } else {
        Roster::of_one(&name_of(root), items)
    };
    Ok(rows_of(root, roster, format))
}

/// The rows of files that are named one by one, each with the place of its main file among them.
pub(super) fn rows_of_files(paths: &[&PathBuf], format: Format) -> Vec<(usize, Row)> {
    let read = |path: &&PathBuf| {
        // A lone file may be a pipe. Why a file cannot be read is told when it is built.
        let is_needed = paths.len() > 1 && is_code(path) && path.is_file();
        let file = is_needed.then(|| SourceFile::read(path).ok()).flatten();
        SourceFile {
            path: path.strip_prefix(".").unwrap_or(path).into(),
            bytes: file.map(|it| it.bytes).unwrap_or_default(),
        }
    };
    let files: Vec<SourceFile> = paths.iter().map(read).collect();
    let rows = programs_among(&files, format).into_iter().map(|program| {
        let path = paths[program.main];
        let submission = submission(&files, program.main, &program.companions, Some(path));
        (program.main, Row::named(full_name(path, &[]), submission))
    });
    rows.collect()
}

fn name_of(root: &Path) -> String {
    let whole = root.canonicalize().unwrap_or(root.into());
    full_name(whole.file_name().unwrap_or_default().as_ref(), &[])
}

fn submission(
    files: &[SourceFile],
    main: usize,
    companions: &[usize],
    on_disk: Option<&PathBuf>,
) -> Submission {
    match on_disk.filter(|_| companions.is_empty()) {
        Some(path) => Submission::Source(path.clone()),
        None => {
            let companions = companions.iter().map(|&it| files[it].clone());
            Submission::Files(files[main].clone(), companions.collect())
        }
    }
}

fn rows_of(root: &Path, roster: Roster, format: Format) -> Vec<Row> {
    let students = roster.students.iter();
    let mut rows: Vec<Row> = students
        .flat_map(|it| rows_of_student(root, it, format))
        .collect();
    let loose: Vec<&Item> = roster.loose.iter().collect();
    let row = |item: &Item, work| Row {
        solution: full_name(root, &item.parts),
        student: item.name().into(),
        file: None,
        work,
    };
    let programs = programs_in(&loose, format).into_iter();
    rows.extend(programs.map(|it| row(it.main, Ok(it.submission))));
    let mut notes = Vec::new();
    for item in loose {
        let has_same_stem = |row: &Row| stem(&row.student) == stem(item.name());
        let reason = match &item.content {
            Content::Unusable(reason) => reason.clone(),
            Content::Folder | Content::Code(..) => continue,
            Content::Other if is_note(item.name()) || rows.iter().any(has_same_stem) => {
                notes.push(item.name());
                continue;
            }
            Content::Other => Reason::NoSource(vec![item.name().into()]),
        };
        rows.push(row(item, Err(reason)));
    }
    if !notes.is_empty() {
        tell(say!(
            "class-passed-over",
            files = printable(&notes.join(", "))
        ));
    }
    rows.sort_by(|one, other| one.solution.cmp(&other.solution));
    rows
}

fn rows_of_student(root: &Path, student: &Student, format: Format) -> Vec<Row> {
    let depth = student.depth;
    let is_built = |item: &Item| {
        let folders = item.parts.iter().rev().skip(1);
        let mut own = folders.take(item.parts.len().saturating_sub(depth + 1));
        own.any(|part| is_build_folder(part))
    };
    let mut items: Vec<&Item> = student.items.iter().collect();
    if items
        .iter()
        .any(|it| matches!(it.content, Content::Code(..)) && !is_built(it))
    {
        items.retain(|it| !is_built(it));
    }
    let mut programs = programs_in(&items, format);
    if programs.iter().any(|it| !it.is_left_over) {
        programs.retain(|it| !it.is_left_over);
    }
    let mut works = Vec::from_iter(programs.into_iter().map(|it| (it.main, Ok(it.submission))));
    let mut others = Vec::new();
    for &item in &items {
        match &item.content {
            Content::Unusable(reason) => works.push((item, Err(reason.clone()))),
            Content::Other => others.push(own_name(item.name())),
            Content::Folder | Content::Code(..) => {}
        }
    }
    // Every file of a zip with a password would say the same.
    let is_locked = |work: &Result<_, _>| matches!(work, Err(Reason::Encrypted));
    works.dedup_by(|one, other| is_locked(&one.1) && is_locked(&other.1));
    let row = |parts: &[String], file, work| Row {
        solution: full_name(root, parts),
        student: student.name.clone(),
        file,
        work,
    };
    if works.is_empty() {
        let folder = items.first().and_then(|it| it.parts.get(..depth));
        let reason = if others.is_empty() {
            Reason::Empty
        } else {
            Reason::NoSource(others)
        };
        return vec![row(folder.unwrap_or_default(), None, Err(reason))];
    }
    let names: Vec<String> = works.iter().map(|(it, _)| own_name(it.name())).collect();
    let rows = works.into_iter().zip(&names).map(|((item, work), name)| {
        let file = match names.iter().filter(|&it| it == name).count() {
            _ if names.len() == 1 => None,
            1 => Some(name.clone()),
            _ if item.parts.len() > depth => Some(item.parts[depth..].join("/")),
            _ => Some(item.name().into()),
        };
        row(&item.parts, file, work)
    });
    rows.collect()
}

/// What the student called a file or a folder.
fn own_name(name: &str) -> String {
    CourseName::of(name).map_or(name.into(), |it| it.file)
}

struct FoundProgram<'a> {
    main: &'a Item,
    submission: Submission,
    is_left_over: bool,
}

fn programs_in<'a>(items: &[&'a Item], format: Format) -> Vec<FoundProgram<'a>> {
    let mut files = Vec::new();
    let mut origins = Vec::new();
    for &item in items {
        if let Content::Code(bytes, on_disk) = &item.content {
            let path = item.parts.iter().map(|part| own_name(part)).collect();
            let bytes = bytes.clone();
            files.push(SourceFile { path, bytes });
            origins.push((item, on_disk.as_ref()));
        }
    }
    let found = programs_among(&files, format).into_iter().map(|program| {
        let (main, on_disk) = origins[program.main];
        FoundProgram {
            main,
            submission: submission(&files, program.main, &program.companions, on_disk),
            is_left_over: program.is_left_over,
        }
    });
    found.collect()
}
