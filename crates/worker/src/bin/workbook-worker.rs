//! Opens workbooks, and text that is not UTF-8.

use oraksil_jobs::bowling::OpenFile;
use oraksil_worker::Desk;

fn main() {
    Desk::default().answers(|job: OpenFile| oraksil_workbooks::open(&job.file, job.encoding.as_deref())).open();
}
