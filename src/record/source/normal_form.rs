//! Unicode's normal forms. A browser has the tables already, which spares the web app 75 kB of its download.

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy)]
pub(super) enum NormalForm {
    /// A letter and its accents as one character.
    Nfc,
    /// Accents apart from their letters, and ligatures and the like as plain letters.
    Nfkd,
}

impl NormalForm {
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn of(self, text: &str) -> String {
        match self {
            Self::Nfc => text.nfc().collect(),
            Self::Nfkd => text.nfkd().collect(),
        }
    }

    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    pub fn of(self, text: &str) -> String {
        let form = match self {
            Self::Nfc => "NFC",
            Self::Nfkd => "NFKD",
        };
        js_sys::JsString::from(text).normalize(form).into()
    }
}
