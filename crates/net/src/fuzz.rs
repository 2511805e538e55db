//! The readers of what comes from other machines, for the fuzzer.

use crate::deal::Deal;
use crate::destination::Destination;
use crate::vetting::Vetting;
use crate::wire::Packet;

/// Tries `bytes` as a packet's body, a message for ggrs, a packed deal and pasted text. Says whether it was any.
pub fn read_anything(bytes: &[u8]) -> bool {
    postcard::from_bytes::<Packet>(bytes).is_ok()
        | Vetting::default().read(bytes, 1, 100).is_some()
        | Deal::unpack(bytes).is_some()
        | matches!(Destination::read(&String::from_utf8_lossy(bytes), None), Ok(Destination::Room(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_is_sometimes_read_and_mostly_refused() {
        let mut rng = kit::Rng::new(1);
        let mut noise = |length: usize| {
            Vec::from_iter((0..length % 40).map(|_| (rng.bits() >> (24 + rng.below(8))) as u8))
        };
        let read = (0..20_000).filter(|length| read_anything(&noise(*length))).count();
        assert!((1..15_000).contains(&read), "{read}");
    }
}
