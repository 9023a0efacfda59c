//! The keys behind what a Korean input method sends, on the standard two-set layout.

/// U+3131 to U+3163, the jamo on their own. The vowels start at `FIRST_VOWEL`.
const JAMO: [&str; 51] = [
    "r", "R", "rt", "s", "sw", "sg", "e", "E", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "Q", "qt", "t", "T", "d", "w", "W", "c", "z", "x", "v", "g", "k", "o", "i", "O", "j", "p",
    "u", "P", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b", "m", "ml", "l",
];
const FIRST_VOWEL: usize = 30;
const VOWELS: usize = JAMO.len() - FIRST_VOWEL;
/// One more than the consonants that can end a syllable, as it may have none.
const FINALS: usize = 28;

/// `ㅂ` is `q`; the syllable `마` is `a` then `k`.
pub(in crate::tui) fn latin_keys(c: char) -> Option<String> {
    let consonants = || JAMO[..FIRST_VOWEL].iter().copied();
    match c {
        'ㄱ'..='ㅣ' => Some(JAMO[c as usize - 'ㄱ' as usize].into()),
        '가'..='힣' => {
            let syllable = c as usize - '가' as usize;
            let initial = consonants()
                .filter(|keys| keys.len() == 1)
                .nth(syllable / (VOWELS * FINALS))?;
            let finals = std::iter::once("")
                .chain(consonants().filter(|keys| !["E", "Q", "W"].contains(keys)));
            Some(
                [
                    initial,
                    JAMO[FIRST_VOWEL + syllable / FINALS % VOWELS],
                    { finals }.nth(syllable % FINALS)?,
                ]
                .concat(),
            )
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn jamo_and_syllables_map_to_their_keys() {
        let keys: Vec<String> = "ㅂㅁㄸㅘ가한값힣"
            .chars()
            .filter_map(super::latin_keys)
            .collect();
        assert_eq!(keys, ["q", "a", "E", "hk", "rk", "gks", "rkqt", "glg"]);
    }
}
