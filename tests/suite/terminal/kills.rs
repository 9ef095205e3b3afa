//! SIGKILL at random moments. `NINEFOLD_KILLS` says how many; `--nocapture` shows what they cost.

use std::collections::BTreeSet;
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::fixtures::{KILLER, go_to};
use super::home::Home;
use super::pty::Terminal;

/// No two of these make a range, so a cell shows just what it holds.
const NOTES: [(char, char); 5] = [('1', '₁'), ('3', '₃'), ('5', '₅'), ('7', '₇'), ('9', '₉')];

type Notes = Vec<BTreeSet<char>>;

/// A player who writes notes at random, and remembers each position and when they left it.
struct Player {
    random: Xoshiro256PlusPlus,
    notes: Notes,
    earlier: Vec<(Notes, Instant)>,
}

impl Player {
    fn make_a_move(&mut self, game: &mut Terminal) {
        let cell = self.random.random_range(0..81);
        let (key, note) = NOTES[self.random.random_range(0..NOTES.len())];
        self.earlier.push((self.notes.clone(), Instant::now()));
        if !self.notes[cell].remove(&note) {
            self.notes[cell].insert(note);
        }
        game.send(&format!("c{}{key}", go_to(cell)));
    }

    fn dawdle(&mut self, most_milliseconds: u64) {
        thread::sleep(Duration::from_micros(self.random.random_range(0..most_milliseconds * 1000)));
    }

    /// Goes on from the position on the screen, and says how out of date it was at the kill.
    fn resume(&mut self, game: &mut Terminal, killed: Instant) -> Duration {
        game.shows("Killer").shows("DIGITS");
        let shown: Notes = game.view.cells().iter().map(|cell| cell.chars().collect()).collect();
        let age = if shown == self.notes {
            Duration::ZERO
        } else {
            let had = self.earlier.iter().rfind(|(notes, _)| *notes == shown);
            killed - had.unwrap_or_else(|| panic!("never had:\n{}", game.view.text())).1
        };
        self.notes = shown;
        age
    }
}

#[test]
fn the_game_resumes_at_a_position_that_the_player_had() {
    let kills = std::env::var("NINEFOLD_KILLS").map_or(8, |count| count.parse().unwrap());
    let random = Xoshiro256PlusPlus::seed_from_u64(6);
    let mut player = Player { random, notes: vec![BTreeSet::new(); 81], earlier: Vec::new() };
    let home = Home::new();
    let mut game = home.run(&["play", KILLER]);
    game.shows("DIGITS");
    let mut ages = Vec::new();
    for _ in 0..kills {
        // Nothing older than a move that was seen on disk may come back.
        let made = home.number_in(&home.save(), "made").unwrap();
        player.make_a_move(&mut game);
        home.wait_for_moves(made + 1);
        player.earlier.clear();
        for _ in 0..player.random.random_range(1..16) {
            player.make_a_move(&mut game);
            player.dawdle(30);
        }
        assert!(game.process().signal("KILL"));
        let killed = Instant::now();
        game.process().status();

        if player.random.random_bool(0.25) {
            // Another kill, this time while the game starts.
            let _starting = home.run(&[]);
            player.dawdle(60);
        }
        game = home.run(&[]);
        ages.push(player.resume(&mut game, killed));
    }
    game.send("q").ends_with_status(0);
    let mut left = home.saves_ending("");
    left.retain(|name| !name.ends_with(".previous"));
    assert_eq!(left, [home.save()], "nothing is set aside, and no temporary file stays");

    ages.sort();
    let late = ages.iter().filter(|&&age| age > Duration::from_millis(200)).count();
    let (median, worst) = (ages[kills / 2], ages[kills - 1]);
    eprintln!(
        "{kills} kills: out of date by {median:?} (median), {worst:?} (worst); {late} over 200 ms"
    );
}
