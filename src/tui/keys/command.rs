//! The one table of commands. It feeds the keymap, the help screen, the palette and docs/keys.md.

use Direction::{Down, Left, Right, Up};
use Group::{Anywhere, Game, Help, Learning, Looking, Moving, Selecting, Workbench, Writing};

use self::Command as C;
use crate::puzzle::{Digit, UnitKind};

/// Something that the player asks for. Each screen gives it the meaning that fits there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Command {
    Move(Direction),
    Extend(Direction),
    Digit(Digit),
    Note(Digit),
    Corner(Digit),
    Mode(Mode),
    SelectUnit(UnitKind),
    NextEmpty,
    PreviousEmpty,
    GoToBox,
    GoToCell,
    Erase,
    SwitchMode,
    DigitFirst,
    RemoveNote,
    Repeat,
    FillNotes,
    FillCageNotes,
    ClearNotes,
    ClearColours,
    ClearLinks,
    CheckChain,
    PinSum,
    Undo,
    Redo,
    Bookmark,
    ReturnToBookmark,
    SelectCell,
    SelectCage,
    SelectDigit,
    FocusDigit,
    FocusDigits,
    FocusPairs,
    HideNotes,
    Rules,
    Combinations,
    Calculator,
    Hint,
    HintBack,
    DifferentHint,
    UniquenessHints,
    AllSteps,
    FillSingles,
    SkipToHardStep,
    Learn,
    Course,
    PlacementTest,
    MixedDrills,
    PractiseNext,
    PlayThis,
    PlayFromMove,
    Review,
    Check,
    Reveal,
    Walk,
    NewGame,
    Pause,
    Restart,
    GiveUp,
    Share,
    Daily,
    Saves,
    Statistics,
    Editor,
    SetClues,
    SetTitle,
    Settings,
    Confirm,
    Close,
    PageUp,
    PageDown,
    Menu,
    Help,
    Palette,
    SwitchBoard,
    Redraw,
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// What the digit keys write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Mode {
    Digits,
    Corners,
    Notes,
    Colours,
    NoteColours,
    /// They pick the candidates to link.
    Links,
}

impl Mode {
    pub(in crate::tui) const fn name(self) -> &'static str {
        match self {
            Mode::Digits => "Digits",
            Mode::Corners => "Corner marks",
            Mode::Notes => "Notes",
            Mode::Colours => "Colours",
            Mode::NoteColours => "Note colours",
            Mode::Links => "Links",
        }
    }
}

/// A heading on the help screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Group {
    Moving,
    Writing,
    Selecting,
    Looking,
    Help,
    Learning,
    Game,
    Workbench,
    Anywhere,
}

impl Group {
    pub(in crate::tui) const fn title(self) -> &'static str {
        match self {
            Moving => "Moving",
            Writing => "Writing",
            Selecting => "Selecting",
            Looking => "Looking",
            Help => "Getting help",
            Learning => "Learning",
            Game => "Games",
            Workbench => "The workbench",
            Anywhere => "Anywhere",
        }
    }
}

/// A row of the table.
#[derive(Debug)]
pub(in crate::tui) struct Spec {
    pub(in crate::tui) group: Group,
    /// Its name in `config.toml`, which never changes.
    pub(in crate::tui) name: &'static str,
    pub(in crate::tui) command: Command,
    pub(super) default_keys: &'static [&'static str],
    pub(in crate::tui) description: &'static str,
}

const fn spec(
    group: Group,
    name: &'static str,
    command: Command,
    default_keys: &'static [&'static str],
    description: &'static str,
) -> Spec {
    Spec { group, name, command, default_keys, description }
}

const fn digit(value: usize) -> Digit {
    Digit::from_index(value - 1)
}

#[rustfmt::skip]
pub(in crate::tui) static COMMANDS: &[Spec] = &[
    spec(Moving, "left", C::Move(Left), &["left", "h"], "Move left"),
    spec(Moving, "down", C::Move(Down), &["down", "j"], "Move down"),
    spec(Moving, "up", C::Move(Up), &["up", "k"], "Move up"),
    spec(Moving, "right", C::Move(Right), &["right", "l"], "Move right"),
    spec(Moving, "next-empty", C::NextEmpty, &["tab"], "Jump to the next empty cell"),
    spec(Moving, "previous-empty", C::PreviousEmpty, &["shift-tab"], "Jump to the previous empty cell"),
    spec(Moving, "go-to-box", C::GoToBox, &["b"], "Jump to a box: then its number"),
    spec(Moving, "go-to-cell", C::GoToCell, &["g"], "Jump to a cell: then its row and column"),
    spec(Writing, "digit-1", C::Digit(digit(1)), &["1"], "Write 1 in the current mode"),
    spec(Writing, "digit-2", C::Digit(digit(2)), &["2"], "Write 2 in the current mode"),
    spec(Writing, "digit-3", C::Digit(digit(3)), &["3"], "Write 3 in the current mode"),
    spec(Writing, "digit-4", C::Digit(digit(4)), &["4"], "Write 4 in the current mode"),
    spec(Writing, "digit-5", C::Digit(digit(5)), &["5"], "Write 5 in the current mode"),
    spec(Writing, "digit-6", C::Digit(digit(6)), &["6"], "Write 6 in the current mode"),
    spec(Writing, "digit-7", C::Digit(digit(7)), &["7"], "Write 7 in the current mode"),
    spec(Writing, "digit-8", C::Digit(digit(8)), &["8"], "Write 8 in the current mode"),
    spec(Writing, "digit-9", C::Digit(digit(9)), &["9"], "Write 9 in the current mode"),
    spec(Writing, "note-1", C::Note(digit(1)), &["alt-1"], "Write the note 1 in any mode"),
    spec(Writing, "note-2", C::Note(digit(2)), &["alt-2"], "Write the note 2 in any mode"),
    spec(Writing, "note-3", C::Note(digit(3)), &["alt-3"], "Write the note 3 in any mode"),
    spec(Writing, "note-4", C::Note(digit(4)), &["alt-4"], "Write the note 4 in any mode"),
    spec(Writing, "note-5", C::Note(digit(5)), &["alt-5"], "Write the note 5 in any mode"),
    spec(Writing, "note-6", C::Note(digit(6)), &["alt-6"], "Write the note 6 in any mode"),
    spec(Writing, "note-7", C::Note(digit(7)), &["alt-7"], "Write the note 7 in any mode"),
    spec(Writing, "note-8", C::Note(digit(8)), &["alt-8"], "Write the note 8 in any mode"),
    spec(Writing, "note-9", C::Note(digit(9)), &["alt-9"], "Write the note 9 in any mode"),
    spec(Writing, "corner-1", C::Corner(digit(1)), &[], "Write the corner mark 1 in any mode"),
    spec(Writing, "corner-2", C::Corner(digit(2)), &[], "Write the corner mark 2 in any mode"),
    spec(Writing, "corner-3", C::Corner(digit(3)), &[], "Write the corner mark 3 in any mode"),
    spec(Writing, "corner-4", C::Corner(digit(4)), &[], "Write the corner mark 4 in any mode"),
    spec(Writing, "corner-5", C::Corner(digit(5)), &[], "Write the corner mark 5 in any mode"),
    spec(Writing, "corner-6", C::Corner(digit(6)), &[], "Write the corner mark 6 in any mode"),
    spec(Writing, "corner-7", C::Corner(digit(7)), &[], "Write the corner mark 7 in any mode"),
    spec(Writing, "corner-8", C::Corner(digit(8)), &[], "Write the corner mark 8 in any mode"),
    spec(Writing, "corner-9", C::Corner(digit(9)), &[], "Write the corner mark 9 in any mode"),
    spec(Writing, "erase", C::Erase, &["0", "backspace", "delete"], "Erase"),
    spec(Writing, "switch-mode", C::SwitchMode, &["space"], "Switch between digits and notes"),
    spec(Writing, "digit-mode", C::Mode(Mode::Digits), &["z"], "Mode: digits"),
    spec(Writing, "corner-mode", C::Mode(Mode::Corners), &["x"], "Mode: corner marks"),
    spec(Writing, "note-mode", C::Mode(Mode::Notes), &["c"], "Mode: notes"),
    spec(Writing, "colour-mode", C::Mode(Mode::Colours), &["v"], "Mode: colour cells"),
    spec(Writing, "note-colour-mode", C::Mode(Mode::NoteColours), &["V"], "Mode: colour notes; again, pick the colour"),
    spec(Writing, "digit-first", C::DigitFirst, &["Z"], "Hold a digit, then click its cells"),
    spec(Writing, "remove-note", C::RemoveNote, &["-"], "Remove a note: then its digit"),
    spec(Writing, "repeat", C::Repeat, &["."], "Repeat the last marking here"),
    spec(Writing, "fill-notes", C::FillNotes, &["a"], "Fill in all notes"),
    spec(Writing, "fill-cage-notes", C::FillCageNotes, &["A"], "Fill in the notes that cages and clues allow"),
    spec(Writing, "clear-notes", C::ClearNotes, &[], "Clear all notes and corner marks"),
    spec(Writing, "clear-colours", C::ClearColours, &["X"], "Clear all colours"),
    spec(Writing, "undo", C::Undo, &["u"], "Undo"),
    spec(Writing, "redo", C::Redo, &["r", "ctrl-r"], "Redo"),
    spec(Writing, "bookmark", C::Bookmark, &["t"], "Set or remove a bookmark, to try a line"),
    spec(Writing, "return-to-bookmark", C::ReturnToBookmark, &["T"], "Return to the bookmark"),
    spec(Selecting, "extend-left", C::Extend(Left), &["shift-left", "H"], "Extend the selection left"),
    spec(Selecting, "extend-down", C::Extend(Down), &["shift-down", "J"], "Extend the selection down"),
    spec(Selecting, "extend-up", C::Extend(Up), &["shift-up", "K"], "Extend the selection up"),
    spec(Selecting, "extend-right", C::Extend(Right), &["shift-right", "L"], "Extend the selection right"),
    spec(Selecting, "select-cell", C::SelectCell, &["s"], "Select or deselect this cell"),
    spec(Selecting, "select-row", C::SelectUnit(UnitKind::Row), &["R"], "Select the row"),
    spec(Selecting, "select-column", C::SelectUnit(UnitKind::Column), &["C"], "Select the column"),
    spec(Selecting, "select-box", C::SelectUnit(UnitKind::Box), &["B"], "Select the box"),
    spec(Selecting, "select-cage", C::SelectCage, &["G"], "Select the cage"),
    spec(Selecting, "select-digit", C::SelectDigit, &["D"], "Select all cells with the digit you type"),
    spec(Looking, "focus-digit", C::FocusDigit, &["f"], "Focus on a digit: then the digit"),
    spec(Looking, "focus-pairs", C::FocusPairs, &["F"], "Focus on the pairs, or a digit and the pairs"),
    spec(Looking, "hide-notes", C::HideNotes, &["P"], "Hide the notes, or show them again"),
    spec(Looking, "rules", C::Rules, &["W", "f2"], "State this puzzle's rules in words"),
    spec(Looking, "combinations", C::Combinations, &["o"], "Strike out combinations; list a clue's"),
    spec(Looking, "calculator", C::Calculator, &["="], "Open the combination calculator"),
    spec(Help, "hint", C::Hint, &["i"], "Hint; again for more"),
    spec(Help, "hint-back", C::HintBack, &["I"], "Go back one part of the hint"),
    spec(Help, "learn", C::Learn, &["e"], "Learn: the manual, or this hint's page"),
    spec(Help, "check", C::Check, &["!"], "Check the board"),
    spec(Help, "reveal", C::Reveal, &["*"], "Reveal this cell"),
    spec(Help, "walk", C::Walk, &["w"], "Walk through the solution"),
    spec(Learning, "course", C::Course, &[], "The course, classic or killer"),
    spec(Learning, "placement-test", C::PlacementTest, &[], "Placement test: find where to start"),
    spec(Learning, "mixed-drills", C::MixedDrills, &[], "Mixed drills, which name no technique"),
    spec(Learning, "practise-next", C::PractiseNext, &[], "Practise next: the practice most needed"),
    spec(Learning, "play-this", C::PlayThis, &[], "Play a puzzle that needs this technique"),
    spec(Learning, "play-from-move", C::PlayFromMove, &[], "Play one from just before the move"),
    spec(Learning, "review", C::Review, &[], "Review your moves, after a game"),
    spec(Game, "new-game", C::NewGame, &["n"], "New game"),
    spec(Game, "pause", C::Pause, &["p"], "Pause"),
    spec(Game, "restart", C::Restart, &[], "Restart this puzzle"),
    spec(Game, "give-up", C::GiveUp, &[], "Give up and see the solution"),
    spec(Game, "share", C::Share, &["y"], "Share the puzzle or the position"),
    spec(Game, "daily", C::Daily, &["d"], "Daily puzzles: gentle, middling and hard"),
    spec(Game, "saves", C::Saves, &["S"], "Saved games"),
    spec(Game, "statistics", C::Statistics, &["%"], "Statistics"),
    spec(Game, "editor", C::Editor, &["E"], "Puzzle editor"),
    spec(Game, "set-clues", C::SetClues, &[], "In the editor: the size, or variant clues"),
    spec(Game, "set-title", C::SetTitle, &[], "In the editor: a title and an author"),
    spec(Game, "settings", C::Settings, &[","], "Settings and themes"),
    spec(Workbench, "all-steps", C::AllSteps, &["M"], "All steps: every move in this position"),
    spec(Workbench, "different-hint", C::DifferentHint, &["]"], "Give a different hint"),
    spec(Workbench, "fill-singles", C::FillSingles, &[">"], "Fill in singles"),
    spec(Workbench, "skip-to-hard-step", C::SkipToHardStep, &["U"], "Skip to the hard step"),
    spec(Workbench, "uniqueness-hints", C::UniquenessHints, &[], "Uniqueness techniques in hints, on or off"),
    spec(Workbench, "link-mode", C::Mode(Mode::Links), &["/"], "Link candidates by hand, strong or weak"),
    spec(Workbench, "check-chain", C::CheckChain, &[], "Check the chain that your links make"),
    spec(Workbench, "clear-links", C::ClearLinks, &[], "Clear all links"),
    spec(Workbench, "pin-sum", C::PinSum, &["#"], "Pin a sum from the 45-rule, or unpin it"),
    spec(Workbench, "focus-digits", C::FocusDigits, &["+"], "Focus on several digits: then the digits"),
    spec(Anywhere, "confirm", C::Confirm, &["enter"], "Choose; apply a hint"),
    spec(Anywhere, "close", C::Close, &["esc"], "Close, or clear the selection"),
    spec(Anywhere, "page-up", C::PageUp, &["pageup"], "Page up"),
    spec(Anywhere, "page-down", C::PageDown, &["pagedown"], "Page down"),
    spec(Anywhere, "menu", C::Menu, &["m"], "Menu"),
    spec(Anywhere, "help", C::Help, &["?", "f1"], "List the keys"),
    spec(Anywhere, "palette", C::Palette, &[":", "ctrl-p"], "Find a command by name"),
    spec(Anywhere, "switch-board", C::SwitchBoard, &["ctrl-t"], "Show the board as text, or as a picture"),
    spec(Anywhere, "redraw", C::Redraw, &["ctrl-l"], "Redraw the screen"),
    spec(Anywhere, "suspend", C::Suspend, &["ctrl-z"], "Suspend to the shell"),
    spec(Anywhere, "quit", C::Quit, &["q", "ctrl-c"], "Save and quit"),
];
