# The ways into Present and worksheets from other pages.

teach-menu = Present or print
teach-present = Present
    .about = A large board for a projector, with the answers hidden
teach-print = Worksheet
    .about = Diagrams on A4, with an answer key
