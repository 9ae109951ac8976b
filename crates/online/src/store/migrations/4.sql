CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    teacher TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    record TEXT NOT NULL
) STRICT;
CREATE INDEX classes_of_teacher ON classes (teacher);

-- The text of an assignment that is the teacher's own lesson.
CREATE TABLE class_lessons (
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    assignment INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (class, assignment)
) STRICT;

-- `tries` is a pupil's tries at one task, as JSON.
CREATE TABLE class_tries (
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    pupil INTEGER NOT NULL,
    assignment INTEGER NOT NULL,
    task TEXT NOT NULL,
    tries TEXT NOT NULL,
    PRIMARY KEY (class, pupil, assignment, task)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN class TEXT REFERENCES classes ON DELETE CASCADE;
CREATE INDEX games_of_class ON games (class) WHERE class IS NOT NULL;
