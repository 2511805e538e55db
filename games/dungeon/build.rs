fn main() -> std::io::Result<()> {
    embed::assets()
}
