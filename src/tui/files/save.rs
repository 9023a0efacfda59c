//! Saving, and asking before anything is overwritten or given up.

use crokey::key;

use super::{Flow, Next};
use crate::editor::{Loss, Obstacle, SaveRequest};
use crate::format::{Format, printable_path};
use crate::tui::dialogs::{After, Choice, Dialog, FileAction, Purpose};
use crate::words::{say, word};

impl Flow<'_> {
    pub(super) fn leave(&mut self, after: After) -> Next {
        let document = &self.session.document;
        if !document.is_modified() {
            return self.proceed(after);
        }
        let save = FileAction::Save(Some(after));
        let discard = FileAction::Proceed(after);
        let question = Choice::new(
            word!("ask-unsaved"),
            say!("ask-unsaved-text", name = document.name()),
        )
        .option(&[key!(s), key!(y)], word!("answer-save"), save)
        .option(&[key!(d), key!(n)], word!("answer-discard"), discard);
        Next::Ask(question.or_cancel())
    }

    pub(super) fn save(&mut self, after: Option<After>) -> Next {
        let document = &self.session.document;
        let Some(path) = document.path() else {
            return self.ask(Purpose::SaveAs(after));
        };
        let request = SaveRequest {
            path: path.into(),
            format: document.format(),
            may_replace: false,
        };
        self.save_to(request, after)
    }

    pub(super) fn save_to(&mut self, request: SaveRequest, after: Option<After>) -> Next {
        if let Err(obstacle) = self.session.document.save(&request) {
            let loss = self.session.document.loss();
            return Next::Ask(question(obstacle, loss, request, after));
        }
        self.files.recovery.clear();
        let name = self.session.document.name();
        self.session.message = Some(say!("told-saved", name = name, format = request.format));
        match after {
            Some(after) => self.proceed(after),
            None => Next::Done,
        }
    }
}

fn what_is_lost(loss: Loss, name: &str) -> String {
    match loss {
        Loss::OtherMazes(count) => say!("ask-drop-mazes-text", name = name, count = count),
        Loss::OtherText => say!("ask-drop-text-text", name = name),
        Loss::Symbols => say!("ask-drop-symbols-text", name = name),
    }
}

/// `loss` is what saving over the document's own file would drop.
fn question(
    obstacle: Obstacle,
    loss: Option<Loss>,
    request: SaveRequest,
    after: Option<After>,
) -> Dialog {
    let name = printable_path(&request.path);
    let retry = |request| FileAction::SaveTo(request, after);
    let replace = |title, text| {
        let agreed = SaveRequest {
            may_replace: true,
            ..request.clone()
        };
        Choice::new(title, text).replace_option(retry(agreed))
    };
    let question = match obstacle {
        Obstacle::Misfit(misfit) => {
            let as_native = SaveRequest {
                format: Format::Native,
                ..request.clone()
            };
            Choice::new(
                word!("ask-native"),
                say!("ask-native-text", reason = misfit.to_string()),
            )
            .option(&[key!(y)], word!("answer-save-as-native"), retry(as_native))
        }
        Obstacle::AnotherFile => replace(
            word!("ask-replace"),
            say!("ask-replace-existing", name = name),
        ),
        Obstacle::ChangedOnDisk => {
            let mut lines = vec![say!("ask-replace-changed", name = &name)];
            lines.extend(loss.map(|loss| what_is_lost(loss, &name)));
            replace(word!("ask-replace"), lines.join("\n"))
        }
        Obstacle::Drops(loss) => {
            let title = match loss {
                Loss::OtherMazes(_) => word!("ask-drop-mazes"),
                Loss::OtherText => word!("ask-drop-text"),
                Loss::Symbols => word!("ask-drop-symbols"),
            };
            replace(title, what_is_lost(loss, &name))
        }
        Obstacle::Failed(error) => Choice::new(
            word!("notice-not-saved"),
            say!(
                "notice-not-saved-text",
                name = name,
                reason = error.to_string()
            ),
        ),
    };
    let elsewhere = FileAction::AskWhereToSave(after);
    question
        .option(&[key!(a)], word!("answer-save-elsewhere"), elsewhere)
        .or_cancel()
}
