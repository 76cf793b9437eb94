# Every word of the page, in Romanian. Machine-made; docs/languages.md says how to correct it.
# A count from 20 on takes "de": that is the plural category `other`, while 2 to 19 are `few`.

## Phrases that several entries below share. The code asks for none of them.

phrase-pieces = { $piece ->
    [rook] ture
    [bishop] nebuni
   *[queen] dame
}
phrase-the-piece = { $piece ->
    [rook] Tura
    [bishop] Nebunul
   *[queen] Dama
}
phrase-the-pieces = { $piece ->
    [rook] turele
    [bishop] nebunii
   *[queen] damele
}
phrase-the-pieces-title = { $piece ->
    [rook] Turele
    [bishop] Nebunii
   *[queen] Damele
}
phrase-a-piece = { $piece ->
    [rook] o tură
    [bishop] un nebun
   *[queen] o damă
}
phrase-n-pieces = { PLURAL($n) ->
    [one] { $piece ->
        [rook] 1 tură
        [bishop] 1 nebun
       *[queen] 1 damă
    }
    [few] { $n } { phrase-pieces }
   *[other] { $n } de { phrase-pieces }
}
phrase-task = { $piece ->
    [bishop] { phrase-n-pieces }, câte unul pe linie, fără să se atace
   *[other] { phrase-n-pieces }, câte una pe linie, fără să se atace
}
phrase-moves = { PLURAL($moves) ->
    [one] { $moves } mutare
    [few] { $moves } mutări
   *[other] { $moves } de mutări
}
phrase-move-limit = { PLURAL($limit) ->
    [few] { $limit } mutări
   *[other] { $limit } de mutări
}
phrase-tries = { PLURAL($tries) ->
    [one] { $tries } încercare
    [few] { $tries } încercări
   *[other] { $tries } de încercări
}
phrase-click = { $touch ->
    [yes] Atinge
   *[no] Apasă pe
}
phrase-units = { $unit ->
    [year] ani
    [day] zile
    [hour] ore
    [minute] minute
   *[second] secunde
}
phrase-time = { PLURAL($amount) ->
    [one] { $unit ->
        [year] un an
        [day] o zi
        [hour] o oră
        [minute] un minut
       *[second] o secundă
    }
    [few] { $amount } { phrase-units }
   *[other] { $amount } de { phrase-units }
}
phrase-solution = { $distinct ->
    [yes] soluția distinctă
   *[no] soluția
}
phrase-kind-of-solutions = { $distinct ->
    [yes] soluții distincte
   *[no] soluții
}
phrase-solution-title = { $distinct ->
    [yes] Soluția distinctă
   *[no] Soluția
}
phrase-the-noun = { $noun ->
    [solution] soluția
    [move] mutarea
   *[step] pasul
}
phrase-name = { $name ->
    [rows] Numărul de linii
    [cols] Numărul de coloane
    [view] Problema din link
    [path] Numărul drumului
    [path-number] Numărul drumului
    [coordinate] O coordonată
    [solution] Numărul soluției
    [typed-solution] Numărul soluției
    [typed-move] Numărul mutării
    [typed-step] Numărul pasului
    [answer] Răspunsul
   *[other] { $name }
}
phrase-role = { $role ->
    [start] Pătratul de start
    [target] Pătratul țintă
    [piece-square] Pătratul piesei
    [blocked-square] Pătratul blocat
    [pinned-square] Pătratul fixat
    [forbidden-square] Pătratul interzis
    [window-corner] Colțul ferestrei
   *[square] Pătratul
}
phrase-hindered = { $hindered ->
    [yes] { phrase-pieces } cu pătrate interzise
   *[no] { phrase-pieces }
}
phrase-square-example = scrie o linie și o coloană, de exemplu 3,5, sau un nume de la șah, de exemplu e4
phrase-number-example = un număr întreg, de exemplu 8, 1000 sau 10^3
phrase-strategy = { $strategy ->
    [backtracking] metoda backtracking
    [forward] verificarea înainte
    [fewest] metoda liniei celei mai restrânse
    [repair] repararea conflictelor
    [breadth] parcurgerea în lățime
    [both-ends] căutarea din ambele capete
    [a-star] A*
   *[depth] parcurgerea în adâncime
}
phrase-work = { $unit ->
    [placed] Piese așezate
   *[expanded] Pătrate expandate
}
phrase-conflicts = { PLURAL($count) ->
    [few] unul dintre cele { $count } conflicte
   *[other] unul dintre cele { $count } de conflicte
}

## The frame of the page

language-name = Română
# The language of code that most learners start with: pascal, cpp, python or java.
usual-code = pascal
description = Vezi toate soluțiile problemei damelor, drumurile minime ale calului și mutările damei. Urmărește backtracking și BFS linie cu linie și verifică-ți programul.
preview-title = Chessboard Lab: problema damelor, drumul minim al calului, mutările damei
preview-picture = Trei table de șah: pătratele la care ajunge dama, un drum minim al calului și opt dame care nu se atacă.
document-title = { $view } · Chessboard Lab
needs-script = Chessboard Lab are nevoie de JavaScript și WebAssembly. Activează-le pentru acest site sau, dacă este într-un cadru izolat, deschide-l într-o filă separată.
from-file = Chessboard Lab nu poate rula dintr-un fișier: browserele îi încarcă rezolvitorul doar de pe un server web. Rulează „npx chessboard-lab” acolo unde este instalat sau pune acest dosar pe orice găzduire statică.
in-sandbox = Chessboard Lab nu poate rula în acest cadru izolat (sandbox). Deschide-l într-o filă separată sau dă-i cadrului și allow-scripts, și allow-same-origin.
too-old = Acest browser nu poate rula rezolvitorul, care are nevoie de WebAssembly cu SIMD. Folosește Chrome sau Edge 109, Firefox 121, Safari 16.4 ori mai nou, cu WebAssembly activat.
loading = Se încarcă rezolvitorul…
not-loaded = Rezolvitorul nu este încărcat
load-failed = Rezolvitorul nu s-a putut încărca. Poziția ta este păstrată.
language-failed = Limba nu a putut fi descărcată. Verifică conexiunea.
load-refused = Rezolvitorul nu s-a putut încărca: serverul a răspuns cu { $status }. Poziția ta este păstrată.
crashed = Rezolvitorul s-a oprit pe neașteptate. Poziția ta este păstrată.
retry = Reîncearcă
new-version = Este gata o versiune nouă.
reload = Reîncarcă
dismiss = Ascunde
close = Închide
cancel = Anulează
problems = Probleme
language = Limba
view-reach = Mutările damei
view-knight = Drumul calului
view-place = N dame
title-reach = Mutările damei
title-knight = Drumul minim al calului
title-place = Problema damelor
legend = Legendă
mode = Mod
mode-explore = Explorează
mode-watch = Urmărește
mode-practise = Exersează
mode-check = Verifică
how-it-works = Cum funcționează
more = Mai multe opțiuni
rows = Linii
cols = Coloane
long-number = { PLURAL($digits) ->
    [few] { $first }…{ $last } ({ $digits } cifre)
   *[other] { $first }…{ $last } ({ $digits } de cifre)
}
count-in-full = Numărul cu toate cifrele
no-answer = Niciun răspuns
no-answer-yet = Încă niciun răspuns
counting = Se numără…
searching = Se caută…
restart = Ia-o de la capăt
nothing-checked = Încă nimic verificat
claim = Răspunsul programului tău
claim-no-route = Scrie -1 dacă nu există drum.
claim-right = Corect
claim-wrong = Greșit
claim-detail = Programul tău spune { $claim }. Răspunsul: { $answer }.

## The board

board = Tabla
cell = linia { $row }, coloana { $column }
cell-with = { $cell }, { $mark }
tools = Ce face o apăsare pe tablă
tool-move = Mută
tool-start = Start
tool-target = Țintă
tool-block = Zid
tool-pin = Fixează
tool-forbid = Interzice
hint-move = { phrase-click } un pătrat ca să muți dama acolo.
hint-start = { phrase-click } pătratul de pornire al calului.
hint-target = { phrase-click } pătratul țintă sau trage de unul dintre capete.
hint-block = { phrase-click } pătrate sau trage peste ele ca să le blochezi ori să le eliberezi.
hint-block-knight = { phrase-click } pătrate sau trage peste ele ca să le blochezi ori să le eliberezi. Calul sare peste zidurile subțiri: fă-le groase de două pătrate.
hint-pin = { phrase-click } un pătrat ca să fixezi sau să ridici o piesă.
hint-forbid = { phrase-click } pătrate sau trage peste ele ca să le interzici ori să le permiți.
hint-try = { phrase-click } fiecare pătrat pe care ajunge dama, dar nu și regele.
hint-try-knight = { phrase-click } un pătrat ca să muți acolo sau pe cal ca să iei mutarea înapoi.
hint-guess = { phrase-click } tablă ca să răspunzi. După două greșeli se arată răspunsul.
hint-puzzle = { phrase-click } un pătrat ca să pui sau să ridici o damă. Cele date rămân pe loc.
hint-seek = { phrase-click } un pătrat ca să sari la următorul lui pas.
go-to-start = Mergi la start
go-to-target = Mergi la țintă
go-to-piece = Mergi la piesă
go-to-nearest = Mergi la cea mai apropiată piesă
zoom-out = Micșorează
zoom-in = Mărește
fit = Încadrează
whole-route = Arată tot drumul
zoom-in-for-map = Mărește ca să vezi harta.
zoom-in-for-paths = Mărește ca să vezi mutările tuturor drumurilor minime.
squares-aside = Pătrate marcate care nu încap pe această tablă: { $count }. Sunt păstrate și revin când au loc.
forecast = { $edit ->
    [queen] Cu dama aici: { $result }.
    [start] Cu startul aici: { $result }.
    [target] Cu ținta aici: { $result }.
    [block] Cu zid pe acest pătrat: { $result }.
    [pin] Pătratul este interzis. Cu o piesă fixată pe el: { $result }.
    [forbid] Cu acest pătrat interzis: { $result }.
    [unpin] Fără această piesă fixată: { $result }.
   *[free] Cu acest pătrat liber: { $result }.
}
forecast-no-route = niciun drum
forecast-solutions = { PLURAL($count) ->
    [one] { $count } { $distinct ->
        [yes] soluție distinctă
       *[no] soluție
    }
    [few] { $count } { phrase-kind-of-solutions }
   *[other] { $count } de { phrase-kind-of-solutions }
}
forecast-used = { PLURAL($count) ->
    [one] { $count } soluție folosește acest pătrat.
    [few] { $count } soluții folosesc acest pătrat.
   *[other] { $count } de soluții folosesc acest pătrat.
}
forecast-used-distinct = Soluții distincte care folosesc pătratul: { $used } din { $total }. Fixarea lasă { $count }, cu tot cu oglindiri.
forecast-dead-end = Nicio soluție nu folosește pătratul: cu { phrase-a-piece } aici, celelalte linii nu se pot completa.
forecast-row-taken = Nicio soluție nu folosește pătratul: linia lui are o piesă fixată pe { $square }.
forecast-attacked = Nicio soluție nu folosește pătratul. { phrase-the-piece } de pe { $square } îl atacă.

mark-queen = damă
mark-rook = tură
mark-bishop = nebun
mark-knight = cal
mark-blocked = blocat
mark-queen-only = doar dama
mark-king = regele și dama
mark-queen-only-count = număr { $value }
mark-start = start
mark-target = țintă
mark-move = mutarea { $value }
mark-on-path = pe un drum minim
mark-distance = distanța { $value }
mark-visited = vizitat, distanța { $value }
mark-frontier = în coadă, distanța { $value }
mark-added = abia pus în coadă
mark-pinned = fixat
mark-forbidden = interzis
mark-attacked = atacat
mark-conflict = în conflict
mark-usage = soluții care îl folosesc: { $value }
mark-trying = se încearcă
mark-rejected = respins
mark-tried = deja încercat
mark-exhausted = linie epuizată
mark-taken-back = piesă ridicată
mark-visited-back = vizitat, la { $value } de țintă
mark-frontier-back = în coadă, la { $value } de țintă
mark-estimate = pe frontieră, g + h = { $value }
mark-entered = vizitat, numărul { $value }
mark-closed = închis
mark-just-closed = tocmai închis
mark-chosen-row = linia aleasă
mark-open-count = liber, unul din { $value } pe linie
mark-attackers = atacatori: { $value }
mark-given = dată
mark-hinted = indiciu
legend-queen-only-count = câte pătrate atinge de acolo doar dama
legend-move = mutare
legend-distance = mutări de la start
legend-visited = vizitat
legend-frontier = frontiera, în coadă
legend-ruled-out = exclus de o piesă fixată
legend-usage = soluții care folosesc pătratul
legend-visited-back = vizitat dinspre țintă
legend-frontier-back = frontiera țintei
legend-estimate = frontieră, cu g + h
legend-entered = vizitat, în această ordine
legend-open-count = pătrate libere pe linie
legend-attackers = piese care atacă pătratul

## The player. $noun is solution, move or step.

player = Comenzi de redare
player-timeline = Axa timpului
player-speed = Viteză
player-placeholder = nr.
player-play = Redă
player-pause = Pauză
player-first = { $noun ->
    [solution] Prima soluție
    [move] Prima mutare
   *[step] Primul pas
}
player-previous = { $noun ->
    [solution] Soluția anterioară
    [move] Mutarea anterioară
   *[step] Pasul anterior
}
player-next = { $noun ->
    [solution] Soluția următoare
    [move] Mutarea următoare
   *[step] Pasul următor
}
player-last = { $noun ->
    [solution] Ultima soluție
    [move] Ultima mutare
   *[step] Ultimul pas
}
player-noun = { $noun ->
    [solution] Soluția
    [move] Mutarea
   *[step] Pasul
}
player-go-to = Mergi la { phrase-the-noun }
player-at = { phrase-the-noun } { $number }
player-full-speed = viteză maximă
player-rate = { $rate } pe secundă
player-outside = Nu există { phrase-the-noun } { $number }: numerele merg de la { $first } la { $last }.
player-before = Nu există { phrase-the-noun } { $number }: numerele încep de la { $first }.

## Slow work. $unit is second, minute, hour, day or year.

work-unnamed = Calculul
work-map = Desenarea hărții
work-route = Căutarea unui drum
work-path = Găsirea drumului
work-count-paths = Numărarea drumurilor
work-search = Rularea căutării
work-touch = Se caută următorul pas pe { $square }
work-gallery = Se completează galeria
work-next-backtrack = Rularea până la următoarea revenire
work-next-solution = Rularea până la următoarea soluție
work-count = Numărarea soluțiilor pentru { phrase-n-pieces }
work-count-distinct = Numărarea soluțiilor distincte
work-count-squares = Numărarea pe fiecare pătrat
work-number = Aflarea numărului soluției
work-order = Căutarea în ordine
work-any = Căutarea unei soluții
work-check = Verificarea
work-write = Scrierea fișierului { $file }
offer-count = Numărarea soluțiilor pentru { phrase-n-pieces } durează cam { phrase-time }.
offer-count-distinct = Numărarea soluțiilor distincte durează cam { phrase-time }.
offer-count-squares = Numărarea pe fiecare pătrat durează cam { phrase-time }.
offer-first = Prima soluție în ordine nu se găsește repede. Căutarea poate dura foarte mult.
offer-order = Această soluție în ordine nu se găsește repede. Căutarea poate dura foarte mult.
accept-count = Numără
accept-count-distinct = Numără-le pe cele distincte
accept-count-squares = Numără pe pătrate
accept-order = Caută în ordine
card-on-hold = { $work } este în așteptare.
card-go-on = Continuă
card-pause = Pauză
card-resume = Reia
card-status = { $work }: { $time }
card-percent = { $work }: { $percent }%, { $time }
card-rows = { $work }: { $time }. Soluția căutată începe cu { $list } …
card-way = { $work }: { $percent }% din drum, { $time }
card-paused = în pauză
card-time-left = încă aproximativ { phrase-time }
card-time-to-give-up = renunță în aproximativ { phrase-time }
card-time-so-far = { $seconds } s până acum
card-count = Numărarea s-a încheiat. Soluții: { $count }.
card-count-distinct = Numărarea s-a încheiat. Soluții distincte: { $count }.
card-done = { $work }: gata.
subject-reach = Dama pe { $square }
subject-knight = Calul de la { $from } la { $to }
subject-place = { phrase-n-pieces }
subject-with = { $subject } · { $mark }: { $list }
subject-squares = { PLURAL($count) ->
    [few] { $count } pătrate
   *[other] { $count } de pătrate
}

## Reach

reach-answer = { PLURAL($count) ->
    [one] { $count } pătrat doar al damei
    [few] { $count } pătrate doar ale damei
   *[other] { $count } de pătrate doar ale damei
}
reach-answer-queen = { PLURAL($count) ->
    [one] { $count } pătrat al damei
    [few] { $count } pătrate ale damei
   *[other] { $count } de pătrate ale damei
}
reach-sum = { $queen } - { $king } = { $count }
reach-detail = Pătratele damei, fără cele ale regelui.
reach-at = Dama este pe { $square }.
reach-question = Pe câte pătrate ajunge dama, dar nu și un rege?
reach-question-practise = Pe care pătrate ajunge dama, dar nu și un rege?
reach-question-check = Numără corect programul tău pătratele doar ale damei?
reach-question-check-queen = Numără programul tău pătratele la care ajunge dama?
reach-square = Pătratul
reach-map = Arată numărul pentru fiecare pătrat
ray-up-left = în sus și la stânga
ray-up = în sus
ray-up-right = în sus și la dreapta
ray-left = la stânga
ray-right = la dreapta
ray-down-left = în jos și la stânga
ray-down = în jos
ray-down-right = în jos și la dreapta
reach-help = Dama se mută de-a lungul a opt raze. Fiecare ține până la margine sau până la primul pătrat blocat. Regele ajunge pe primul pătrat al fiecărei raze, deci răspunsul este suma razelor, din care se scade câte unu pentru fiecare rază nevidă.
reach-help-cost = Niciun pătrat nu este parcurs: costul este constant la orice dimensiune, plus o singură trecere prin pătratele blocate.
reach-example-corner = Din colț
reach-example-best = Care pătrat este cel mai bun?
reach-example-obstacles = Obstacolele taie razele
reach-example-huge = O tablă de 10¹⁸ pe 10¹⁸
blocked-how = Pătrate de blocat, scrise sau lipite
block-these = Blochează-le
clear-all = Șterge tot
rays-start = Începe sumele
rays-start-detail = Nicio piesă nu are încă vreun pătrat. Razele se adună una câte una.
rays-next = Urmează raza { $ray }
rays-next-detail = Lungimea ei nu se știe încă.
rays-done = Nu mai sunt raze
rays-done-detail = Ambele sume sunt complete.
rays-add = { PLURAL($count) ->
    [one] { $count } pătrat { $ray }
    [few] { $count } pătrate { $ray }
   *[other] { $count } de pătrate { $ray }
}
rays-add-detail = Dama primește toată raza, iar regele primul ei pătrat.
rays-add-none = Urmează imediat marginea sau un pătrat blocat, deci nicio piesă nu primește nimic.
rays-code =
    dama ← 0; rege ← 0
    pentru fiecare din cele opt raze
      dama ← dama + lungimea ei
      dacă nu e vidă: rege ← rege + 1
    scrie dama − rege
rays-lengths = Raze
counter-queen = dama
counter-king = rege
find-some = Găsite până acum: { $count }
find-all = Toate găsite: { $count }
find-right = Corect: pe { $square } ajunge doar dama.
find-own = Nu: dama stă pe { $square }.
find-off-line = Nu: { $square } nu este pe linia, coloana sau diagonalele damei.
find-cut = Nu: un pătrat blocat oprește raza înainte de { $square }.
find-king = Nu: pe { $square } ajunge și regele.
find-misses = Pătrate greșite pe parcurs: { $count }.
find-ray = Găsește pătratele la care ajunge doar dama, pe raza { $ray } ({ $arrow }).
find-ray-nearest = Găsește primele { $count } pătrate la care ajunge doar dama, pe raza { $ray } ({ $arrow }).
find-elsewhere = Doar dama ajunge acolo, dar întrebarea nu îl cere. Nu pierzi punctul.

## Knight

knight-moves = { phrase-moves }
knight-question = Care este numărul minim de mutări de la start la țintă?
knight-question-watch = Cum caută { phrase-strategy } un drum?
knight-question-practise = Poți duce calul la țintă în cât mai puține mutări?
knight-question-check = Găsește programul tău numărul minim de mutări?
knight-question-versus = Care strategie găsește un drum cu mai puțin efort?
knight-question-predict = Ce pătrate pune în coadă parcurgerea în lățime?
no-route = Nu există drum
knight-ends = De la { $from } la { $to }.
knight-no-route-detail = Calul nu poate ajunge de la { $from } la { $to }. Pătratele numerotate sunt cele la care ajunge.
knight-path-of = { PLURAL($count) ->
    [one] Drumul { $number } este singurul drum minim.
    [few] Drumul { $number } din { $count } drumuri minime.
   *[other] Drumul { $number } din { $count } de drumuri minime.
}
knight-lands = Mutarea { $hop } ajunge pe { $square }.
path = Drumul { $number }
knight-no-such-path = Nu există drumul { $number }: numerele merg de la 1 la { $count }.
previous-path = Drumul anterior
next-path = Drumul următor
no-path-to-step = Pe tablă nu este niciun drum de parcurs.
hops-so-far = { phrase-moves } până acum
hops-detail = Calul este pe { $square }, iar ținta pe { $to }.
hops-shortest = Un drum minim
hops-shortest-detail = Are { phrase-moves } și niciunul nu este mai scurt.
hops-arrived = Ajuns în { phrase-moves }
hops-longer = Se poate și în { phrase-moves }.
hops-no-route = Calul nu poate ajunge la această țintă. Alege alta.
hops-hint = Indiciu
hops-hint-on-course = Ești pe un drum minim. Mai ai { phrase-moves }.
hops-hint-astray = De aici mai ai { phrase-moves }: în total cu { $extra } mai mult decât drumul minim, care are { $least }.
knight-start = Start
knight-target = Țintă
knight-path-number = Nr. drumului
knight-infinite = Infinită
knight-map = Harta distanțelor
knight-all = Desenează toate drumurile minime
knight-waves = Redă val cu val
knight-help = Parcurgerea în lățime (algoritmul lui Lee) scoate pătrate dintr-o coadă și le adaugă vecinii nevăzuți. Întâlnește astfel pătratele în ordinea distanței, iar primul drum până la țintă este unul minim. Costul crește odată cu numărul pătratelor vizitate.
knight-help-cost = Când nimic nu este blocat, o formulă dă distanța în timp constant. Drumurile până la un pătrat se numără adunând drumurile până la vecinii aflați cu o mutare mai aproape.
knight-example-corner = Colțul care cere patru mutări
knight-example-centre = Centrul de neatins al tablei de 3 pe 3
knight-example-all = Toate drumurile dintr-un colț în altul
knight-example-wall = În jurul unui zid prea gros ca să fie sărit
knight-example-versus = Parcurgerea în lățime față de A*
knight-example-far = O țintă la 10¹⁸ linii distanță

## Every search

search-start = Începe căutarea
on-the-way = Spre pasul { $step }
on-the-way-detail = Tabla arată încă pasul { $step }.
no-step-touches = Niciun pas următor nu mai atinge { $square }.
cells-more = … încă { $count }
strategy-label = Strategie
versus-label = Compară cu
versus-none = Nimic
seed = Sămânță
new-start = Alt start
strategy = { $strategy ->
    [backtracking] { strategy-backtracking }
    [forward] { strategy-forward }
    [fewest] { strategy-fewest }
    [repair] { strategy-repair }
    [breadth] { strategy-breadth }
    [both-ends] { strategy-both-ends }
    [a-star] { strategy-a-star }
   *[depth] { strategy-depth }
}
strategy-backtracking = Backtracking
strategy-forward = Verificare înainte
strategy-fewest = Linia cea mai restrânsă
strategy-repair = Repararea conflictelor
strategy-breadth = În lățime
strategy-both-ends = Din ambele capete
strategy-a-star = A*
strategy-depth = În adâncime
call-stack = Stiva

## The code panel. An entry with pseudo-code must keep its number of lines.

code-label = Cod
code-language = Limbajul codului
code-form = Forma codului
code-recursive = Recursiv
code-iterative = Iterativ
code-lines = Rând cu rând
code-copy = Copiază codul
code-save = Salvează codul
code-copied = Codul a fost copiat.
program-counts-from = Programul numără de la { $first }, din stânga sus.
program-too-many-squares = Un program cuprinde cel mult { $limit } de pătrate marcate, așa că acesta este pseudocodul.
# These are written into programs. They must be ASCII, which every compiler reads in any locale.
program-input = Pentru aceasta tabla, tasteaza:
name-possible = posibil
name-solution = solutie
name-show = afisare
name-visited = vizitat
name-level = nivel
name-queen = dama
name-king = rege
name-search = back

## Two strategies side by side. $unit is placed or expanded. A name that heads a CSV column has no comma.

race-comparing = Se compară…
race-first = Termină prima: { $name }
race-tie = Egalitate
race-neither = Niciuna nu termină
race-margin = { phrase-work }: { $work } față de { $other }, o diferență de { $fewer }.
race-tie-detail = { phrase-work }: câte { $work }.
race-work = { phrase-work }: { $work }.
race-longer = { $name }: drumul are { phrase-moves }, deși cel minim are { $least }.
race-runs-away = { $name }: calul fuge pe tabla infinită și nu se mai întoarce.
race-gave-up = { $name }: renunță. { phrase-work }: { $work }.
race-unfinished = { $name }: încă mai caută. { phrase-work }: peste { $work }.
race-step = La un pas, fiecare strategie așază o piesă.
race-step-repair = Repararea le așază pe toate n la start, apoi așteaptă.
race-proof = { $unit ->
    [placed] Rezultatul este că nu există soluție.
   *[expanded] Rezultatul este că nu există drum.
}
race-step-knight = La un pas, fiecare strategie expandează un pătrat: îi enumeră vecinii.
chart-name = { phrase-work } { $boards }, pe scară logaritmică.
chart-empty-boards = până la prima soluție pe tabla goală
chart-corners = din colț în colț pe o tablă pătrată
chart-along-a-row = de-a lungul unei linii a tablei infinite
chart-how = Un punct deschide căutarea lui.
chart-growing = Se calculează altele…
chart-limits = Fiecare strategie are { $seconds } s pentru toate punctele ei și se oprește la o căutare care trece de { $limit }. Linioara este o căutare nerulată sau neterminată.
chart-size = n
chart-distance = distanța
chart-point = { $name }, { $axis } = { $size }: { $work }
chart-table = Graficul ca tabel
chart-save = Salvează ca CSV

## Exercises

exercise = Exercițiu
by-hand = Rezolvă singur
predict = Prezice
new-round = Rundă nouă
round-progress = Întrebări
round-turn = Întrebarea { $number } din { $turns }
round-right-next = Corect. { $turn }
round-right-more = Corect, și mai sunt
round-wrong = Nu este { $square }
round-score = Scor: { $score } din { $turns }
round-score-detail = O întrebare se punctează dacă nu ai greșit niciun pătrat. Aceeași sămânță dă oricui aceeași rundă.
round-empty = Nimic de prezis
round-empty-detail = Pe această tablă nu există nicio mutare de ghicit. Alege alta.
queue-task = Căutarea scoate { $square }. Găsește toate pătratele care intră în coadă.
queue-own = Acolo stă calul. Nu pierzi niciun punct.
queue-no-move = Nu este la o săritură de cal de { $square }.
queue-visited = A fost deja vizitat.
queue-queued = Este deja în coadă.
queue-blocked = Este blocat.
next-move-task = { $piece ->
    [bishop] Alege pătratul următorului nebun, sau nebunul care se ridică.
    [rook] Alege pătratul următoarei ture, sau tura care se ridică.
   *[queen] Alege pătratul următoarei dame, sau dama care se ridică.
}
next-move-after-solution = A fost o soluție. Ultima piesă se ridică și căutarea continuă. { $task }
next-move-not-last = Prima se ridică piesa așezată ultima.
next-move-stays = Nu se ridică nimic: linia { $row } mai are un pătrat bun.
next-move-row-filled = Linia lui are deja { phrase-a-piece }.
next-move-dry = Linia { $row } nu mai are niciun pătrat liber, deci nu se mai așază nimic.
next-move-fewest = Urmează linia { $row }: este cea mai de sus dintre cele cu cele mai puține pătrate libere.
next-move-other-row = Căutarea lucrează pe linia { $row }.
next-move-tried = Este sigur, dar căutarea a trecut deja pe acolo.
next-move-later = Este sigur, dar căutarea merge de la stânga și dă întâi de alt pătrat sigur.
new-puzzle = Problemă nouă
leave-puzzle = Renunță la problemă
puzzle-making = Se pregătește problema…
level = Nivel
level-easy = Ușor
level-medium = Mediu
level-hard = Greu
pseudo-code = Pseudocod

## Breadth-first search

breadth-start-detail = În coadă este doar startul, la 0 mutări.
breadth-take = Scoate { $square }
breadth-adds-none = A fost primul din coadă, la { phrase-moves } de start. Nu are vecini nevăzuți.
breadth-adds = { PLURAL($added) ->
    [one] A fost primul din coadă, la { phrase-moves } de start. Singurul lui vecin nevăzut intră în coadă.
   *[other] A fost primul din coadă, la { phrase-moves } de start. Cei { $added } vecini nevăzuți ai lui intră în coadă.
}
breadth-adding = A fost primul din coadă, la { phrase-moves } de start. Vecini puși în coadă până acum: { $added }.
breadth-found = Găsit în { phrase-moves }
breadth-found-detail = { $square } este ținta. Toate pătratele mai apropiate au fost scoase înainte, deci nu există un drum mai scurt.
breadth-exhausted = { PLURAL($count) ->
    [one] Coada este vidă: calul ajunge pe { $count } pătrat, dar nu la țintă.
    [few] Coada este vidă: calul ajunge pe { $count } pătrate, dar nu la țintă.
   *[other] Coada este vidă: calul ajunge pe { $count } de pătrate, dar nu la țintă.
}
breadth-no-end = Nu există drum, dar pe tabla infinită căutarea poate să nu epuizeze niciodată pătratele ca să o arate.
breadth-code =
    coada ← [start]
    cât timp coada nu este vidă
      pătrat ← scoate primul
      dacă pătrat este ținta: stop
      adaugă vecinii nevăzuți
    nu există drum
test-target = ({ $square }) { $sign } ({ $target }), ținta
test-free = { $so ->
    [yes] ({ $square }) este liber
   *[no] ({ $square }) este blocat
}
test-off-board = Această mutare iese de pe tablă
test-unseen = { $so ->
    [yes] ({ $square }) nu fusese văzut
   *[no] ({ $square }) a fost deja văzut
}
counter-expanded = expandate
counter-moves = mutări
breadth-queue = Coada
counter-queued = în coadă
counter-wave = valul
counter-wave-from = { $back ->
    [yes] valul țintei
   *[no] valul startului
}
previous-wave = Valul anterior
next-wave = Valul următor

## The knight's other searches

both-start-detail = Fiecare capăt are coada lui. Lucrează pe rând, câte un val întreg.
both-adds = { $back ->
    [yes] Este primul din coada țintei, la { phrase-moves } de țintă. Vecini noi: { $added }.
   *[no] Este primul din coada startului, la { phrase-moves } de start. Vecini noi: { $added }.
}
both-found-detail = Cele două frontiere se întâlnesc pe { $square }. Valurile dinainte nu s-au atins, deci nu există un drum mai scurt.
both-exhausted = Un capăt a rămas fără pătrate înainte să îl întâlnească pe celălalt.
both-queue-start = Coada startului
both-queue-target = Coada țintei
both-code =
    A ← [start]; B ← [ținta]
    cât timp partea la rând are pătrate
      pentru fiecare pătrat din valul ei
        scoate-l din coadă
        adaugă vecinii nevăzuți
        dacă cealaltă parte are unul: stop
    nu există drum
star-start-detail = g numără mutările făcute. h este un minim al celor rămase: o mutare câștigă cel mult 2 linii, 2 coloane sau 3 în total.
star-adds = Are cel mai mic g + h: { $g } + { $h } = { $total }. Vecini puși pe frontieră: { $added }.
star-found-detail = { $square } este ținta. Nimic de pe frontieră nu are g + h mai mic, iar h nu supraestimează, deci nu există un drum mai scurt.
star-frontier = Frontiera, cu g + h
star-exhausted = Frontiera este vidă, iar ținta nu a fost pe ea. Pătrate scoase: { $count }.
star-code =
    frontiera ← [start]
    cât timp frontiera nu este vidă
      scoate-l pe cel cu g + h, apoi h minim
      dacă este ținta: stop
      adaugă vecinii, cu g + 1
    nu există drum
    h, la a linii și b coloane de țintă:
      ⌈max(a/2, b/2, (a + b)/3)⌉
depth-start-detail = Calul face mereu prima mutare spre un pătrat nevăzut, oricât de departe de țintă ar duce.
depth-go = Mergi pe { $square }
depth-go-detail = Dintre cele opt mutări, aceasta este prima care duce pe un pătrat liber și nevăzut.
depth-away = Fuge mai departe, pe { $square }
depth-away-detail = Fără nicio margine în cale, prima mutare găsește mereu un pătrat nevăzut. Celorlalte șapte nu le vine niciodată rândul.
depth-back = Înapoi pe { $square }
depth-back-detail = { $square } nu mai are vecini nevăzuți.
depth-found-detail = Acesta este primul drum peste care a dat. Nimic nu garantează că este minim.
depth-exhausted = Calul s-a întors la start fără să întâlnească ținta. Pătrate vizitate: { $count }.
depth-code =
    vizitează(pătrat):
      dacă pătrat este ținta: stop
      pentru fiecare din cele opt mutări
        dacă e liber și nevăzut: vizitează-l
      revino cu o mutare

## Placements

solution = { phrase-solution-title } { $number }
solution-of = { phrase-solution-title } { $number } din { $total }
solution-last = { $distinct ->
    [yes] Ultima soluție distinctă
   *[no] Ultima soluție
}
solution-from-end = { phrase-solution-title } { $number } de la sfârșit
seeking = Se caută { phrase-solution } { $number }…
seeking-last = { $distinct ->
    [yes] Se caută ultima soluție distinctă…
   *[no] Se caută ultima soluție…
}
seeking-from-end = Se caută { phrase-solution } { $number } de la sfârșit…
some-solution = O soluție oarecare, fără număr
one-of = Una din { $total }.
place-question = Cum se pot așeza { phrase-task }?
place-question-watch = Cum așază { phrase-strategy } { phrase-n-pieces }?
place-question-practise = Poți așeza tu { phrase-task }?
place-question-check = Afișează programul tău toate soluțiile și nimic altceva?
place-question-check-goal = Afișează programul tău ceea ce se cere?
place-question-versus = Care strategie așază { phrase-n-pieces } cu mai puțin efort?
place-question-predict = Ce pas urmează în { phrase-strategy }?
place-question-puzzle = Găsești singurul mod de a completa tabla până la { $n } dame?
task = { phrase-task }.
task-marked = { phrase-task }, ținând seama de pătratele marcate.
columns = Coloane: { $list }
no-such-solution = Nu există { phrase-solution } { $number }: numerele merg de la 1 la { $total }.
not-so-many-solutions = Nu există { phrase-solution } { $number }: nu sunt atât de multe.
no-solution-exists = Nu există nicio soluție
no-solution-remains = Nu rămâne nicio soluție
no-way = Nu se pot așeza { phrase-task }.
no-way-marked = Cu pătratele marcate nu există niciun mod de a așeza { phrase-task }.
no-solution-to-step = Nu există nicio soluție la care să mergi.
all-pinned = Toate piesele sunt fixate. Ridică din ele ca să vezi alte soluții.
only-marked = Contează doar tablele care țin seama de pătratele fixate și interzise.
keeping-to-marks = Contează doar cele care țin seama de pătratele marcate.
without-forbidden = Contează doar tablele care ocolesc pătratele interzise.
random-solution = Soluție la întâmplare
conflict-row = { phrase-the-pieces-title } de pe { $one } și { $other } sunt pe aceeași linie.
conflict-attack = { phrase-the-pieces-title } de pe { $one } și { $other } se atacă.
conflicts-row = { phrase-the-pieces-title } de pe { $one } și { $other } sunt pe aceeași linie: { phrase-conflicts }.
conflicts-attack = { phrase-the-pieces-title } de pe { $one } și { $other } se atacă: { phrase-conflicts }.
hand-placed = Piese așezate: { $placed } din { $n }
hand-placed-detail = Piese așezate: { $placed } din { $n }.
hand-remaining = { PLURAL($count) ->
    [one] Rămâne { $count } soluție
    [few] Rămân { $count } soluții
   *[other] Rămân { $count } de soluții
}
hand-valid = O soluție corectă
hand-solved = Piesele fixate rezolvă problema.
place-piece = Piesa
place-rook = Tură
place-bishop = Nebun
place-queen = Damă
place-clear = Șterge pătratele fixate și interzise
place-map = Numără soluțiile pe fiecare pătrat
place-distinct = Doar cele distincte, fără rotiri și oglindiri
marked-how = Pătrate de fixat sau de interzis, scrise sau lipite
pin-these = Fixează-le
forbid-these = Interzice-le
place-help = Metoda backtracking completează liniile de sus în jos. Pe fiecare încearcă pe rând coloanele și așază o piesă pe prima care este sigură. Când o linie nu mai are niciuna, ridică piesa de deasupra și o mută mai departe. Soluțiile sunt numerotate în ordinea în care sunt găsite.
place-help-cost = Costul crește exponențial cu n. Ca să ajungă la un număr îndepărtat, pagina numără ramuri întregi prin metode mai rapide și sare peste ele. Pe o tablă uriașă pornește de la o așezare aproape bună și repară conflictele, ceea ce dă o soluție, dar nu și numărul ei.
place-example-families = Familiile de soluții pentru 8 dame
place-example-four = De ce la 4 dame trebuie revenit
place-example-three = De ce 3 dame nu se pot așeza
place-example-versus = Backtracking față de verificarea înainte
place-example-hand = Așază manual 8 dame, cu indicii
place-example-rook = Soluția 10⁶⁰ pentru ture
place-example-million = Un milion de dame

image-as-found = Cum s-a găsit
image-turned = Rotită { $degrees }°
image-mirrored = Oglindită
image-turned-mirrored = { $degrees }°, oglindită
image-of = { $solution } · { $image }
image-breaks-marks = Această imagine nu ține seama de pătratele marcate.
image-number = Între toate soluțiile de pe tabla goală, are numărul { $number }.
gallery = Galerie
gallery-of-solutions = Galeria tuturor soluțiilor
gallery-of-paths = Galeria drumurilor minime
gallery-families = Doar cele distincte, fiecare rotită și oglindită
gallery-family = Familia { $number }
gallery-range = De la { $first } la { $last }, din { $total }
gallery-range-families = Familiile de la { $first } la { $last }, din { $total }
gallery-range-open = De la { $first } la { $last }
gallery-previous = Pagina anterioară
gallery-next = Pagina următoare
gallery-waits = Galeria merge în ordine, așa că așteaptă căutarea în ordine.
gallery-no-solutions = Nu există nicio soluție de arătat.
gallery-no-paths = Nu există niciun drum de arătat.

## Backtracking

back-aim = Scopul: { phrase-task }. { $how }
back-try = Încearcă { $square }
back-try-detail = Este pătratul ferit de { $piece ->
    [bishop] toți nebunii
   *[other] toate { phrase-the-pieces }
} de pe tablă?
back-reject = Respinge { $square }
back-column = { phrase-the-piece } de pe { $square } atacă pătratul pe coloană.
back-diagonal = { phrase-the-piece } de pe { $square } atacă pătratul pe diagonală.
back-pinned = Linia lui are o piesă fixată pe { $square }.
back-forbidden = Pătratul este interzis.
back-place = Așază pe { $square }
back-place-detail = Nimic nu îl atacă. Căutarea coboară la linia { $row }.
back-place-last = Nimic nu îl atacă. Aceasta a fost ultima linie.
back-backtrack = Revino la linia { $row }
back-backtrack-detail = Linia { $row } nu mai are nicio coloană. { phrase-the-piece } de pe { $square } se ridică de pe tablă.
back-solution = S-a găsit soluția { $number }
back-solution-detail = Fiecare linie are { phrase-a-piece }, după { phrase-tries }. Căutarea continuă.
back-over = Căutarea s-a încheiat
back-found-none = Linia { $row } nu mai are nicio coloană. După { phrase-tries } se vede că nu există nicio soluție.
back-found-none-marked = Linia { $row } nu mai are nicio coloană. După { phrase-tries } se vede că pătratele marcate nu lasă nicio soluție.
back-found = { PLURAL($solutions) ->
    [one] Linia { $row } nu mai are nicio coloană. Din { phrase-tries } s-a găsit { $solutions } soluție.
    [few] Linia { $row } nu mai are nicio coloană. Din { phrase-tries } s-au găsit { $solutions } soluții.
   *[other] Linia { $row } nu mai are nicio coloană. Din { phrase-tries } s-au găsit { $solutions } de soluții.
}
back-how = Liniile se completează de sus în jos.
# $down and $up are the signs of a step to the row below and above. Chess labels swap them.
back-code =
    back(k):
      pentru fiecare coloană x[k]
        dacă (k, x[k]) nu e valid: sari
        altfel dacă k e ultima: scrie x
        altfel: back(k { $down } 1)
      revino la linia k { $up } 1
back-code-iterative =
    k ← linia de sus; golește x[k]
    cât timp k este o linie
      x[k] ← coloana următoare
      dacă nu există: k ← k { $up } 1
      altfel dacă nu e valid: continuă
      altfel dacă k e ultima: scrie x
      altfel: k ← k { $down } 1; golește x[k]
back-array = x[{ $first }..{ $last }]
back-array-empty = x este vid
counter-tries = încercări
counter-placed = așezări
counter-backtracks = reveniri
counter-solutions = soluții
next-backtrack = Revenirea următoare
next-solution = Soluția următoare
tree-name = { $extent ->
    [reached] Arborele de căutare de până acum
    [whole] Întregul arbore de căutare
    [placed] Arborele de căutare, fără pătratele respinse
   *[nearby] Arborele de căutare în jurul acestui pas
}
tree-caption = { tree-name }. Un nod duce la pasul lui.
tree-node = { $look ->
    [ahead] { $square }, încă neatins
    [reject] { $square }, respins
    [dead] { $square }, fundătură
    [solution] { $square }, soluție
   *[place] { $square }
}

## The other searches for placements

forward-how = Fiecare piesă închide pătratele pe care le atacă și se încearcă doar cele libere.
forward-place-detail = Este următorul pătrat liber al liniei. Pătrate pe care le închide pe liniile goale: { $count }.
forward-dry = Linia { $row } rămâne fără pătrate
forward-dry-detail = Nu mai are niciun pătrat liber. { phrase-the-piece } de pe { $square } se ridică imediat.
forward-open-by-row = Libere, pe linii
forward-code =
    back(k):
      dacă nu mai sunt linii: scrie x
      pentru fiecare pătrat liber din k
        așază; închide ce atacă
        dacă o linie n-are pătrate: ridică
        altfel: back(linia de dedesubt)
      revino
fewest-how = Se completează întâi linia cu cele mai puține pătrate libere.
fewest-choose = Alege linia { $row }
fewest-choose-detail = Nicio linie goală nu are mai puține pătrate libere decât ea: { $count }. La egalitate câștigă cea de sus.
fewest-code =
    back():
      dacă nu mai sunt linii: scrie x
      k ← linia cu cele mai puține libere
      pentru fiecare pătrat liber din k
        așază; închide ce atacă
        dacă o linie n-are pătrate: ridică
        altfel: back()
      revino
repair-how = Toate se așază la întâmplare, apoi se mută cele atacate.
repair-scatter = Un start la întâmplare
repair-scatter-detail = Fiecare linie are o piesă. Pe fiecare pătrat scrie câte piese de pe alte linii îl atacă.
repair-again = Startul numărul { $number }
repair-again-detail = După atâtea mutări fără folos, piesele se așază din nou.
repair-pick = Alege { $square }
repair-pick-detail = Este trasă la sorți dintre piesele atacate. Atacatori: { $count }.
repair-move = Mută pe { $square }
repair-stay = Rămâne pe { $square }
repair-move-detail = Niciun pătrat permis al liniei nu are mai puțini atacatori decât acesta: { $count }. La egalitate se trage la sorți.
repair-solved = Nicio piesă nu este atacată
repair-solved-detail = Aceasta este o soluție, iar repararea nu mai caută alta. Piese așezate: { $placed }.
repair-give-up = Repararea renunță
repair-give-up-detail = Piese așezate fără să apară o soluție: { $placed }. Asta nu dovedește că nu există una.
repair-no-start = Pătratele marcate nu îi lasă nicio tablă de la care să pornească.
repair-attacks-by-row = Atacatori, pe linii
repair-code =
    pune câte o piesă pe linie, aleator
    cât timp o piesă este atacată
      alege una dintre ele, aleator
      mut-o unde e atacată cel mai puțin
      după prea mult: reia sau renunță
    scrie x

## Saving listings

listing-save = Salvează lista soluțiilor
listing-needs-count = Este nevoie de numărul soluțiilor, care nu se cunoaște.
listing-classic = Lista clasică
listing-csv = CSV
listing-offer = { $format }: { $file }, { $size }
listing-refused = { $format }: { $reason }
size-bytes = { PLURAL($size) ->
    [one] { $size } octet
    [few] { $size } octeți
   *[other] { $size } de octeți
}
size-kilobytes = { $size } KB
size-megabytes = { $size } MB
# A listing with these headings must be read back, so they hold no comma.
csv-heading = linia { PLAIN($row) }

## Check. The words of its verdicts are in check/. $how is a mistake-how, or two of them.

check = Verifică
check-how = Programul tău sau ce afișează el
check-how-detail = Lipește un program sau ce afișează el, ori deschide fișierul. Pentru o clasă întreagă, trage aici mai multe fișiere, un dosar sau o arhivă zip.
check-forms = Pascal, Python, C și C++ rulează chiar aici. Nimic nu pleacă din browser.
claim-how = Scrie ce afișează programul tău pentru această poziție sau lipește chiar programul.
program-how = „Verifică” îl rulează pe cazuri de la mici la mari.
program-language = Limbaj de programare
program-problem-choice = Problemă
program-any-problem = Găsește problema
program-found = Automat: { $found }
program-edited = Înainte de modificare:
program-show = Arată programul
run-title = Rulează-l cu datele tale
run-input = Datele de intrare sau argumentele funcției
run = Rulează
run-output = Afișează
run-silent = Nu afișează nimic.
work-run = Rulare
card-fetching = Se descarcă, o singură dată, mediul pentru acest limbaj: { $done } din { $total } MB
engine-failed = Mediul pentru acest limbaj nu a putut fi descărcat. Prima dată are nevoie de rețea.
kit-headline = Rulează-l cu uneltele tale
kit-how = { $language } nu poate rula în această pagină. Fișierul { $file } conține codul tău și testele: rulează-l și lipește aici tot ce afișează.
kit-save = Salvează { $file }
kit-copy = Copiază-l
task-heading = Cerința.
task-input = Exemplu de intrare
task-output = Ieșirea
task-any-size = Programul citește n.
task-one-size = Se verifică pentru n = { $n }, pe care îl poate citi sau îl poate avea fixat.
task-place = Așază n { phrase-pieces } pe o tablă de n x n, câte o piesă pe fiecare linie, fără să se atace. { phrase-goal } { $size }
phrase-goal = { $goal ->
    [count] Afișează numărul soluțiilor.
    [one] Afișează o soluție, ca tablă sau prin coloana de pe fiecare linie.
    [first] Afișează în ordine primele câteva soluții, ca table sau prin coloana de pe fiecare linie.
   *[all] Afișează toate soluțiile, ca table sau prin coloana de pe fiecare linie.
}
task-knight = Citește liniile și coloanele tablei, startul și ținta, apoi afișează numărul minim de mutări ale calului. Merge și forma unui evaluator online sau o simplă funcție.
task-reach = { $goal ->
    [queen] Citește liniile și coloanele tablei și un pătrat, apoi afișează la câte pătrate ajunge o damă de acolo. Merge și forma unui evaluator online sau o simplă funcție.
   *[auto] Citește liniile și coloanele tablei și un pătrat, apoi afișează la câte pătrate ajunge de acolo o damă, dar nu și un rege. Merge și o simplă funcție.
}
check-open = Deschide fișiere…
check-open-folder = Deschide un dosar…
check-auto = Auto
goal = Trebuie să afișeze
goal-all = Toate soluțiile
goal-count = Numărul lor
goal-one = O soluție oarecare
goal-first = Primele câteva
goal-queen-only = Pătratele doar ale damei
goal-queen = Toate pătratele damei
long-paste = Textul lipit, prea lung ca să fie arătat
not-recognised = Nu s-a deschis nimic. { $reason }
not-a-position = Nu s-a deschis nimic, fiindcă acesta nu este un fișier cu o poziție salvată.
check-homework = Copiază un link cu această cerință
task-marks = Fixate: { $pins }. Interzise: { $bans }.
not-checked = Neverificat
open-as-pins = Deschide tabla cu piesele fixate
open-in-explore = Deschide poziția în Explorează
use-own-task = Verifică după cerința fișierului
skipped-lines = Rânduri sărite
files-hidden = Fișiere ascunse lăsate deoparte: { $count }.
class-table = Fișierele clasei
class-save = Salvează tabelul ca CSV
class-whole = Înapoi la clasă
code-faulty = Cu greșeala
code-right = Corect
watch-culprit = Vezi unde o ia greșit { $how }
mistake-how = { $mistake ->
    [one-diagonal] fără abs
    [no-column-test] fără testul pentru aceeași coloană
    [no-diagonal-test] fără testul pentru aceeași diagonală
    [and-for-or] cu „și” în loc de „sau”
    [skips-first-row] când testul sare peste prima linie
    [skips-previous-row] când testul sare peste linia de deasupra
    [previous-row-only] când fiecare pas al testului îl anulează pe cel dinainte
    [misses-first-column] când nu încearcă prima coloană
    [misses-last-column] când nu încearcă ultima coloană
    [past-last-column] când încearcă o coloană în plus
    [stops-a-row-early] când anunță soluția cu o linie prea devreme
    [first-only] când se oprește la prima soluție
    [not-undone] când nu șterge marcajele la întoarcere
    [shared-board] când memorează soluțiile fără să copieze tabla
    [transposed] când afișează liniile drept coloane
    [counter-wraps] când ține numărătoarea într-un octet
    [cut-short] când nu închide fișierul
   *[wrong-size] când rezolvă alt n
}
mistake-both = { $one } și { $other }
place-question-faulty = Ce face programul { $how }?
astray = Aici o ia greșit prima dată.
go-astray = Mergi unde o ia greșit
mend-program = Vezi programul corect
faulty-start = Acesta e programul din manual, { $how }.
faulty-safe = Testul lui acceptă pătratul.
faulty-unsafe = Testul lui acceptă pătratul, deși n-ar trebui. { $why }
faulty-off-board = Coloana aceea nu e pe tablă.
faulty-stale-mark = Marcajul de la { $square } a rămas, deși piesa a fost luată.
faulty-late-start = A sărit prima coloană.
faulty-early-end = N-a încercat ultima coloană.
faulty-solution = Ia tabla aceasta drept soluție.
faulty-done = Table pe care le-a luat drept soluții: { $count }.
copied = Copiat.
mark-wrong = greșit

## Display and sharing

display = Afișare
theme = Temă
theme-system = Ca sistemul
theme-light = Luminoasă
theme-dark = Întunecată
labels = Etichete
labels-one = Numerotare de la 1
labels-zero = Numerotare de la 0
labels-chess = Ca la șah, cu a1 în stânga jos
labels-infinite = Tabla infinită nu are colț, așa că își arată propriile coordonate.
presentation = Prezentare, pentru proiector
stop-presenting = Încheie prezentarea
share = Distribuie
other-formats = Alte formate
copy-link = Copiază linkul
copy-embed = Copiază codul HTML
copy-lesson-embed = Încorporează cu lecția
print = Tipărește
reset = Resetează
full-page = Deschide în Chessboard Lab
copy-text = Copiază ca text
save-svg = Salvează ca SVG
save-png = Salvează ca PNG
save-position = Salvează poziția
open-position = Deschide o poziție…
link-copied = Linkul a fost copiat.
embed-copied = Codul de încorporare a fost copiat.
text-copied = Tabla a fost copiată.
copy-refused = Browserul nu permite copierea aici. Textul a fost salvat într-un fișier.
png-failed = Browserul nu a putut crea imaginea PNG.
file-unreadable = Browserul nu a putut citi fișierul.
too-large-to-copy = Se văd prea multe pătrate ca să fie copiate ca text. Mărește mai întâi.
link-too-large = Poziția este prea mare pentru un link. Salveaz-o într-un fișier, de la Distribuie.
link-too-large-to-copy = Poziția este prea mare pentru un link. Folosește Salvează poziția și trimite fișierul.
link-lost = Poziția aceea era prea mare pentru un link. Deschide fișierul ei de la Distribuie.

## Keys

keys = Taste
keys-arrows = Deplasare pe tablă; cu Shift, câte zece
keys-edges = Pe tablă: capetele liniei; cu Ctrl, colțurile
keys-enter = Apasă pe pătrat
keys-tool = Schimbă ce face o apăsare
keys-step = Înapoi, înainte; la fel Page Up, Page Down
keys-ends = În rest: primul, ultimul
keys-leap = Salturi mai lungi, de exemplu la următorul drum, val sau la următoarea revenire
keys-play = Redare, pauză
keys-zoom = Mărește, micșorează, încadrează
keys-go = Mergi la start, la țintă sau la cea mai apropiată piesă
keys-list = Această listă
keys-undo = Butoanele Înapoi și Înainte ale browserului anulează și refac.

## Refusals of numbers, squares and links

refused-below-one = { phrase-name } este { $value }, dar trebuie să fie cel puțin 1.
refused-below-zero = { phrase-name } este { $value }, dar trebuie să fie cel puțin 0.
refused-number-missing = { phrase-name } lipsește. Trebuie să fie { phrase-number-example }.
refused-not-a-number = { phrase-name } este „{ $text }”, dar trebuie să fie { phrase-number-example }.
refused-not-a-choice = { phrase-name } este „{ $text }”, dar valorile posibile sunt: { $choices }.
refused-too-many-digits = { phrase-name } este „{ $text }”, care are peste { $limit } de cifre.
refused-number-too-large = { phrase-name } este „{ $text }”, dar nicio dimensiune sau coordonată nu trece de 10^18.
refused-side-too-long = { phrase-name } este { $value }, dar poate fi cel mult 10^18.
refused-one-side-only = Este dat doar unul dintre rows și cols. Dă-le pe amândouă sau, pentru tabla infinită, pe niciunul.
refused-off-board = { phrase-role } { $square } este în afara tablei: liniile merg de la 1 la { $rows }, iar coloanele de la 1 la { $cols }.
refused-too-far-out = { phrase-role } { $square } este prea departe: coordonatele merg de la -10^18 la 10^18.
refused-blocked = { phrase-role } { $square } este blocat, dar trebuie să fie liber.
refused-cannot-block = { phrase-role } { $square } nu poate fi blocat. Mută-l mai întâi.
refused-not-a-knight-move = Calul nu poate muta de la { $from } la { $to }: merge două pătrate într-o direcție și unul în lateral.
refused-too-many-squares = { $role ->
    [pinned-square] Numărul pătratelor fixate este { $count }, dar poate fi cel mult { $limit }.
    [forbidden-square] Numărul pătratelor interzise este { $count }, dar poate fi cel mult { $limit }.
   *[blocked-square] Numărul pătratelor blocate este { $count }, dar poate fi cel mult { $limit }.
}
refused-window-too-large = O hartă de { $rows } x { $cols } pătrate trece de limita de { $limit }.
refused-not-a-square = „{ $text }” nu este un pătrat: { phrase-square-example }.
refused-not-one-square = „{ $text }” nu este un singur pătrat: { phrase-square-example }.
refused-thousands-or-squares = În „{ $text }”, un semn poate despărți miile sau coordonatele. Scrie fiecare număr doar cu cifre, de exemplu 1000,2000, și fiecare pătrat pe rândul lui.
refused-no-square = „{ $text }” nu numește niciun pătrat: { phrase-square-example }.
refused-chess-name-without-edges = „{ $text }” are sens doar pe o tablă mărginită: aici scrie o linie și o coloană.
refused-typed-off-board = „{ $text }” este în afara tablei, care ține de la ({ $first }) până la ({ $last }).
refused-link-without-value = Linkul are „{ $text }” acolo unde trebuie cheie=valoare.
refused-link-key-twice = Linkul dă { $key } de două ori, dar este permis o singură dată.
refused-link-key-unknown = Linkul are cheia necunoscută „{ $text }”. Cheile acestei probleme sunt: { $keys }.
refused-link-square = { $key } conține „{ $text }”, dar un pătrat se scrie linie,coloană.
refused-position-file-not-json = Fișierul poziției este deteriorat: nu este un JSON întreg.
refused-position-file-version = Fișierul poziției are versiunea { $text }, dar pagina citește versiunea { $known }.
refused-position-file-without-link = Fișierul poziției este deteriorat: nu are link.

## Refusals of questions

refused-reach-without-edges = Problema damei are nevoie de rows și cols: pe tabla infinită razele nu se termină.
refused-path-below-one = Numărul drumului este { $value }, dar drumurile se numerotează de la 1.
refused-search-too-large = Căutarea dintre { $one } și { $other } ar trece de limita de { $limit } de pătrate.
refused-search-too-wide = Căutarea dintre { $one } și { $other } s-ar întinde pe o parte mai mare din tablă decât încape în memoria ei.
refused-too-many-obstacles = Prea multe pătrate blocate stau în cale între { $one } și { $other }.
refused-too-long-to-list = Drumul are { phrase-moves }, dar drumurile se afișează doar până la { phrase-move-limit }.
refused-too-long-to-count = Drumul are { phrase-moves }, dar drumurile se numără doar până la { phrase-move-limit }.
refused-solution-zero = { phrase-name } este 0, dar soluțiile se numerotează de la 1.
refused-distinct-without-queens = Soluțiile distincte se caută doar pentru dame, dar piesa este { phrase-a-piece }.
refused-start-is-no-solution = Tabla de la care se continuă nu este o soluție.
refused-no-such-share = Nu există partea { $index } din { $of }: părțile se numără de la 0.
refused-size-too-large = n este { $n }, dar poate fi cel mult { $limit }.
refused-too-large-to-order = n este { $n }, dar soluțiile pentru { phrase-hindered } se caută în ordine doar până la n = { $limit }.
refused-too-large-to-count = n este { $n }, dar soluțiile pentru { phrase-hindered } se numără doar până la n = { $limit }.
refused-too-large-to-count-squares = n este { $n }, dar numărarea pe pătrate merge doar dacă numărul liniilor fără piesă fixată este cel mult { $limit }.
refused-too-open-to-order = n este { $n }, iar liniile fără piesă fixată ({ $rows }) lasă prea mult de căutat în ordine. Peste n = { $limit }, soluțiile pentru { phrase-hindered } se caută în ordine doar dacă rămân puține pătrate libere: fixează mai multe piese.
refused-too-open-to-count = n este { $n }, iar liniile fără piesă fixată ({ $rows }) lasă prea mult de numărat. Peste n = { $limit }, soluțiile pentru { phrase-hindered } se numără doar dacă rămân puține pătrate libere: fixează mai multe piese.
refused-gave-up = Căutarea pentru { phrase-n-pieces }, cu aceste pătrate fixate și interzise, a renunțat. Poate exista totuși o soluție: încearcă o altă soluție la întâmplare sau mai puține astfel de pătrate.
refused-too-large-for-strategy = n este { $n }, dar { phrase-strategy } merge doar până la n = { $limit }.
refused-runs-away = Parcurgerea în adâncime nu se termină aici: pe tabla infinită repetă la nesfârșit prima mutare.
refused-repair-finds-one = until este „all”, dar repararea găsește o singură soluție.
refused-no-such-puzzle = Problemele sunt pentru dame, cu n de la { $least } la { $most }.
refused-listing-too-large = Lista ar avea { $megabytes } MB, dar se pot salva cel mult { $limit } MB.
refused-listing-far-too-large = Lista ar avea peste 10^19 MB, dar se pot salva cel mult { $limit } MB.

## Refusals of files. A line of text is a "rând", and a row of a board a "linie".

refused-on-line = Rândul { PLAIN($line) }: { $cause }
refused-worded = { $text }
refused-no-files = Nu are niciun fișier de verificat.
refused-too-many-files = Se pot verifica cel mult { $limit } de fișiere odată.
refused-files-too-large = Se pot verifica cel mult { $limit } MB odată, după despachetare.
refused-no-such-program = Programul pentru { phrase-pieces } nu poate avea toate aceste greșeli odată.

## The user's own program in Watch

own-watch = Urmărește rularea
own-watch-astray = Urmărește unde greșește
own-from-start = Înapoi la început
own-question = Ce face programul tău, pas cu pas?
own-not-run = Nu a fost rulat
own-other-case = Urmărește-l pe un caz pe care îl acceptă
own-board = Tabla:
work-record = Se înregistrează rularea
code-edit = Editează
mark-reached = vizitat
mark-waiting = în coadă
mark-completion = restul soluției ratate
