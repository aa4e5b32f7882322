//! Runs the engines of a repository's processes side by side. Each works until it has nothing to do; then they
//! exchange messages, and go on until none has any. Which thread has which engine changes nothing.

use std::sync::{Arc, mpsc};
use std::thread;

use super::budget::Budget;
use super::engine::Engine;
use super::libraries::Imports;
use super::messages::Message;
use super::program::Program;
use super::report::Report;

/// Each with the position of the process that it comes from.
type Post = Vec<(usize, Message)>;

/// The engines of one thread, with their processes' positions. Their values cannot move to another.
struct Engines<'a>(Vec<(usize, Engine<'a>)>);

impl Engines<'_> {
    fn round(&mut self, post: &Post) -> Post {
        let mut sent = Post::new();
        for (own, engine) in &mut self.0 {
            post.iter().filter(|(from, _)| from != own).for_each(|(_, message)| engine.receive(message));
            engine.work();
            sent.extend(engine.take_messages().into_iter().map(|message| (*own, message)));
        }
        sent
    }

    fn finish(self) -> Vec<(usize, Report)> {
        self.0.into_iter().map(|(position, engine)| (position, engine.finish())).collect()
    }
}

pub fn run(program: &Program, budget: &Budget) -> Report {
    let imports = Imports::find(program);
    let start = |positions: Vec<usize>| {
        let engine = |position: usize| {
            let process = &program.processes[position];
            Engine::new(
                program,
                process,
                &imports,
                budget.share(process.expressions, program.expressions, program.processes.len()),
            )
        };
        Engines(positions.into_iter().map(|position| (position, engine(position))).collect())
    };
    let mut reports = thread::scope(|scope| {
        let mut shares = shares(program).into_iter();
        let (mut own, mut others) = (shares.next().unwrap_or_default(), Vec::new());
        for share in shares {
            let ((to_thread, inbox), (outbox, from_thread)) = (mpsc::channel::<Arc<Post>>(), mpsc::channel());
            let positions = share.clone();
            let work = move || {
                let mut engines = start(positions);
                inbox.iter().for_each(|post| drop(outbox.send(engines.round(&post))));
                engines.finish()
            };
            match thread::Builder::new().stack_size(crate::contain::STACK_BYTES).spawn_scoped(scope, work) {
                Ok(thread) => others.push((to_thread, from_thread, thread)),
                Err(_) => own.extend(share),
            }
        }
        let (mut engines, mut post) = (start(own), Arc::new(Post::new()));
        loop {
            others.iter().for_each(|(to_thread, ..)| drop(to_thread.send(post.clone())));
            let mut sent = engines.round(&post);
            sent.extend(others.iter().flat_map(|(_, from_thread, _)| from_thread.recv().unwrap_or_default()));
            if sent.is_empty() {
                break;
            }
            sent.sort_by_key(|(from, _)| *from);
            post = Arc::new(sent);
        }
        // Dropping its channel ends a thread's work.
        let threads = Vec::from_iter(others.into_iter().map(|(.., thread)| thread));
        let mut reports = engines.finish();
        reports
            .extend(threads.into_iter().flat_map(|it| it.join().unwrap_or_else(|bug| std::panic::resume_unwind(bug))));
        reports
    });
    reports.sort_by_key(|(position, _)| *position);
    reports.into_iter().map(|(_, report)| report).reduce(Report::merged).unwrap_or_default()
}

/// The processes of each thread. Each goes to the thread that has least so far.
fn shares(program: &Program) -> Vec<Vec<usize>> {
    let mut shares = vec![(0, Vec::new()); program.processes.len().min(rayon::current_num_threads())];
    for (position, process) in program.processes.iter().enumerate() {
        if let Some((load, positions)) = shares.iter_mut().min_by_key(|(load, _)| *load) {
            *load += process.expressions;
            positions.push(position);
        }
    }
    shares.into_iter().map(|(_, positions)| positions).collect()
}
