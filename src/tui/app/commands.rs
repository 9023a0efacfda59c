//! Hands each command to whoever carries it out.

use super::{After, App, FileAction, Purpose};
use crate::editor::Refusal;
use crate::format;
use crate::maze::Missing;
use crate::tui::dialog::{Dialog, Picker};
use crate::tui::input::{AppCommand, Command, EditCommand, Travel};
use crate::tui::mode::{
    Gesture, Mode, ModeKind, Playing, Remark, Searching, Timeline, travel_route,
};

/// How many commands may wait for a search to finish.
const MAX_WAITING: usize = 4096;

impl App {
    pub fn run(&mut self, command: Command) {
        let is_early = matches!(command, Command::Travel(_) | Command::Search(_))
            && self.timeline_length().is_none();
        if let Some(timeline) = self.mode.timeline_mut().filter(|_| is_early) {
            timeline.waiting.truncate(MAX_WAITING);
            return timeline.waiting.push(command);
        }
        let maze = self.document.maze();
        let outcome = match (command, &mut self.mode) {
            (Command::App(command), _) => Ok(self.run_app_command(command)),
            (Command::Edit(command), Mode::Edit) => self.editing.run(command, &mut self.document),
            (Command::Travel(command), Mode::Search(searching)) => {
                Ok(searching.travel(command, maze))
            }
            (Command::Travel(command), Mode::Route(timeline)) => Ok(self
                .analysis
                .route()
                .and_then(|route| travel_route(timeline, command, maze, route))),
            (Command::Search(command), Mode::Search(searching)) => Ok(searching.run(command)),
            (Command::Play(command), Mode::Play(playing)) => {
                Ok(playing.run(command, maze, self.options.memory_mib))
            }
            _ => Ok(None),
        };
        self.report(outcome);
        self.notice_edits();
        if !matches!(command, Command::Travel(travel) if !matches!(travel, Travel::Point(_))) {
            self.follow();
        }
    }

    pub(super) fn report(&mut self, outcome: Result<Remark, Refusal>) {
        if let Some(remark) = outcome.unwrap_or_else(|refusal| Some(refusal.to_string())) {
            self.message = Some(remark);
        }
    }

    fn run_app_command(&mut self, command: AppCommand) -> Remark {
        let mode = self.mode.kind();
        match command {
            AppCommand::NextMode => return self.enter(mode.shifted(1)),
            AppCommand::PreviousMode => return self.enter(mode.shifted(ModeKind::ALL.len() - 1)),
            AppCommand::Enter(mode) => return self.enter(mode),
            AppCommand::Escape => return self.enter(ModeKind::Edit),
            AppCommand::Confirm
                if self
                    .editing
                    .gesture
                    .as_ref()
                    .is_none_or(|it| matches!(it, Gesture::Letter)) =>
            {
                return self.enter(ModeKind::Search);
            }
            AppCommand::Confirm => {
                let finished = self.editing.finish(&mut self.document);
                self.report(finished);
            }
            AppCommand::Help => self.dialog = Some(Dialog::help(mode)),
            AppCommand::Menu => self.dialog = Some(Dialog::Picker(Picker::menu(mode))),
            AppCommand::Save => self.run_file_action(FileAction::Save(None)),
            AppCommand::SaveAs => self.open_form(Purpose::SaveAs(None)),
            AppCommand::Open => self.leave_document(After::Open),
            AppCommand::New => self.leave_document(After::New),
            AppCommand::Interrupt if self.editing.selection().is_some() => {
                self.run(Command::Edit(EditCommand::Copy))
            }
            AppCommand::Quit | AppCommand::Interrupt => self.leave_document(After::Quit),
            AppCommand::Zoom => self.next_zoom(),
            AppCommand::CopyText => return Some(self.copy_text()),
            AppCommand::Export => self.open_form(Purpose::Export),
            AppCommand::Rules => self.open_form(Purpose::Rules),
            AppCommand::Resize => self.open_form(Purpose::Resize),
            AppCommand::GoToStep => self.open_form(Purpose::GoToStep),
        }
        None
    }

    fn enter(&mut self, mode: ModeKind) -> Remark {
        self.editing.reset(&mut self.document);
        self.mode = match (mode, self.maze().initial_state()) {
            (ModeKind::Edit, _) => Mode::Edit,
            (_, Err(missing)) => {
                let mend = if missing == Missing::Exit {
                    "> places an exit"
                } else {
                    "@ places the start"
                };
                return Some(format!("The maze has {}: {mend}", missing.describe()));
            }
            (ModeKind::Search, _) => Mode::Search(Box::new(Searching::start(
                self.document.maze(),
                self.trace_budget(),
            ))),
            (ModeKind::Route, _) => Mode::Route(Timeline::default()),
            (ModeKind::Play, Ok(start)) => Mode::Play(Box::new(Playing::start(start))),
        };
        None
    }

    /// Nobody steps through more than this holds, and filling a larger budget would take many seconds.
    pub fn trace_budget(&self) -> usize {
        self.options.memory_mib.div_ceil(4)
    }

    fn copy_text(&mut self) -> String {
        let (text, format) = match format::write(self.maze(), self.document.origin()) {
            Ok(text) => (text, self.document.origin()),
            Err(_) => (format::write_native(self.maze()), format::Format::Native),
        };
        self.clipboard_request = Some(text);
        format!("Sent the maze to the terminal's clipboard, as {format}")
    }
}
