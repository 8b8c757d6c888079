//! Move sounds, generated so that they cost no download.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, OscillatorType};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Move,
    Capture,
    Check,
    End,
    Win,
}

/// Start in seconds, pitch at the start and the end in hertz, and length in seconds.
type Beep = (f64, f32, f32, f64);

impl Sound {
    const fn beeps(self) -> &'static [Beep] {
        match self {
            Sound::Move => &[(0.0, 420.0, 150.0, 0.07)],
            Sound::Capture => &[(0.0, 620.0, 190.0, 0.05), (0.05, 330.0, 110.0, 0.09)],
            Sound::Check => &[(0.0, 420.0, 150.0, 0.07), (0.07, 880.0, 880.0, 0.2)],
            Sound::End => &[(0.0, 392.0, 392.0, 0.25), (0.13, 494.0, 494.0, 0.25), (0.26, 587.0, 587.0, 0.5)],
            Sound::Win => &[
                (0.0, 523.0, 523.0, 0.2),
                (0.12, 659.0, 659.0, 0.2),
                (0.24, 784.0, 784.0, 0.2),
                (0.36, 1047.0, 1047.0, 0.3),
                (0.6, 784.0, 784.0, 0.2),
                (0.72, 1047.0, 1047.0, 0.8),
            ],
        }
    }
}

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
    static IS_UNLOCKED: Cell<bool> = const { Cell::new(false) };
    static REST: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    static NEXT_STEP: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

/// Long enough for the move to be painted first: opening the audio device can take a frame or more.
const AFTER_PAINT_MS: u32 = 30;
/// A running audio context keeps a processor awake.
const REST_AFTER_MS: u32 = 4_000;

fn wake() -> Option<AudioContext> {
    let context = CONTEXT.take().or_else(|| AudioContext::new().ok())?;
    CONTEXT.set(Some(context.clone()));
    let (resumed, resting) = (JsFuture::from(context.resume().ok()?), context.clone());
    spawn_local(async { IS_UNLOCKED.set(resumed.await.is_ok()) });
    REST.set(Some(Timeout::new(REST_AFTER_MS, move || drop(resting.suspend()))));
    Some(context)
}

/// WebKit starts audio only within a tap, and a move may be dragged or be the opponent's. Call it within taps.
pub fn unlock() {
    if !IS_UNLOCKED.get() {
        wake();
    }
}

/// An iPhone takes the audio from an app that is left.
pub fn expect_lock() {
    IS_UNLOCKED.set(false);
}

/// A browser that refuses sound stays silent.
pub fn play(sound: Sound) {
    NEXT_STEP.set(Some(Timeout::new(AFTER_PAINT_MS, move || {
        let _ = wake().map(|context| sound.beeps().iter().try_for_each(|&beep| schedule(&context, beep)));
    })));
}

fn schedule(context: &AudioContext, (delay, first_pitch, last_pitch, length): Beep) -> Result<(), JsValue> {
    let start = context.current_time() + delay;
    let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value_at_time(first_pitch, start)?;
    oscillator.frequency().exponential_ramp_to_value_at_time(last_pitch, start + length)?;
    volume.gain().set_value_at_time(0.3, start)?;
    volume.gain().exponential_ramp_to_value_at_time(0.001, start + length)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}
