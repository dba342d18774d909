//! Paper, and the part of it that a printer can reach.

use kurbo::{Rect, Size};

use crate::model::keywords;
use crate::spec::values::{self, Refusal};

keywords! {
    /// A size of paper.
    #[non_exhaustive]
    Paper {
        /// 8.5 by 11 inches.
        Letter = "letter",
        /// 210 by 297 mm.
        A4 = "a4",
        /// 297 by 420 mm.
        A3 = "a3",
        /// 8.5 by 14 inches.
        Legal = "legal",
        /// 11 by 17 inches.
        Tabloid = "tabloid",
    }
}
keywords! {
    /// Which way the paper lies.
    #[non_exhaustive]
    Orientation {
        /// Whichever way gives the biggest squares.
        Auto = "auto",
        /// Upright.
        Portrait = "portrait",
        /// On its side.
        Landscape = "landscape",
    }
}

impl Paper {
    pub(crate) fn upright(self) -> Size {
        Size::from(match self {
            Self::Letter => (215.9, 279.4),
            Self::A4 => (210.0, 297.0),
            Self::A3 => (297.0, 420.0),
            Self::Legal => (215.9, 355.6),
            Self::Tabloid => (279.4, 431.8),
        })
    }

    /// The usual paper in a locale such as `en_US.UTF-8` or `en-GB`.
    #[cfg(feature = "studio")]
    pub(crate) fn usual_in(locale: &str) -> Self {
        const LETTER: [&str; 14] = ["US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "SV", "BZ"];
        if locale.split(['_', '-', '.', '@']).skip(1).any(|part| LETTER.contains(&part)) {
            Self::Letter
        } else {
            Self::A4
        }
    }

    pub(crate) fn sizes(self, orientation: Orientation) -> Vec<Size> {
        let upright @ Size { width, height } = self.upright();
        match orientation {
            Orientation::Auto => vec![upright, Size::new(height, width)],
            Orientation::Portrait => vec![upright],
            Orientation::Landscape => vec![Size::new(height, width)],
        }
    }
}

/// The least type size in large print, in millimetres: a hair over 18 points, which survives rounding in a PDF.
pub const LARGE_PRINT: f64 = 18.02 * 25.4 / 72.0;

/// A sheet of paper, lying one way.
#[derive(Debug, Clone, Copy)]
pub struct Sheet {
    pub size: Size,
    /// What is inside the margins.
    pub printable: Rect,
    /// Whether every word on it must be at least [`LARGE_PRINT`].
    pub large_print: bool,
}

/// The clear edges of a sheet, in millimetres.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Margin {
    short_edges: f64,
    long_edges: f64,
}

/// Common inkjets cannot print within 14.5 mm of the edge that they feed last, and either end may be that one.
impl Default for Margin {
    fn default() -> Self {
        Self { short_edges: 15.0, long_edges: 8.0 }
    }
}

impl Margin {
    /// The same on all four sides.
    pub fn read(typed: &str) -> Result<Self, Refusal> {
        values::millimetres_in(typed, 0.0..=30.0).map(|width| Self { short_edges: width, long_edges: width })
    }

    pub fn on(self, size: Size) -> Sheet {
        let Self { short_edges, long_edges } = self;
        let (across, down) =
            if size.width < size.height { (long_edges, short_edges) } else { (short_edges, long_edges) };
        Sheet { size, printable: size.to_rect().inflate(-across, -down), large_print: false }
    }
}
