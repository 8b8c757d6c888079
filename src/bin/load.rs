fn main() -> sjakk::server::Result {
    sjakk::server::load::main()
}
