serve-ready = Gusheh is ready. Open this address in a browser:
serve-shared = On a phone or another computer, open this address or scan the code:
serve-private = Only this computer can reach it. To let in phones on the same network, run:
serve-stop = Press Ctrl+C to stop.
serve-port-taken = port { $port } is taken. If Gusheh is already running, use that one; otherwise choose another port with --port.
serve-bad-host = “{ $host }” is not an address of this computer. Use 127.0.0.1 for this computer alone, or 0.0.0.0 for the whole network.
serve-cannot-listen = cannot listen on { $address }: { $cause }
serve-bad-url = “{ $url }” is not a web address. Write it like https://othello.example.org
serve-bad-folder = cannot keep data in { $path }: { $cause }. Choose another folder with --data.
serve-no-data-folder = this user has no home folder. Choose a folder for the data with --data.
serve-folder-in-use = another Gusheh is already serving the games in { $path }. Stop that one, or choose another folder with --data.
serve-newer-database = { $path } was written by a newer Gusheh. Update this one, or choose another folder with --data.
serve-bad-database = cannot open { $path }: { $cause }. Restore a backup, or choose another folder with --data.

backup-written = Wrote { $path }
backup-nothing = there is no database in { $path }. Name the server’s folder with --data.
backup-exists = { $path } already exists, and a backup replaces nothing. Choose a new folder.
backup-failed = cannot copy { $path } to { $out }: { $cause }
