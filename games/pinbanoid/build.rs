fn main() -> std::io::Result<()> {
    embed::rules(&["src/controls.rs", "src/rules", "src/stages", "assets/maps"])?;
    embed::assets()
}
