//! The stack of screens.

use std::mem::{Discriminant, discriminant};

use super::context::Context;
use super::route::Route;
use super::screen::{Screen, Start};
use super::screens;

struct Level {
    screen: Box<dyn Screen>,
    /// The kind of route that opened it, if one did.
    route: Option<Discriminant<Route>>,
}

/// Never empty: the menu takes the place of the last screen to close.
pub(super) struct Stack {
    top: Level,
    beneath: Vec<Level>,
}

impl Level {
    fn open(route: Route, context: &mut Context) -> Level {
        Level { route: Some(discriminant(&route)), screen: screens::open(route, context) }
    }
}

impl Stack {
    pub(super) fn new(route: Route, context: &mut Context) -> Stack {
        Stack { top: Level::open(route, context), beneath: Vec::new() }
    }

    pub(super) fn top(&self) -> &dyn Screen {
        self.top.screen.as_ref()
    }

    pub(super) fn top_mut(&mut self) -> &mut dyn Screen {
        self.top.screen.as_mut()
    }

    /// Opens the route. If such a screen is open already, the new one takes its place, so that
    /// wandering between screens does not pile them up.
    pub(super) fn go(&mut self, route: Route, context: &mut Context) {
        self.top.screen.save(context);
        let kind = Some(discriminant(&route)).filter(|_| !matches!(route, Route::Message(_)));
        let covered = std::mem::replace(&mut self.top, Level::open(route, context));
        self.beneath.push(covered);
        self.beneath.retain(|level| kind.is_none() || level.route != kind);
    }

    pub(super) fn replace(&mut self, route: Route, context: &mut Context) {
        self.top.screen.save(context);
        self.top = Level::open(route, context);
    }

    pub(super) fn close(&mut self, context: &mut Context) {
        self.top.screen.save(context);
        match self.beneath.pop() {
            Some(level) => {
                self.top = level;
                self.top.screen.uncover(context);
            }
            None if self.top.route == Some(discriminant(&Route::Menu)) => {}
            None => self.top = Level::open(Route::Menu, context),
        }
    }

    /// Starts a game in place of every screen, except a list that it was chosen from.
    pub(super) fn begin(&mut self, start: Start, context: &mut Context) {
        let list = self.beneath.pop().filter(|level| level.screen.lists_games());
        self.top = Level { screen: start(context, list.is_some()), route: None };
        self.beneath = list.into_iter().collect();
    }
}
