# The words of the checker, in Romanian. Machine-made. They may use the entries of ../ro.ftl.

## Phrases that several entries below share

phrase-boards = { PLURAL($boards) ->
    [one] { $boards } tablă
    [few] { $boards } table
   *[other] { $boards } de table
}
phrase-solutions = { PLURAL($total) ->
    [one] { $total } soluție
    [few] { $total } soluții
   *[other] { $total } de soluții
}
phrase-cases = { PLURAL($cases) ->
    [one] { $cases } caz
    [few] { $cases } cazuri
   *[other] { $cases } de cazuri
}

## The verdict on a listing. $task is one of the task- entries.

listing-right = { $goal ->
    [count] Numărul este corect
    [one] O soluție corectă
    [first] Primele soluții sunt corecte
   *[all] Completă și corectă
}
listing-right-for = Completă și corectă pentru { $task }
listing-empty = Este gol
listing-only-total = Total corect, dar nicio tablă
listing-no-total = Nu dă niciun total
listing-incomplete = Lista este incompletă
listing-mistakes = Lista are greșeli
listing-other-task = Corectă, dar pentru altă cerință
task-pieces = { phrase-n-pieces }
task-with-marks = { $task } (fixate: { $pins }, interzise: { $bans })
task-distinct = { $task }, doar cele distincte
task-with-goal = { $goal ->
    [count] { $task }, numărul soluțiilor
    [one] { $task }, o soluție
    [first] { $task }, primele soluții
   *[all] { $task }
}
summary-in-order = Lista are tot ce trebuie pentru { $task }: { phrase-solutions }, în ordine.
summary-other-order = Lista are tot ce trebuie pentru { $task }: { phrase-solutions }, dar în altă ordine decât le găsește backtrackingul.
summary-rightly-empty = Nu are nicio tablă, iar pentru { $task } nu există soluții.
summary-empty = Nu are nicio tablă întreagă, dar ar trebui să aibă { phrase-solutions } pentru { $task }.
summary-none = Nu are nicio tablă întreagă, deși există soluții pentru { $task }.
summary-count = Pentru { $task }, numărul soluțiilor este { $total }.
summary-one = Are { phrase-solutions } pentru { $task }.
summary-share = Are { $found } din { phrase-solutions } pentru { $task }.
summary-some = Are { phrase-solutions } pentru { $task }, dar nu pe toate.
summary-bad = { PLURAL($bad) ->
    [one] Pentru { $task }, { $bad } din { phrase-boards } este greșită.
    [few] Pentru { $task }, { $bad } din { phrase-boards } sunt greșite.
   *[other] Pentru { $task }, { $bad } din { phrase-boards } sunt greșite.
}
summary-other-task = Se cer { $task }, dar aceasta e lista pentru { $other }.
cause-exactly = Exact asta afișează programul { $how }.
cause-also = Același lucru îl afișează { $how }.
total-true = Totalul de pe rândul { PLAIN($line) }, { $count }, este corect.
total-false = Rândul { PLAIN($line) } dă totalul { $count }, în loc de { $total }.
total-none = Rândul { PLAIN($line) } spune că nu există soluții, dar există.
total-too-low = Rândul { PLAIN($line) } dă totalul { $count }, care e prea mic.
total-unchecked = Totalul de pe rândul { PLAIN($line) }, { $count }, nu a fost verificat, fiindcă numărarea ar dura prea mult.

## The first board of each kind that is wrong. A fault- entry ends the sentence of a finding.

finding = Tabla { $number }, de pe rândul { PLAIN($line) }, { $fault }
finding-and-more = { $finding } Alte table greșite la fel: { $count }.
fault-shape = nu are forma potrivită. { $cause }
fault-size = este de { $side } x { $side }, nu de { $n } x { $n }.
fault-knights = are cai: în FEN, N este calul, iar nebunul este B.
fault-off-board = este greșită: { $square } e în afara tablei.
fault-row = este greșită: { phrase-the-pieces } de pe { $one } și { $other } sunt pe aceeași linie.
fault-column = este greșită: { phrase-the-pieces } de pe { $one } și { $other } sunt pe aceeași coloană.
fault-diagonal = este greșită: { phrase-the-pieces } de pe { $one } și { $other } sunt pe aceeași diagonală.
fault-empty-row = este greșită: de pe linia { $row } lipsește { phrase-a-piece }.
fault-forbidden = este greșită: pătratul { $square } e interzis.
fault-pin = este greșită: îi lipsește piesa fixată pe { $square }.
fault-repeats = este o dublură: repetă tabla de pe rândul { PLAIN($line) }.
fault-image = nu este distinctă: e tabla de pe rândul { PLAIN($line) }, poate rotită sau oglindită.
finding-cut = Textul se întrerupe în tabla { $number }, care începe pe rândul { PLAIN($line) }.
finding-cut-between = Textul se întrerupe acolo unde ar trebui să urmeze o tablă.
finding-order = Soluția de pe rândul { PLAIN($line) } nu este la locul ei printre primele, în ordine.
finding-missing = Lipsește soluția { $number }.
finding-missing-unnumbered = Lipsește o soluție, nenumerotată.
caption-board = Tabla { $number }
caption-missing = Lipsește
caption-first = Prima tablă

## How a text was read, and where its task comes from

read-lists = Citit ca liste de coloane, numărate de la { $first }.
read-digits = Citit ca liste de coloane de câte o cifră, numărate de la { $first }.
read-pairs = Citit ca perechi de linie și coloană, numărate de la { $first }.
read-names = Citit ca nume de pătrate, cu a1 în stânga jos.
read-grids = Citit ca table desenate.
read-grids-with = Citit ca table desenate, cu { $symbol } pentru piesă.
read-matrices = Citit ca matrice, cu 0 pentru un pătrat liber.
read-fen = Citit ca FEN.
read-index = Începutul fiecărui rând a fost luat drept eticheta lui.
read-blank-board = Tabla goală de pe rândul { PLAIN($line) } nu a fost verificată.
read-instead-from = Numără de la { $first }
piece-from-letters = Literele lui înseamnă { phrase-pieces }.
piece-other-letters = Literele lui înseamnă { phrase-pieces }, dar a fost verificat pentru piesa aleasă.
piece-from-name = Numele fișierului spune că sunt { phrase-pieces }.
piece-assumed = Nimic nu spune ce piesă este, așa că s-a presupus că sunt { phrase-pieces }.
size-from-words = n = { $n } reiese din text.
size-from-boards = n = { $n } reiese din table.
size-from-name = n = { $n } reiese din numele fișierului.
size-assumed = Nimic nu dă mărimea, așa că s-a presupus n = { $n }, cu care totalul se potrivește cel mai bine.
marks-from-name = Fișierul are numele unei liste salvate de aici, așa că numele lui dă cerința, în locul pieselor fixate.
goal-would-fit = { $goal ->
    [count] Dacă se cere doar numărul, alege scopul „count”.
    [one] Dacă se cere o singură soluție, alege scopul „one”.
   *[first] Dacă se cer doar primele câteva, alege scopul „first”.
}
judge-as = { $goal ->
    [count] Verifică doar numărul
    [one] Verifică-o ca o singură soluție
   *[first] Verifică-le ca primele câteva
}
skipped-line = Rândul { PLAIN($line) } a fost sărit: { $text }
unjudged-line = Rândul { PLAIN($line) } nu a fost verificat: { $text }
skipped-more = Alte rânduri care nu au fost verificate: { $count }.

## The table of a class

class-headline = Fișiere corecte: { $right } din { $files }
class-tally = Incomplete: { $partial }. Greșite: { $wrong }. Necitite: { $unread }.
class-other-tasks = Corecte pentru altă cerință, deci fără notă: { $count }.
class-one-task = Toate au fost verificate pentru { $task }.
class-many-tasks = Au fost verificate după cerințe diferite. Alege piesa și n ca să fie aceeași pentru toate.
class-file = Fișier
class-verdict = Verdict
class-boards = Table
class-cause = Cauză
class-task = Cerință
class-right = corect
class-partial = incomplet
class-wrong = greșit
class-unmarked = fără notă
class-unread = necitit
mistake-name = { $mistake ->
    [one-diagonal] lipsește abs
    [no-column-test] lipsește testul de coloană
    [no-diagonal-test] lipsește testul de diagonală
    [and-for-or] „și” în loc de „sau”
    [skips-first-row] testul sare prima linie
    [skips-previous-row] testul sare linia de deasupra
    [previous-row-only] contează doar linia de deasupra
    [misses-first-column] omite prima coloană
    [misses-last-column] omite ultima coloană
    [past-last-column] o coloană în plus
    [stops-a-row-early] se oprește cu o linie mai devreme
    [first-only] doar prima soluție
    [not-undone] marcaje neșterse
    [shared-board] tablă necopiată
    [transposed] linii afișate drept coloane
    [counter-wraps] contor de un octet
    [cut-short] fișier neînchis
   *[wrong-size] alt n
}
mistake-plus = { $one } + { $other }
mistake-or = { $one } sau { $other }
brief-other-task = lista pentru { $task }
brief-bad = table greșite: { $bad }, cauză necunoscută
brief-false-total = total greșit

## Knight and Reach

path-yours = Drumul tău
path-a-shortest = Un drum minim, de { phrase-moves }
path-shortest = Toate săriturile sunt permise și niciun drum nu are sub { phrase-moves }.
path-count-right = Drumul minim are { phrase-moves }.
path-no-route = Nu există niciun drum.
path-longer = Toate săriturile sunt permise, dar are { phrase-moves }, deși se poate cu { $fewest }.
path-other-start = Începe pe { $square }, dar startul este { $from }.
path-other-end = Se termină pe { $square }, dar ținta este { $to }.
answer-false = Dă răspunsul { $given }, în loc de { $truth }.
typed-false = Răspunsul scris în câmp, { $given }, ar trebui să fie { $truth }.
answer-is = Răspunsul: { $answer }.
goal-queen-would-fit = Acesta este numărul tuturor pătratelor damei. Dacă asta se cere, alege „Toate pătratele damei”.
hop-no-move = Săritura { $number }, de la { $from } la { $to }, nu este o mutare de cal.
hop-off-board = Săritura { $number }, de la { $from } la { $to }, iese de pe tablă.
hop-blocked = Săritura { $number }, de la { $from } la { $to }, ajunge pe un pătrat blocat.
matrix-yours = Matricea ta
matrix-right = Toate celulele sunt corecte
matrix-unfilled = Nicio valoare greșită, dar lipsesc unele: { $count }
matrix-all = Celule verificate: { $count }.
matrix-wrong = { PLURAL($count) ->
    [one] { $count } celulă greșită
    [few] { $count } celule greșite
   *[other] { $count } de celule greșite
}
matrix-first = La { $square } scrie { $given }, în loc de { $due }.
matrix-value = { $value }
matrix-none = nicio valoare
cases-passed = Trece tot: { phrase-cases }
cases-failed = Pică { $failed } din { phrase-cases }
cases-stopped = Se oprește după { $answers } din { phrase-cases }
cases-also-stopped = Răspunde doar la primele { $answers }.
cases-try-large = Adaugă mărimi mari ca să-i testezi și viteza, și calculele.
cases-counted-from = Liniile și coloanele se numără de la { $first }.
case-failure = Cel mai mic este cazul { $number }: { $asked }. Răspunsul este { $truth }, dar a afișat { $given }.
case-unanswered = Nu are răspuns la cazul { $number }: { $asked }.
case-input = Cazul { $number }: { $input }
case-reach = { $at } pe o tablă de { $rows } x { $cols }
case-knight = de la { $from } la { $to }, pe o tablă de { $rows } x { $cols }
case-infinite = de la { $from } la { $to }
slip-exactly = Exact aceste răspunsuri le dă programul { $how }.
slip-how = { $slip ->
    [same-square] când verifică ținta doar după o mutare
    [ignores-edges] când ignoră marginile tablei
    [first-quadrant] când exclude coordonatele negative
    [counts-squares] când numără pătratele drumului, nu mutările
    [swapped-sides] când încurcă liniile cu coloanele
    [king-not-subtracted] când nu scade pătratele regelui
    [king-always-eight] când îi dă regelui opt pătrate și la margine
   *[overflow] când calculează pe 32 de biți
}
slip-missing-move = când îi lipsește mutarea de { $down } pe linii și { $right } pe coloane
slip-mistyped-move = când mutarea { $meant }, pe linii și coloane, este scrisă { $typed }

## Refusals of a text

refused-cannot-tell-missing = Tablele sunt corecte, dar prea mari ca să se poată spune dacă lipsește vreuna.
refused-cannot-count = Tabla este prea mare ca să i se verifice totalul.
refused-damaged-zip = Arhiva zip nu a putut fi despachetată. Poate e stricată sau are parolă.
refused-empty-folder = Este gol: nu conține niciun fișier.
refused-empty-text = Este gol.
refused-not-output = { $kind ->
    [spreadsheet] Acesta este un registru de calcul, nu ceea ce afișează un program. Salvează-l ca CSV.
    [document] Acesta este un document, nu ceea ce afișează un program. Salvează rezultatul ca text simplu.
    [picture] Aceasta este o imagine, nu textul afișat de un program.
    [archive] Aceasta este o arhivă. Se despachetează doar cele cu numele terminat în .zip.
    [source] Acesta este cod sursă, nu ce afișează un program. Verifică-l ca program.
    [link] Acesta este un link, nu ceea ce afișează un program.
    [settings] Acesta este un fișier de setări, nu ceea ce afișează un program.
   *[json] Acesta este un JSON de alt fel, nu ceea ce afișează un program.
}
refused-characters-lost = Aici s-au pierdut caractere, fiindcă textul a fost decodat greșit. Deschide fișierul scris de program.
refused-not-understood = De aici încolo nu este clar ce arată textul pe fiecare pătrat.
refused-mixed-sizes = Această tablă este de { $side } x { $side }, dar altele sunt de { $n } x { $n }. Verifică pe rând fiecare mărime.
refused-may-be-steps = Această tablă nu este o soluție, dar poate fi un pas al căutării. Afișează doar soluțiile.
refused-unclear-number = Nu este clar că acesta este răspunsul la cerință. Afișează-l singur pe rând.
refused-size-unknown = Nimic nu spune pentru ce mărime este. Alege n.
refused-other-task = Este corect pentru { $task }, dar majoritatea clasei răspunde la altă cerință.
refused-other-position = Pare să fie pentru alte pătrate decât cele alese, sau să le numească altfel.
refused-not-a-path = Pătratele de aici încolo nu se pot citi ca un drum de la start la țintă.
refused-not-plain-text = Fișierul conține octeți nuli, deci nu este text simplu sau este UTF-16 fără marcaj BOM. Salvează-l ca text UTF-8.
refused-no-board = Începând cu rândul 1, textul nu conține nicio tablă care să poată fi citită. Scrie o tablă din D și puncte, o matrice 0/1, o listă de coloane precum 2 4 1 3 sau un FEN.
refused-numbers-among-cells = Această linie amestecă numere cu alte celule.
refused-row-of-one-cell = Această linie are o singură celulă. Scrie câte un punct pentru fiecare pătrat gol.
refused-lists-or-matrices = Rândurile cu două cifre de 0 și 1 pot fi matrice 2 x 2 sau liste de coloane. Numără coloanele de la 1 sau desenează tablele cu D și puncte.
refused-board-unfinished = Această tablă are lățimea { $n }, deci îi trebuie tot atâtea linii, dar are doar { $rows } până la sfârșitul textului.
refused-board-interrupted = Această tablă are lățimea { $n }, deci îi trebuie tot atâtea linii, dar are doar { $rows } înainte de rândul { PLAIN($line) }, care nu este o linie a tablei.
refused-empty-field = „{ $text }” are un câmp gol, dar fiecare celulă are nevoie de o valoare.
refused-fen-letter = FEN-ul conține { $text }, dar se pot așeza doar Q, R, B, T, N și D.
refused-fen-rank = FEN-ul are înălțimea { $n }, dar „{ $text }” are lățimea { $width }.
refused-open-bracket = Textul se termină într-o paranteză care nu este închisă.
refused-text-too-large = Textul are { $megabytes } MB, dar se pot citi cel mult { $limit } MB.
refused-other-form = „{ $text }” pare o tablă, dar în altă formă decât celelalte. Folosește aceeași formă peste tot.
refused-list-length = Numărul de coloane din această listă este { $columns }, dar o tablă are { $n }.
refused-cell-count = Numărul de celule ale acestei table este { $cells }, nu { $n } x { $n }.
refused-off-the-list = { PLAIN($column) } este în afara tablei: pentru n = { $n }, liniile și coloanele merg de la { $first } la { $last }.
refused-row-without-column = Tabla nu are o coloană pentru linia { $row }.
refused-not-cells = „{ $text }” stă printre celulele unei table, dar nu este o celulă.
refused-row-length = Numărul de celule de pe acest rând este { $cells }, dar tabla care începe pe rândul { PLAIN($line) } are lățimea { $n }.
refused-line-too-long = Rândul are peste { $limit } MB.
refused-board-too-large = Tabla este prea mare ca să fie citită.
refused-too-many-boards = Tablele au în total peste { $limit } de pătrate, prea multe ca să fie întoarse. checkListing citește și un text atât de mare.
refused-no-answer = Textul nu are niciun număr, pătrat sau matrice de verificat.
refused-too-many-answers = Textul are prea multe răspunsuri ({ $answers }) pentru { phrase-cases }. Afișează doar câte un răspuns pe rând.
refused-not-a-value = „{ $text }” nu este un număr întreg.
refused-matrix-row = Acest rând are lungimea { $cells }, dar primul are { $cols }.
refused-matrix-size = Matricea este de { $rows } x { $cols }, dar tabla este de { $board_rows } x { $board_cols }.
refused-matrix-without-start = Matricea nu are niciun 0, deci nu se știe unde se află pe tabla infinită.

## Testing a program

sentences = { $one } { $other }
program-right = Programul este corect
program-not-compiled = Nu se compilează
program-one-solution = Afișează o singură soluție
program-in-output = În ce afișează: { $text }
program-fails = Greșește
program-fails-at = Greșește pentru n = { $n }
program-incomplete-at = Afișează prea puțin pentru n = { $n }
program-fails-in-company = Greșește când primește mai multe cazuri deodată
program-passes = Trece de toate testele: { phrase-cases }.
program-smallest = Cel mai mic caz greșit este { $asked }.
program-no-answer = Nu afișează un răspuns care să poată fi citit.
program-case = Cazul: { $input }
program-slow-at = Este lent pe table mai mari: pentru n = { $n } a fost oprit la limita de timp de { $seconds } s.
program-slow = Este lent pe cazuri mai mari: { $asked }, a fost oprit la limita de timp de { $seconds } s.
program-outgrown-at = n = { $n } poate fi mai mult decât prevede programul și nu se socotește greșeală. { $cause }
program-outgrown = Un caz mai mare, { $asked }, poate fi mai mult decât prevede programul și nu se socotește greșeală. { $cause }
program-unjudged = Cazuri neverificate, fiindcă răspunsul nu a putut fi citit: { $count }.
program-excused = Ce afișează pentru n = { $n } nu a fost verificat, fiindcă multe programe nu sunt făcute pentru o tablă atât de mică.
program-answer-only = A fost verificat doar răspunsul, nu și celelalte numere afișate.
program-claims-no-route = Spune că nu există drum, dar răspunsul este { $truth }.
program-stops-without-route = Un caz fără drum, { $asked }, nu se socotește greșeală, fiindcă multe enunțuri nu au asemenea cazuri. { $cause }
form-piece = Codul nu numește piesa, așa că a fost verificat pentru { phrase-pieces }. Poți alege altă piesă.
refused-output-alone = Acesta este un rezultat fără program, și nu se știe la ce caz răspunde.
program-read-as = Citit ca { $language }.
program-problem = { $problem ->
    [knight] drumul cel mai scurt al calului
    [reach] pătratele damei
   *[place] așezări
}
program-task = { $goal ->
    [count] { phrase-pieces }, numărul soluțiilor
    [one] { phrase-pieces }, o soluție
    [first] { phrase-pieces }, primele soluții
   *[all] { phrase-pieces }, toate soluțiile
}
program-mended = Reparat, începând cu rândul { PLAIN($line) }: { phrase-damage }. Rânduri schimbate: { $count }.
phrase-damage = { $damage ->
    [fences] marcajele Markdown din jurul codului
    [footer] nota de sursă adăugată de site sub cod
    [line-numbers] numerele rândurilor
    [entities] numele HTML ale simbolurilor, ca &lt;
    [spaces] spații neseparabile sau invizibile
    [quotes] ghilimele tipografice
    [dashes] linii de pauză în loc de minus
    [wide-symbols] semne de punctuație late sau tipografice
    [include] un #include rămas fără nume
    [comments] comentarii între /* */, pe care Pascal nu le are
   *[indentation] indentarea întregului text
}
form-input = A primit la intrarea standard: { $layout }
form-file = A primit în fișierul { $file }: { $layout }
form-call = A fost apelat ca { $call }. Doar acest apel a fost verificat.
form-judge = Aceasta este forma de la { $judge }.
form-counted = Mai întâi a primit numărul de cazuri.
form-output-file = Răspunsul a fost luat din fișierul { $file }.
form-fixed = Nu citește n și a fost verificat doar pentru n = { $n }.
form-board = S-a presupus că este pentru o tablă de { $rows } x { $cols }.
form-infinite = S-a presupus că este pentru tabla infinită.
form-queen = I s-au cerut toate pătratele damei.
case-reach-blocked = { $at } pe o tablă de { $rows } x { $cols } (obstacole: { $count })
brief-slow = lent pe cazuri mari
class-language = Limbaj
class-left-out = Fișiere lăsate deoparte, fiindcă doar însoțesc un program: { $count }.
test-at-size = Pentru n = { $n }: { $text }
test-passes-alone = Trece acest caz dacă îl primește singur. Citește toate cazurile și o ia de la capăt la fiecare?
test-listings-right = { $goal ->
    [count] Numără corect soluțiile cu { phrase-pieces } pentru orice n de la { $least } la { $most }.
    [one] Soluția lui cu { phrase-pieces } este corectă pentru orice n de la { $least } la { $most }.
    [first] Primele lui soluții cu { phrase-pieces } sunt corecte pentru orice n de la { $least } la { $most }.
   *[all] Listele lui de { phrase-pieces } sunt complete și corecte pentru orice n de la { $least } la { $most }.
}
test-quoted = { $heading }: { $text }
test-input = Intrare
test-sent = Trimis
test-expected = Așteptat
test-got = Afișat
test-errors = Pe ieșirea de eroare
test-nothing = (nimic)

## Why a program has stopped. $detail and $other are names, values or a compiler's own words.

stop-time = Nu s-a terminat în limita de timp de { $seconds } s și a fost oprit.
stop-output = A afișat mai mult decât limita de { $megabytes } MB și a fost oprit.
stop-memory = Are nevoie de mai mult decât limita de memorie de { $megabytes } MB și a fost oprit.
stop-stack = Stiva s-a umplut: recursivitatea este prea adâncă ori fără sfârșit, sau tablourile locale sunt prea mari.
stop-fault = { $fault ->
    [expected] Aici trebuie „{ $detail }”, nu „{ $other }”.
    [name-expected] Aici trebuie un nume, nu „{ $detail }”.
    [unexpected] „{ $detail }” nu poate sta aici.
    [unexpected-end] Textul se termină înainte de „end.”. A rămas deschis un comentariu?
    [open-string] Un șir de caractere nu este închis pe rândul lui.
    [unknown-name] Identificatorul „{ $detail }” nu este declarat.
    [duplicate] „{ $detail }” apare de două ori.
    [type-mismatch] O valoare de tipul { $other } stă unde trebuie { $detail }.
    [not-applicable] „{ $detail }” nu se aplică la { $other }.
    [argument-count] { $detail } este apelat cu un număr greșit de argumente.
    [variable-expected] Aici trebuie o variabilă care poate fi modificată.
    [constant-expected] Aici trebuie o constantă.
    [ordinal-expected] Aici trebuie un tip ordinal, nu { $detail }.
    [loop-variable] { $detail } nu poate fi contorul acestui for sau este modificat în interiorul lui.
    [constant-out-of-range] Constanta { $detail } este în afara intervalului { $other }.
    [constant-division-by-zero] Aici se împarte la constanta 0.
    [undefined] { $detail } este anunțat, dar nu este definit așa cum a fost anunțat.
    [lacking] Pascalul nostru nu are „{ $detail }” sau această folosire a lui.
    [too-large] Este prea mare sau prea adânc imbricat pentru Pascalul nostru.
    [index-out-of-range] Indicele { $detail } este în afara intervalului { $other }. Nu putem imita ce ar găsi acolo Free Pascal.
    [stray-memory] Se folosește memorie după dispose sau dincolo de sfârșitul variabilei, ceea ce nu putem imita.
    [evaluation-order] O funcție modifică o variabilă citită în aceeași expresie, deci rezultatul depinde de compilator.
    [precision] Ultimele cifre ale acestui număr real ar putea să nu fie cele din Free Pascal.
    [division-by-zero] Se oprește cu eroare, la o împărțire la zero.
    [invalid-number] Citește „{ $detail }” ca număr: eroarea de execuție 106.
    [file-not-found] Nu există fișierul { $detail }: eroarea de execuție 2.
    [file-not-open] Un fișier nu este deschis pentru această operație: eroarea de execuție { $detail }.
    [range-check] { $detail } este în afara intervalului { $other }: eroarea de execuție 201.
    [nil-pointer] Folosește un pointer nil: eroarea de execuție 216.
    [runtime-error] Se oprește cu eroarea de execuție { $detail }.
    [bad-index] Indicele { $detail } este în afara tabloului.
    [bad-address] Se oprește cu eroare, folosind memorie care nu îi aparține, de pildă printr-un pointer nul.
    [aborted] Se oprește cu eroare, ca după o aserțiune falsă sau o excepție.
    [exit-code] Se termină cu codul de ieșire { $detail }.
    [outside] Încearcă să iasă din mediul în care rulează, ceea ce nu este permis.
    [compiler-failed] Compilatorul nostru a rămas fără timp sau memorie.
    [narrow-long] Răspunsul depinde de long, care are 32 de biți aici și în Windows, dar 64 în Linux. Scrie long long.
    [no-return] Această funcție se poate încheia fără return, așa că ce afișează programul depinde de compilator. Adaugă return.
    [python-2] Pare scris în Python 2, iar noi rulăm Python 3: { $detail }
    [pascal-abc] Pare scris în PascalABC.NET, iar noi rulăm Free Pascal.
    [prose] Acest rând nu pare a fi cod. Păstrează doar programul.
    [moves-cursor] Desenează cu gotoxy, deci textul afișat nu este ce s-ar vedea pe ecran.
    [kit-flood] Afișează mai mult decât transmite fișierul cu teste.
    [not-run] Acest caz nu a fost rulat.
   *[engine-says] Are nevoie de ceva ce mediul nostru nu are sau ce alt compilator poate permite: { $detail }
}
refused-stopped = Programul nu primește un verdict. { $cause }
refused-unfed = Nu i-am putut da datele acestui program, deci nu primește un verdict. Poate le citește într-o formă pe care nu o avem sau rezolvă altă problemă.
refused-reads-nothing = Programul nu citește nimic, nu are o funcție pe care s-o putem apela, iar ce afișează nu răspunde unei cerințe cunoscute. Nu primește un verdict.
refused-silent = Programul nu afișează un răspuns pentru nicio intrare încercată, așa că nu primește verdict. Poate că nu găsește nicio soluție.
refused-unread-output = Ce afișează nu a fost înțeles, deci nu primește un verdict. { $cause }
refused-nothing-to-run = Codul nu are un program principal și nici o funcție ai cărei parametri să se potrivească uneia dintre cele trei probleme.
refused-unknown-language = Nu pare a fi un program în Pascal, Python, C, C++, Java, C# sau JavaScript. Dacă este, alege-i limbajul.
refused-no-engine = Nu putem rula noi { $language }, deci programul nu are încă un verdict. Cu uneltele tale, îl rulează „chessboard-lab test FILE”.
refused-transcript-cut = Este doar o parte din ce afișează fișierul cu teste. Pune tot, până la „@@ end”.
refused-source-too-large = Un program poate avea cel mult { $limit } MB.

## Watching the user's own program

refused-inexpressible = Programului nu i se poate da această poziție: datele lui de intrare nu o pot descrie sau tabla lui e fixă.
refused-not-recorded = Această rulare nu a putut fi înregistrată.
run-start = Pornește
run-start-input = Datele de intrare sunt { $input }
run-start-call = Este apelat ca { $call }.
run-start-alone = Nu citește date de intrare.
run-line = Linia { PLAIN($line) }
run-calls = Apelează { $call }.
run-returns = { $function } a întors { $result }.
run-leaves = A revenit din { $function }.
run-solution = Tabla este o soluție.
run-reaches = Ajunge la { $square }
run-from = Vine de la { $square }.
run-distance = Îi dă pătratului distanța { $distance }.
run-end = Rularea se încheie aici.
run-cut = Înregistrarea se oprește aici, la pasul { $steps }, iar programul continuă.
run-cut-note = Se păstrează doar începutul rulării: e tăiată la pasul { $steps }. Numărul maxim de linii înregistrate este { $limit }.
run-empty = gol
run-output-so-far = Afișat până acum
run-astray = Aici greșește
run-go-astray = Mergi unde greșește
run-step-into = Intră în { $function }
run-guessed = Acest program nu are verdict, așa că problema și datele de intrare sunt doar presupuse.
run-unfound = Răspunsul lui e greșit aici, dar niciun pas nu poate fi indicat cu certitudine.
run-no-board = Nicio variabilă nu seamănă cu tabla, cum se întâmplă cu măștile de biți sau cu o formulă, așa că se derulează doar liniile și variabilele.
run-board-too-large = Tabla e urmărită până la latura { $limit }, așa că se derulează doar liniile și variabilele.
run-no-touch = De aici încolo, programul tău nu mai ajunge la { $square }.
run-board = { $layout ->
    [calls] Tabla arată { $name } din fiecare apel, drept coloana rândului respectiv, numărată de la { $first }.
    [rows] Tabla arată { $name }: rândul fiecărei coloane, numărat de la { $first }.
    [grid] Tabla arată matricea { $name }, numerotată de la { $first }.
    [squares] Tabla arată pătratele din { $name }, numerotate de la { $first }.
    [table] Tabla arată tabloul { $name }, numerotat de la { $first }.
    [entries] Tabla arată pătratele puse în { $name }, numerotate de la { $first }.
   *[columns] Tabla arată { $name }: coloana fiecărui rând, numărată de la { $first }.
}
run-board-infinite = Tabla arată pătratele din { $name }.
astray-alone = { $what }.
astray-deciding = { $what }; { $function } a întors { $result } la linia { PLAIN($line) }.
astray-in-case = Pentru { $asked }: { $text }
astray-brief = Greșește la linia { PLAIN($line) }
astray-overflow = La linia { PLAIN($line) } un număr depășește tipul său
astray-loops = De la linia { PLAIN($line) }, repetă mereu aceiași pași cu aceleași valori
astray-recurses = Linia { PLAIN($line) } face unul dintre apelurile care coboară tot mai adânc și nu se mai întorc
astray-circles = Linia { PLAIN($line) } revine la o tablă pe care a mai avut-o, și face asta la nesfârșit
astray-unreported = Linia { PLAIN($line) } completează o soluție care nu e raportată niciodată
astray-not-full = Linia { PLAIN($line) } raportează o tablă incompletă (piese pe ea: { $count })
astray-twice = Linia { PLAIN($line) } raportează această tablă a doua oară
astray-misreports = Ce se raportează de la linia { PLAIN($line) } nu corespunde tablelor găsite de căutare
astray-misprints = Ce se afișează de la linia { PLAIN($line) } nu corespunde distanțelor găsite de căutare
astray-no-move = Linia { PLAIN($line) } merge de la { $from } la { $square }, ceea ce nu e o mutare a calului
astray-no-way = Linia { PLAIN($line) } merge la { $square }, unde calul nu poate sări de pe niciun pătrat atins
astray-leaves-board = Linia { PLAIN($line) } merge la { $square }, în afara tablei
astray-not-least = Linia { PLAIN($line) } ajunge la { $square } cu distanța { $given }, dar distanța lui este { $least }
astray-never-reaches = Până la linia { PLAIN($line) } trebuia să fi mers de la { $from } la { $square }, dar nu a făcut-o
astray-no-route = Linia { PLAIN($line) } dă un număr de mutări, deși nu există drum
astray-misanswers = Linia { PLAIN($line) } dă răspunsul, deși numărul minim de mutări este { $least }
run-places = { $piece ->
    [rook] Pune o tură pe { $square }
    [bishop] Pune un nebun pe { $square }
   *[queen] Pune o damă pe { $square }
}
run-takes-back = { $piece ->
    [rook] Ia înapoi tura de pe { $square }
    [bishop] Ia înapoi nebunul de pe { $square }
   *[queen] Ia înapoi dama de pe { $square }
}
run-attacked = { $piece ->
    [rook] Pătratul e atacat de tura de pe { $square }.
    [bishop] Pătratul e atacat de nebunul de pe { $square }.
   *[queen] Pătratul e atacat de dama de pe { $square }.
}
astray-attacked = { $piece ->
    [rook] Linia { PLAIN($line) } păstrează o tură pe { $square }, pătrat atacat de tura de pe { $by }
    [bishop] Linia { PLAIN($line) } păstrează un nebun pe { $square }, pătrat atacat de nebunul de pe { $by }
   *[queen] Linia { PLAIN($line) } păstrează o damă pe { $square }, pătrat atacat de dama de pe { $by }
}
astray-reports-attacked = { $piece ->
    [rook] Linia { PLAIN($line) } raportează o tablă pe care tura de pe { $by } atacă { $square }
    [bishop] Linia { PLAIN($line) } raportează o tablă pe care nebunul de pe { $by } atacă { $square }
   *[queen] Linia { PLAIN($line) } raportează o tablă pe care dama de pe { $by } atacă { $square }
}
astray-off-board = { $piece ->
    [rook] Linia { PLAIN($line) } păstrează o tură pe { $square }, în afara tablei
    [bishop] Linia { PLAIN($line) } păstrează un nebun pe { $square }, în afara tablei
   *[queen] Linia { PLAIN($line) } păstrează o damă pe { $square }, în afara tablei
}
astray-gives-up = { $piece ->
    [rook] Linia { PLAIN($line) } renunță la { $square }, deși o tură acolo duce la o soluție care nu e raportată niciodată
    [bishop] Linia { PLAIN($line) } renunță la { $square }, deși un nebun acolo duce la o soluție care nu e raportată niciodată
   *[queen] Linia { PLAIN($line) } renunță la { $square }, deși o damă acolo duce la o soluție care nu e raportată niciodată
}
