use gusheh_api::classes::{
    ClassAssignment, ClassTask, ClassTries, ClassTry, ClassWork, NewWork as Asked, SharedWrongAnswer,
    TaskMark, TaskResult, TaskSummary, TryOutcome, WrongAnswer,
};
use gusheh_online::classes::{
    Assignment, Cell, Class, Delivery, Grid, Mark, Marks, Mistake, NewWork, Outline, Report, Task, Try,
    Verdict, Work,
};

pub(super) fn asked(work: Asked) -> NewWork {
    let outline = |title, steps: Vec<_>, themes: Vec<_>| Outline {
        title,
        steps: steps.into_iter().collect(),
        themes: themes.into_iter().collect(),
    };
    match work {
        Asked::Lesson { lesson, title, steps, themes } => {
            NewWork::Lesson(lesson, outline(title, steps, themes))
        }
        Asked::Own { text, title, steps, themes } => NewWork::Own(text, outline(title, steps, themes)),
        Asked::Puzzles { theme, size, rating, count } => NewWork::Puzzles { theme, size, rating, count },
        Asked::Opponent { level, size } => NewWork::Opponent { level, size },
    }
}

pub(super) fn assignments(class: &Class) -> Vec<ClassAssignment> {
    let shown = |Assignment { id, created_ms, work, tasks, .. }| ClassAssignment {
        id,
        created_ms,
        work: match work {
            Work::Lesson { lesson, title } => ClassWork::Lesson { lesson, title },
            Work::Own { title } => ClassWork::Own { title },
            Work::Puzzles { theme, rating } => ClassWork::Puzzles { theme, rating },
            Work::Opponent { level, size } => ClassWork::Opponent { level, size },
        },
        tasks: tasks.into_iter().map(|Task { id, themes }| ClassTask { id, themes }).collect(),
    };
    class.assignments.iter().cloned().map(shown).collect()
}

pub fn delivery(ClassTries { tries, sent_ms }: ClassTries) -> Delivery {
    let report = |ClassTry { id, assignment, task, at_ms, outcome, position, answer }| {
        let verdict = match outcome {
            TryOutcome::Right => Verdict::Right,
            TryOutcome::Wrong => Verdict::Wrong,
            TryOutcome::Shown => Verdict::Shown,
        };
        Report { assignment, task, attempt: Try { id, at_ms, verdict, position, answer } }
    };
    Delivery { reports: tries.into_iter().map(report).collect(), sent_ms }
}

pub(super) fn result(Cell { assignment, task, tries, .. }: &Cell) -> TaskResult {
    let wrong = |miss: &Try| Some(WrongAnswer { position: miss.position, answer: miss.answer.clone()? });
    TaskResult {
        assignment: *assignment,
        task: task.clone(),
        mark: match tries.mark() {
            Mark::First => TaskMark::First,
            Mark::Later => TaskMark::Later,
            Mark::Failed => TaskMark::Failed,
        },
        misses: tries.misses().count(),
        wrong: tries.misses().filter_map(wrong).collect(),
    }
}

pub(super) fn summaries<'a>(class: &'a Class, grid: &Grid<'a>) -> Vec<TaskSummary> {
    let shared = |Mistake { position, answer, pupils }| SharedWrongAnswer {
        position,
        answer: answer.into(),
        pupils: pupils.into_iter().collect(),
    };
    let summary = |(assignment, task): (u32, &'a Task)| {
        let Marks { first, later, failed } = Marks::of(grid.column(assignment, &task.id));
        let wrong = grid.mistakes(assignment, &task.id).into_iter().map(shared).collect();
        TaskSummary { assignment, task: task.id.clone(), first, later, failed, wrong }
    };
    class.tasks().map(summary).collect()
}
