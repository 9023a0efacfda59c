//! The screens, each with its own state, actions and drawing.

mod context;
pub(in crate::tui) mod edit;
pub(in crate::tui) mod frame;
pub(in crate::tui) mod lesson;
pub(in crate::tui) mod level;
mod own_search;
mod panning;
mod play;
pub(in crate::tui) mod practice;
mod route;
mod search;
mod shared_text;
mod travel;

use std::mem;
use std::time::Instant;

use context::DrawContext;
use edit::Editing;
pub(in crate::tui) use own_search::OwnSearch;
pub(crate) use own_search::{OwnProgram, OwnRecord};
use play::Playing;
use route::Routing;
use search::Searching;

use super::action::{Action, ModeKind};
use super::geometry::{Bands, Panels, ScreenLayout};
use super::session::{Remark, Session, Timeline};
use crate::editor::Refusal;
use crate::maze::{Missing, Notation};
use crate::mistakes::Mistake;
use crate::words::{self, say};

pub(in crate::tui) enum Screen {
    Edit(Box<Editing>),
    Search(Box<Searching>),
    /// It takes the place of `Search` when there is a program or a log to show.
    OwnSearch(Box<OwnSearch>),
    Route(Box<Routing>),
    Play(Box<Playing>),
}

impl Screen {
    pub fn kind(&self) -> ModeKind {
        match self {
            Self::Edit(_) => ModeKind::Edit,
            Self::Search(_) | Self::OwnSearch(_) => ModeKind::Search,
            Self::Route(_) => ModeKind::Route,
            Self::Play(_) => ModeKind::Play,
        }
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        match self {
            Self::Search(searching) => Some(&searching.timeline),
            Self::OwnSearch(search) => Some(&search.timeline),
            Self::Route(routing) => Some(&routing.timeline),
            Self::Edit(_) | Self::Play(_) => None,
        }
    }

    pub fn timeline_mut(&mut self) -> Option<&mut Timeline> {
        match self {
            Self::Search(searching) => Some(&mut searching.timeline),
            Self::OwnSearch(search) => Some(&mut search.timeline),
            Self::Route(routing) => Some(&mut routing.timeline),
            Self::Edit(_) | Self::Play(_) => None,
        }
    }

    /// The last step in Search or Route, once it is known.
    pub fn timeline_length(&self, session: &Session) -> Option<usize> {
        match self {
            Self::Search(searching) => Some(searching.trace()?.steps()),
            Self::OwnSearch(search) => search.steps(),
            Self::Route(_) => Some(session.analysis.any_route()?.moves()),
            Self::Edit(_) | Self::Play(_) => None,
        }
    }

    fn context<'a>(&'a self, session: &'a Session) -> DrawContext<'a> {
        let context = DrawContext {
            session,
            maze: self.maze(session),
            format: session.document.origin(),
            notation: Notation::of(session.maze()),
            bands: Bands::of(session.screen),
            layout: self.layout(session),
            viewport: self.viewport(session),
        };
        if matches!(self, Self::Search(searching) if searching.hides_masks(session)) {
            return context.without_masks();
        }
        context
    }

    /// An action meant for another screen does nothing.
    pub fn run(&mut self, action: Action, session: &mut Session) -> Result<Remark, Refusal> {
        let layout = self.layout(session);
        match (self, action) {
            (Self::Edit(editing), Action::Edit(action)) => {
                editing.run(action, &mut session.document)
            }
            (Self::Edit(editing), Action::Design(action)) => {
                Ok(edit::design::run(action, editing, session))
            }
            (screen, Action::Travel(travel)) => Ok(screen.travel(travel, session)),
            (Self::Search(searching), Action::Search(action)) => {
                let remark = searching.run(action, session, layout.code);
                let body = Bands::of(session.screen).body;
                let zoom = session.camera.zoom;
                let asked = ScreenLayout::new(body, searching.maze(), zoom, Panels::SearchAndCode);
                let lacks_room = action.is_about_code() && asked.code.is_none();
                Ok(remark.or_else(|| lacks_room.then(|| say!("code-no-room"))))
            }
            (Self::OwnSearch(search), Action::Search(action)) => Ok(search.act(action, session)),
            (Self::Route(routing), Action::ToggleLegs) => {
                routing.shows_legs = !routing.shows_legs;
                Ok(None)
            }
            (Self::Play(playing), Action::Play(action)) => Ok(playing.run(action, session)),
            _ => Ok(None),
        }
    }

    /// Whether it draws the route from the start.
    pub fn shows_route(&self) -> bool {
        match self {
            Self::Edit(editing) => editing.shows_route,
            Self::Route(_) => true,
            Self::Search(_) | Self::OwnSearch(_) | Self::Play(_) => false,
        }
    }

    /// Takes the results of its own searches that come by `deadline`.
    pub fn wait_until(&mut self, deadline: Instant, session: &Session) {
        match self {
            Self::Search(searching) => searching.wait_until(deadline),
            Self::OwnSearch(search) => search.wait_until(deadline, &session.document),
            Self::Play(playing) => playing.wait_until(deadline, session),
            Self::Edit(_) | Self::Route(_) => {}
        }
    }

    pub fn watches_a_file(&self) -> bool {
        matches!(self, Self::OwnSearch(search) if search.watches_a_file())
    }

    pub fn is_busy(&self) -> bool {
        match self {
            Self::Search(searching) => searching.is_busy(),
            Self::OwnSearch(search) => search.is_busy(),
            Self::Play(playing) => playing.is_busy(),
            Self::Edit(_) | Self::Route(_) => false,
        }
    }
}

pub(in crate::tui) struct Screens {
    pub current: Screen,
    /// The editor waits here while another screen is up, so that its cursor stays put.
    parked: Box<Editing>,
    /// So does a program's own search.
    parked_own: Option<Box<OwnSearch>>,
    /// The step that Search was left at, so that an edit can be tried on the same part of the search.
    search_step: usize,
}

impl Screens {
    pub fn new() -> Self {
        Self {
            current: Screen::Edit(Box::default()),
            parked: Box::default(),
            parked_own: None,
            search_step: 0,
        }
    }

    pub fn editing(&self) -> &Editing {
        if let Screen::Edit(editing) = &self.current {
            editing
        } else {
            &self.parked
        }
    }

    pub fn editing_mut(&mut self) -> &mut Editing {
        if let Screen::Edit(editing) = &mut self.current {
            editing
        } else {
            &mut self.parked
        }
    }

    /// A maze that lacks its start or its exit opens only in Edit.
    pub fn enter(&mut self, mode: ModeKind, session: &mut Session) {
        self.editing_mut().reset(&mut session.document);
        session.analysis.choose_note(None);
        self.remember_step();
        match (mode, session.maze().initial_state()) {
            (ModeKind::Edit, _) => self.show_editor(),
            (_, Err(missing)) => session.message = Some(how_to_mend(missing)),
            (ModeKind::Search, Ok(_)) => self.show_search(session),
            (ModeKind::Route, Ok(_)) => self.show(Screen::Route(Box::default())),
            (ModeKind::Play, Ok(start)) => self.show(Screen::Play(Box::new(Playing::start(start)))),
        }
    }

    pub fn play_from_cursor(&mut self, session: &mut Session) {
        let cursor = self.editing().cursor;
        self.enter(ModeKind::Play, session);
        if let Screen::Play(playing) = &mut self.current {
            playing.skip_to(cursor, session);
        }
    }

    fn show_search(&mut self, session: &Session) {
        self.show_editor();
        let own = self.parked_own.take();
        match own.filter(|search| search.can_show(&session.document)) {
            Some(mut search) => {
                search.refresh(&session.document);
                self.show(Screen::OwnSearch(search));
            }
            None => self.show_textbook(session),
        }
    }

    fn show_textbook(&mut self, session: &Session) {
        let searching = Searching::start(session, self.search_step);
        self.show(Screen::Search(Box::new(searching)));
    }

    /// Opens the textbook search, even if there is a program's own.
    pub fn open_textbook(&mut self, session: &mut Session) {
        self.remember_step();
        self.show_editor();
        let own = self.parked_own.take();
        self.enter(ModeKind::Search, session);
        self.parked_own = own.filter(|search| search.can_show(&session.document));
    }

    /// Whether the textbook search is on show in place of a program's own.
    pub fn is_away_from_own(&self) -> bool {
        self.parked_own.is_some() && matches!(self.current, Screen::Search(_))
    }

    /// Opens Search with a mistake in it, at the step that matters.
    pub fn open_what_if(&mut self, mistake: Mistake, session: &mut Session) {
        self.open_textbook(session);
        if let Screen::Search(searching) = &mut self.current {
            let remark = searching.show(Some(mistake));
            session.report(Ok(remark));
        }
    }

    /// From now on, Search shows this.
    pub fn open_own(&mut self, search: OwnSearch, session: &mut Session) {
        self.show_editor();
        let code = &mut session.camera.code;
        code.language = search.language().unwrap_or(code.language);
        self.parked_own = Some(Box::new(search));
        self.enter(ModeKind::Search, session);
    }

    /// The other screens show a maze that does not change, so an edit ends them. A program that
    /// is on show runs again.
    pub fn notice_edits(&mut self, session: &mut Session) {
        if session.is_analysis_stale() {
            let runs_again = self.current.watches_a_file();
            session.analyse_again();
            self.remember_step();
            self.show_editor();
            if runs_again {
                self.enter(ModeKind::Search, session);
            }
        }
    }

    /// Another maze's search starts from its first step.
    pub fn forget_step(&mut self) {
        self.search_step = 0;
    }

    fn remember_step(&mut self) {
        if let Screen::Search(searching) = &self.current {
            self.search_step = searching.timeline.step;
        }
    }

    fn show(&mut self, screen: Screen) {
        match mem::replace(&mut self.current, screen) {
            Screen::Edit(editing) => self.parked = editing,
            Screen::OwnSearch(mut search) => {
                search.timeline.pause();
                self.parked_own = Some(search);
            }
            Screen::Search(_) | Screen::Route(_) | Screen::Play(_) => {}
        }
    }

    fn show_editor(&mut self) {
        if self.current.kind() != ModeKind::Edit {
            let editing = mem::take(&mut self.parked);
            self.show(Screen::Edit(editing));
        }
    }
}

fn how_to_mend(missing: Missing) -> String {
    let lack = words::missing(missing);
    match missing {
        Missing::Exit => say!("mend-with-exit", lack = lack),
        Missing::Start | Missing::Both => say!("mend-with-start", lack = lack),
    }
}
