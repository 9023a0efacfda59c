//! Works out whose each file is.

use std::collections::{BTreeMap, BTreeSet};

use super::item::{Content, Item};
use super::names::{CourseName, is_note, is_zip, stem};

pub(super) struct Student {
    pub name: String,
    /// How many parts of each item's path lead to the student's own.
    pub depth: usize,
    pub items: Vec<Item>,
}

pub(super) struct Roster {
    pub students: Vec<Student>,
    /// Files that lie beside the students' folders, and whose names do not tell whose they are.
    pub loose: Vec<Item>,
}

/// What lies directly in a folder.
#[derive(Default)]
struct Children<'a> {
    folders: BTreeSet<&'a str>,
    files: BTreeSet<&'a str>,
}

fn is_in_folder(item: &Item, depth: usize) -> bool {
    let is_folder = matches!(item.content, Content::Folder) || is_zip(item.name());
    item.parts.len() > depth + 1 || is_folder
}

impl<'a> Children<'a> {
    /// Of the one folder that there is at `depth`.
    fn at(items: &'a [Item], depth: usize) -> Self {
        let mut children = Self::default();
        for item in items.iter().filter(|it| it.parts.len() > depth) {
            if is_in_folder(item, depth) {
                children.folders.insert(&item.parts[depth]);
            } else {
                children.files.insert(&item.parts[depth]);
            }
        }
        children
    }

    fn is_project(&self) -> bool {
        self.folders.contains("src")
    }

    fn has_course_names(&self) -> bool {
        let mut all = self.folders.iter().chain(&self.files);
        all.any(|name| CourseName::of(name).is_some())
    }
}

/// How many folders are wrapped round the students. `None` if this is one student's work.
fn wrapper_depth(items: &[Item], depth: usize) -> Option<usize> {
    let here = Children::at(items, depth);
    let has_others = items
        .iter()
        .any(|it| it.parts.len() == depth + 1 && !is_in_folder(it, depth) && !is_note(it.name()));
    let is_several = here.folders.len() + here.files.len() > 1;
    if here.is_project() {
        None
    } else if here.has_course_names() {
        Some(depth)
    } else if here.folders.len() == 1 && !has_others {
        wrapper_depth(items, depth + 1).or(is_several.then_some(depth))
    } else {
        is_several.then_some(depth)
    }
}

/// Of several folders or zips that are named, each is either a class or one student's.
pub(super) fn is_class(items: &[Item]) -> bool {
    wrapper_depth(items, 0).is_some_and(|depth| {
        let children = Children::at(items, depth);
        children.has_course_names() || children.folders.len() > 1
    })
}

impl Roster {
    pub fn of_one(name: &str, items: Vec<Item>) -> Self {
        let student = Student {
            name: folder_name(name).into(),
            depth: 0,
            items,
        };
        Self {
            students: vec![student],
            loose: Vec::new(),
        }
    }

    pub fn of_class(name: &str, items: Vec<Item>) -> Self {
        if Children::at(&items, 0).is_project() {
            return Self::of_one(name, items);
        }
        let top = wrapper_depth(&items, 0).unwrap_or(0);
        let mut by_name: BTreeMap<(String, String), Student> = BTreeMap::new();
        let mut loose = Vec::new();
        // A folder of sections' folders is no student's, though it has an item of its own.
        let sections: BTreeSet<Vec<String>> = items
            .iter()
            .filter_map(|it| Some(&it.parts[..moodle_depth(it)?]))
            .flat_map(|above| (0..=above.len()).map(|end| above[..end].to_vec()))
            .collect();
        for item in items.into_iter().filter(|it| !sections.contains(&it.parts)) {
            let depth = moodle_depth(&item).unwrap_or(top);
            let owner = item
                .parts
                .get(depth)
                .and_then(|part| match CourseName::of(part) {
                    Some(course) => Some((course.student, course.id)),
                    None => is_in_folder(&item, depth).then(|| (folder_name(part), "")),
                });
            let Some((name, id)) = owner else {
                loose.push(item);
                continue;
            };
            let student = by_name.entry((name.into(), id.into())).or_insert(Student {
                name: name.into(),
                depth: depth + 1,
                items: Vec::new(),
            });
            student.items.push(item);
        }
        loose.retain(|it| !matches!(it.content, Content::Folder));
        let names: Vec<String> = by_name.keys().map(|(name, _)| name.clone()).collect();
        let distinct = by_name.into_iter().map(|((name, id), mut student)| {
            if !id.is_empty() && names.iter().filter(|&it| *it == name).count() > 1 {
                student.name = format!("{name} ({id})");
            }
            student
        });
        Self {
            students: distinct.collect(),
            loose,
        }
    }
}

/// Moodle's names cannot be mistaken, so they count in any subfolder.
fn moodle_depth(item: &Item) -> Option<usize> {
    let mut parts = item.parts.iter();
    parts.position(|part| CourseName::of_moodle(part).is_some())
}

fn folder_name(name: &str) -> &str {
    match CourseName::of_moodle(name) {
        Some(course) => course.student,
        None if is_zip(name) => stem(name),
        None => name,
    }
}
