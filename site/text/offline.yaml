offline.title: This lesson needs a connection
offline.text: It is not saved on this device yet. Open it once while you are online, and it will be.
offline.retry: Try again
offline.play: Play a game
