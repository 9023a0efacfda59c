//! The layers of `visited`, and the moves that lead from one to another.
//!
//! A layer's depth is how many bits it has set, and how many breaks and jumps lie behind it. So a
//! switch leads one deeper, or one back. With keys `a` and `b`:
//!
//! ```text
//! depth 0      depth 1      depth 2
//!        /-a-> 01 -b-\
//!     00              -> 11
//!        \-b-> 10 -a-/
//! ```

use std::ops::Range;

use super::{Board, Edge, Leads, Moment, Stroke, Via, Weight};
use crate::maze::{Cell, Effect, Inventory, Move, Position, State};
use crate::mistakes::engine::Visited;
use crate::search::{LayerId, PopOrder, Route};

/// How many states or cells are looked at for one edge, so that a frame's time is bounded.
const MOST_EXAMINED: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layer {
    pub id: LayerId,
    pub held: Inventory,
    /// How many of its states have been pushed.
    pub visited: usize,
}

/// Some layers in columns, with the edges from each column to the next.
pub(crate) struct Lattice {
    pub columns: Vec<Vec<Layer>>,
    pub edges: Vec<Edge>,
}

/// All the layers at one step.
pub(crate) struct Layers<'a> {
    pub moment: Moment<'a>,
    route: Option<&'a Route>,
    pushed: usize,
    pub reached: usize,
    /// What the shortest route carries, layer by layer.
    pub winning: Vec<Inventory>,
}

impl<'a> Layers<'a> {
    pub fn new(moment: Moment<'a>, route: Option<&'a Route>) -> Self {
        // A search with wrong masks has other layers than those that the route passes through.
        let route = route.filter(|_| moment.trace.variant.keeps_true_masks());
        let mut winning = Vec::new();
        if let Some(route) = route {
            winning.push(route.state(0).held);
            winning.extend(route.milestones().iter().map(|it| it.state.held));
            winning.dedup();
        }
        let pushed = moment.pushed();
        Self {
            moment,
            route,
            pushed,
            reached: moment.trace.layers_reached(pushed),
            winning,
        }
    }

    /// How many there are when the search ends.
    pub fn total(&self) -> usize {
        self.moment.trace.layer_count()
    }

    pub fn layer(&self, id: LayerId) -> Layer {
        let trace = self.moment.trace;
        Layer {
            id,
            held: trace.held(id),
            visited: trace.fill(id, self.pushed),
        }
    }

    pub fn depth(&self, id: LayerId) -> usize {
        let trace = self.moment.trace;
        let first = trace.held(LayerId(0));
        let held = trace.held(id);
        held.pickups()
            + (held.coins.count_ones() + held.gates.count_ones()) as usize
            + usize::from(held.is_switched)
            + usize::from(first.breaks - held.breaks)
            + usize::from(first.jumps - held.jumps)
    }

    /// How many of the first `count` layers lie at each depth.
    pub fn count_by_depth(&self, count: usize) -> Vec<usize> {
        let mut counts = Vec::new();
        for id in (0..count).map(LayerId) {
            let depth = self.depth(id);
            if counts.len() <= depth {
                counts.resize(depth + 1, 0);
            }
            counts[depth] += 1;
        }
        counts
    }

    /// A column for each depth, with every layer reached there.
    pub fn at_depths(&self, depths: Range<usize>) -> Lattice {
        let mut columns = vec![Vec::new(); depths.len()];
        for id in (0..self.reached).map(LayerId) {
            if depths.contains(&self.depth(id)) {
                columns[self.depth(id) - depths.start].push(self.layer(id));
            }
        }
        self.joined(columns)
    }

    /// The first `count` layers by their depths, with every edge between them.
    pub fn first(&self, count: usize) -> Lattice {
        let ids = || (0..count).map(LayerId);
        let mut columns = vec![Vec::new(); self.count_by_depth(count).len()];
        for id in ids() {
            columns[self.depth(id)].push(self.layer(id));
        }
        let edges = ids()
            .flat_map(|from| ids().filter_map(move |to| self.link(from, to)))
            // The two ends of a switch share one edge.
            .filter(|edge| edge.via != Via::SWITCH || self.depth(edge.from) < self.depth(edge.to))
            .collect();
        Lattice {
            edges,
            ..self.joined(columns)
        }
    }

    /// Three columns: the layers that have led to `centre`, itself, and those that it has led to.
    pub fn around(&self, centre: LayerId) -> Lattice {
        let mut columns = vec![Vec::new(), vec![self.layer(centre)], Vec::new()];
        for id in (0..self.reached).map(LayerId) {
            let (into, out) = (self.edge(id, centre), self.edge(centre, id));
            // Of two layers that a switch joins both ways, the first reached stands on the left.
            let is_later_twin = id.0 > centre.0 && out.is_some_and(|it| it.via == Via::SWITCH);
            if into.is_some() && !is_later_twin {
                columns[0].push(self.layer(id));
            } else if out.is_some() {
                columns[2].push(self.layer(id));
            }
        }
        self.joined(columns)
    }

    fn joined(&self, mut columns: Vec<Vec<Layer>>) -> Lattice {
        for column in &mut columns {
            column.sort_by_key(|layer| {
                let held = layer.held;
                let masks = (
                    held.is_switched,
                    held.gates,
                    held.coins,
                    held.items.bits(),
                    held.keys.bits(),
                );
                (masks, held.breaks, held.jumps)
            });
        }
        let mut edges = Vec::new();
        for pair in columns.windows(2) {
            for from in &pair[0] {
                edges.extend(pair[1].iter().filter_map(|to| self.link(from.id, to.id)));
            }
        }
        Lattice { columns, edges }
    }

    /// `edge`, together with the way back that a switch may give.
    fn link(&self, from: LayerId, to: LayerId) -> Option<Edge> {
        let trace = self.moment.trace;
        let forward = self.edge(from, to);
        if Via::between(trace.held(to), trace.held(from)) != Some(Via::SWITCH) {
            return forward;
        }
        let Some(back) = self.edge(to, from) else {
            return forward;
        };
        Some(Edge {
            from,
            to,
            via: back.via,
            leads: forward.map_or(Leads::Back, |_| Leads::BothWays),
            is_winning: back.is_winning || forward.is_some_and(|it| it.is_winning),
        })
    }

    /// The edge between two layers, if the search has made that move by now.
    fn edge(&self, from: LayerId, to: LayerId) -> Option<Edge> {
        let trace = self.moment.trace;
        let ends = [trace.held(from), trace.held(to)];
        let is_winning = self.winning.windows(2).any(|pair| pair == ends);
        let edge = |via| Edge {
            from,
            to,
            via,
            leads: Leads::Forward,
            is_winning,
        };
        if !trace.variant.keeps_true_masks() {
            return self.via_taken(from, to).map(edge);
        }
        let via = Via::between(ends[0], ends[1])?;
        // Other searches may turn a state away before its layer has it, or end a pop early.
        let tries_all = trace.variant.visited == Visited::ByState
            && trace.variant.pop_order() == PopOrder::Queue
            && trace.finish.unpushed.is_none();
        let maze = self.moment.maze;
        let is_beside_nth =
            |cell, number| self.has_popped_beside(from, maze.find(cell).skip(number).take(1));
        let is_crossed = tries_all
            && !via.is_jump
            && match via.effect {
                Effect::TookKey(letter) => {
                    self.has_popped_beside(from, maze.find(Cell::Key(letter)))
                }
                Effect::TookItem(item) => is_beside_nth(Cell::Item, item),
                Effect::TookCoin(coin) => is_beside_nth(Cell::Coin, coin),
                Effect::PaidGate(gate) => is_beside_nth(Cell::Gate, gate),
                Effect::Switched => self.has_popped_beside(from, maze.find(Cell::Switch)),
                Effect::Nothing | Effect::Opened(_) | Effect::BrokeWall => false,
            };
        (is_crossed || self.crossing(from, to, MOST_EXAMINED).is_some()).then(|| edge(via))
    }

    /// Where masks are wrong they do not say what joins two layers, so the cell entered has to.
    fn via_taken(&self, from: LayerId, to: LayerId) -> Option<Via> {
        let maze = self.moment.maze;
        // Any two layers may be joined, so the work is shared out among them.
        let most = MOST_EXAMINED / self.reached;
        let (parent, child) = self.crossing(from, to, most).filter(|_| from != to)?;
        let effect = match maze.cell(child.at) {
            Cell::Key(letter) => Effect::TookKey(letter),
            Cell::Door(letter) => Effect::Opened(letter),
            Cell::Item => Effect::TookItem(maze.number(child.at)),
            Cell::Wall => Effect::BrokeWall,
            Cell::Coin => Effect::TookCoin(maze.number(child.at)),
            Cell::Gate => Effect::PaidGate(maze.number(child.at)),
            Cell::Switch => Effect::Switched,
            Cell::Floor
            | Cell::Start
            | Cell::Exit
            | Cell::StartOnExit
            | Cell::ShutBarrier
            | Cell::OpenBarrier => Effect::Nothing,
        };
        let is_jump = Move::between(parent.at, child.at)?.is_jump();
        Some(Via { effect, is_jump })
    }

    fn has_popped_beside(&self, layer: LayerId, cells: impl Iterator<Item = Position>) -> bool {
        let Moment { maze, trace, step } = self.moment;
        // The goal's neighbours are never tried.
        let tried = step - usize::from(self.moment.is_last() && trace.moves().is_some());
        let states = trace.layer_rows(layer);
        let mut beside = cells.take(MOST_EXAMINED).flat_map(|at| maze.around(at));
        beside.any(|at| {
            states
                .within(at.row, at.col..at.col + 1)
                .any(|(_, index)| index < tried)
        })
    }

    /// A state of `from` and one of `to` that it has pushed, among the first `most` of those.
    fn crossing(&self, from: LayerId, to: LayerId, most: usize) -> Option<(State, State)> {
        let Moment { maze, trace, .. } = self.moment;
        let states = trace.layer_rows(to);
        let others = states
            .within(0, 0..maze.area())
            .take(most)
            .map(|(_, index)| index);
        let mut pushed = [trace.first_of(to)]
            .into_iter()
            .chain(others)
            .filter(|&index| index < self.pushed);
        pushed.find_map(|index| {
            let parent = trace.path_back(index).nth(1)?;
            (parent.layer == from).then(|| (parent.state, trace.visit(index).state))
        })
    }

    /// One layer's map, with as much of the shortest route as has run in it.
    pub fn draw(&self, board: &mut Board, layer: LayerId) {
        self.moment.shade(board, layer);
        let held = self.moment.trace.held(layer);
        let Some(route) = self.route.filter(|_| self.winning.contains(&held)) else {
            return;
        };
        let reach = self.moment.trace.distance(self.moment.focus().index);
        // A switch can bring the route back to a layer that it has left.
        let changes = route
            .milestones()
            .iter()
            .map(|it| (it.moves, it.state.held));
        let ends = changes
            .clone()
            .map(|(moves, _)| moves)
            .chain([route.moves()]);
        let stretches = [(0, route.state(0).held)]
            .into_iter()
            .chain(changes)
            .zip(ends);
        let here = stretches
            .filter(|&((_, carried), _)| carried == held)
            .flat_map(|((first, _), last)| first..last.min(reach));
        for moves in here.take(MOST_EXAMINED) {
            board.join(
                route.position(moves),
                route.position(moves + 1),
                Stroke::new(Weight::Heavy, None),
            );
        }
    }
}
