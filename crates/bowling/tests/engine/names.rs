use oraksil_bowling::{Bowler, Name, Roster};

use crate::label;

#[test]
fn labels_match_whatever_their_case_spacing_or_form() {
    let same = [
        ("Red", "red"),
        ("Émile", "e\u{301}MILE"),
        ("Park  Ji Sung", "park ji sung"),
        ("김 철 수", "\u{1100}\u{1175}\u{11b7}철\u{200b}수"),
        ("Ｔｅａｍ\u{3000}１", "team 1"),
        ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
        ("Strauß", "STRAUSS"),
    ];
    for (one, other) in same {
        assert_eq!(label(one), label(other));
        assert_eq!(label(one).as_str(), one);
    }
    for (one, other) in [("Émile", "Emile"), ("김철수", "김철순"), ("Team 1", "Team 2")] {
        assert_ne!(label(one), label(other));
    }
}

#[test]
fn a_board_name_is_proposed_from_the_name() {
    let proposals = [
        ("김철수", "KCS"),
        ("박지성", "PJS"),
        ("이영희", "LYH"),
        ("홍길동", "HGD"),
        ("배수아", "BSA"),
        ("남궁 민수", "NGS"),
        ("Mike", "MIK"),
        ("Émile", "EMI"),
        ("Gary Ian Ure", "GIU"),
        ("山田", "BWL"),
    ];
    for (full_name, board_name) in proposals {
        assert_eq!(Name::suggestions(full_name).next().unwrap().to_string(), board_name, "{full_name}");
    }
}

#[test]
fn a_renamed_bowler_answers_to_their_first_names() {
    let mut roster = Roster::default();
    let first = ["김철수", "김창수", "Mike", "PJS"];
    let ids = first.map(|name| roster.enrol(None, &label(name)).id);
    for (id, name) in ids.into_iter().zip(["AAA", "BBB", "CCC", "DDD"]) {
        roster.put(Bowler { id, name: name.parse().unwrap(), full_name: label(&format!("Now {name}")) });
    }
    assert_eq!(first.map(|name| roster.enrol(None, &label(name)).id), ids);
    assert_eq!(roster.enrol("KCS".parse().ok(), &label("김철수")).id, ids[0]);
    assert_eq!(roster.enrol(None, &label("now  ccc")).id, ids[2]);
    assert_eq!(roster.bowlers().len(), 4);
}
