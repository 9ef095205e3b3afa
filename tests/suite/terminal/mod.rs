//! The real program in a pseudo-terminal. Each test waits for what the screen or the disk shows.

mod display;
mod first_release;
mod fixtures;
mod graphics;
mod home;
mod input;
mod interrupted;
mod kills;
mod leaving;
mod pictures;
mod playing;
mod pty;
mod refusals;
mod saving;
mod view;
