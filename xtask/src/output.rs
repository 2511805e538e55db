//! What a tool gives: files, or an error in words.

use std::fs;
use std::path::{Path, PathBuf};

use kit::{Bitmap, IVec2, Language};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(clap::Args)]
pub struct Album {
    /// The folder for the pictures
    #[arg(long, value_name = "FOLDER", default_value = "target/pictures")]
    out: PathBuf,
    /// The language in them: en or pt-BR
    #[arg(long = "lang", value_name = "TAG", default_value = "en", value_parser = read_language)]
    pub language: Language,
    /// The size in pixels that is drawn
    #[arg(long, value_name = "WxH", default_value = "960x540", value_parser = render::read_size)]
    pub size: IVec2,
}

impl Album {
    pub fn add(&self, name: &str, picture: &Bitmap) -> Result {
        let path = self.out.join(format!("{name}.png"));
        write(&path, picture.to_png())?;
        println!("{}", path.display());
        Ok(())
    }
}

pub fn read_language(tag: &str) -> Result<Language> {
    Ok(Language::from_tag(tag).ok_or("the languages are en and pt-BR")?)
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}

/// Makes the file's folder too.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.map_err(|error| format!("{}: {error}", path.display()).into())
}
