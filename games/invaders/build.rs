fn main() -> std::io::Result<()> {
    embed::rules(&["src/controls.rs", "src/rules", "src/stages"])?;
    embed::assets()
}
