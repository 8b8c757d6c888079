//! Reading aloud.

use wasm_bindgen::JsCast;
use web_sys::{EventTarget, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::page;
use crate::text::{Language, Voice};

fn synthesis() -> Option<SpeechSynthesis> {
    page::window().speech_synthesis().ok().filter(|synthesis| !synthesis.is_undefined())
}

/// What fires `voiceschanged`: a browser may list its voices late.
pub fn voices() -> EventTarget {
    synthesis().and_then(|synthesis| synthesis.dyn_into().ok()).unwrap_or_else(|| page::window().into())
}

fn voice(language: Language) -> Option<SpeechSynthesisVoice> {
    let listed: Vec<SpeechSynthesisVoice> = synthesis()?.get_voices().iter().map(JsCast::unchecked_into).collect();
    let describe =
        |it: &SpeechSynthesisVoice| Voice { lang: it.lang(), uri: it.voice_uri(), is_local: it.local_service() };
    let chosen = Voice::choose(&Vec::from_iter(listed.iter().map(describe)), language, &page::languages())?;
    listed.into_iter().nth(chosen)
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
