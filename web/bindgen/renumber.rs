//! Rewrites a module with its functions in another order. No instruction changes but for the functions' numbers.

use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, Validator};

/// `choose` takes the functions' bodies, and gives their indices in the new order.
pub fn reordered(module: &[u8], choose: fn(&[&[u8]]) -> Vec<usize>) -> Result<Vec<u8>, Error> {
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let order = choose(&bodies);

    // Imported functions have the first numbers, and keep them.
    let mut numbers: Vec<_> = (0..Validator::new().validate_all(module)?.as_ref().function_count()).collect();
    let imported = numbers.len() - bodies.len();
    for (new, old) in order.iter().enumerate() {
        numbers[imported + old] = (imported + new) as u32;
    }

    let mut rewritten = Module::new();
    Renumbering { order, numbers }.parse_core_module(&mut rewritten, Parser::new(0), module)?;
    let rewritten = rewritten.finish();
    Validator::new().validate_all(&rewritten)?;
    Ok(rewritten)
}

struct Renumbering {
    order: Vec<usize>,
    /// Each function's new number, by its old one.
    numbers: Vec<u32>,
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.numbers[old as usize])
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &function in &self.order {
            new.function(types[function]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut order = self.order.clone().into_iter();
        order.try_for_each(|function| self.parse_function_body(new, bodies[function].clone()))
    }
}
