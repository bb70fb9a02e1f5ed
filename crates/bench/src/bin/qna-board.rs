//! The Q&A board with 1,000 questions, and with ten times as many. With `--backup`, prints the 1,000 as a backup file
//! for the page's benchmark.

use oraksil_bench::{RUNS, backup_size, best_millis};
use oraksil_qna::{Board, Name};
use oraksil_records::{Records, qna as stored};

const QUESTIONS: u64 = 1_000;
const ANSWERS_EACH: u64 = 2;

fn main() {
    if let Some(questions) = backup_size(QUESTIONS) {
        return println!("{}", store(questions).backup().to_json());
    }
    println!("Q&A, {ANSWERS_EACH} answers a question: CPU milliseconds, the best of {RUNS} runs");
    println!("{:>9} {:>9} {:>10} {:>9} {:>9}", "questions", "stored MB", "read only", "open", "search");
    for questions in [QUESTIONS, 10 * QUESTIONS] {
        let records = store(questions);
        let board = stored::board(&records);
        let megabytes = records.backup().to_json().len() as f64 / 1e6;
        let reading = best_millis(|| (), |()| records.read(&stored::EVENTS));
        let opening = best_millis(|| (), |()| stored::board(&records));
        let searching = best_millis(|| (), |()| board.search("MINES 12"));
        println!("{questions:>9} {megabytes:>9.2} {reading:>10.2} {opening:>9.2} {searching:>9.2}");
    }
}

fn store(questions: u64) -> Records {
    let (records, mut board) = (Records::in_memory(), Board::default());
    let people: [Name; 3] = ["Mina", "Joon", "하늘"].map(|name| name.parse().unwrap());
    for name in &people {
        let event = board.act(name, 0).join().unwrap();
        stored::record(&records, &mut board, event);
    }
    records.set_setting(&stored::PROFILE, people[0].to_string());

    let mut question = None;
    for (post, name) in (0..questions * (1 + ANSWERS_EACH)).zip(people.iter().cycle()) {
        let actor = board.act(name, 1_700_000_000_000 + post * 60_000);
        let body = "이 판에서 어디를 열어야 하나요? Count the mines. ".repeat(3).parse().unwrap();
        let event = match question.filter(|_| post % (1 + ANSWERS_EACH) > 0) {
            Some(question) => actor.answer(post, question, body),
            None => actor.ask(post, format!("Question {post}: how do I clear this corner?").parse().unwrap(), body),
        };
        stored::record(&records, &mut board, event.unwrap());
        question = board.questions().next().map(|newest| newest.id());
    }
    records.compact();
    records
}
