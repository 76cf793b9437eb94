# The words of the command, in Romanian. They may use the entries of ../ro.ftl and ../check/ro.ftl.

## Serving

serve-address =
    Chessboard Lab este la { $address }
    Apasă Ctrl+C ca să-l oprești.
serve-bad-port = Portul este „{ $text }”, dar trebuie să fie un număr întreg de la 0 la 65535.
serve-port-in-use = Portul { $port } este ocupat. Alege altul cu --port.

## Help. The names of commands and options are the same in every language.

help-usage = Utilizare:
help-arguments = Argumente:
help-options = Opțiuni:
help-commands = Comenzi:
help-examples = Exemple:
help-hint = Adaugă --help pentru opțiuni și exemple.
help-about = Fără nicio comandă, servește pagina pe localhost. Un pătrat se scrie linie,coloană, de la 1, din stânga sus.
help-help = Arată ajutorul
help-version = Arată versiunea
help-port = Portul paginii; altfel variabila PORT, { PLAIN($port) } sau oricare liber
help-lang = Limba, de exemplu en sau zh
help-json = Afișează rezultatul ca JSON
help-csv = Afișează CSV
help-reach = Numără pătratele pe care ajunge dama, dar nu și un rege
help-knight = Află numărul minim de mutări ale calului și un drum minim
help-count = Numără așezările a n piese, câte una pe linie
help-sum = Adună părțile unei numărări
help-solve = Găsește o așezare
help-list = Afișează toate așezările
help-check = Notează programe sau listele afișate de ele
help-test = Rulează un program pe cazuri de test și îi găsește greșeala
help-link = Un link din pagină, între ghilimele. Opțiunile îl modifică.
help-files = Fișiere, dosare sau arhive zip, eventual după un link cu cerința; - sau nimic pentru intrarea standard
help-problem = reach, knight sau place. Pentru un fișier sursă poate lipsi.
help-program = Un fișier sursă; sau, după --, o comandă și argumentele ei
help-rows = Numărul de linii ale tablei
help-cols = Numărul de coloane ale tablei
help-at = Pătratul damei
help-from = Startul. Fără linii și coloane, tabla este infinită.
help-to = Ținta
help-blocked = Pătrate blocate, ca în "3,3;1,5". Se poate repeta.
help-path = Al câtelea drum minim se arată, de la 1
help-map = Afișează și numărul pentru fiecare pătrat
help-labels = Cum se numesc pătratele la afișare: one, zero sau chess
help-piece = rook (tură), bishop (nebun) sau queen (damă)
help-n = Latura tablei și numărul de piese
help-n-range = Latura tablei, sau un interval ca 4..12 pentru un tabel
help-pinned = Pătrate pe care trebuie să stea o piesă
help-forbidden = Pătrate pe care nu poate sta nicio piesă
help-distinct = La dame, fără soluțiile rotite și oglindite
help-solution = A câta soluție: de la 1, sau de la -1 pentru ultima
help-any = O soluție oarecare, fără număr, găsită repede pe orice tablă
help-image = La dame, o rotește cu 90, 180 sau 270; adaugă m ca s-o oglindești
help-workers = Câte fire de execuție; altfel câte unul pe nucleu
help-part = Numără doar partea K din M. Cele M părți dau împreună totalul.
help-into = Păstrează rezultatul părții în acest dosar și sare peste o parte care e deja acolo
help-parts = Dosarul umplut de count --into
help-goal = Ce trebuie să afișeze programul: all, count, one, first sau auto
help-test-goal = Pentru place: all, count, one, first sau auto. Pentru reach: queen, adică toate pătratele damei.
help-infinite = Testează calul pe tabla infinită
help-from-zero = Programul numără liniile și coloanele de la 0
help-large = Adaugă cazuri mari, pentru viteză și depășiri
help-timeout = Secunde pentru fiecare rulare a programului; altfel 10
help-test-cases =
    Un fișier sursă e luat așa cum este: limbajul, problema și intrarea sunt găsite.
    O comandă citește numărul de cazuri, apoi câte un caz pe rând. Afișează câte un
    răspuns pe rând, -1 dacă nu există drum. Cu --rows și --cols, tabla e aceeași.
      reach              linii coloane linie coloană
      knight             linii coloane linieStart colStart linieȚintă colȚintă
      knight --infinite  linieStart colStart linieȚintă colȚintă
    La place citește n și afișează lista. Este rulat pentru fiecare n, sau pentru --n.

## Answers

command-legend = { $symbol } { $name }
command-legend-numbers = Numerele: { $name }
command-map-too-large = Harta ar fi prea mare ca să fie afișată.
command-part = Aceasta este partea { $number } din { $of }. Cu --into, comanda sum le adună.
part-skipped = Partea { $number } din { $of } era deja în dosar.
command-link = Ca să vezi pe tablă, rulează chessboard-lab și deschide:
command-work-first = Căutarea în ordine (--any e mai rapid)
command-work-list = Scrierea listei
command-about-file = { $file }: { $reason }
command-not-opened = { $code ->
    [ENOENT] Nu există acest fișier sau dosar.
    [EACCES] Lipsește dreptul de citire.
   *[other] Nu a putut fi citit ({ $code }).
}

## Refusals

command-failed = Comanda nu a putut continua: { $cause }
command-other-view = { $view ->
    [reach] Acest link este pentru comanda reach.
    [knight] Acest link este pentru comanda knight.
   *[place] Acest link este pentru comenzile count, solve și list.
}
command-not-a-link = „{ $text }” nu este nici opțiune, nici un link ca "#{ $view }?…". Adaugă --help pentru opțiuni.
command-bad-workers = workers este „{ $text }”, dar trebuie să fie un număr întreg de la 1 la { $limit }.
command-bad-part = part este „{ $text }”, dar trebuie să fie K/M, ca 3/8, cu K de la 1 la M și M cel mult { $limit }.
command-bad-timeout = timeout este „{ $text }”, dar trebuie să fie un număr de secunde peste 0, ca 2.5, și cel mult { $limit }.
command-bad-range = n este „{ $text }”, dar un interval are două numere întregi, întâi cel mai mic, ca 4..12.
command-range-of-counts = Un interval pentru n dă doar numărul de soluții. Renunță la map, part și into.
command-heading-solutions = Soluții
command-heading-distinct = Soluții distincte
command-part-of-plain-count = Doar totalul simplu se poate împărți în părți. Renunță la distinct și la map.
part-other-question = { $file } este pentru altă întrebare: { $own }, nu { $other }.
part-other-cut = { $file } este o parte din { $own }, dar celelalte sunt din { $other }.
part-other-version = { $file } a fost numărat cu versiunea { $own }, nu { $other }. Șterge-l și numără din nou acea parte.
part-damaged = { $file } este stricat sau redenumit. Șterge-l și numără din nou acea parte.
parts-none = În { $folder } nu este nicio parte a unei numărări.
parts-missing = Lipsesc părți ({ $count } din { $of }), deci nu există un total: { $parts }
command-no-input = Numește fișierele sau dosarele de verificat, ori trimite o listă pe intrarea standard.

## Testing a program. $fault is a whole sentence.

test-work = Testarea programului
test-not-an-option = test { $problem } nu acceptă --{ $option }.
test-board-too-large = Calul se testează pe o tablă de cel mult { $limit } x { $limit }.
test-not-started = { $code ->
    [ENOENT] Programul „{ $program }” nu a fost găsit. Este rulat fără shell: scrie ./ în fața unuia din acest dosar și nu-l pune între ghilimele împreună cu argumentele.
    [EACCES] „{ $program }” nu este executabil. Compilează-l întâi sau numește interpretorul, ca în: python3 { $program }
   *[other] Programul „{ $program }” nu a putut fi pornit ({ $code }).
}
test-fault = Cedează la cazul { $number }: { $asked }. { $fault }
test-exited = Se oprește înainte de vreme, cu codul de ieșire { $code }.
test-signalled = Se oprește cu eroare, cu semnalul { $signal }.
test-timed-out = Se blochează sau este prea lent, așa că a fost oprit la limita de { $seconds } s.
test-flooded = Afișează fără oprire, așa că a fost oprit după { $megabytes } MB.
test-too-few = Se termină fără un răspuns care să poată fi citit. Citește toate cazurile, afișează fiecare răspuns ca un simplu număr și golește bufferul de ieșire?
test-too-many = Afișează mai mult decât răspunsurile. Scrie câte un răspuns pe rând, iar restul pe ieșirea de eroare.
test-try-large = Adaugă --large ca să-i testezi și viteza, și calculele.
test-other-counting = { $from_zero ->
    [yes] Nu i-am putut da datele acestui program, fiindcă numără liniile și coloanele de la 0. Adaugă --from-zero.
   *[no] Nu i-am putut da datele acestui program, fiindcă numără liniile și coloanele de la 1. Renunță la --from-zero.
}
test-silent = Nu afișează nimic. Dacă scrie într-un fișier, ca dame.txt, dă acel fișier comenzii chessboard-lab check.
test-unfed =
    Nu i-am putut da datele acestui program, deci nu primește un verdict. Poate citește datele în altă formă sau afișează într-una pe care nu o putem citi.
    { $details }
test-form-of-cases = Trimitem la intrarea standard numărul de cazuri, apoi fiecare caz pe un rând: { $form }
test-form-of-size = Trimitem la intrarea standard doar n.
test-fixed-size = Trimitem n la intrarea standard, dar răspunde mereu pentru n = { $n }. Ca să-l testezi așa, adaugă --n { PLAIN($n) }.
test-declines = Nu dă un răspuns pentru n = { $n }, ceea ce nu se socotește greșeală.
test-no-toolchain = { $language ->
    [java] Java nu a fost găsit. Instalează un JDK, versiunea 11 sau mai nouă, de pildă default-jdk din Debian.
   *[csharp] C# nu a fost găsit. Instalează .NET SDK, versiunea 10 sau mai nouă, ori Mono cu mcs, de pildă mono-mcs din Debian.
}
test-toolchain-failed = Uneltele tale nu au putut rula programul cu testele noastre adăugate, deci nu primește un verdict.
test-no-program = Numește programul: fișierul sursă sau, după --, comanda care îl rulează.
help-language = Limbajul fișierului sursă, dacă nu este recunoscut bine
