//! Bytes as letters and digits, which no chat program takes for formatting, with their length and a checksum.

use flate2::Crc;

use crate::map::limits::LARGEST_FILE_MIB;
use crate::request::Refusal;

const MARK: &str = "FLIP";
const VERSION: u8 = b'1';
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BLOCK_BYTES: usize = 8;
const BLOCK_LETTERS: usize = 11;

/// Whether a code begins anywhere in `text`, whole or not.
pub fn holds_code(text: &str) -> bool {
    starts(&letters_of(text)).next().is_some()
}

/// The first block holds the count of the others, a check of that count, and their checksum.
pub fn sealed(bytes: &[u8]) -> String {
    let mut body = bytes.to_vec();
    body.resize(bytes.len().next_multiple_of(BLOCK_BYTES), 0);
    let [_, count @ ..] = ((body.len() / BLOCK_BYTES) as u32).to_be_bytes();
    let all = [&count[..], &checksum(&count)[..1], &checksum(&body), &body].concat();
    let mut text = format!("{MARK}{}", char::from(VERSION));
    for block in all.as_chunks::<BLOCK_BYTES>().0 {
        let mut number = u64::from_be_bytes(*block);
        for _ in 0..BLOCK_LETTERS {
            text.push(DIGITS[(number % DIGITS.len() as u64) as usize].into());
            number /= DIGITS.len() as u64;
        }
    }
    text
}

/// The bytes of the first whole code in `text`, with zeros after them. Words around it do not matter.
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
    let changed = || Refusal::file("code-changed");
    if letters[0] != VERSION {
        return Err(Refusal::file("code-newer"));
    }
    let (first, rest) = letters[1..].split_first_chunk().ok_or_else(|| Refusal::file("code-cut"))?;
    let [high, middle, low, check, sum @ ..] = read_block(first).ok_or_else(changed)?;
    if checksum(&[high, middle, low])[0] != check {
        return Err(changed());
    }
    let wanted = u32::from_be_bytes([0, high, middle, low]) as usize * BLOCK_LETTERS;
    let body = rest.get(..wanted).ok_or_else(|| Refusal::file("code-cut"))?;
    let blocks: Option<Vec<_>> = body.as_chunks().0.iter().map(read_block).collect();
    blocks.map(|blocks| blocks.concat()).filter(|bytes| checksum(bytes) == sum).ok_or_else(changed)
}

fn read_block(letters: &[u8; BLOCK_LETTERS]) -> Option<[u8; BLOCK_BYTES]> {
    let add = |number: u64, letter: &u8| {
        number.checked_mul(DIGITS.len() as u64)?.checked_add(DIGITS.binary_search(letter).ok()? as u64)
    };
    letters.iter().rev().try_fold(0, add).map(u64::to_be_bytes)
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
