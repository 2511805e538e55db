//! Reads the bytes of a MIDI file.

use super::error::MidiError;

/// A cursor whose errors carry offsets into the whole file.
pub struct Reader<'a> {
    bytes: &'a [u8],
    pub offset: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], offset: usize) -> Self {
        Self { bytes, offset }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], MidiError> {
        let taken = self.rest().get(..count).ok_or(MidiError::Truncated { offset: self.bytes.len() })?;
        self.offset += count;
        Ok(taken)
    }

    pub fn byte(&mut self) -> Result<u8, MidiError> {
        Ok(self.take(1)?[0])
    }

    pub fn number(&mut self, bytes: usize) -> Result<u32, MidiError> {
        Ok(self.take(bytes)?.iter().fold(0, |value, &byte| value << 8 | u32::from(byte)))
    }

    pub fn variable_number(&mut self) -> Result<u32, MidiError> {
        let offset = self.offset;
        let mut value = 0;
        for _ in 0..4 {
            let byte = self.byte()?;
            value = value << 7 | u32::from(byte & 0x7f);
            if byte < 0x80 {
                return Ok(value);
            }
        }
        Err(MidiError::Damaged { offset })
    }

    pub fn chunk(&mut self) -> Result<(&'a [u8], Reader<'a>), MidiError> {
        let name = self.take(4)?;
        let length = self.number(4)? as usize;
        let offset = self.offset;
        self.take(length)?;
        Ok((name, Reader { bytes: &self.bytes[..self.offset], offset }))
    }
}
