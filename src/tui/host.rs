//! What the environment says about the terminal.

use std::collections::BTreeMap;
use std::env;

#[derive(Clone, Debug)]
pub(super) struct Host {
    pub(super) variables: BTreeMap<String, String>,
}

/// A program that stands between the game and the real terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Multiplexer {
    Tmux,
    /// GNU screen, or a tmux on another machine that calls itself so.
    Screen,
}

impl Host {
    pub(super) fn detect() -> Host {
        let as_text = |(name, value): (std::ffi::OsString, std::ffi::OsString)| {
            Some((name.into_string().ok()?, value.into_string().ok()?))
        };
        Host { variables: env::vars_os().filter_map(as_text).collect() }
    }

    /// From words such as `TERM=xterm LANG=C`.
    #[cfg(test)]
    pub(super) fn with(variables: &str) -> Host {
        let pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
        Host { variables: pairs.map(|(name, value)| (name.into(), value.into())).collect() }
    }

    /// Empty if it is not set.
    pub(super) fn variable(&self, name: &str) -> &str {
        self.variables.get(name).map_or("", String::as_str)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        !self.variable(name).is_empty()
    }

    /// With one inside the other, both leave their variables, and only `TERM` can tell which is
    /// nearer. In doubt it is screen, which can do less.
    pub(super) fn multiplexer(&self) -> Option<Multiplexer> {
        let term = self.variable("TERM");
        if term.starts_with("tmux") || self.has("TMUX") && !self.has("STY") {
            Some(Multiplexer::Tmux)
        } else {
            (self.has("STY") || term.starts_with("screen")).then_some(Multiplexer::Screen)
        }
    }

    /// Whether the terminal cannot even move its cursor.
    pub(super) fn is_dumb(&self) -> bool {
        matches!(self.variable("TERM").split('-').next(), Some("dumb" | "unknown"))
    }
}

#[cfg(test)]
mod tests {
    use super::Multiplexer::{Screen, Tmux};
    use super::*;

    #[test]
    fn the_nearest_multiplexer_is_found() {
        for (variables, expected) in [
            ("TERM=xterm-256color", None),
            ("TERM=screen TMUX=socket", Some(Tmux)),
            ("TERM=tmux-256color", Some(Tmux)),
            ("TERM=tmux-256color TMUX=socket STY=1.pts", Some(Tmux)),
            ("TERM=screen.xterm-256color TMUX=socket STY=1.pts", Some(Screen)),
            ("TERM=xterm-256color STY=1.pts", Some(Screen)),
            ("TERM=screen", Some(Screen)),
        ] {
            assert_eq!(Host::with(variables).multiplexer(), expected, "{variables}");
        }
    }
}
