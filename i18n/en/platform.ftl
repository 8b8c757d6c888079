## Installing

install-title = Install the app
install-why = It gets an icon of its own.
install-now = Install
install-how = Show me
install-ios-share = Tap the browser’s Share button. If you can’t see it, it is in the menu.
install-ios-add = Choose “Add to Home Screen”.
install-ios-engine = Open Sjakk from the Home Screen, and download the chess engine there.
install-ios-storage = The installed app starts empty. If you have games here in the browser, you can bring them along as a backup.
install-insecure = The app can’t be installed from here, as the address is not secure. Open it from one that starts with https.

## Updates

update-ready = A new version is ready. Your games come along.
update-now = Update
update-other-windows = Sjakk is open in another tab. Close that first, and try again.
