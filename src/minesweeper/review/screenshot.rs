//! A picture file, decoded by the browser and read in a worker.

use std::sync::Arc;

use js_sys::{Array, Promise};
use leptos::prelude::*;
use oraksil_jobs::picture::ReadPicture;
use oraksil_minesweeper::reading::{Frame, PictureError, Reading, check_picture_size};
use oraksil_text::{Say, common};
use oraksil_web::{
    lang,
    shell::{asking::in_words, worker},
};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, HtmlImageElement, Response, Url,
};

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
    check_picture_size(image.natural_width(), image.natural_height()).map_err(|error| error.say(lang()))?;
    let job = decode(&image).await.map_err(undecodable)?;
    let screenshot = Screenshot { address: address.into(), width: job.width };
    Ok((in_words(worker::ask(job).await)?, screenshot))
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

async fn decode(image: &HtmlImageElement) -> Result<ReadPicture, JsValue> {
    JsFuture::from(image.decode()).await?;
    let (width, height) = (image.natural_width(), image.natural_height());
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element(image, 0.0, 0.0)?;
    let rgba = context.get_image_data(0.0, 0.0, width.into(), height.into())?.data().0;
    Ok(ReadPicture { width, height, rgba })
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
