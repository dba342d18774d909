//! The files inside a PDF.

use std::io::Read;

use flate2::read::ZlibDecoder;
use lopdf::{Dictionary, Document, LoadOptions, Object, Stream, dictionary};

use crate::scene::Attachment;

/// Their names must be in ASCII, and in order.
pub(super) fn attach(pdf: &mut Document, attachments: &[Attachment]) {
    let mut names = Vec::new();
    let mut files = Vec::new();
    for Attachment { name, bytes } in attachments {
        let name = Object::string_literal(name.as_str());
        let about = dictionary! { "Type" => "EmbeddedFile", "Params" => dictionary! { "Size" => bytes.len() as i64 } };
        let stream = pdf.add_object(Stream::new(about, bytes.clone()));
        let file = pdf.add_object(dictionary! {
            "Type" => "Filespec",
            "F" => name.clone(),
            "UF" => name.clone(),
            "EF" => dictionary! { "F" => stream },
            "AFRelationship" => "Source",
        });
        names.extend([name, file.into()]);
        files.push(Object::from(file));
    }
    if let Ok(catalog) = pdf.catalog_mut()
        && !attachments.is_empty()
    {
        catalog.set("Names", dictionary! { "EmbeddedFiles" => dictionary! { "Names" => names } });
        catalog.set("AF", files);
    }
}

/// Those whose names are wanted, in order of name. `None` if the PDF is damaged or locked, or they would unpack to
/// more than so many bytes in all.
pub fn attachments(pdf: &[u8], is_wanted: fn(&str) -> bool, mut most_bytes: usize) -> Option<Vec<Attachment>> {
    let options = LoadOptions { max_decompressed_size: Some(most_bytes), ..LoadOptions::default() };
    let pdf = Document::load_mem_with_options(pdf, options).ok().filter(|pdf| !pdf.is_encrypted())?;
    let names = pdf.get_dict_in_dict(pdf.catalog().ok()?, b"Names");
    let root = names.and_then(|names| pdf.get_dict_in_dict(names, b"EmbeddedFiles"));
    let mut found = Vec::new();
    for (name, file) in root.into_iter().flat_map(|root| leaves(&pdf, root)).filter(|(name, _)| is_wanted(name)) {
        let stream = pdf.get_dict_in_dict(file, b"EF").ok()?.get_deref(b"F", &pdf).ok()?.as_stream().ok()?;
        let bytes = unpacked(stream, most_bytes)?;
        most_bytes = most_bytes.checked_sub(bytes.len())?;
        found.push(Attachment { name, bytes });
    }
    Some(found)
}

/// lopdf makes what it can of a damaged stream, and part of a board file may be a sound board that is not this one.
fn unpacked(stream: &Stream, most_bytes: usize) -> Option<Vec<u8>> {
    let is_zlib = stream.filters().is_ok_and(|filters| filters == [b"FlateDecode"]) && !stream.dict.has(b"DecodeParms");
    let mut bytes = Vec::new();
    if is_zlib {
        ZlibDecoder::new(stream.content.as_slice()).take(most_bytes as u64 + 1).read_to_end(&mut bytes).ok()?;
    } else {
        bytes = stream.get_plain_content_with_limit(most_bytes).ok()?;
    }
    let size = stream.dict.get(b"Params").and_then(Object::as_dict).and_then(|about| about.get(b"Size")?.as_i64());
    size.ok().is_none_or(|size| size == bytes.len() as i64).then_some(bytes)
}

/// The entries of a tree of names, which another program may have given branches.
fn leaves<'a>(pdf: &'a Document, root: &'a Dictionary) -> Vec<(String, &'a Dictionary)> {
    /// A damaged tree may lead round in a circle.
    const MOST_BRANCHES: usize = 1000;
    let list = |branch: &'a Dictionary, key: &[u8]| {
        branch.get_deref(key, pdf).and_then(Object::as_array).map_or(&[][..], Vec::as_slice)
    };
    let dictionary = |object: &'a Object| pdf.dereference(object).ok()?.1.as_dict().ok();
    let mut branches = vec![root];
    let mut leaves = std::collections::BTreeMap::new();
    for _ in 0..MOST_BRANCHES {
        let Some(branch) = branches.pop() else { break };
        branches.extend(list(branch, b"Kids").iter().take(MOST_BRANCHES).filter_map(dictionary));
        let entry = |pair: &'a [Object]| Some((lopdf::decode_text_string(&pair[0]).ok()?, dictionary(&pair[1])?));
        leaves.extend(list(branch, b"Names").chunks_exact(2).take(MOST_BRANCHES).filter_map(entry));
    }
    leaves.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::{Format, export};
    use crate::scene::Scene;

    #[test]
    fn a_damaged_pdf_never_gives_a_different_file() {
        let text: String = (1..40).map(|square| format!("{square}: {}\n", square * 7 % 40)).collect();
        let attached = vec![Attachment { name: "board.yaml".into(), bytes: text.into() }];
        let pdf = export(Scene { attachments: attached.clone(), ..Scene::default() }, Format::Pdf).unwrap().concat();
        let read = |pdf: &[u8]| attachments(pdf, |name| name == "board.yaml", 1 << 20);
        assert_eq!(read(&pdf).as_ref(), Some(&attached));
        assert_eq!(attachments(&pdf, |_| true, 100), None);
        for place in 0..pdf.len() {
            let mut damaged = pdf.clone();
            damaged[place] ^= 0x10;
            assert!(read(&damaged).is_none_or(|files| files.is_empty() || files == attached), "byte {place}");
        }
    }
}
