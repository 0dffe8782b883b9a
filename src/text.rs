//! Text handling that the figures and the command share.

/// Converts a character from a Chinese input method or a typeset page to its
/// ASCII equivalent. Any other character is returned unchanged.
pub fn normalize_character(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '−' | '–' => '-',
        '。' => '.',
        '、' => ',',
        _ => c,
    }
}

/// Escapes `text` for HTML or SVG content, or for a double-quoted attribute.
pub fn escape_html(text: &str) -> String {
    escape_characters(text, |byte| matches!(byte, b'&' | b'<' | b'>' | b'"'))
}

/// Replaces each ASCII character for which `is_special` holds by its numeric
/// character reference.
pub fn escape_characters(text: &str, is_special: fn(u8) -> bool) -> String {
    let (mut escaped, mut start) = (String::with_capacity(text.len()), 0);
    // An index loop is several times faster than iterators in a debug build.
    let (bytes, mut index) = (text.as_bytes(), 0);
    while index < bytes.len() {
        if is_special(bytes[index]) {
            escaped += &text[start..index];
            escaped += &format!("&#{};", bytes[index]);
            start = index + 1;
        }
        index += 1;
    }
    escaped + &text[start..]
}
