//! The words that bowlers head their columns with.

use std::sync::LazyLock;

use oraksil_bowling::sheet::Field;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Field(Field),
    /// Its cells are words such as Baker, league or blind.
    Kind,
    /// The sum of several games.
    Series,
    /// The score, even beside a total, which then adds the handicap or the games before.
    Pins,
    /// The average of the row's games, or else the bowler's own.
    Mean,
    GameCount,
    FrameNumber,
    /// Something that is not read, and is no bowler's name.
    Unrelated,
}

/// Each meaning with its headings: the surest first, in lower case and without spaces or punctuation.
const WORDS: &[(Word, &str)] = &[
    (
        Word::Field(Field::Bowler),
        "bowler bowlername player playername fullname name member membername athlete person who user username \
        nickname whobowled bowlers players names bowlersname playersname bowlerid playerid 이름 성명 볼러 선수 선수명 선수이름 회원 회원명 회원이름 회원성명 성함 참석자 참가자명 참가자 플레이어 닉네임",
    ),
    (Word::Field(Field::GivenName), "firstname givenname"),
    (Word::Field(Field::FamilyName), "lastname surname familyname 성"),
    (Word::Field(Field::BoardName), "boardname"),
    (Word::Field(Field::Lineup), "lineup"),
    (Word::Field(Field::Team), "team teamname 팀 팀명 팀이름 소속 소속팀"),
    (
        Word::Field(Field::Date),
        "date datebowled gamedate dateplayed bowldate matchdate eventdate sessiondate datetime dateandtime playedat \
        playedon played bowledon timestamp when dates 날짜 일자 일시 경기일 경기일자 경기날짜 경기일시 년월일 타임스탬프",
    ),
    (Word::Field(Field::Year), "year 년 연도 년도"),
    (Word::Field(Field::Month), "month 월"),
    (Word::Field(Field::Day), "day 일"),
    (Word::Field(Field::Week), "week wk weekno weeknumber 주차 회차"),
    (Word::Field(Field::Time), "time starttime 시간 시각"),
    (
        Word::Field(Field::Score),
        "scratchscore scratch scr 스크래치점수 스크래치 score gamescore finalscore myscore scores 점수 게임점수 스코어 최종점수 득점",
    ),
    (
        Word::Field(Field::Total),
        "scratchtotal gametotal total totalscore final totalpinfall totalpins tot sum points result \
        총점 합계 총핀 합산 계 토탈 총합 총계",
    ),
    (Word::Pins, "pinfall pins 기록"),
    (Word::Series, "scratchseries series seriestotal ss sc 시리즈"),
    (
        Word::Field(Field::Marks),
        "marks gamemarks framemarks notation rolls throws shots balls frames framebyframe ballbyball line \
        linescore scoreline scoresheet scorecard gamestring scorestring gamedata framedata sequence 마크 투구 투구기록 프레임기록 투구내용 표기",
    ),
    (Word::Field(Field::Handicap), "handicap hdcp hcp hdc hcap hc hd 핸디캡 핸디"),
    (Word::Field(Field::GameNumber), "game gamenum gamenumber gameno gamenr gm 게임 게임번호 경기번호"),
    (Word::GameCount, "games gamesplayed gamesbowled numberofgames gp 게임수 경기수"),
    (Word::Field(Field::Series), "seriesno seriesnum seriesnumber"),
    (Word::Field(Field::Card), "cardno"),
    (Word::FrameNumber, "frame framenum framenumber frameno 프레임"),
    (Word::Field(Field::League), "league leaguename 리그 리그명"),
    (Word::Field(Field::Tournament), "tournament tournamentname 대회 대회명"),
    (Word::Field(Field::Event), "event eventname competition 행사 모임"),
    (
        Word::Field(Field::Place),
        "place location center centre bowlingcenter bowlingcentre alley bowlingalley house venue 볼링장 장소 센터",
    ),
    (
        Word::Field(Field::Lane),
        "oilpattern pattern lane lanes lanenumber laneno lanepair lanecondition 오일패턴 패턴 레인 레인번호",
    ),
    (Word::Field(Field::Ball), "ball ballused bowlingball ballname 볼 공 볼링공 사용볼"),
    (
        Word::Field(Field::Average),
        "enteringaverage enteringavg entavg bookaverage bookavg baseaverage baseavg startingaverage startingavg \
        oldavg 기본에버 기준에버 기존에버 적용에버 개인에버 기본애버 기준애버 기본에버리지 기준에버리지 기준평균 기준점수 기준점 기준",
    ),
    (Word::Mean, "average avg ave av 에버 애버 에버리지 애버리지 아베 평균 평균점수"),
    (Word::Kind, "type gametype eventtype kind category format mode scoring rules status 구분 종류 유형 방식 상태"),
    (
        Word::Unrelated,
        "note notes comment comments remark remarks rank no high highgame 메모 비고 순위 등수 번호 하이 하이게임",
    ),
];

/// The meaning of a heading, and its rank among those of that meaning.
pub fn look_up(heading: &str) -> Option<(Word, usize)> {
    static MEANINGS: LazyLock<FxHashMap<&str, (Word, usize)>> = LazyLock::new(|| {
        let ranked = |&(word, names): &(Word, &'static str)| {
            names.split_ascii_whitespace().enumerate().map(move |(rank, name)| (name, (word, rank)))
        };
        WORDS.iter().flat_map(ranked).collect()
    });
    MEANINGS.get(heading).copied()
}
