welcome-offer = Tap a marked square to play. New to Othello? The rules take five minutes.
welcome-learn = Teach me
welcome-back = Lessons
