//! How much an `.ods` file comes to in memory. A few bytes of it can repeat a cell a billion times, and calamine makes
//! every copy.

use std::io::BufRead;

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

#[derive(Default)]
pub struct Size {
    /// In the rectangles that hold the sheets' filled cells.
    pub cells: u64,
    /// Of the filled cells, each counted as often as it is repeated.
    pub bytes: u64,
}

/// Measures `content.xml`, as far as it is well formed.
pub fn measure(content: impl BufRead) -> Size {
    let (mut reader, mut buffer, mut size) = (Reader::from_reader(content), Vec::new(), Size::default());
    reader.config_mut().expand_empty_elements = true;
    let (mut row, mut column, mut row_repeats) = (0_u64, 0_u64, 1);
    let (mut height, mut width) = (0_u64, 0_u64);
    // Where the filled cell that is open began in the file, and how many copies it has.
    let mut open_cell = None;
    loop {
        let position = reader.buffer_position();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag)) if tag.name().0 == "table:table-row" => {
                row_repeats = repeats(&tag, "table:number-rows-repeated");
                (row, column) = (row.saturating_add(row_repeats), 0);
            }
            Ok(Event::Start(tag)) if is_cell(tag.name().0) => {
                let column_repeats = repeats(&tag, "table:number-columns-repeated");
                column = column.saturating_add(column_repeats);
                let is_filled =
                    tag.attributes().flatten().any(|it| it.key.0.starts_with("office:") || it.key.0 == "table:formula");
                if is_filled {
                    (height, width) = (row, width.max(column));
                    open_cell = Some((position, row_repeats.saturating_mul(column_repeats)));
                }
            }
            Ok(Event::End(tag)) if is_cell(tag.name().0) => {
                let bytes = open_cell.take().map_or(0, |(start, copies)| (position - start).saturating_mul(copies));
                size.bytes = size.bytes.saturating_add(bytes);
            }
            Ok(Event::End(tag)) if tag.name().0 == "table:table" => {
                size.cells = size.cells.saturating_add(height.saturating_mul(width));
                (row, height, width) = (0, 0, 0);
            }
            Ok(Event::Eof) | Err(_) => {
                return Size { cells: size.cells.saturating_add(height.saturating_mul(width)), ..size };
            }
            Ok(_) => {}
        }
        buffer.clear();
    }
}

fn is_cell(name: &str) -> bool {
    matches!(name, "table:table-cell" | "table:covered-table-cell")
}

fn repeats(tag: &BytesStart, attribute: &str) -> u64 {
    tag.try_get_attribute(attribute).ok().flatten().and_then(|it| it.value.parse().ok()).unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(rows: &str) -> u64 {
        measure(format!("<table:table>{rows}</table:table>").as_bytes()).cells
    }

    #[test]
    fn repeats_count_only_as_far_as_the_last_filled_cell() {
        let (filled, empty) =
            (r#"<table:table-cell office:value="1"/>"#, r#"<table:table-cell table:number-columns-repeated="999"/>"#);
        let gap = format!(r#"<table:table-row table:number-rows-repeated="999">{empty}</table:table-row>"#);
        assert_eq!(cells(&format!("<table:table-row>{filled}{filled}{empty}</table:table-row>{gap}")), 2);
        assert_eq!(cells(&format!("{gap}<table:table-row>{empty}{filled}</table:table-row>")), 1_000_000);
    }
}
