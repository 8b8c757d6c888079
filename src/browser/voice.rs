//! Reading aloud. Only a voice on the device is used: another would send the text away, and need a network.

use wasm_bindgen::JsCast;
use web_sys::{EventTarget, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::page;
use crate::text::Language;

fn synthesis() -> Option<SpeechSynthesis> {
    page::window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

/// What fires `voiceschanged`: a browser may list its voices late.
pub fn voices() -> EventTarget {
    synthesis().and_then(|synthesis| synthesis.dyn_into().ok()).unwrap_or_else(|| page::window().into())
}

fn voice(language: Language) -> Option<SpeechSynthesisVoice> {
    let codes: &[&str] = if language == Language::English { &["en"] } else { &["nb", "no"] };
    let speaks =
        |voice: &SpeechSynthesisVoice| voice.lang().split(['-', '_']).next().is_some_and(|code| codes.contains(&code));
    synthesis()?
        .get_voices()
        .iter()
        .map(JsCast::unchecked_into)
        .find(|voice: &SpeechSynthesisVoice| voice.local_service() && speaks(voice))
}

pub fn can_speak(language: Language) -> bool {
    voice(language).is_some()
}

pub fn speak(text: &str, language: Language) -> Option<()> {
    let (voice, utterance) = (voice(language)?, SpeechSynthesisUtterance::new_with_text(text).ok()?);
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    hush();
    synthesis().map(|synthesis| synthesis.speak(&utterance))
}

pub fn hush() {
    synthesis().inspect(SpeechSynthesis::cancel);
}
