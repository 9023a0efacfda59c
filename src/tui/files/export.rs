//! Saving the maze as a picture.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crokey::key;

use super::{Files, Flow, Next};
use crate::format::{Format, printable_path};
use crate::render::{Overlay, Overwrite, has_picture_name, picture, save};
use crate::tui::dialogs::{After, Choice, Content, Dialog, Export, FileAction, Intent};
use crate::tui::session::{Answer, Solution};
use crate::words::{say, word};

/// A route found this soon is exported before the next key is read.
const PATIENCE: Duration = Duration::from_millis(200);

/// A picture that waits for its route. It has the maze as it was, so editing may go on.
pub(super) struct PendingExport {
    path: PathBuf,
    format: Format,
    overwrite: Overwrite,
    solution: Solution,
}

impl Files {
    pub fn is_exporting(&self) -> bool {
        !self.exports.is_empty()
    }
}

pub(super) fn quit_question() -> Dialog {
    let quit = FileAction::Proceed(After::QuitWithoutExport);
    Choice::new(word!("ask-quit-exporting"), say!("ask-quit-exporting-text"))
        .option(&[key!(q), key!(y)], word!("answer-quit"), quit)
        .or_else(word!("answer-wait"), Intent::Dismiss)
}

fn write(path: &Path, svg: &str, overwrite: Overwrite) -> Result<(), String> {
    save(path, svg, overwrite).map_err(|error| format!("{error:#}"))
}

impl Flow<'_> {
    pub(super) fn export(&mut self, export: Export, overwrite: Overwrite) -> Next {
        let path = export.path.clone();
        let name = printable_path(&path);
        if overwrite == Overwrite::OwnFiles && path.is_file() {
            if !has_picture_name(&path) {
                let reason = say!("notice-not-a-picture", name = name);
                return self.report_export(&path, Err(reason));
            }
            let agreed = FileAction::Export(export, Overwrite::Anything);
            let question = Choice::new(
                word!("ask-replace"),
                say!("ask-replace-existing", name = name),
            );
            return Next::Ask(question.replace_option(agreed).or_cancel());
        }
        // A later export to the same file replaces one that still waits.
        self.files.exports.retain(|pending| pending.path != path);
        let maze = self.session.document.maze();
        let format = self.session.document.origin();
        let svg = match export.content {
            Content::Drawn(svg) => svg,
            Content::MazeAlone => picture(maze, format, Overlay::Nothing),
            Content::WithRoute => {
                let mut solution =
                    Solution::start(maze, maze.initial_state(), self.session.options.memory_mib);
                solution.want_textbook_route();
                self.files.exports.push(PendingExport {
                    path,
                    format,
                    overwrite,
                    solution,
                });
                self.session.message = Some(say!("told-export-waits", name = name));
                return self.finish_export(Instant::now() + PATIENCE);
            }
        };
        self.report_export(&path, write(&path, &svg, overwrite))
    }

    /// Writes the oldest picture that waits, if its route comes by `deadline`.
    pub fn finish_export(&mut self, deadline: Instant) -> Next {
        let Some(oldest) = self.files.exports.first_mut() else {
            return Next::Done;
        };
        oldest.solution.wait_until(deadline);
        let overlay = match oldest.solution.outcome() {
            None => return Next::Done,
            Some(_) if !oldest.solution.is_settled() => return Next::Done,
            Some(Ok(Answer::Route(route))) => Ok(Overlay::Route(route)),
            Some(Ok(Answer::NoRoute(why))) => Ok(Overlay::NoRoute(why)),
            Some(Err(error)) => Err(say!("notice-no-route-to-draw", reason = error.to_string())),
        };
        let svg = overlay.map(|overlay| picture(oldest.solution.maze(), oldest.format, overlay));
        let written = svg.and_then(|svg| write(&oldest.path, &svg, oldest.overwrite));
        let finished = self.files.exports.remove(0);
        self.report_export(&finished.path, written)
    }

    fn report_export(&mut self, path: &Path, written: Result<(), String>) -> Next {
        match written {
            Ok(()) => {
                self.session.message = Some(say!("told-exported", name = printable_path(path)));
                Next::Done
            }
            Err(reason) => {
                self.session.message = None;
                Next::notice(word!("notice-not-exported"), reason)
            }
        }
    }
}
