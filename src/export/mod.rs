//! A `Scene` to PDF, SVG or PNG. The exporters only translate: none knows what a snake is.

mod attachments;
mod pdf;
mod pdf_fonts;
mod picture;
mod png;
mod svg;

use crate::model::{Diagnostic, keywords, threads};
use crate::scene::{Scene, emoji};
pub use attachments::attachments;
pub use picture::picture_file;
#[cfg(feature = "studio")]
pub use png::encode as picture_as_png;
#[cfg(test)]
pub use png::rasterise;

keywords! {
    /// A kind of file to draw in.
    #[non_exhaustive]
    Format {
        /// All pages in one file, with fonts embedded.
        Pdf = "pdf",
        /// A file for each page, in millimetres, which needs no fonts.
        Svg = "svg",
        /// A file for each page, at 300 dots per inch.
        Png = "png",
    }
}

/// One file for a PDF, and otherwise one for each page.
pub fn export(mut scene: Scene, format: Format) -> Result<Vec<Vec<u8>>, Diagnostic> {
    let credit = scene.paint_emoji().then_some(emoji::CREDIT);
    Ok(match format {
        Format::Pdf => vec![pdf::write(&scene, credit)?],
        Format::Svg => scene.pages.iter().map(|page| svg::write(page, &scene.title, credit).into_bytes()).collect(),
        // Each page in hand takes 70 MB on the largest paper, so only a few are drawn at once.
        Format::Png => {
            scene.pages.chunks(4).flat_map(|pages| threads::map(pages, |page| png::write(page, credit))).collect()
        }
    })
}
