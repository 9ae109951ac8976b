## A pupil's phone.

class-code = The class’s code
class-who = Tap your name
class-joined = You’re in!
    .about = Whatever your teacher sends will open here.
class-back = Back to the class
class-teaching = The classes that you teach
class-follow = Follow the teacher’s board
class-game = Your game
    .over = Your last game
    .against = with { $name }
class-beat = Beat the { $name }
class-new-work = You have a new assignment.
class-beaten = You won. That assignment is done!
class-puzzles-on = Puzzles: { $theme }
class-mark =
    .first = Right at the first try
    .later = Right at a later try
    .failed = Not solved
    .none = Not tried
class-leave = Hand the phone on
    .open = Not you?
    .about = The results of { $name } are kept. The next pupil taps their own name.
    .do = Leave the class
class-cut-off = No connection to the class. You can go on working.
    .waiting = No connection to the class. Keep this page open: your results go by themselves when it is back.
class-moved = A new address?
    .about = If your teacher’s laptop has a new address, type it as it stands on the board. Your name and your waiting results go with you.
    .address = The new address
    .do = Go there
class-freed = Your teacher has freed your name. Tap it again to come back.
class-gone = This class is no longer on the server.

## Refusals.

error-class-code-length = A class’s code has eight digits. Check it with your teacher.
error-class-address = An address is four numbers with dots between them. Copy it from your teacher’s screen.
error-pupil-taken = That name is on another phone. If it is yours, ask your teacher to free it.
error-no-class = No class has this code or link. Check it with your teacher.
error-wrong-code = The class has a new code. Ask your teacher for it.
error-class-closed = This class is closed. Ask your teacher to open it, and the names will show here.
error-no-pupil = That name is no longer in the class.
error-no-assignment = That assignment has been removed.
error-not-teacher = Only its teacher can open this class. If that is you, bring your player to this device.
