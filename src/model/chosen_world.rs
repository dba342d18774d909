//! What a board's `theme` names: a built-in world, or one of the user's own.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Code, Diagnostic, Keyword, Kind, Message, Place, Theme, Value, World, message};

#[derive(Debug, Clone, PartialEq)]
pub enum ChosenWorld {
    BuiltIn(Theme),
    /// The path of a folder that has yet to be read. Only the command line can do that.
    Unread(Arc<str>),
    Own(Arc<OwnWorld>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct OwnWorld {
    pub name: String,
    pub world: World,
    /// The files of its pictures, until a board takes them in with the others that it carries.
    pub files: BTreeMap<String, Arc<[u8]>>,
}

impl ChosenWorld {
    pub const PLAIN: Self = Self::BuiltIn(Theme::Snakes);

    pub fn own(name: &str, world: World, files: BTreeMap<String, Arc<[u8]>>) -> Self {
        Self::Own(Arc::new(OwnWorld { name: Self::own_name(name), world, files }))
    }

    /// A name that no built-in world has.
    pub fn own_name(wanted: &str) -> String {
        match wanted.trim() {
            "" => "my-world".into(),
            taken if Theme::from_word(taken).is_some() => format!("my-{taken}"),
            free => free.into(),
        }
    }

    /// As a board file has it.
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(theme) => theme.word(),
            Self::Unread(path) => path,
            Self::Own(own) => &own.name,
        }
    }

    pub fn world(&self) -> &World {
        match self {
            Self::BuiltIn(theme) => theme.world(),
            Self::Unread(_) => Theme::Snakes.world(),
            Self::Own(own) => &own.world,
        }
    }

    /// The names by which a board must carry its pictures. A built-in world brings its own.
    pub fn pictures(&self) -> &[String] {
        if let Self::Own(own) = self { &own.world.pictures } else { &[] }
    }

    pub fn pictures_mut(&mut self) -> &mut [String] {
        if let Self::Own(own) = self { &mut Arc::make_mut(own).world.pictures } else { &mut [] }
    }

    /// Hands over the files that it came with.
    pub fn take_files(&mut self) -> BTreeMap<String, Arc<[u8]>> {
        match self {
            Self::Own(own) if !own.files.is_empty() => std::mem::take(&mut Arc::make_mut(own).files),
            _ => BTreeMap::new(),
        }
    }

    /// What is wrong with a name that is not built in, if its folder was not read.
    pub fn fault(&self) -> Option<Diagnostic> {
        let Self::Unread(name) = self else { return None };
        let choices = Value::one_of(Theme::ALL.to_vec());
        let fault = message!("fault-world-unknown", name = Value::typed(name), choices);
        Some(Diagnostic::new(Code::BadValue, fault).at(Place::Key("theme")))
    }

    /// "snake", or what this world has for one.
    pub fn way(&self, kind: Kind) -> Message {
        self.world().way(kind)
    }

    /// "2 snakes".
    pub fn ways(&self, kind: Kind, count: usize) -> Message {
        self.world().ways(kind, count)
    }
}

impl From<Theme> for ChosenWorld {
    fn from(theme: Theme) -> Self {
        Self::BuiltIn(theme)
    }
}
