//! The words with which programs state an answer, in the languages that learners write.
//!
//! A word is in lower case and without accents. One that ends in `*` is the start of several.

/// What is being counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Solutions,
    Moves,
    Squares,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// What the topic counts, as in "92 solutions".
    Things,
    /// Heads one thing or gives the answer: "Solution 3", but "Answer: 92".
    Answer,
    Total,
    Found,
    Not,
    Impossible,
    /// Leaves it open what is counted, as "unique", "length" and "configurations" do.
    Vague,
    /// Says that something else is counted.
    Other,
    /// The number after it is a name, as in "Homework 2".
    Title,
    /// The number after it is the board's side.
    Size,
    /// A number beside it is how many pieces there are.
    Piece,
    /// The number before it is a time or the like.
    Unit,
    /// Begins a phrase that has a number of its own.
    Preposition,
    Filler,
    Unknown,
}

/// For each topic, one of its things, and many.
const NOUNS: [(Topic, &str, &str); 3] = [
    (
        Topic::Solutions,
        "solution solutia solutie solucion solucao soluzione losung loesung решение вариант \
         rozwiazanie varianta arrangement way 解 解法 方案 解答 해",
        "solu* sols losungen loesungen oplossing* losning* решени* розв* розташув* вариант* расстанов* \
         способ* rozwiaz* resen* riesen* megoldas* cozum* ratkais* nghiem cach λυσ* ways \
         answers results arrangements variant* \
         moduri modalitat* aranja* asezar* maneras formas maneiras facons moglichkeit* 种 種 通り 摆法 \
         放法 方法 摆放 解决 해답 경우",
    ),
    (
        Topic::Moves,
        "move step hop jump mutarea pasul distance dist distanta 距离 ход шаг zug",
        "moves steps hops jumps mutar* pasi sarituri miscari ходов хода ходы шагов шага zuge schritte* \
         movimient* moviment* pasos passos saltos coups mosse ruch* 步 次 手",
    ),
    (
        Topic::Squares,
        "square cell difference diferenta 差",
        "squares cells fields positions patrat* campuri casute pozitii celule клет* полей felder \
         casillas 格",
    ),
];

const WORDS: [(Role, &str); 13] = [
    (
        Role::Answer,
        "answer ans result res output out rezultat* raspuns* ответ результат ergebnis respuesta \
         resultado resposta resultat risultato wynik number num nr numar* 答案 结果 答",
    ),
    (
        Role::Total,
        "total* tot count counter cnt contor sum всего итого количество число всього кількість gesamt* \
         insgesamt anzahl aantal antal nombre numero cantidad quantidade liczba ilosc razem pocet \
         celkem osszes* szama toplam sayisi jumlah tong 共 总 總 計 计 数 數 총 개수",
    ),
    (
        Role::Found,
        "found find gasit* найден* знайдено gefunden encontr* trouve* trovat* znalez* bulun* 找到 求得",
    ),
    (Role::Not, "no not none cannot nu nicio niciun fara нет не keine kein aucun* nao 无 没 不"),
    (Role::Impossible, "impossib* imposib* unsolvable unreachable невозможно unmoglich"),
    (
        Role::Vague,
        "unique* distinct* unic* fundament* length len lungime* уникальн* длина 本质 独立 长度 \
         placement* configura* combina* permuta* possibilit* posibilit* комбинац* 排列 情况",
    ),
    (
        Role::Other,
        "first last next more other left remaining so far tried tested checked visited explored examined \
         evaluated generated attempt* tries trials node* call* iteration* state* backtrack* comparison* \
         conflict* error* invalid failed partial show* shown print* display* limit max* per each time* \
         elapsed memory speed exit* code return* seed version page line option choice menu \
         prim* alte mai incerca* afisa* timp* перв* время tiempo temps zeit 前 第 更多 尝试 时间 耗时 用时 递归",
    ),
    (
        Role::Title,
        "problem* homework exercise task lab assignment test case tema exercitiul clasa задача задание \
         aufgabe 问题 题 作业 实验",
    ),
    (Role::Size, "n size side dimension* dimensiune* order размер* 规模 大小 阶"),
    (
        Role::Piece,
        "queen* nqueen* rook* bishop* dam* regin* reina* rainha* reine* ture turnuri nebun* ферз* \
         hetman* vezir* 皇后 后 车 象 クイーン",
    ),
    (
        Role::Unit,
        "s ms us µs ns sec* sek* seg* milli* mili* micro* nano* min mins minut* byte* kb mb мс сек* 秒 毫秒",
    ),
    (Role::Preposition, "in after with using within din dupa cu за en nach"),
    (
        Role::Filler,
        "a an the of for to on at by is are was were be been has have had there it its this that i we you \
         your all and as do does doesn t can could exist* possib* posibil valid different correct final \
         board chessboard puzzle given place placed put sorry successful* overall altogether complete \
         away apart from four five six seven eight \
         de la pe pentru sunt este e au am are se s fost un o tabla diferite bune \
         для на из есть существует возможных es gibt der die von fur hay el para per sono ci il y le des \
         du di ha foram van er w dla so co 有 的 为 是 个 個 组 了 一 所有 全部 可能 不同 可行 合法 存在 在 种类 量 目 \
         放置 棋盘 四 五 六 七 八 九 十 の は 개 의 수",
    ),
];

/// What a knight's program says besides.
const OF_ROUTES: &str = "knight* minim* min least fewest shortest optimal best required needed need* \
    take* took made reach* get from target destination goal start necesar* cal* миним* kurzest* \
    最少 最短 最小 至少 需 要 从 到 达 马 走 跳 移动";
const ROUTES: &str = "path route way solution drum* solutie путь пути weg camino 路径 路 法";

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| match known.strip_suffix('*') {
        Some(start) => word.starts_with(start),
        None => word == known,
    })
}

fn role(word: &str, topic: Topic) -> Role {
    let (_, one, many) = NOUNS[topic as usize];
    match topic {
        _ if has(one, word) => return Role::Answer,
        _ if has(many, word) => return Role::Things,
        Topic::Moves if has("possib* posibil* valid legal available", word) => return Role::Vague,
        Topic::Moves if has(ROUTES, word) => return Role::Answer,
        Topic::Moves if has(OF_ROUTES, word) && !has("call*", word) => return Role::Filler,
        _ => {}
    }
    match WORDS.iter().find(|(_, list)| has(list, word)) {
        // Only a placement has a number of pieces.
        Some((Role::Piece, _)) if topic != Topic::Solutions => Role::Unknown,
        Some((role, _)) => *role,
        None if NOUNS.iter().any(|(_, _, many)| has(many, word)) => Role::Other,
        None => Role::Unknown,
    }
}

/// The roles in a run of letters in lower case. In Chinese and its neighbours, that is many words.
pub(super) fn roles(letters: &str, topic: Topic) -> Vec<Role> {
    const LONGEST_WORD: usize = 4;
    let letters: Vec<_> = letters.chars().map(without_accent).collect();
    let role_of = |word: &[char]| role(&String::from_iter(word), topic);
    let mut roles = Vec::new();
    for mut rest in letters.chunk_by(|&one, &next| is_ideographic(one) == is_ideographic(next)) {
        while let Some(&first) = rest.first() {
            let mut lengths = (2..=rest.len().min(LONGEST_WORD)).rev();
            let length = match is_ideographic(first) {
                true => lengths.find(|&end| role_of(&rest[..end]) != Role::Unknown).unwrap_or(1),
                false => rest.len(),
            };
            roles.push(role_of(&rest[..length]));
            rest = &rest[length..];
        }
    }
    roles
}

/// Whether its script sets no space between a word and a number.
pub(super) fn is_ideographic(letter: char) -> bool {
    letter >= '\u{3040}'
}

/// The last pairs are what Romanian in Windows-1250 looks like in Windows-1252.
fn without_accent(letter: char) -> char {
    const ACCENTED: &str = "áàâăąäéèêęěệíîıóöőôõổốúüűçčćřšșşțţźżñãþº";
    const PLAIN: &str = "aaaaaaeeeeeeiiiooooooouuucccrsssttzznats";
    let place = ACCENTED.chars().position(|accented| accented == letter);
    place.map_or(letter, |place| PLAIN.as_bytes()[place].into())
}
