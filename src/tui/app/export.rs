//! Saving the maze as a picture.

use std::path::PathBuf;

use super::{App, FileAction, Intent};
use crate::format::printable_path;
use crate::render::{Overlay, holds_other_work, picture, save};
use crate::tui::analysis::Answer;
use crate::tui::dialog::Choice;

impl App {
    pub(super) fn export(&mut self, path: PathBuf, has_route: bool, may_replace: bool) {
        let name = printable_path(&path);
        if path.is_file() && !may_replace && !holds_other_work(&path) {
            let agreed = Intent::File(FileAction::Export {
                path,
                has_route,
                may_replace: true,
            });
            let question = Choice::new("Replace the file?", format!("{name} exists already."));
            return self.dialog = Some(question.replace_option(agreed).or_cancel());
        }
        let overlay = match self.analysis.answer.outcome() {
            _ if !has_route => Ok(Overlay::Nothing),
            Some(Ok(Answer::Route(route))) => Ok(Overlay::Route(route)),
            Some(Ok(Answer::NoRoute(why))) => Ok(Overlay::NoRoute(why)),
            Some(Err(error)) => Err(format!("There is no route to draw: {error}.")),
            None => Err("The route is still being solved.".into()),
        };
        let write = |overlay| {
            save(&path, &picture(self.maze(), overlay)).map_err(|error| format!("{error:#}"))
        };
        match overlay.and_then(write) {
            Ok(()) => self.message = Some(format!("Exported {name}")),
            Err(reason) => self.dialog = Some(Choice::notice("Not exported", reason)),
        }
    }
}
