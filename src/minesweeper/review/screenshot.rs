//! A picture file, decoded by the browser and read in a worker.

use std::{ops::Range, sync::Arc};

use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::*;
use oraksil_jobs::picture::{ReadPicture, SendRows};
use oraksil_minesweeper::reading::{Frame, PictureError, Reading, check_picture_size};
use oraksil_text::{Say, common};
use oraksil_web::{
    lang,
    shell::{asking::in_words, worker},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement, Response, Url,
};

/// As many pixels as a slow phone can hand to the worker in one short task.
const BAND_PIXELS: u32 = 250_000;

#[wasm_bindgen]
extern "C" {
    /// Decodes off the page's thread, which drawing an `<img>` on a canvas does not.
    #[wasm_bindgen(catch, js_name = createImageBitmap)]
    fn create_image_bitmap(file: &Blob) -> Result<Promise, JsValue>;

    #[wasm_bindgen(extends = CanvasRenderingContext2d)]
    type Pen;
    #[wasm_bindgen(method, js_name = drawImage)]
    fn draw_bitmap(pen: &Pen, bitmap: &JsValue, left: f64, top: f64);
}

/// A picture that the page can show. It stays in memory, and is never stored.
#[derive(Clone, PartialEq)]
pub struct Screenshot {
    address: Arc<Address>,
    width: u32,
}

#[derive(PartialEq)]
struct Address(String);

impl Drop for Address {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}

impl Screenshot {
    /// A part of the picture, as large as its parent lets it be.
    pub fn part(&self, Frame { left, top, width, height }: Frame, label: &'static str) -> AnyView {
        let percent = |length: i32, of: i32| format!("{}%", 100.0 * f64::from(length) / f64::from(of));
        view! {
            <span class="picture-part" style=("--shape", (f64::from(width) / f64::from(height)).to_string())>
                <img
                    src=self.address.0.clone()
                    alt=label
                    draggable="false"
                    style:width=percent(self.width as i32, width)
                    style:left=percent(-left, width)
                    style:top=percent(-top, height)
                />
            </span>
        }
        .into_any()
    }
}

/// # Errors
/// The message to show.
pub async fn read(file: &File) -> Result<(Reading, Screenshot), String> {
    worker::warm_up::<ReadPicture>();
    let undecodable = |_: JsValue| PictureError::Undecodable.say(lang());
    let address = Address(Url::create_object_url_with_blob(file).map_err(undecodable)?);
    let image = load(&address).await.map_err(undecodable)?;
    let (width, height) = (image.natural_width(), image.natural_height());
    check_picture_size(width, height).map_err(|error| error.say(lang()))?;
    let bitmap = JsFuture::from(create_image_bitmap(file).map_err(undecodable)?).await.map_err(undecodable)?;
    let band = (BAND_PIXELS / width.max(1)).clamp(1, height.max(1));
    let pen = canvas(width, band).map_err(undecodable)?;
    for top in (0..height).step_by(band as usize) {
        let rgba = rows(&pen, &bitmap, width, top..height.min(top + band)).map_err(undecodable)?;
        let job = SendRows { offset: 4 * (top * width) as usize, rgba };
        worker::ask(job).await.map_err(|error| error.say(lang()))?;
    }
    let reading = in_words(worker::ask(ReadPicture { width, height }).await)?;
    Ok((reading, Screenshot { address: address.into(), width }))
}

/// An image that knows its size, and is not yet decoded.
async fn load(address: &Address) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&address.0);
    JsFuture::from(loaded).await.map(|_| image)
}

fn canvas(width: u32, height: u32) -> Result<Pen, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let options = Object::new();
    Reflect::set(&options, &"willReadFrequently".into(), &JsValue::TRUE)?;
    Ok(canvas.get_context_with_context_options("2d", &options)?.ok_or(JsValue::NULL)?.unchecked_into())
}

fn rows(pen: &Pen, bitmap: &JsValue, width: u32, rows: Range<u32>) -> Result<Vec<u8>, JsValue> {
    let (width, height) = (f64::from(width), f64::from(rows.end - rows.start));
    // Otherwise the band before would show through a transparent picture.
    pen.clear_rect(0.0, 0.0, width, height);
    pen.draw_bitmap(bitmap, 0.0, -f64::from(rows.start));
    Ok(pen.get_image_data(0.0, 0.0, width, height)?.data().0)
}

/// The picture or text that another app has just shared, from the service worker.
///
/// # Errors
/// The message to show.
pub async fn shared() -> Result<File, String> {
    const NAME: &str = "shared";
    let file = async {
        let response: Response = JsFuture::from(window().fetch_with_str(NAME)).await?.unchecked_into();
        let blob: Blob = JsFuture::from(response.blob()?).await?.unchecked_into();
        let options = FilePropertyBag::new();
        options.set_type(&blob.type_());
        File::new_with_blob_sequence_and_options(&Array::of1(&blob), NAME, &options)
    };
    file.await.map_err(|_| common::cannot_read(lang(), NAME))
}
