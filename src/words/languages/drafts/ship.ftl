# A font, a world's pictures or the emoji, which the site downloads when a board first needs them.
page-no-part = The letters or pictures for this board could not be downloaded.
page-no-part-help = Go online and load the page again. After that they are kept on this device.
