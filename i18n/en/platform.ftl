## Installing

install-title = Install the app
install-why = It gets its own icon, and opens without the browser around it.
install-now = Install
install-how = Show me
install-ios-share = Tap the browser’s Share button. If you can’t see it, it is in the menu.
install-ios-add = Choose “Add to Home Screen”.
install-ios-engine = Open Sjakk from the Home Screen, and download the chess engine there.
install-ios-storage = The installed app starts empty. If you have games here in the browser, you can bring them along as a backup.
install-insecure = This address is not secure (http), so the app can’t be installed or used offline from here. Open it from an address that starts with https.

## Updates

update-ready = A new version is ready. Your games come along.
update-now = Update
update-other-windows = Sjakk is open in another tab or window, perhaps in the middle of a game. Close it there, and try again.
