//! Finding links into the app in plain text.

/// A stretch of a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a str),
    /// `route` is the end of `written` from `#/` on. Following only that, no link can lead out of the app.
    Link {
        written: &'a str,
        route: &'a str,
    },
}

/// Splits `text` around its links into the app, whose address up to the `#` is `app`. A link is a route such as
/// `#/bowling`, alone or after that address. Other addresses stay text.
pub fn pieces<'a>(text: &'a str, app: &str) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    let mut done = 0;
    for word in text.split(|c| !is_address_character(c)) {
        let Some(link @ Piece::Link { written, .. }) = link_in(word, app) else { continue };
        let start = written.as_ptr().addr() - text.as_ptr().addr();
        pieces.extend([Piece::Text(&text[done..start]), link]);
        done = start + written.len();
    }
    pieces.push(Piece::Text(&text[done..]));
    pieces.retain(|piece| *piece != Piece::Text(""));
    pieces
}

/// The link in a run of address characters, less a label such as `see:` and the sentence's punctuation.
fn link_in<'a>(word: &'a str, app: &str) -> Option<Piece<'a>> {
    let word = word.trim_end_matches(['.', ',', ':', ';', '!', '?']);
    let (address, route) = word.split_at(word.find("#/")?);
    let label =
        address.trim_end_matches("index.html").strip_suffix(app.trim_end_matches("index.html")).unwrap_or(address);
    let is_label = !label.contains('/') && !label.ends_with(|c: char| c.is_ascii_alphanumeric());
    let names_screen = route[2..].starts_with(|c: char| c.is_ascii_lowercase());
    (is_label && names_screen).then(|| Piece::Link { written: &word[label.len()..], route })
}

/// Only ASCII counts, because a Korean particle follows a link without a space.
fn is_address_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || "#/?&=%+-_.~,:;!*@|".contains(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    const APP: &str = "https://example.org/oraksil/";

    fn links(text: &str) -> Vec<(&str, &str)> {
        let link = |piece| match piece {
            Piece::Link { written, route } => Some((written, route)),
            Piece::Text(_) => None,
        };
        pieces(text, APP).into_iter().filter_map(link).collect()
    }

    #[test]
    fn finds_routes_alone_or_after_the_apps_address() {
        assert_eq!(links("board:#/bowling"), [("#/bowling", "#/bowling")]);
        for written in ["https://example.org/oraksil/#/qna", "https://example.org/oraksil/index.html#/qna"] {
            assert_eq!(links(&format!("see:{written} too")), [(written, "#/qna")]);
        }
    }

    #[test]
    fn leaves_the_sentence_out_of_the_link() {
        let route = "#/minesweeper?mbf=CQkA-_&start=1,2";
        for text in [format!("Try {route}."), format!("({route})"), format!("이 판{route}에서요"), format!("{route}?!")]
        {
            assert_eq!(links(&text), [(route, route)]);
        }
    }

    #[test]
    fn other_addresses_stay_text() {
        for text in [
            "https://example.com/#/bowling",
            "https://example.org/other/#/bowling",
            "https://example.com/?to=https://example.org/oraksil/#/bowling",
            "https://example.org/oraksil/",
            "javascript:alert(1)",
            "C#/Java, #/ and #//example.com",
        ] {
            assert_eq!(pieces(text, APP), [Piece::Text(text)]);
        }
    }

    #[test]
    fn keeps_the_text_around_links() {
        let link = |route| Piece::Link { written: route, route };
        assert_eq!(pieces("#/a 또는\n#/b.", APP), [link("#/a"), Piece::Text(" 또는\n"), link("#/b"), Piece::Text(".")]);
    }
}
