welcome-offer = Tap a marked square, or learn the rules in five minutes.
welcome-learn = Teach me
welcome-back = Continue
