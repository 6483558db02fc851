//! The `sleuth` command.

fn main() -> std::process::ExitCode {
    cardsleuth::internal::main()
}
