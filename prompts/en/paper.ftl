## Printed on a sheet

paper-title = Color { FORM($sheet, "the") }!
paper-name = Name:
paper-key = { $spaces }
paper-by = { $name }'s { $sheet }
paper-mine = My { $sheet }
paper-footer = From the game Color It!

## In the file, for a screen reader

paper-blank-description = A picture to color. Each space shows a die. The spaces are { FORM($spaces, "the") }.
paper-picture-description = A picture colored { $parts }.
paper-in-color = { $color } for { FORM($spaces, "the") }

## Saving by voice

# A folder's name.
saved-folder = Color It
saved =
    I saved { $what ->
        [blank] a sheet to print, called { $names }.
        [last] { $names }, from last time.
       *[this] { $names }.
    } { $count ->
        [one] It's
       *[other] They're
    } in { $home ->
        [moved] the Pictures folder beside your saved games,
       *[usual] your Pictures folder,
    } under { saved-folder }.
saved-nothing = There's nothing to save yet. Let's color something first!
saved-failed = I couldn't save that in your Pictures folder, because { $why }.

## The command

usage-paper = Color It!: play with real crayons on printed sheets. The game names each space, and waits for “done”.
usage-sheet = Write a Color It! sheet to print.
usage-sheet-out = A file whose name ends in .pdf or .svg.
usage-sheet-page = The paper size. By default, the usual one in this computer's region.
usage-sheet-large = Bold lines, and large dice and words.
usage-sheet-player = This player's latest picture from the saves, in place of a blank sheet.
usage-sheet-lang = The language of the words on the sheet.

paper-bad-ending = The file's name must end in .pdf or .svg, and “{ $file }” does not.
paper-not-written = I couldn't write “{ $file }”, because { $why }.
paper-why-not =
    { $reason ->
        [full] the disk is full
        [forbidden] I'm not allowed to write there
        [no-folder] the folder doesn't exist
        [folder] a folder has that name
        [long] the name is too long
       *[other] the system refused
    }
paper-no-picture =
    The saves have no picture of { FORM($sheet, "the") } by “{ $player }”{ $count ->
        [0] .
       *[other] , only by { $others }.
    }
paper-saves-unreadable = I couldn't read the saves to look for that picture.
paper-no-font = No font on this computer has the letters for this sheet, so install one, such as Noto Sans.
paper-no-pdf = I couldn't make the PDF: { $why }.
paper-name-left-off = No font on this computer has the letters of that name, so I left it off the picture.
