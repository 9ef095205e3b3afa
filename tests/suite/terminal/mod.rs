//! The real program in a pseudo-terminal. Each test waits for what the screen or the disk shows.

mod display;
mod first_release;
mod fixtures;
mod home;
mod input;
mod kills;
mod leaving;
mod playing;
mod pty;
mod refusals;
mod saving;
mod view;
