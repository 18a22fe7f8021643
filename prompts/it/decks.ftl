## voicegame deck check

usage-deck-group = Gestisce i mazzi fatti in casa per Che cosa sono?
usage-deck-check = Controlla un mazzo (xlsx, ods, xls o CSV), e mostra i personaggi, le domande e ciò che è stato saltato.
usage-deck-new = Crea un file xlsx con un mazzo di esempio, da riempire con il tuo.
usage-deck-lang = La lingua in cui è scritto il mazzo.

deck-fine = Questo mazzo è pronto per giocare, con { $figures } personaggi e { $questions ->
        [one] una domanda
       *[other] { $questions } domande
    }.
deck-text = { $text }
deck-figure = { $name }: { $about }
deck-facts = { "  " }{ $fact ->
        [yes] Sì
        [no] No
       *[sometimes] A volte
    }: { $names }.

## What deck check notes about a deck that can be played

deck-skipped-sheet = Ho saltato il foglio «{ $name }»: un mazzo sta in un foglio solo, e ho letto «{ $read }».
deck-skipped-row =
    Ho saltato la riga { $row } («{ $text }»): { $why ->
        [above] sta sopra l'intestazione
        [header] ripete l'intestazione
        [total] fa il totale delle altre
       *[alone] non ha risposte
    }.
deck-skipped-column =
    Ho saltato la colonna { $column } («{ $text }»): { $why ->
        [empty] è vuota
        [serial] numera le righe
        [numbers] i suoi numeri non sono piccole quantità di qualcosa
        [different] ha troppe parole diverse
        [same] è uguale per tutti i personaggi
        [unclear] le sue parole non sono sì o no
        [unheaded] non ha un titolo
       *[text] contiene delle note
    }.
deck-skipped-question = Ho saltato una domanda: alla { $place }, { $cause }
deck-language-note = Questo mazzo sembra scritto in { LANGUAGE($language) }. Per giocarci in quella lingua, aggiungi --lang { $language }.
deck-twins = Nessuna domanda distingue «{ $text }» da «{ $twin }», quindi bisognerà tirare a indovinare.

## voicegame deck new

deck-written = Ho creato { $file }. Metti i tuoi personaggi e le tue domande al posto degli animali, poi controllalo con «voicegame deck check».
deck-new-ending = Non posso creare { $file }: il nome del file deve finire con .xlsx.
deck-new-exists = { $file } esiste già, quindi scegli un altro nome.
deck-new-unwritable = Non riesco a scrivere { $file } ({ $why }).

## Why a file cannot be played. Each of the messages below ends this sentence.

deck-problem = Non posso usare il mazzo { $file }: { $problem }

csv-missing = il file non esiste.
csv-folder = è una cartella, non un foglio di calcolo.
csv-unreadable = non si riesce a leggerlo. Chiudilo negli altri programmi, e controlla di avere il permesso di aprirlo.
csv-too-big = supera i { $megabytes } MB.
csv-too-full = ha più di { $most } celle piene, molti più personaggi o domande di quanti ne stiano in un mazzo.
csv-not-text = non è né un foglio di calcolo né un testo che so leggere, quindi salvalo come xlsx.
csv-open-quote = alla riga { $row } («{ $text }»), le virgolette (") aprono una cella e non vengono chiuse; toglile, o chiudile alla fine della cella.
csv-endless-cell = una cella della riga { $row } non finisce mai; cerca delle virgolette (") non chiuse.
workbook-unreadable = è danneggiato, è protetto da una password o non è un foglio di calcolo; salvalo di nuovo come xlsx.
workbook-too-big = una volta aperto supera i { $megabytes } MB di testo.
workbook-too-wide = le sue celle sono sparse su più di { $most } posizioni; copia il mazzo in un file nuovo.

deck-no-header = non trovo l'intestazione; metti sopra i personaggi una riga di titoli, come «nome» e «Sa volare?».
deck-no-names = nessuna colonna ha un nome diverso in ogni riga; scrivi «nome» sopra i nomi.
deck-second-header = la riga { $row } è una seconda intestazione, diversa da quella della riga { $first }; unisci le due tabelle.
deck-sideways = le domande sono scritte una sotto l'altra; metti un personaggio in ogni riga e una domanda sopra ogni colonna.
deck-other-language = sembra scritto in { LANGUAGE($language) }, quindi aggiungi --lang { $language }.
deck-figure-count = un mazzo deve avere da { $fewest } a { $most } personaggi, uno per riga, e questo ne ha { $count }.
deck-question-count = un mazzo deve avere da 1 a { $most } domande, e la riga { $row } ne ha { $count }.

deck-place = riga { $row }, colonna { $column }
deck-fault = alla { $place }, { $cause }
deck-no-heading = «{ $text }» sta in una colonna senza titolo.
deck-no-name = manca il nome.
deck-no-answer = manca la risposta a «{ $question }»; scrivi sì, no o a volte.
deck-bad-answer = «{ $text }» non è una risposta a «{ $question }»; scrivi sì, no o a volte.
deck-too-long = «{ $text }» supera i { $most } caratteri.
deck-repeated = «{ $text }» c'è già alla { $other }.
deck-reserved = «{ $text }» è già un comando o una risposta del gioco, quindi usa altre parole.
deck-alike = confonderei «{ $text }» con «{ $twin }» alla { $other }, quindi cambia le parole di uno dei due.
deck-not-understood = non capirei «{ $text }» detto a voce, quindi scrivilo con parole semplici.
