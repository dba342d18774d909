//! The boards and templates that ship inside the program.

pub struct BuiltIn {
    pub name: &'static str,
    pub text: &'static str,
}

impl BuiltIn {
    pub fn find(shelf: &'static [Self], name: &str) -> Option<&'static Self> {
        shelf.iter().find(|item| item.name.eq_ignore_ascii_case(name))
    }

    /// The first sentence of the comment that opens the file.
    #[cfg(feature = "studio")]
    pub fn about(&self) -> &'static str {
        let comment = self.text.lines().next().unwrap_or_default().trim_start_matches("# ");
        comment.split_inclusive(". ").next().unwrap_or_default().trim_end()
    }
}

macro_rules! shelf {
    ($folder:literal: $($name:literal),+) => {
        &[$(BuiltIn { name: $name, text: include_str!(concat!("../../", $folder, "/", $name, ".yaml")) }),+]
    };
}

pub const BOARDS: &[BuiltIn] = shelf!("boards":
    "classic", "chutes", "sunset", "shapes", "head-start", "age-2", "age-3", "age-4", "age-5", "age-6", "counting", "number-race", "animals", "phonics",
    "birthday", "adders"
);
#[cfg(feature = "cli")]
pub const TEMPLATES: &[BuiltIn] = shelf!("templates": "toddler", "classic", "words", "blank");
