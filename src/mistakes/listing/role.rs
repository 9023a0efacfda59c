//! What a line of a listing does, so that a step of the search can be shown on it.

/// In the order that one pop runs through them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Role {
    /// Pushes the start.
    Start,
    Loop,
    Pop,
    Goal,
    Neighbour,
    /// Reads the cell, and copies what is held.
    Look,
    /// Is the move a jump?
    IsJump,
    /// Is a jump left?
    JumpTest,
    SpendJump,
    Wall,
    /// Is a break left?
    BreakTest,
    SpendBreak,
    IsLetter,
    Bit,
    IsDoor,
    DoorTest,
    Pickup,
    IsItem,
    ItemBit,
    ItemPickup,
    VisitedTest,
    Mark,
    Push,
    NoRoute,
}
