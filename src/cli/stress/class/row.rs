//! One row of a class's table, before it is graded.

use std::path::Path;

use super::item::Reason;
use super::names::decoded;
use crate::stress::Submission;

pub(in crate::cli::stress) struct Row {
    /// The file, the folder or the command. It may hold control characters, as may the others.
    pub solution: String,
    pub student: String,
    /// Which of the student's rows this is, if there are several.
    pub file: Option<String>,
    pub work: Result<Submission, Reason>,
}

impl Row {
    /// Nothing tells whose it is but its name.
    pub fn named(name: String, submission: Submission) -> Self {
        Self {
            solution: name.clone(),
            student: name,
            file: None,
            work: Ok(submission),
        }
    }

    pub fn label(&self) -> String {
        match &self.file {
            Some(file) => format!("{}/{file}", self.student),
            None => self.student.clone(),
        }
    }
}

pub(super) fn full_name(root: &Path, parts: &[String]) -> String {
    let path = parts
        .iter()
        .fold(root.to_path_buf(), |path, part| path.join(part));
    decoded(path.as_os_str().as_encoded_bytes())
}
