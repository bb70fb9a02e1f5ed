//! Painted boards and real screenshots, against what they are known to show.

mod painter;

use std::path::PathBuf;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, RgbaImage};
use oraksil_minesweeper::files::Diagram;
use oraksil_minesweeper::reading::{Face, PictureError, Reading, Source};
use oraksil_minesweeper::{Action, Deal, Game, Level, Rules};
use oraksil_minesweeper_picture::Pixels;
use painter::{CELL, CORNER, Look, paint};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const LOOKS: [Look; 3] = [Look::Bevelled, Look::DarkTiles, Look::Chequered];

fn read(picture: &RgbaImage) -> Result<Reading, PictureError> {
    oraksil_minesweeper_picture::read(Pixels::from_rgba(picture.width(), picture.height(), picture)?)
}

/// A game with about half of its cells open, and some of its mines flagged.
fn game(level: Level, seed: u64) -> Vec<String> {
    let (setup, mut random) = (level.setup(), Pcg64::seed_from_u64(seed));
    let layout = setup.scatter(Deal::Opening, 0, &mut random).unwrap();
    let mut game = Game::on(layout.clone(), Rules::default());
    for cell in (0..setup.size().area() / 2).filter(|&cell| cell == 0 || random.random_bool(0.6)) {
        game.act(if layout.is_mine(cell) { Action::Flag } else { Action::Open }, cell, 0).unwrap();
    }
    Reading::from(&Diagram::of(&game)).rows()
}

fn as_a_messenger_sends(picture: &RgbaImage, zoom: f32) -> RgbaImage {
    let [width, height] = [picture.width(), picture.height()].map(|side| (side as f32 * zoom) as u32);
    let shrunk = DynamicImage::from(imageops::resize(picture, width, height, FilterType::Triangle)).into_rgb8();
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 70).encode_image(&shrunk).unwrap();
    image::load_from_memory(&file).unwrap().into_rgba8()
}

#[test]
fn a_board_is_read_in_any_look_at_any_zoom() {
    for (seed, (level, zoom)) in (0..).zip(Level::ALL.into_iter().zip([1.7, 0.83, 0.66])) {
        for look in LOOKS {
            let rows = game(level, seed);
            let picture = paint(&rows, look);
            assert_eq!(read(&picture).map(|it| (it.rows(), it.doubtful)), Ok((rows.clone(), vec![])), "{look:?}");
            assert_eq!(read(&as_a_messenger_sends(&picture, zoom)).map(|it| it.rows()), Ok(rows), "{look:?} {zoom}");
        }
    }
}

#[test]
fn every_digit_is_read_and_the_board_is_located() {
    let rows = [".........", ".8.7.6.5.", "...4..3..", ".........", "F2..1..F.", ".........", "........."];
    for look in LOOKS {
        let reading = read(&paint(&rows, look)).unwrap();
        assert_eq!(reading.rows(), rows, "{look:?}");
        let Source::Picture(frame) = reading.source else { panic!() };
        let found = [frame.left, frame.top, frame.width, frame.height];
        let expected = [CORNER.0, CORNER.1, 9 * CELL, 7 * CELL];
        assert!(found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected as i32) <= 3), "{frame:?}");
    }
}

#[test]
fn a_number_that_cannot_be_right_is_never_passed_in_silence() {
    let mut rows = game(Level::Intermediate, 4);
    let column = rows[0].find(['1', '2']).unwrap();
    rows[0].replace_range(column..=column, "7");
    for look in LOOKS {
        assert!(read(&paint(&rows, look)).unwrap().doubtful.contains(&column), "{look:?}");
    }
}

#[test]
fn one_correction_serves_all_the_cells_that_look_alike() {
    let rows = game(Level::Beginner, 2);
    let mut reading = read(&paint(&rows, Look::Bevelled)).unwrap();
    reading.correct(rows.concat().find('1').unwrap(), Face::Open(7), true);
    assert_eq!(reading.rows().concat(), rows.concat().replace('1', "7"));
}

#[test]
fn a_board_that_runs_off_the_picture_is_refused() {
    for look in LOOKS {
        let picture = paint(&game(Level::Expert, 5), look);
        let part = imageops::crop_imm(&picture, 0, 0, CORNER.0 + 20 * CELL + CELL / 2, picture.height()).to_image();
        assert_eq!(read(&part), Err(PictureError::CutOff), "{look:?}");
    }
}

#[test]
fn a_board_that_is_cropped_along_a_line_is_not_passed_as_a_smaller_one() {
    for (look, columns) in LOOKS.into_iter().zip([9, 16, 23]) {
        let picture = paint(&game(Level::Expert, 5), look);
        let part = imageops::crop_imm(&picture, 0, 0, CORNER.0 + columns * CELL + 2, picture.height()).to_image();
        assert_ne!(read(&part).map(|reading| reading.doubtful), Ok(vec![]), "{look:?}");
    }
}

#[test]
fn a_stipple_is_no_symbol() {
    let rows = game(Level::Beginner, 3);
    let mut picture = paint(&rows, Look::DarkTiles);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if pixel[1] == 110 && (x + y) % 2 == 0 {
            pixel[1] = 230;
        }
    }
    assert_eq!(read(&picture).map(|reading| reading.rows()), Ok(rows));
}

#[test]
fn a_closed_cell_with_shading_or_an_ornament_is_no_flag() {
    for look in [Look::Shaded, Look::Studded] {
        for (seed, level) in (7..).zip(Level::ALL) {
            let rows = game(level, seed);
            assert_eq!(read(&paint(&rows, look)).map(|reading| reading.rows()), Ok(rows), "{look:?} {level:?}");
        }
    }
}

#[test]
fn an_outer_row_of_blanks_that_cannot_be_seen_completes_a_standard_size() {
    let rows = [["........."; 7].as_slice(), &["233333332", "000000000"]].concat();
    assert_eq!(read(&paint(&rows, Look::Unlined)).unwrap().rows(), rows);
}

#[test]
fn pictures_without_a_board_are_refused() {
    let mut random = Pcg64::seed_from_u64(6);
    let noise = RgbaImage::from_fn(300, 200, |_, _| random.random::<[u8; 4]>().into());
    let table_of_digits = paint(&["120340", "005600", "780012", "034000", "500678"], Look::Bevelled);
    for picture in [noise, RgbaImage::new(1, 1), RgbaImage::new(2, 900)] {
        assert_eq!(read(&picture), Err(PictureError::NoBoard));
    }
    assert!(read(&table_of_digits).is_err());
    assert_eq!(Pixels::from_rgba(6000, 5000, &[]).err(), Some(PictureError::TooLarge));
    assert_eq!(Pixels::from_rgba(2, 2, &[0; 15]).err(), Some(PictureError::Undecodable));
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn real_screenshots_are_read_exactly() {
    let folder = PathBuf::from(std::env::var_os("ORAKSIL_DATA").unwrap()).join("pictures");
    let expected: Vec<serde_json::Value> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(expected.len() > 30);
    for entry in expected {
        let picture = image::open(folder.join(entry["file"].as_str().unwrap())).unwrap().into_rgba8();
        let rows = serde_json::from_value(entry["rows"].clone()).or(Err(PictureError::NoBoard));
        assert_eq!(read(&picture).map(|reading| reading.rows()), rows, "{}", entry["file"]);
    }
}
