//! Moving a wasm module's functions, and renumbering everything that refers to them.

use std::convert::Infallible;

use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// `choose` is given the bodies of the module's functions, and gives their places in the order that is wanted.
pub fn reordered(wasm: &[u8], choose: impl Fn(&[&[u8]]) -> Vec<usize>) -> Result<Vec<u8>, Error> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = choose(&bodies);
    // Imported functions come first in the numbering, and stay where they are.
    let mut new_numbers: Vec<u32> = (0..).take(imported + order.len()).collect();
    for (new, &old) in order.iter().enumerate() {
        new_numbers[imported + old] = (imported + new) as u32;
    }
    let mut module = Module::new();
    Reordering { order, new_numbers }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Reordering {
    order: Vec<usize>,
    new_numbers: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_numbers[old as usize])
    }

    fn parse_function_section(&mut self, new: &mut FunctionSection, old: FunctionSectionReader) -> Result<(), Error> {
        let types: Vec<u32> = old.into_iter().collect::<Result<_, _>>()?;
        for &place in &self.order {
            new.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, new: &mut CodeSection, old: CodeSectionReader) -> Result<(), Error> {
        let bodies: Vec<_> = old.into_iter().collect::<Result<_, _>>()?;
        self.order.clone().into_iter().try_for_each(|place| self.parse_function_body(new, bodies[place].clone()))
    }
}
