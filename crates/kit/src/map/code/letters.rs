//! Bytes as letters and digits, which no chat program takes for formatting, with their length and a checksum.

use flate2::Crc;

use crate::map::limits::LARGEST_FILE_MIB;
use crate::request::Refusal;

const MARK: &str = "FLIP";
const VERSION: u8 = b'1';
const DIGITS: &[u8; BASE] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: usize = 62;
/// A length is in this base. A digit has it added if more follow.
const HALF_BASE: usize = BASE / 2;
const MOST_LENGTH_DIGITS: usize = 6;
/// So many bytes fill so many letters, with almost nothing to spare.
const BLOCK_BYTES: usize = 32;
const BLOCK_LETTERS: usize = 43;

/// Whether a code begins anywhere in `text`, whole or not.
pub fn holds_code(text: &str) -> bool {
    starts(&letters_of(text)).next().is_some()
}

/// The length and a check of it come first, so that a code that was cut is told from one that was changed.
pub fn sealed(bytes: &[u8]) -> String {
    let (mut digits, mut length) = (Vec::new(), bytes.len());
    while length >= HALF_BASE {
        digits.push((HALF_BASE + length % HALF_BASE) as u8);
        length /= HALF_BASE;
    }
    digits.push(length as u8);
    digits.push(check_digit(&digits));
    for block in [&checksum(bytes), bytes].concat().chunks(BLOCK_BYTES) {
        digits.extend(converted(block, [256, BASE], letters_for(block.len())).unwrap_or_default());
    }
    let letters = digits.into_iter().map(|digit| DIGITS[usize::from(digit)]);
    MARK.bytes().chain([VERSION]).chain(letters).map(char::from).collect()
}

/// The bytes of the first whole code in `text`. Words around it do not matter.
pub fn unsealed(text: &str) -> Result<Vec<u8>, Refusal> {
    /// A page's address may look like the start of a code, but not many times.
    const MOST_TRIES: usize = 4;
    if text.len() > LARGEST_FILE_MIB << 20 {
        return Err(Refusal::file("code-too-large"));
    }
    let (letters, mut fault) = (letters_of(text), Refusal::file("code-none"));
    for start in starts(&letters).take(MOST_TRIES) {
        match read_from(&letters[start..]) {
            Ok(bytes) => return Ok(bytes),
            Err(refusal) => fault = refusal,
        }
    }
    Err(fault)
}

/// `letters` begin at the version's digit.
fn read_from(letters: &[u8]) -> Result<Vec<u8>, Refusal> {
    let (changed, cut) = (|| Refusal::file("code-changed"), || Refusal::file("code-cut"));
    if letters[0] != VERSION {
        return Err(Refusal::file("code-newer"));
    }
    let digits: Vec<_> =
        letters[1..].iter().map(|letter| DIGITS.binary_search(letter).unwrap_or(0) as u8).collect();
    let last = digits.iter().position(|digit| usize::from(*digit) < HALF_BASE).ok_or_else(cut)?;
    let (length, rest) = digits.split_at(last + 1);
    let (check, mut rest) = rest.split_first().ok_or_else(cut)?;
    if length.len() > MOST_LENGTH_DIGITS || *check != check_digit(length) {
        return Err(changed());
    }
    let length = length.iter().rfold(0, |sum, digit| sum * HALF_BASE + usize::from(*digit) % HALF_BASE);
    let (wanted, mut bytes) = (size_of::<u32>() + length, Vec::new());
    while bytes.len() < wanted {
        let count = BLOCK_BYTES.min(wanted - bytes.len());
        let block = rest.split_off(..letters_for(count)).ok_or_else(cut)?;
        bytes.extend(converted(block, [BASE, 256], count).ok_or_else(changed)?);
    }
    let body = bytes.split_off(size_of::<u32>());
    if bytes == checksum(&body) { Ok(body) } else { Err(changed()) }
}

fn letters_for(bytes: usize) -> usize {
    (bytes * BLOCK_LETTERS).div_ceil(BLOCK_BYTES)
}

/// The same number in `count` digits of another base, the highest first. `None` if it does not fit.
fn converted(digits: &[u8], [from, to]: [usize; 2], count: usize) -> Option<Vec<u8>> {
    let mut number = vec![0; count];
    for digit in digits {
        let mut carry = usize::from(*digit);
        for place in number.iter_mut().rev() {
            carry += usize::from(*place) * from;
            (*place, carry) = ((carry % to) as u8, carry / to);
        }
        (carry == 0).then_some(())?;
    }
    Some(number)
}

fn check_digit(length: &[u8]) -> u8 {
    (length.iter().fold(1, |sum, digit| sum + usize::from(*digit)) % BASE) as u8
}

/// Without spaces, line breaks and quotation marks, nor the escapes that stand for them in a link.
fn letters_of(text: &str) -> Vec<u8> {
    let (mut rest, mut letters) = (text.as_bytes(), Vec::new());
    loop {
        rest = match rest {
            [] => return letters,
            [b'%', high, low, rest @ ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => rest,
            [byte, rest @ ..] => {
                letters.extend(byte.is_ascii_alphanumeric().then_some(byte));
                rest
            }
        };
    }
}

/// The places of the digits that follow a mark.
fn starts(letters: &[u8]) -> impl Iterator<Item = usize> {
    (MARK.len()..letters.len())
        .filter(|at| letters[*at].is_ascii_digit() && letters[..*at].ends_with(MARK.as_bytes()))
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_be_bytes()
}
