//! The lock graph: the rooms, and the doors between them in the order that they can be opened.

use super::Design;
use super::rooms::{NodeId, Rooms};
use crate::maze::{KeySet, Letter, Position};

/// Past this many lines nobody reads on.
const MOST_LOCKS: usize = 200;

/// Floor that no door divides.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Room {
    /// From 1, in the order that the rooms are listed.
    pub number: usize,
    /// Its first cell in reading order.
    pub first: Position,
    pub keys: KeySet,
    pub items: usize,
    pub has_exit: bool,
    pub access: Access,
}

/// How a walker on foot first gets into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Start,
    Through(Letter),
    CutOff,
}

/// One line of the graph. Rooms are given by their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Lock {
    Start {
        room: usize,
    },
    /// The doors stand in a row, and lead to a new room.
    Opens {
        from: usize,
        doors: Vec<Letter>,
        to: usize,
    },
    /// Its far side can be reached by then.
    Joins {
        from: usize,
        door: Letter,
        to: usize,
    },
    /// Its key is never had. It may have no room behind it.
    Shut {
        from: usize,
        door: Letter,
        to: Option<usize>,
    },
    CutOff {
        room: usize,
    },
}

#[derive(Clone, Default)]
pub(crate) struct Locks {
    pub lines: Vec<Lock>,
    rooms: Vec<Room>,
    /// For each node that is a room and has a number.
    numbers: Vec<Option<usize>>,
}

impl Locks {
    pub(super) fn of(rooms: &Rooms) -> Self {
        let mut locks = Self {
            numbers: vec![None; rooms.nodes.len()],
            ..Self::default()
        };
        let opening = rooms.open();
        let mut came_from = vec![0; rooms.nodes.len()];
        // For each node reached, the room that it is, or else the last room on the way to it.
        let mut last_room = vec![0; rooms.nodes.len()];
        for &(id, from) in &opening.order {
            came_from[id] = from;
            let node = &rooms.nodes[id];
            if let Some(door) = node.door {
                last_room[id] = last_room[from];
                let is_far_side = |&&side: &&NodeId| side != from && last_room[side] > 0;
                // Its far side is the room that it is entered from, or there is none.
                let is_in_one_room = node.neighbours.len() == 1 && rooms.nodes[from].door.is_none();
                let far_side = node
                    .neighbours
                    .iter()
                    .find(is_far_side)
                    .map(|&side| last_room[side]);
                if let Some(to) = far_side.or(is_in_one_room.then_some(last_room[from])) {
                    locks.add(Lock::Joins {
                        from: last_room[from],
                        door,
                        to,
                    });
                }
            } else if let Some(door) = rooms.nodes[from].door {
                let to = locks.number(rooms, id, Access::Through(door));
                last_room[id] = to;
                if locks.lines.len() < MOST_LOCKS {
                    let back = std::iter::successors(Some(from), |&door| Some(came_from[door]));
                    let mut doors: Vec<Letter> =
                        back.map_while(|door| rooms.nodes[door].door).collect();
                    doors.reverse();
                    locks.add(Lock::Opens {
                        from: last_room[from],
                        doors,
                        to,
                    });
                }
            } else {
                let room = locks.number(rooms, id, Access::Start);
                last_room[id] = room;
                locks.add(Lock::Start { room });
            }
        }
        if rooms.start.is_some() {
            locks.add_unreached(rooms, &opening.is_reached, &last_room);
        }
        locks
    }

    fn add_unreached(&mut self, rooms: &Rooms, is_reached: &[bool], last_room: &[usize]) {
        let unreached = || {
            rooms
                .nodes
                .iter()
                .enumerate()
                .filter(|&(id, _)| !is_reached[id])
        };
        for (_, node) in unreached() {
            let near = node.neighbours.iter().find(|&&side| is_reached[side]);
            if let Some((door, &near)) = node.door.zip(near) {
                let is_far_room =
                    |&&side: &&NodeId| side != near && rooms.nodes[side].door.is_none();
                let to = node
                    .neighbours
                    .iter()
                    .find(is_far_room)
                    .map(|&far| self.number(rooms, far, Access::CutOff));
                self.add(Lock::Shut {
                    from: last_room[near],
                    door,
                    to,
                });
            }
        }
        for (id, _) in unreached().filter(|(_, node)| node.has_things()) {
            if self.numbers[id].is_none() {
                let room = self.number(rooms, id, Access::CutOff);
                self.add(Lock::CutOff { room });
            }
        }
    }

    fn add(&mut self, lock: Lock) {
        if self.lines.len() < MOST_LOCKS && !self.lines.contains(&lock) {
            self.lines.push(lock);
        }
    }

    fn number(&mut self, rooms: &Rooms, id: NodeId, access: Access) -> usize {
        *self.numbers[id].get_or_insert_with(|| {
            let node = &rooms.nodes[id];
            let number = self.rooms.len() + 1;
            self.rooms.push(Room {
                number,
                first: node.first,
                keys: node.keys,
                items: node.items.bits().count_ones() as usize,
                has_exit: node.has_exit,
                access,
            });
            number
        })
    }

    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    pub fn room(&self, number: usize) -> Room {
        self.rooms[number - 1]
    }
}

impl Design {
    /// `None` on a wall or a door, and on floor that is cut off, holds nothing and has no line.
    pub fn room_at(&self, at: Position) -> Option<Room> {
        let number = (*self.locks.numbers.get(self.rooms.node_at(at)?)?)?;
        Some(self.locks.room(number))
    }
}
