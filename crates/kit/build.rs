fn main() -> std::io::Result<()> {
    embed::write("smooth.ttf", &embed::outlines_only(dejavu::sans::bold()))?;
    embed::rules(&["src/input.rs", "src/map", "src/motion.rs", "src/particles.rs", "src/rng.rs"])?;
    embed::assets()
}
