//! The levels borrow the Play screen, and give the playground back as it was.

use super::App;
use super::workspace::Workspace;
use crate::editor::Document;
use crate::format::Format;
use crate::levels::{self, Pack};
use crate::progress::Change;
use crate::search::Route;
use crate::tui::action::{Direction, LevelAction, ModeKind};
use crate::tui::dialogs::{Choice, level_list, level_summary};
use crate::tui::screens::Screen;
use crate::tui::session::{AnswerView, Camera, Setting};
use crate::words::{say, word};

/// Where the player came from. Only one who came from the playground can go to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StartedFrom {
    CommandLine,
    Playground,
}

pub(super) struct Levels {
    pub pack: Pack,
    pub current: usize,
    started_from: StartedFrom,
    set_aside: Workspace,
    answer_view: AnswerView,
}

impl App {
    /// Opens the first level that has not been won. The pack has at least one.
    pub(super) fn start_levels(&mut self, pack: Pack, started_from: StartedFrom) {
        self.leave_lesson();
        self.end_visit();
        self.practice = None;
        let notice = self.progress.load();
        let mut scores = pack.levels.iter().map(|it| self.progress.score(it.key));
        let current = scores.position(|score| score.is_none()).unwrap_or(0);
        if !pack.left_out.is_empty() {
            let causes = pack.left_out.join("\n");
            self.dialog = Some(Choice::notice(word!("levels-left-out"), causes));
        }
        self.levels = Some(Levels {
            set_aside: self.set_aside_for(self.workspace_for_level(&pack, current)),
            pack,
            current,
            started_from,
            answer_view: self.session.answer_view,
        });
        self.session.answer_view = AnswerView::Hidden;
        self.begin_walk();
        self.session.message = notice;
    }

    pub(super) fn leave_levels(&mut self) {
        if let Some(levels) = self.levels.take() {
            self.exchange(levels.set_aside);
            self.session.answer_view = levels.answer_view;
        }
    }

    pub(super) fn run_level_action(&mut self, action: LevelAction) {
        let Some(levels) = &self.levels else {
            if action == LevelAction::List {
                self.start_levels(levels::built_in(), StartedFrom::Playground);
            }
            return;
        };
        let (pack, current) = (&levels.pack, levels.current);
        match action {
            LevelAction::Leave if levels.started_from == StartedFrom::Playground => {
                self.leave_levels()
            }
            LevelAction::List | LevelAction::Leave => {
                self.dialog = Some(level_list(pack, current, &self.progress));
            }
            LevelAction::Choose(index) => self.open_level(index),
            LevelAction::GoOn if self.winning_moves().is_none() => {
                self.session.message = Some(say!("level-not-won-yet"));
            }
            LevelAction::GoOn | LevelAction::Turn(Direction::Forward) => {
                if current + 1 < pack.levels.len() {
                    self.open_level(current + 1);
                } else {
                    self.dialog = Some(level_summary(pack, &self.progress));
                }
            }
            LevelAction::Turn(Direction::Back) => self.open_level(current.saturating_sub(1)),
        }
    }

    fn open_level(&mut self, index: usize) {
        let Some(mut levels) = self.levels.take() else {
            return;
        };
        levels.current = index;
        self.exchange(self.workspace_for_level(&levels.pack, index));
        self.levels = Some(levels);
        self.begin_walk();
    }

    /// The document has no file and is never edited, so nothing is saved or kept for recovery.
    fn workspace_for_level(&self, pack: &Pack, index: usize) -> Workspace {
        let level = &pack.levels[index];
        let document = Document::new(&level.title(), level.maze.clone(), Format::Native);
        let camera = Camera {
            setting: Setting::Level,
            ..Camera::default()
        };
        self.workspace_of(document, camera)
    }

    fn begin_walk(&mut self) {
        self.screens.enter(ModeKind::Play, &mut self.session);
        self.screens.current.follow(&mut self.session);
    }

    fn winning_moves(&self) -> Option<usize> {
        let Screen::Play(playing) = &self.screens.current else {
            return None;
        };
        playing
            .has_won(self.session.maze())
            .then(|| playing.moves())
    }

    pub(super) fn keep_score(&mut self) {
        if let Some(levels) = &self.levels
            && let Some(moves) = self.winning_moves()
        {
            let key = levels.pack.levels[levels.current].key;
            if self.progress.score(key).is_none_or(|record| moves < record) {
                self.remember(Change::LevelWon { key, moves });
            }
        }
    }

    /// A large level's best length comes in while it is played.
    pub(super) fn poll_level(&mut self) {
        if let Some(levels) = &mut self.levels {
            let best = &mut levels.pack.levels[levels.current].best;
            *best = best.or(self.session.analysis.route().map(Route::moves));
        }
    }
}
