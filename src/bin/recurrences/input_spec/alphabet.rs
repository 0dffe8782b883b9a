//! Parses what braces hold: characters as in `{a-z.}`, or keywords as in
//! `{add,del}`.

/// The comma-separated keywords of `text`, if it has two or more.
pub fn parse_keywords(text: &str) -> Result<Option<Vec<String>>, String> {
    let keywords: Vec<&str> = text.split(',').map(str::trim).collect();
    if keywords.len() < 2 || keywords.contains(&"") {
        return Ok(None);
    }
    if keywords.iter().any(|keyword| keyword.contains(' ')) {
        return Err("a keyword cannot contain a space".into());
    }
    let is_range = |keyword: &&str| {
        keyword.as_bytes().chunks(3).all(|chunk| matches!(chunk, [a, b'-', b] if a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric()))
    };
    if keywords.iter().any(is_range) {
        return Err("write ranges without commas, as in {a-zA-Z}; to allow a \
                    comma, put it first"
            .into());
    }
    Ok(Some(keywords.into_iter().map(String::from).collect()))
}

/// The characters of `text`, with each range expanded.
pub fn parse_alphabet(text: &str) -> Result<Vec<char>, String> {
    if text.is_empty() || text.contains(' ') {
        return Err("expected characters, as in {a-z}".into());
    }
    let characters: Vec<char> = text.chars().collect();
    let (mut remaining, mut alphabet) = (&characters[..], Vec::new());
    while let &[first, ref after @ ..] = remaining {
        remaining = after;
        let &[_, last, ref after_range @ ..] = after else {
            alphabet.push(first);
            continue;
        };
        // In `+-*` the dash can only be a character.
        let is_punctuation =
            !first.is_alphanumeric() && !last.is_alphanumeric();
        if after[0] != '-' || (is_punctuation && first >= last) {
            alphabet.push(first);
            continue;
        }
        let [min, max] = [first.min(last), first.max(last)];
        let classes = ['0'..='9', 'a'..='z', 'A'..='Z'];
        let is_range =
            classes.iter().any(|c| c.contains(&min) && c.contains(&max));
        if !is_range && (first, last) != ('!', '~') {
            return Err(format!(
                "{first}-{last} is not a range of digits or letters; to allow \
                 a dash, put it last, as in {{{first}{last}-}}"
            ));
        } else if first > last {
            return Err(format!("write the range as {min}-{max}"));
        }
        alphabet.extend(first..=last);
        remaining = after_range;
    }
    Ok(alphabet)
}
