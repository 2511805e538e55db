//! The program for a browser. The page and its audio thread each load the module, which runs `main`.

fn main() {
    web::offer(fliperama::games::all);
}
