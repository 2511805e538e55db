//! No file imports from a module around it, and none import one another in a circle.
//! A name counts for the file that defines it, and tests do not count.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Attribute, ItemMod, ItemUse, UseTree, Visibility};

/// A path as it is written, or a module's place in its crate.
type Names = Vec<String>;

#[derive(Default)]
struct Module {
    children: Names,
    imports: BTreeMap<String, Names>,
    /// What it uses itself: a name that it only passes on is not here.
    used: Vec<Names>,
}

impl Module {
    fn import(&mut self, mut path: Names, tree: &UseTree, is_passed_on: bool) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree, is_passed_on);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree, is_passed_on));
            }
            UseTree::Glob(_) => ("*".to_owned(), None),
            UseTree::Name(name) => (name.ident.to_string(), None),
            UseTree::Rename(rename) => (rename.ident.to_string(), Some(rename.rename.to_string())),
        };
        path.extend((name != "self").then_some(name));
        self.used.extend((!is_passed_on).then(|| path.clone()));
        self.imports.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.content.is_none() && !is_for_tests(&item.attrs) {
            self.children.push(item.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.import(Names::new(), &item.tree, !matches!(item.vis, Visibility::Inherited));
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}
}

#[derive(Default)]
struct Crate(BTreeMap<Names, Module>);

impl Crate {
    fn read(&mut self, place: Names, file: &Path, folder: &Path) {
        let mut module = Module::default();
        module.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
        for child in &module.children {
            let folder = folder.join(child);
            let file = [folder.with_extension("rs"), folder.join("mod.rs")].into_iter().find(|f| f.exists());
            self.read([&place[..], std::slice::from_ref(child)].concat(), &file.unwrap(), &folder);
        }
        self.0.insert(place, module);
    }

    /// The module that defines what `path` names, as seen from `place`. A bare module's name has none.
    fn definer(&self, place: &[String], path: &[String]) -> Option<Names> {
        let ((first, rest), module) = (path.split_first()?, &self.0[place]);
        match first.as_str() {
            "crate" => self.definer(&[], rest),
            "self" => self.definer(place, rest),
            "super" => self.definer(&place[..place.len() - 1], rest),
            _ if module.children.contains(first) && !rest.is_empty() => {
                self.definer(&[place, &path[..1]].concat(), rest)
            }
            _ => match module.imports.get(first).filter(|import| import[0] != *first && first != "*") {
                Some(import) => self.definer(place, &[import, rest].concat()),
                None if module.children.contains(first) => None,
                None => Some(place.to_vec()),
            },
        }
    }

    fn used_by(&self, place: &Names) -> BTreeSet<Names> {
        let definers = self.0[place].used.iter().filter_map(|path| self.definer(place, path));
        definers.filter(|definer| definer != place).collect()
    }
}

/// The modules of the crate at `root` that lead back to themselves, or to a module that they lie in.
fn tangled(root: &Path) -> Vec<String> {
    let mut code = Crate::default();
    code.read(Names::new(), root, root.parent().unwrap());
    let uses: BTreeMap<_, _> = code.0.keys().map(|place| (place, code.used_by(place))).collect();
    let leads_back = |start: &&Names| {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![*start]);
        while let Some(place) = waiting.pop() {
            waiting.extend(uses[place].iter().filter(|next| reached.insert(*next)));
        }
        reached.iter().any(|place| start.starts_with(place))
    };
    code.0.keys().filter(leads_back).map(|place| format!("::{}", place.join("::"))).collect()
}

#[test]
fn no_import_points_up_or_goes_in_a_circle() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let libraries = ["crates", "games"].iter().flat_map(|folder| fs::read_dir(project.join(folder)).unwrap());
    let root_of = |folder: PathBuf| {
        ["src/lib.rs", "src/main.rs"].map(|root| folder.join(root)).into_iter().find(|root| root.exists())
    };
    let mut roots: Vec<PathBuf> = libraries.map(|entry| root_of(entry.unwrap().path()).unwrap()).collect();
    roots.extend(["src/main.rs", "xtask/src/main.rs"].map(|root| project.join(root)));
    let mut circles: Vec<_> = roots.iter().map(|root| (root, tangled(root))).collect();
    circles.retain(|(_, modules)| !modules.is_empty());
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_through_a_name_that_is_passed_on() {
    let circles = |ball: &str| {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, code: &str| fs::write(folder.path().join(name), code).unwrap();
        write("lib.rs", "mod ball; mod table; pub use ball::Ball; pub use table::Table;");
        write("table.rs", "use crate::Ball; pub struct Table(Ball);");
        write("ball.rs", ball);
        tangled(&folder.path().join("lib.rs"))
    };
    assert_eq!(circles("pub struct Ball; fn roll(on: &super::Table) {}"), ["::ball", "::table"]);
    assert_eq!(circles("pub struct Ball; fn roll() { crate::tick() }"), ["::ball", "::table"]);
    assert!(circles("pub struct Ball; #[cfg(test)] use super::Table;").is_empty());
}
