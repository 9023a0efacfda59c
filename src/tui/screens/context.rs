//! What every screen draws from, and the parts that they all draw alike.

use crate::format::Format;
use crate::maze::{Inventory, Maze, Notation, Position, State};
use crate::scene::{Bits, Board, Event, Mark, Part, Sign, Try};
use crate::tui::geometry::{Bands, ScreenLayout, Viewport, take_right};
use crate::tui::session::{Analysis, Session, Timeline};
use crate::tui::widgets::{Canvas, Chip, Story};
use crate::words::{self, Phrase, phrase};

pub(super) struct DrawContext<'a> {
    pub session: &'a Session,
    pub maze: &'a Maze,
    /// It decides whether the answer counts moves or cells.
    pub format: Format,
    pub notation: Notation,
    pub bands: Bands,
    pub layout: ScreenLayout,
    pub viewport: Viewport,
}

/// What a screen leaves for the status line.
#[derive(Default)]
pub(super) struct Footer {
    /// The first that fits is shown.
    pub wordings: Vec<Phrase>,
    /// The part of the legend that had no room under the maze. It is shown if no wording is.
    pub legend: Vec<Chip>,
}

impl Footer {
    pub fn saying(wordings: impl Into<Vec<Phrase>>) -> Self {
        Self {
            wordings: wordings.into(),
            legend: Vec::new(),
        }
    }
}

impl DrawContext<'_> {
    /// States are written as bare cells, and the story takes the room of the bits.
    pub fn without_masks(mut self) -> Self {
        self.notation.has_letters = false;
        let bits = std::mem::take(&mut self.layout.bits);
        if bits.x == self.layout.story.x {
            self.layout.story = self.layout.story.union(bits);
        }
        self.layout.tiles = None;
        self
    }

    pub fn board(&self) -> Board {
        Board::new(self.maze, self.viewport.cells, self.viewport.zoom.stride())
    }

    /// The maze with its rulers and its legend. `names` has what the screen calls its own signs.
    pub fn draw_maze(
        &self,
        canvas: &mut Canvas,
        board: &Board,
        focus: Option<Position>,
        names: &[(Sign, Phrase)],
    ) -> Footer {
        canvas.maze(board, &self.viewport, focus);
        let mut legend = canvas.legend(board, self.viewport.zoom, names);
        let mut area = self.layout.legend;
        // It must not run on into a panel at its right.
        take_right(&mut area, 2);
        let shown = canvas.flow(&mut area, legend.iter().cloned(), 2);
        legend.drain(..shown);
        Footer {
            wordings: Vec::new(),
            legend,
        }
    }

    /// `idle` stands under the tiles when the moves tried need no arithmetic.
    pub fn draw_bits(&self, canvas: &mut Canvas, held: Inventory, tries: &[Try], idle: &[Phrase]) {
        canvas.bits(
            self.layout.bits,
            self.layout.tiles,
            &Bits::new(self.notation, held, tries),
            idle,
        );
    }

    /// The bits after a move from some state, with that move's arithmetic.
    pub fn draw_bits_after(
        &self,
        canvas: &mut Canvas,
        held: Inventory,
        last_move: Option<(State, Try)>,
    ) {
        let mut bits = Bits::new(self.notation, held, &[]);
        if let Some((before, attempt)) = last_move {
            bits.sums = Bits::new(self.notation, before.held, &[attempt]).sums;
            // A count's tile shows the result already, so its sum would not add up.
            bits.sums.retain(|sum| sum.part.is_mask());
        }
        // Nor would the switch's, so that is written out on one line.
        let mut pressed = Vec::new();
        if self.layout.tiles.is_some()
            && let Some(sum) = bits.sums.pop_if(|sum| sum.part == Part::Switch)
        {
            pressed.push(phrase!("sum-pressed", sum = words::scene::sum(sum, 1)));
        }
        canvas.bits(self.layout.bits, self.layout.tiles, &bits, &pressed);
    }

    /// While the answer is hidden it has no end and no events, which would give that away.
    pub fn draw_timeline(
        &self,
        canvas: &mut Canvas,
        timeline: &Timeline,
        total: usize,
        event_after: impl Fn(usize) -> Option<Event>,
    ) {
        let progress = timeline.progress(total);
        if self.session.hides_answer() {
            canvas.timeline_without_end(self.bands.timeline, &progress);
        } else {
            canvas.timeline(self.bands.timeline, &progress, event_after);
        }
    }

    pub fn draw_story(&self, canvas: &mut Canvas, story: Story) -> bool {
        let mut area = self.layout.story;
        canvas.story(&mut area, story)
    }

    /// Marks the cells that show why there is no route.
    pub fn mark_trouble(&self, board: &mut Board) {
        if let Some(why) = self.session.revealed().and_then(Analysis::diagnosis) {
            board.mark(why.marks.iter().copied(), Mark::Trouble);
        }
    }

    /// Why there is no shortest route to show, if there is none.
    pub fn trouble(&self) -> Option<Phrase> {
        if self.session.hides_answer() {
            return Some(phrase!("answer-hidden"));
        }
        let analysis = &self.session.analysis;
        if let Some(why) = analysis.diagnosis() {
            return Some(phrase!("no-route-because", cause = words::cause(&why.cause)).strong());
        }
        if analysis.route().is_some() {
            return None;
        }
        if let Some(estimate) = analysis.estimate() {
            let low = estimate.at_least;
            let mib = self.session.options.memory_mib;
            if let Some(route) = &estimate.route {
                let high = words::moves(route.moves());
                if analysis.answer.is_running() {
                    return Some(phrase!("solving-route", low = low, high = high));
                }
                return Some(phrase!(
                    "estimate-between",
                    low = low,
                    high = high,
                    mib = mib
                ));
            }
            if low > 0 && analysis.answer.is_running() {
                return Some(phrase!("solving-bound", low = words::moves(low)));
            }
            if low > 0 {
                return Some(phrase!(
                    "estimate-at-least",
                    low = words::moves(low),
                    mib = mib
                ));
            }
        }
        match analysis.answer.outcome() {
            None => Some(phrase!(
                "solving-states",
                states = analysis.answer.progress()
            )),
            Some(Err(error)) => {
                Some(phrase!("no-answer-because", cause = error.to_string()).strong())
            }
            Some(Ok(_)) => None,
        }
    }

    /// The maze with nothing on it but why there is no route, or none yet.
    pub fn draw_waiting(&self, canvas: &mut Canvas, why: Phrase) -> Footer {
        let mut board = self.board();
        self.mark_trouble(&mut board);
        let mut footer = self.draw_maze(
            canvas,
            &board,
            None,
            &[(Sign::Trouble, phrase!("sign-cause"))],
        );
        let held = self
            .maze
            .initial_state()
            .map(|start| start.held)
            .unwrap_or_default();
        self.draw_bits(canvas, held, &[], &[]);
        let mut area = self.layout.story;
        if !canvas.prose(&mut area, &why) {
            footer.wordings = vec![why];
        }
        footer
    }
}
