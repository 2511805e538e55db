fn main() -> std::io::Result<()> {
    embed::rules(&["src/input.rs", "src/map", "src/motion.rs", "src/particles.rs", "src/rng.rs"])?;
    embed::assets_and_font("smooth.ttf", dejavu::sans::bold())
}
