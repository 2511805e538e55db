//! Writes a module's JavaScript bindings and their types, and orders its functions so that it compresses well:
//! bindgen MODULE.wasm FOLDER NAME

mod order;
mod renumber;

use std::fs;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder, name] = arguments.as_slice() else {
        return Err("usage: bindgen MODULE.wasm FOLDER NAME".into());
    };
    let name = name.to_string_lossy();
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(&name).web(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?;

    let written = Path::new(folder).join(format!("{name}_bg.wasm"));
    Ok(fs::write(&written, renumber::reordered(&fs::read(&written)?, order::by_likeness)?)?)
}
