online-title = Play online
    .about = Play anyone, or send a friend a link.
    .my-turn = Your turn
    .asked = Rematch offered
online-game = Online game
online-new = New online game
online-create = Make the invitation
online-creating = Making it…
online-name = Your name
    .placeholder = A nickname is enough
online-option-listed = List it openly
    .about = Anyone on this server may take the seat
online-no-clock = No clock
online-minutes = { $minutes } min
online-seconds = { $seconds } s
online-with-increment = { $time } + { $increment } s a move
online-rated = rated
online-unrated = unrated
online-mirrored = Mirrored start
online-scoring = Scoring: { $name }
online-you-play = You play { $side }

online-have-code = Have a code?
    .about = Type the six digits that your friend sees.
online-find = Find game
online-mine = Your games
online-open = Open games
    .empty = Nobody is waiting right now. List a game of your own, and others will find it here.
online-live = Being played now
    .watch = Watch
online-against = Against { $name }
online-going-on = Your online game is going on.
    .back = Back to it
online-wants-rematch = Your opponent offers a rematch.
    .back = See the offer
online-friend = a friend
online-someone = A friend
online-unanswered = Waiting for a guest

online-invite = Invite a friend
    .about = Send a link, and play from two devices. No account is needed.
online-invite-watchers = Invite others to watch
online-qr = QR code of the link
online-link = The game’s link
online-code = Game code
    .about = Scan the square, or type these digits under Online.
    .here = It works now in another browser on this computer.
online-share-text = Join me in Othello on Gusheh!
online-private = For now, only this computer can reach Gusheh. To let in others on your Wi-Fi, stop Gusheh and start it like this, keeping any other options that you gave it:
    .then = Then reload this page, and the link will appear here. Nothing is lost.
online-closed = For now, only this computer can reach Gusheh. Let phones in, and anyone on this Wi-Fi can open it until Gusheh stops. If the system asks about its firewall, allow it.
    .open = Let phones in
online-no-network = This computer is on no network. Connect it to the Wi-Fi that the phones use.
    .again = Look again
online-waiting = Waiting for your friend…
online-cancel = Cancel game
online-joined = Your friend has joined. The game begins.

online-invited = An invitation
online-invites = { $name } invites you to play
online-host-away = They are away just now. You can join, and play when they return.
online-join = Join the game
online-joining = Joining…
online-gone = This game isn’t here
    .about = The invitation was cancelled or has expired, or the link came incomplete. Ask your friend for a new one, or make your own.
    .lost = The server no longer has this game. Its moves so far are in My games, if you played in it.

online-connected = Connected
online-away = Away
online-unknown = Not known
online-cut = No connection. Trying again…
    .playing = No connection, so you can’t see whether your opponent has moved. Trying again…
    .clock = No connection. The game may be going on, and your clock may be running. Trying again…
    .move = No connection. Your move will be sent as soon as it is back.
    .move-clock = No connection. Your move will be sent when it is back; your clock may be running.
    .resign = No connection. Your resignation will be sent as soon as it is back.
    .action = No connection. What you tapped will be sent as soon as it is back.
online-unseated =
    .barred = Whoever runs this server has barred your player, so you can’t play on.
    .replaced = Your recovery code was replaced.
    .removed = Your player was removed from this server, so you can’t play on.
online-held = The server was held up, so the clocks stand still for { $time }.
    .short = The server was held up, so the clocks stand still for a while.
online-first-move =
    .yours = You play { $side }. Make your first move within { $time }, or the game is called off.
    .theirs = You play { $side }. Your opponent has { $time } for a first move, or the game is called off.
    .watched = You are watching. { $side } has { $time } for a first move, or the game is called off.
online-call-off = Call off
online-called-off = The game was called off, since { $name } made no first move. Nobody lost.
    .you = The game was called off, since you made no first move. Nobody lost.
online-absent = Your opponent is not connected. If they don’t return, you can claim the win in { $time }.
    .short = Your opponent is not connected.
    .claimable = Your opponent has left. Wait, or claim the win.
    .claim = Claim the win
online-never-came = Your opponent is not connected, and has not moved yet. You can end the game in { $time }.
    .claimable = Your opponent left without a move. Wait, or end the game.
    .claim = End the game
online-watching = You are watching. { $side } to move.
online-watchers =
    { $count ->
        [0] Invite
       *[other] { $count } watching
    }
online-clocks-wait = The clocks start once both sides have moved.
online-fair = Hints and the coach are off in an online game. You can review it when it ends.
    .rated = This game is rated: it has no take-backs, hints or coach. You can review it when it ends.
online-no-moves = No moves yet.

online-accept = Accept
online-decline = Decline
online-withdraw = Withdraw
online-takeback = Take back
    .asked = Your opponent asks to take back a move.
    .sent = You asked to take back your move.
    .declined = Your opponent declined the take-back.
    .done = The move was taken back by agreement.
online-draw = Offer draw
    .asked = Your opponent offers a draw.
    .sent = You offered a draw.
    .declined = Your opponent declined the draw.
online-rematch = Rematch
    .sent = Rematch offered…
    .declined = Your opponent declined the rematch.
    .open = Open the rematch
online-resign = Resign
    .question = Resign this game?
    .about = The game ends at once, and your opponent wins.
    .yes = Yes, resign
    .no = Keep playing
    .sending = Sending your resignation…

error-no-game = No game was found. Check the code or link; the invitation may have expired.
error-code-length =
    { $count ->
        [0] Type the code first. It has six digits.
       *[other] A code has six digits, and this one has { $count }.
    }
error-no-such-code = No game has this code. Check the digits with your friend; a code works for a day.
error-not-seated = This browser has no seat in the game. Open it in the browser that you joined with.
error-seats-taken = Both seats are already taken. You can watch the game.
error-long-name = That name is too long. Use at most { $limit } characters.
error-not-started = Your opponent hasn’t joined yet. Wait for them.
error-not-finished = The game isn’t over yet. Finish it first.
error-illegal-move = The server refused that move. Reload the page, and choose again.
error-offer-declined = Your opponent has just declined that. Ask again after a move.
error-nothing-to-take-back = You have no move to take back yet.
error-not-abandoned = Your opponent has come back, so the game goes on.
error-too-many-games = Too many games were made from this network. Wait a minute, and try again.
error-too-many-codes = Too many codes were tried from this network. Wait a minute, or use the link.
error-disk-full = The server’s disk is full, so that was not saved. Tell whoever runs it, then try again.
error-not-stored = The server could not save that. Try again.

## A tournament's game.

online-class-stopped = Your teacher stopped this game.
error-not-here = That works only in a browser on the computer that runs Gusheh.
error-cannot-open = Another program has Gusheh’s port on the network, or the system refused. Start Gusheh with another --port.
error-class-game = A class’s game has no rematch, and only the teacher can stop it.
online-to-event = Tournament
online-event-wait =
    .yours = You play { $side }. Make your first move within { $time }, or you forfeit.
    .theirs = You play { $side }. Your opponent has { $time } for a first move, or forfeits.
    .watched = You are watching. { $side } has { $time } for a first move, or forfeits.
online-forfeited = { $name } made no first move in time. The tournament has the result.
    .you = You made no first move in time. The tournament has the result.
