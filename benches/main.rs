//! Every speed target, as a ratio to the baseline in the same run. Ends by printing the table in docs/figures.md.
//!
//! `cargo bench -- 'baseline|why'` runs some of them. The ratios need `baseline`.

mod batch;
#[path = "../tests/common/card_games.rs"]
mod card_games;
#[path = "../tests/common/clue_games.rs"]
mod clue_games;
mod counting;
mod cryptid;
mod engine;
mod false_statements;
mod odds;
mod review;
mod scale;
mod suite;
mod whitehall;

fn main() {
    let mut suite = suite::Suite::new();
    engine::run(&mut suite);
    false_statements::run(&mut suite);
    odds::run(&mut suite);
    counting::run(&mut suite);
    cryptid::run(&mut suite);
    whitehall::run(&mut suite);
    review::run(&mut suite);
    scale::run(&mut suite);
    batch::run(&mut suite);
    suite.finish();
}
