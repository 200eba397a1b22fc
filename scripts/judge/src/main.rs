fn main() -> std::process::ExitCode {
    judge::run()
}
