//! Which of a browser's voices reads aloud.

use super::Language;

/// Apple's jokes and its oldest voices, which it lists before the others. A few have an id unlike their name.
const NOVELTIES: &str = "Albert,Bad News,BadNews,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Fred,Good News,GoodNews,\
    Hysterical,Jester,Junior,Kathy,Organ,Princess,Ralph,Superstar,Trinoids,Whisper,Wobble,Zarvox";
/// Chrome on a Mac gives no ids, and translates the novelties' names. These names stay as they are.
const PLAIN: [&str; 2] = ["Samantha", "Daniel"];

/// As `speechSynthesis` lists it.
#[derive(Clone, Debug)]
pub struct Voice {
    pub lang: String,
    /// Its id, or else its name.
    pub uri: String,
    /// Any other would send the text away, and need a network.
    pub is_local: bool,
}

impl Voice {
    /// The index of the best for `language`, on a device that prefers `device_tags`.
    pub fn choose(voices: &[Voice], language: Language, device_tags: &[String]) -> Option<usize> {
        // Any Norwegian voice reads both written forms.
        let language = if language == Language::Nynorsk { Language::Bokmal } else { language };
        let is_devices_language = device_tags.iter().any(|tag| language_of(tag) == Some(language));
        let candidates = voices.iter().enumerate().filter_map(|(index, voice)| {
            let tag = voice.lang.replace('_', "-");
            let is_devices_tag = device_tags.iter().any(|own| own.eq_ignore_ascii_case(&tag));
            let name = voice.uri.rsplit('.').next()?.split(" (").next()?;
            // Chrome on Android, known by its `_`, lists every locale that could be installed, and reads the missing
            // ones in English. The device's own is the best guess at what is there.
            let is_installed = !voice.lang.contains('_')
                || match language {
                    Language::English => is_devices_tag || tag.eq_ignore_ascii_case("en-US"),
                    Language::Bokmal | Language::Nynorsk => is_devices_language,
                };
            let is_novelty = NOVELTIES.split(',').any(|novelty| novelty == name) || voice.uri.contains(".eloquence.");
            let fits = voice.is_local && language_of(&tag) == Some(language) && is_installed && !is_novelty;
            fits.then_some((!PLAIN.contains(&name), !is_devices_tag, index))
        });
        candidates.min().map(|(.., index)| index)
    }
}

/// Firefox on Android has codes of three letters.
fn language_of(tag: &str) -> Option<Language> {
    match tag.split('-').next()?.to_ascii_lowercase().as_str() {
        "nb" | "nn" | "no" | "nob" | "nno" | "nor" => Some(Language::Bokmal),
        "en" | "eng" => Some(Language::English),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{Language::*, *};

    #[test]
    fn each_platform_gets_a_voice_that_is_there_and_fit_to_listen_to() {
        let safari = [
            ("en-US", "com.apple.speech.synthesis.voice.Albert"),
            ("en-US", "com.apple.speech.synthesis.voice.BadNews"),
            ("en-GB", "com.apple.eloquence.en-GB.Grandpa"),
            ("en-AU", "com.apple.voice.compact.en-AU.Karen"),
            ("nb-NO", "com.apple.voice.compact.nb-NO.Nora"),
        ];
        let mac_chrome = [("en-US", "Bahh"), ("en-US", "Dårlige nyheter"), ("en-US", "Samantha (engelsk (USA))")];
        let android_chrome = [("en_AU", "engelsk Australia"), ("en_GB", "-"), ("en_US", "-"), ("nb_NO", "-")];
        let android_firefox = [("swe-SWE-default", "-"), ("eng-USA-f000", "-"), ("nob-NOR-default", "-")];
        for (listed, language, device, chosen) in [
            (&safari[..], English, "en-US", Some(3)),
            (&safari[..3], English, "en-US", None),
            (&safari, Bokmal, "en-US", Some(4)),
            (&safari, Nynorsk, "en-US", Some(4)),
            (&mac_chrome, English, "nb", Some(2)),
            (&android_chrome, English, "nb-NO", Some(2)),
            (&android_chrome, English, "en-GB", Some(1)),
            (&android_chrome, Bokmal, "no", Some(3)),
            (&android_chrome, Bokmal, "pl-PL", None),
            (&android_chrome, Nynorsk, "nn-NO", Some(3)),
            (&android_chrome, Nynorsk, "pl-PL", None),
            (&android_firefox, English, "sv", Some(1)),
            (&android_firefox, Bokmal, "sv", Some(2)),
            (&[("nor", "-")], Bokmal, "nb", Some(0)),
        ] {
            let choose = |is_local| {
                let voice = |&(lang, uri): &(&str, &str)| Voice { lang: lang.into(), uri: uri.into(), is_local };
                Voice::choose(&Vec::from_iter(listed.iter().map(voice)), language, &[device.to_owned()])
            };
            assert_eq!([choose(true), choose(false)], [chosen, None], "{listed:?} {language:?} {device}");
        }
    }
}
