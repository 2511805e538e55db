fn main() -> std::io::Result<()> {
    embed::write("smooth.ttf", &embed::outlines_only(dejavu::sans::bold()))?;
    embed::assets()
}
