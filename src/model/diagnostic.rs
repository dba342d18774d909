//! What is wrong, where, and what to do about it.

use super::{Advice, Jump, Message, Square, Step, keywords};

keywords! {
    Code {
        Syntax = "syntax",
        UnknownKey = "unknown-key",
        BadValue = "bad-value",
        OffBoard = "off-board",
        WrongWay = "wrong-way",
        DuplicateStart = "duplicate-start",
        JumpOnFinish = "jump-on-finish",
        Chain = "chain",
        Loop = "loop",
        Unwinnable = "unwinnable",
        Trap = "trap",
        Endless = "endless",
        TooLarge = "too-large",
        TooLong = "too-long",
        NoRoom = "no-room",
        MissingGlyph = "missing-glyph",
        BadPicture = "bad-picture",
        BadFont = "bad-font",
        BadCatalogue = "bad-catalogue",
        MissingMessage = "missing-message",
        UnusableFont = "unusable-font",
        UnusedJump = "unused-jump",
        Encoding = "encoding",
        SmallSquares = "small-squares",
        ShortGame = "short-game",
        LongGame = "long-game",
        UnusedWords = "unused-words",
        DullGame = "dull-game",
        RepeatedSquare = "repeated-square",
        LabelNotPlayed = "label-not-played",
        TwoReadings = "two-readings",
        SeveralBoards = "several-boards",
        SmallLabels = "small-labels",
        QuestionCards = "question-cards",
        Cancelled = "cancelled",
        NoAnswers = "no-answers",
        NoPictures = "no-pictures",
        TangledJumps = "tangled-jumps",
        UnsolvedSums = "unsolved-sums",
        ReplacedRules = "replaced-rules",
        StrandedLabels = "stranded-labels",
    }
}

/// The part of a board that a diagnostic is about. `spec` knows where each was written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// A setting, at whatever depth: `squares`, `finish`, `age`.
    Key(&'static str),
    Jump(Jump),
    /// The second mention of the very same jump.
    Repeat(Jump),
    Action(Square),
    Label(Square),
}

/// A stretch of one line of a file, in characters counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
    pub width: usize,
    /// The whole line.
    pub text: std::sync::Arc<str>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Diagnostic {
    pub code: Code,
    pub message: Message,
    /// What to do, besides the `.help` of the message.
    pub help: Advice,
    pub squares: Vec<Square>,
    /// The chief culprit first.
    pub places: Vec<Place>,
    pub positions: Vec<Position>,
}

/// Diagnostics of which at least one is an error.
pub type Faults = Vec<Diagnostic>;

impl Diagnostic {
    pub fn new(code: Code, message: Message) -> Self {
        Self { code, message, help: Advice::default(), squares: Vec::new(), places: Vec::new(), positions: Vec::new() }
    }

    /// Any one of these is enough to cure it.
    pub fn steps(mut self, steps: impl IntoIterator<Item = Step>) -> Self {
        self.help.steps.extend(steps);
        self
    }

    pub fn advised(self, help: impl Into<Advice>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn at(mut self, place: Place) -> Self {
        self.places.push(place);
        self
    }

    pub fn on(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.squares.extend(squares);
        self
    }

    pub fn is_error(&self) -> bool {
        !matches!(
            self.code,
            Code::UnusedJump
                | Code::Encoding
                | Code::MissingMessage
                | Code::UnusableFont
                | Code::SmallSquares
                | Code::ShortGame
                | Code::LongGame
                | Code::UnusedWords
                | Code::DullGame
                | Code::RepeatedSquare
                | Code::LabelNotPlayed
                | Code::TwoReadings
                | Code::SeveralBoards
                | Code::SmallLabels
                | Code::QuestionCards
                | Code::NoAnswers
                | Code::NoPictures
                | Code::TangledJumps
                | Code::UnsolvedSums
                | Code::ReplacedRules
                | Code::StrandedLabels
        )
    }

    pub fn severity(&self) -> &'static str {
        if self.is_error() { "error" } else { "warning" }
    }
}

impl From<Diagnostic> for Faults {
    fn from(fault: Diagnostic) -> Self {
        vec![fault]
    }
}
