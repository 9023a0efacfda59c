//! `keymaze render`.

use std::path::Path;

use anyhow::ensure;

use super::args::RenderArgs;
use super::input::Input;
use super::status::{FileFailure, Status, print};
use crate::agreement;
use crate::editor::is_same_file;
use crate::format::Parsed;
use crate::mistakes::Playback;
use crate::render::{
    Overlay, TooLarge, WrongSearch, lattice_picture, picture, save, sealed, step_picture,
};
use crate::scene::{Layers, Moment};
use crate::search::Control;
use crate::words::say;

/// A search of up to this many steps is recorded whole, so that its picture can give the total.
const SMALL_SEARCH: usize = 10_000;

pub(super) fn run(args: &RenderArgs) -> anyhow::Result<Status> {
    let input = Input::read(&args.file, args.reading.options(), agreement::to_answer)?;
    let svg = if args.step.is_some() || args.layers || args.what_if.is_some() {
        of_search(args, &input)?
    } else {
        of_maze(args, &input)?
    };
    let Some(out) = args.out.as_deref().filter(|&out| out != Path::new("-")) else {
        return print(sealed(&svg));
    };
    // A maze can be read out of a comment in a picture.
    let is_own_input = is_same_file(out, &args.file);
    ensure!(!is_own_input, say!("picture-is-input", name = &input.name));
    match save(out, &svg, args.force.overwrite()) {
        Err(error) if error.is::<TooLarge>() => {
            Err(FileFailure::new(format!("{}: {error}", input.name), Status::PastLimit).into())
        }
        saved => saved.map(|()| Status::Answered),
    }
}

fn of_maze(args: &RenderArgs, input: &Input) -> anyhow::Result<String> {
    let Parsed { maze, format, .. } = &input.parsed;
    let memory_mib = args.budget.max_memory;
    if args.no_route {
        return Ok(picture(maze, *format, Overlay::Nothing));
    }
    Ok(match &input.route_to_show(memory_mib)? {
        Some(route) => picture(maze, *format, Overlay::Route(route)),
        None => {
            let why = input.diagnose(memory_mib)?;
            picture(maze, *format, Overlay::NoRoute(&why))
        }
    })
}

fn of_search(args: &RenderArgs, input: &Input) -> anyhow::Result<String> {
    let format = input.parsed.format;
    let control = Control::new(args.budget.max_memory);
    let (right, what_if);
    let (maze, trace, wrong) = if let Some(mistake) = args.what_if {
        what_if = input.record_what_if(mistake, &control)?;
        let wrong = WrongSearch {
            mistake,
            what_if: &what_if,
            format,
        };
        (&*what_if.maze, &what_if.trace, Some(wrong))
    } else {
        // One step more shows that the search goes on.
        let steps = args.step.map_or(usize::MAX, |step| step.saturating_add(1));
        right = Playback::from(input.record(steps.max(SMALL_SEARCH), &control)?);
        (&input.parsed.maze, &right, None)
    };
    let step_that_matters = wrong
        .filter(|_| !args.layers)
        .and_then(|wrong| wrong.what_if.first_wrong_step)
        .map(|(step, _)| step);
    let step = args.step.or(step_that_matters).unwrap_or(trace.steps());
    if trace.is_cut_short && step >= trace.steps() {
        return Err(FileFailure::solving(&input.name, control.memory_limit()).into());
    }
    ensure!(
        step <= trace.steps(),
        say!(
            "picture-no-such-step",
            file = &input.name,
            last = trace.steps()
        )
    );
    let moment = Moment { maze, trace, step };
    if args.layers {
        let route = trace.route(maze);
        Ok(lattice_picture(&Layers::new(moment, route.as_ref()), wrong))
    } else {
        Ok(step_picture(moment, moment.focus().layer, format, wrong))
    }
}
