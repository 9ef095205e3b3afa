//! The screens, a file or a folder each.

mod collection;
mod daily;
mod editor;
mod help;
mod learn;
mod menu;
mod message;
mod new_game;
mod opening;
mod palette;
mod play;
mod review;
mod saves;
mod settings;
mod share;
mod statistics;
mod walk;
mod warnings;

use super::context::Context;
use super::route::{Route, Study};
use super::screen::Screen;

/// The screen that a route leads to.
pub(super) fn open(route: Route, context: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Menu => Box::new(menu::Menu::new(context)),
        Route::NewGame(request) => Box::new(new_game::NewGame::new(request, context)),
        Route::Open(source) => Box::new(opening::Opening::new(source, context)),
        Route::Collection(puzzles) => collection::open(puzzles, context),
        Route::Daily => daily::open(context),
        Route::Saves => saves::open(context),
        Route::Statistics => statistics::open(context),
        Route::Learn(page) => learn::open(page.map_or(Study::Contents, Study::Page), None, context),
        Route::Study(study, kind) => learn::open(study, kind, context),
        Route::Review(game, id) => review::open(*game, id, context),
        Route::Walk(entry) => Box::new(walk::WalkThrough::new(*entry, context)),
        Route::Editor(entry) => editor::open(entry.map(|entry| *entry), context),
        Route::Share(entry) => share::open(*entry, None, context),
        Route::ShareBoard(entry, board) => share::open(*entry, Some(*board), context),
        Route::Settings => settings::open(context),
        Route::Help(own_keys) => Box::new(help::Help::new(own_keys)),
        Route::Palette => Box::new(palette::Palette::default()),
        Route::Message(message) => Box::new(message::Reading::new(message)),
    }
}
