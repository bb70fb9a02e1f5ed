//! Writing a table of figures, such as a season's, as CSV.

use csv::{Terminator, WriterBuilder};

use crate::export::{BYTE_ORDER_MARK, INFALLIBLE};
use crate::formula;

/// Each row is a name, which is kept as text, and then its figures, one for each further heading.
pub fn export_figures(headings: &[String], rows: &[(String, Vec<String>)]) -> String {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(headings).expect(INFALLIBLE);
    for (name, figures) in rows {
        writer.write_record([&formula::guard(name)].into_iter().chain(figures)).expect(INFALLIBLE);
    }
    String::from_utf8(writer.into_inner().expect(INFALLIBLE)).expect("only text was written")
}
