//! All that is wrong with a map, so that the editor can mark it at once.

use crate::request::Refusal;

const MOST_FAULTS: usize = 100;

#[derive(Default)]
pub struct Faults(Vec<Refusal>);

impl Faults {
    /// A place has one fault, the first that was found there.
    pub fn add(&mut self, fault: Refusal) {
        for fault in fault.each() {
            let is_known =
                |known: &Refusal| *known == fault || known.cell.is_some() && known.cell == fault.cell;
            if self.0.len() < MOST_FAULTS && !self.0.iter().any(is_known) {
                self.0.push(fault);
            }
        }
    }

    pub fn note<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|fault| self.add(fault)).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The first, with the [others](Refusal::others) in it.
    pub fn finish(self) -> Result<(), Refusal> {
        let mut all = self.0.into_iter();
        all.next().map_or(Ok(()), |first| Err(Refusal { others: all.collect(), ..first }))
    }
}

impl Refusal {
    /// Itself, and then its others.
    pub fn each(mut self) -> impl Iterator<Item = Self> {
        let others = std::mem::take(&mut self.others);
        [self].into_iter().chain(others)
    }
}
