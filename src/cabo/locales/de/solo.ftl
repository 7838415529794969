solo-you = Du
solo-daily-result =
    { $won ->
        [yes] Du gewinnst mit { $total }
       *[no] Du verlierst mit { $total }
    }
solo-marks =
    { $turns ->
        [one] { $sound } von { $turns } Zug gut gespielt
       *[other] { $sound } von { $turns } Zügen gut gespielt
    }
solo-mark =
    { $mark ->
        [good] Gut gespielt
        [inaccuracy] Ungenauigkeit
       *[blunder] Patzer
    }
solo-marking = Der Coach bewertet deine Züge …
solo-unmarked = Diese Runde hat keine Bewertung.
solo-costliest = Teuerster Zug
solo-week = Die letzten sieben Tage
solo-next-deal = Bis zur nächsten
solo-hours = { $hours } h
solo-streak = Tage in Folge
solo-best-streak = Beste Serie
solo-share-challenge =
    { $won ->
        [yes] Gewonnen! Und du?
       *[no] Schaffst du es besser?
    }
solo-share-invitation = Dieselben Karten für alle. Du bist dran:
solo-practise = Noch einmal üben
solo-todays = Zur heutigen Runde
solo-yesterdays-waits = Die Tagesrunde von gestern wartet noch auf dich. Spiel sie zu Ende, dann zählt sie für gestern und für deine Serie.
solo-finish-yesterdays = Runde von gestern beenden
solo-begun-elsewhere = Du hast diese Runde in einem anderen Browser begonnen oder deinen Platz aufgegeben. Nur dieser erste Versuch zählt. Wenn du ihn dort beendest, exportiere deinen Fortschritt und importiere ihn hier.
solo-for-practice = Zum Üben spielen

solo-ladder-help = Mit { $wins } Siegen steigst du auf. Zu leicht? Wähle eine höhere Sprosse.
solo-skip = Gewinne zuerst { $wins } Runden, und du springst direkt auf Sprosse { $rung }.
solo-step = Sprosse { $rung }: { $names }
solo-race = { $who }: { $wins } von { $all } Siegen
solo-top = Du hast alle besiegt. Jede Sprosse steht für eine Revanche offen, und deine Wertung kann weiter steigen.
solo-rung = Sprosse { $rung } · Wertung { $rating }
solo-challenge = Gegen { $names } spielen
solo-go-on = Weiter gegen { $names }
solo-beaten = Besiegt
solo-again-with = Revanche gegen { $names }
solo-habit = Verrate mir die Marotte
solo-meet-koko = Koko ist gerade aufgewacht und freut sich, dass du da bist. Wer bist du noch mal?
solo-habit-koko = Koko vergisst jede Karte sofort und legt auch gute ab. Nimm sie, und ruf Cabo, sobald du höchstens 5 hast.
solo-meet-tito = Tito hat sich noch nie beeilt und fängt jetzt nicht damit an.
solo-habit-tito = Tito wirft nie ein und behält also immer vier Karten. Jedes Rennen gehört dir: Werde Karten los, da kommt er nicht mit.
solo-meet-wim = Wim ist klein, laut und ganz sicher, welche Karte das war.
solo-habit-wim = Wim wirft auf gut Glück ein. Jeder Fehlwurf zeigt dir eine seiner Karten und bringt ihm eine Strafkarte, also lass dir Zeit.
solo-meet-dino = Dino hat bei diesen Karten ein gutes Gefühl. Das hat er immer.
solo-habit-dino = Dino ruft früh und hofft, dass seine unbekannten Karten niedrig sind. Mit mehr als 5 scheitert der Ruf, also schlägt er sich oft selbst. Werde hohe Karten schnell los.
solo-meet-gigi = Gigi hat klebrige Finger, und fremde Karten sehen so viel hübscher aus.
solo-habit-gigi = Gigi tauscht, wann immer sie kann, und zwar wahllos. Merk dir, wohin deine Karte geht. Was sie dir lässt, muss nicht schlecht sein.
solo-meet-otto = Otto spielt ehrlich und überlässt Tricks den anderen.
solo-habit-otto = Otto nutzt nie eine Aktion. Deine Karten sind vor ihm sicher, und was du ihm hintauschst, sieht er sich nicht an.
solo-meet-hugo = Hugo kann stundenlang stillstehen und auf den perfekten Fisch warten.
solo-habit-hugo = Hugo wartet auf 0 Punkte, bevor er ruft. Du hast Zeit, aber seine Karten werden immer besser: Ruf, solange er noch welche loswerden muss.
solo-meet-bea = Bea merkt sich alles und hat ihre Ansprüche.
solo-habit-bea = Bea nimmt nie eine Karte, die jemand abgelegt hat. Du kannst eine unbekannte Karte ersetzen, ohne ihr ein Ass zu schenken.
solo-meet-lola = Lola ist Expertin und spielt gern mit ihrer Beute.
solo-habit-lola = Lola ruft in ihren ersten vier Zügen nie. Lern in der Zeit deine Karten kennen, oder schlag zu, solange sie noch mit dir spielt.
solo-meet-rex = Drei Experten treffen sich seit Jahren an diesem Tisch. Ein Stuhl ist frei.
solo-habit-rex = Es ist für sie Ehrensache, nie zu tauschen. Deine Karten bleiben, wo sie sind, und dich hindert nichts am Tauschen.

solo-rating = Wertung
solo-rungs = Sprossen geschafft
solo-out-of = { $some } von { $all }
solo-chart = Deine Wertung im Verlauf
solo-unrated = Jede Aufgabe und jede Runde auf der Leiter verändert deine Wertung.
solo-solved = Aufgaben gelöst
solo-memory = Merkstufe
solo-named = Karten gewusst
solo-days = Deine letzten Tagesrunden
solo-improved = Was besser geworden ist
solo-not-improved = Noch ist nichts eindeutig. Hier erscheint, was sich mit Glück allein nicht erklären lässt.
solo-better-ladder = Deine letzten { $count } Runden auf der Leiter waren stärker als deine ersten { $count }.
solo-better-puzzles = Gemessen an der Schwierigkeit liefen deine letzten { $count } Aufgaben besser als die ersten { $count }.
solo-better-turns = In den letzten { $count } analysierten Runden hast du { $is } % deiner Züge gut gespielt, früher { $was } %.
solo-better-naming = In den letzten { $count } Runden wusstest du { $is } % deiner Karten, früher { $was } %.
solo-better-habit = { $habit }: in { $is } % der letzten { $count } analysierten Runden vermieden, früher in { $was } %.
solo-habits = Was deine Analysen sagen
solo-habits-from =
    { $rounds ->
        [one] Deine häufigsten Fehler in der analysierten Runde. Eine Übung bringt dich an die Stelle zurück.
       *[other] Deine häufigsten Fehler in den letzten { $rounds } analysierten Runden. Eine Übung bringt dich an die Stelle zurück.
    }
solo-no-habits = Noch nichts. Öffne nach einer Runde die Analyse, dann werden hier die Fehler gezählt, die der Coach findet.
solo-times =
    { $times ->
        [one] Einmal
       *[other] { $times }-mal
    }
solo-drill = Üben
solo-transfer = Ein anderer Browser
solo-transfer-help = Dein Fortschritt bleibt in diesem Browser. Exportiere ihn hier und importiere ihn dort: Er kommt zu dem hinzu, was schon da ist.
solo-storage-clearable = Dieser Browser kann deinen Fortschritt von selbst löschen, Safari etwa nach einer Woche ohne Besuch. Exportiere ihn ab und zu, und vor jeder Pause.
solo-storage-unsaved = Dieser Browser speichert deinen Fortschritt nicht: Sein Speicher ist voll oder gesperrt. Exportiere ihn, bevor du die Seite schließt.
solo-export = Exportieren
solo-import = Importieren
solo-imported = Der Fortschritt aus der Datei wurde übernommen.
solo-import-not-progress = Diese Datei ist kein exportierter Cabo-Fortschritt. Nichts wurde geändert.
solo-import-cut-short = Diese Datei ist abgeschnitten oder beschädigt. Exportiere sie noch einmal. Nichts wurde geändert.
solo-import-damaged = Diese Datei ist bei „{ $where }“ beschädigt. Exportiere sie noch einmal. Nichts wurde geändert.
solo-import-newer = Diese Datei stammt von einem neueren Cabo. Nichts wurde geändert.
solo-import-too-large = Diese Datei hat über { $most } MB und ist zu groß für einen Cabo-Fortschritt. Nichts wurde geändert.
solo-import-not-saved = Der Speicher dieses Browsers ist voll oder gesperrt. Nichts wurde geändert.

solo-reason-high_card_kept = Hohe Karte behalten
solo-tip-high_card_kept = Denk vor dem Legen an die höchste Karte, die du bei dir kennst.
solo-reason-low_card_lost = Niedrige Karte hergegeben
solo-tip-low_card_lost = Sag dir in jedem Zug, wo deine niedrigen Karten liegen, damit sie dort bleiben.
solo-reason-blind_replace = Unbekannte Karte vorschnell ersetzt
solo-tip-blind_replace = Eine unbekannte Karte zählt etwa 6 bis 7. Leg eine hohe nur dorthin, wenn das Wissen die Punkte wert ist.
solo-reason-unseen_card_kept = Karte unbekannt gelassen
solo-tip-unseen_card_kept = Eine unbekannte Karte kannst du nicht einwerfen, und mit ihr nicht sicher rufen. Ersetze sie früh.
solo-reason-dead_card_kept = Auf eine Karte gewartet, die weg ist
solo-tip-dead_card_kept = Zähl die Karten dieses Werts auf der Ablage. Sind die meisten weg, ersetze deine.
solo-reason-card_exposed = Karte behalten, die andere kennen
solo-tip-card_exposed = Sind zwei Karten ähnlich viel wert, gib die ab, die jemand anderes kennt.
solo-reason-power_wasted = Aktion verschenkt
solo-tip-power_wasted = Sieh dir Karten an, die du noch nicht kennst, und denk an die Aktion einer Karte, bevor du sie behältst.
solo-reason-poor_swap = Schlecht getauscht
solo-tip-poor_swap = Gib deine schlechteste Karte und nimm eine, die jemand bewusst behalten hat.
solo-reason-discard_left = Gute Karte liegen gelassen
solo-tip-discard_left = Schau vor dem Ziehen auf die Ablage. Eine sichere niedrige Karte schlägt das Glück.
solo-reason-poor_take = Schwache Karte genommen
solo-tip-poor_take = Nehmen kostet dich das Ziehen und dessen Aktion. Die Karte muss also mehrere Punkte sparen.
solo-reason-early_call = Zu früh gerufen
solo-tip-early_call = Zähl jede unbekannte Karte als 6 bis 7, und denk daran, dass alle noch einen Zug haben.
solo-reason-late_call = Zu spät gerufen
solo-tip-late_call = Wenn du schon wenig hast, hilft jeder weitere Zug den anderen mehr als dir.
solo-reason-snap_missed = Einwurf verpasst
solo-tip-snap_missed = Vergleiche jede abgelegte Karte mit deinen, auch die, die du selbst ablegst.
solo-reason-snap_guessed = Auf gut Glück eingeworfen
solo-tip-snap_guessed = Eine unbekannte Karte passt nur etwa jedes dreizehnte Mal.
solo-reason-snap_wrong = Falsche Karte eingeworfen
solo-tip-snap_wrong = Geh nach jedem Ersetzen oder Tauschen deine Karten der Reihe nach durch.
solo-reason-snap_costly = Gute Karte eingeworfen
solo-tip-snap_costly = Nicht jede passende Karte ist ein Gewinn. Überleg erst, was der Einwurf mit den Punkten macht.
solo-reason-pair_missed = Paar übersehen
solo-tip-pair_missed = Gleiche Karten können zusammen gehen. Such vor dem Legen nach einem Zwilling.
solo-reason-set_wrong = Ungleiche Karten zusammen ersetzt
solo-tip-set_wrong = Ersetze Karten nur zusammen, wenn du jede davon gesehen hast.
solo-reason-gift = Den anderen geholfen
solo-tip-gift = Überleg vor dem Ablegen, ob jemand die Karte nehmen oder darauf einwerfen kann.
