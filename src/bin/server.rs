fn main() -> std::process::ExitCode {
    sjakk::server::main()
}
