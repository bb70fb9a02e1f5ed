//! The columns that go by a name, and the names that bowlers give them.

/// A column that a sheet needs only one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Bowler,
    GivenName,
    FamilyName,
    BoardName,
    Lineup,
    Team,
    Date,
    Year,
    Month,
    Day,
    Time,
    Score,
    Total,
    SeriesTotal,
    Marks,
    Handicap,
    Game,
    GameCount,
    Series,
    Card,
    Frame,
    League,
    Tournament,
    Event,
    Place,
    Lane,
    Ball,
}

/// The fields in order, each with its headings: the surest first, in lower case and without spaces or punctuation.
pub const FIELDS: [(Field, &str); 27] = [
    (
        Field::Bowler,
        "bowler bowlername player playername fullname name member membername athlete person who user username \
        nickname whobowled bowlers players names bowlerid playerid 이름 성명 볼러 선수 선수명 선수이름 회원 회원명 참가자 플레이어 닉네임",
    ),
    (Field::GivenName, "firstname givenname"),
    (Field::FamilyName, "lastname surname familyname 성"),
    (Field::BoardName, "boardname"),
    (Field::Lineup, "lineup"),
    (Field::Team, "team teamname 팀 팀명 팀이름 소속"),
    (
        Field::Date,
        "date datebowled gamedate dateplayed bowldate matchdate eventdate sessiondate datetime dateandtime playedat \
        playedon played bowledon timestamp when dates 날짜 일자 일시 경기일 경기일자 경기날짜 경기일시 년월일",
    ),
    (Field::Year, "year 년 연도 년도"),
    (Field::Month, "month 월"),
    (Field::Day, "day 일"),
    (Field::Time, "time starttime 시간 시각"),
    (
        Field::Score,
        "scratchscore scratch scr 스크래치점수 스크래치 score gamescore finalscore myscore scores 점수 게임점수 스코어 최종점수 득점",
    ),
    (
        Field::Total,
        "scratchtotal gametotal total totalscore final pinfall totalpinfall totalpins pins tot sum points result \
        총점 합계 총핀 합산 계 기록",
    ),
    (Field::SeriesTotal, "scratchseries series seriestotal ss 시리즈"),
    (
        Field::Marks,
        "marks gamemarks framemarks notation rolls throws shots balls frames framebyframe ballbyball line \
        linescore scoreline scoresheet scorecard gamestring scorestring gamedata framedata sequence 마크 투구 투구기록 프레임기록 투구내용 표기",
    ),
    (Field::Handicap, "handicap hdcp hcp hdc hcap hc 핸디캡 핸디"),
    (Field::Game, "game gamenum gamenumber gameno gamenr gm 게임 게임번호 경기번호"),
    (Field::GameCount, "games gamesplayed gamesbowled numberofgames gp 게임수 경기수"),
    (Field::Series, "seriesno seriesnum seriesnumber"),
    (Field::Card, "cardno"),
    (Field::Frame, "frame framenum framenumber frameno 프레임"),
    (Field::League, "league leaguename 리그 리그명"),
    (Field::Tournament, "tournament tournamentname 대회 대회명"),
    (Field::Event, "event eventname competition 행사 모임"),
    (
        Field::Place,
        "place location center centre bowlingcenter bowlingcentre alley bowlingalley house venue 볼링장 장소 센터",
    ),
    (Field::Lane, "oilpattern pattern lane lanes lanenumber laneno lanepair lanecondition 오일패턴 패턴 레인 레인번호"),
    (Field::Ball, "ball ballused bowlingball ballname 볼 공 볼링공 사용볼"),
];

impl Field {
    /// Whether `cell` is one of the field's headings as it stands. This is quick enough to ask of every row.
    pub fn is_called(self, cell: &str) -> bool {
        let is_word = !cell.is_empty() && !cell.contains(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
        is_word && FIELDS[self as usize].1.split_ascii_whitespace().any(|name| name.eq_ignore_ascii_case(cell))
    }
}
