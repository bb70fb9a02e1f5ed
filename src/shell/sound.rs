//! Short synthesised tunes, when the player has switched sound on.

use oraksil_records::general::SOUND;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::storage::records;

/// Notes played one after another, each as hertz and seconds.
pub type Tune = &'static [(f32, f64)];

pub const TICK: Tune = &[(660.0, 0.04)];
pub const MARK: Tune = &[(440.0, 0.04), (587.0, 0.06)];
pub const OPENING: Tune = &[(523.0, 0.03), (659.0, 0.03), (880.0, 0.08)];
pub const STRIKE: Tune = &[(131.0, 0.08), (784.0, 0.06), (1047.0, 0.2)];
pub const WIN: Tune = &[(523.0, 0.1), (659.0, 0.1), (784.0, 0.1), (1047.0, 0.3)];
pub const LOSS: Tune = &[(196.0, 0.12), (147.0, 0.12), (98.0, 0.35)];

pub fn play(tune: Tune) {
    thread_local!(static AUDIO: Result<AudioContext, JsValue> = AudioContext::new());
    if records().setting(&SOUND) {
        // A browser that refuses sound leaves the game silent, and no worse.
        let _ = AUDIO.with(|audio| schedule(audio.as_ref()?, tune));
    }
}

fn schedule(audio: &AudioContext, tune: Tune) -> Result<(), JsValue> {
    let _ = audio.resume()?;
    let mut start = audio.current_time();
    for &(hertz, seconds) in tune {
        let (note, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        note.set_type(OscillatorType::Triangle);
        note.frequency().set_value(hertz);
        volume.gain().set_value_at_time(0.2, start)?.exponential_ramp_to_value_at_time(0.01, start + seconds)?;
        note.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        note.start_with_when(start)?;
        start += seconds;
        note.stop_with_when(start)?;
    }
    Ok(())
}
