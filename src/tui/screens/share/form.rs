//! The forms in which a board can be shared: as text in any format, as a picture, or to print.

use std::io;

use crate::cancel::Cancel;
use crate::drawing::{Drawing, png_file, svg_file};
use crate::formats::{Entry, Format};
use crate::pdf::{self, Paper, PerPage, Printed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Text(Format),
    Png,
    Svg,
    Pdf(Paper),
}

impl Form {
    pub(super) fn all() -> Vec<Form> {
        let drawn = [Form::Png, Form::Svg, Form::Pdf(Paper::A4), Form::Pdf(Paper::Letter)];
        Format::ALL.into_iter().map(Form::Text).chain(drawn).collect()
    }

    pub(super) fn id(self) -> &'static str {
        match self {
            Form::Text(format) => format.id(),
            Form::Png => "png",
            Form::Svg => "svg",
            Form::Pdf(Paper::A4) => "pdf",
            Form::Pdf(Paper::Letter) => "pdf-letter",
        }
    }

    pub(super) fn description(self) -> &'static str {
        match self {
            Form::Text(format) => format.description(),
            Form::Png => "a picture, for a message or a forum",
            Form::Svg => "a picture that is sharp at any size",
            Form::Pdf(Paper::A4) => "a sheet to print on A4 paper",
            Form::Pdf(Paper::Letter) => "a sheet to print on US Letter paper",
        }
    }

    /// The name that is used if the player types none.
    pub(super) fn default_name(self) -> &'static str {
        match self {
            Form::Text(Format::Sdk) => "puzzle.sdk",
            Form::Text(Format::Csv) => "puzzle.csv",
            Form::Text(Format::Json) => "puzzle.json",
            Form::Text(_) => "puzzle.txt",
            Form::Png => "puzzle.png",
            Form::Svg => "puzzle.svg",
            Form::Pdf(_) => "puzzle.pdf",
        }
    }

    /// The file, and a clause on what it leaves out. A sheet is graded, which can take a while.
    pub(super) fn file(
        self,
        entry: &Entry,
        drawing: &Drawing,
        cancel: &Cancel,
    ) -> io::Result<(Vec<u8>, Option<String>)> {
        Ok(match self {
            Form::Text(format) => {
                let text = crate::formats::write(format, entry).map_err(io::Error::other)?;
                (format!("{text}\n").into_bytes(), None)
            }
            Form::Png => (png_file(drawing), None),
            Form::Svg => (svg_file(drawing), None),
            Form::Pdf(paper) => {
                let (printed, _) = Printed::new(entry, false, cancel);
                if cancel.is_cancelled() {
                    return Err(io::ErrorKind::Interrupted.into());
                }
                let sheets = pdf::sheets(&[printed], paper, PerPage::ONE, None);
                let omission = sheets.omission();
                (sheets.file, omission)
            }
        })
    }
}
