//! Writes a module's JavaScript bindings and their types: bindgen MODULE.wasm FOLDER NAME

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder, name] = arguments.as_slice() else {
        return Err("usage: bindgen MODULE.wasm FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(&name.to_string_lossy()).web(true)?.typescript(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
