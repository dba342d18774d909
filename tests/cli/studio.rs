use std::io::{Read, Write};
use std::net::TcpStream;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::{Value, json};

use crate::harness::{Desk, project};
use crate::server::Server;

struct Answer {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Answer {
    fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

impl Server {
    fn send(&self, request: &str, headers: &str, body: &[u8]) -> Answer {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        // The server may answer and hang up before it has read a body that it refuses.
        stream.write_all(&[head.as_bytes(), body].concat()).ok();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).ok();
        let end = bytes.windows(4).position(|gap| gap == b"\r\n\r\n").unwrap();
        let head = String::from_utf8_lossy(&bytes[..end]).into_owned();
        Answer { status: head[9..12].parse().unwrap(), head, body: bytes[end + 4..].into() }
    }

    fn ask(&self, request: &str, body: impl AsRef<[u8]>) -> Answer {
        self.send(request, &format!("Host: {}", self.address), body.as_ref())
    }

    fn post(&self, route: &str, body: Value) -> Answer {
        self.ask(&format!("POST /api/{route}"), body.to_string())
    }

    fn search(&self, route: &str, wish: Value) -> Value {
        let id = self.post(route, wish).json()["id"].clone();
        let poll = |_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            self.ask(&format!("GET /api/jobs/{id}"), "").json()["result"].take()
        };
        (0..2400).map(poll).find(Value::is_object).unwrap()
    }
}

#[test]
fn the_routes_give_what_the_commands_give() {
    let desk = Desk::new();
    let server = Server::start(&desk, "age-3");
    let board = server.ask("GET /api/start", "").json()["board"].take();
    assert_eq!(server.ask("POST /api/open", desk.ok("new age-3")).json()["board"], board);
    let figures = server.post("figures", json!({"board": board})).json();
    let mut analysed = desk.json("analyze age-3");
    // The route's `visits` came first, and begin with the start.
    let visits = analysed.as_object_mut().unwrap().remove("visits").unwrap();
    assert_eq!(figures["visits"].as_array().unwrap().len(), visits.as_array().unwrap().len() + 1);
    assert!(analysed.as_object().unwrap().iter().all(|(key, value)| figures[key] == *value));
    desk.ok("render age-3 -o a.svg");
    assert_eq!(server.post("draw", json!({"board": board})).json()["svg"], desk.text("a.svg"));
    desk.ok("render age-3 --kit --poster 2x1 --paper a3");
    assert!(
        server.post("download", json!({"board": board, "kit": true, "poster": "2x1", "paper": "a3"})).body
            == desk.bytes("age-3.pdf")
    );

    let designed = server.search("design", json!({"group": {"age": 2}}));
    assert_eq!(
        server.post("figures", json!({"board": designed["board"]})).json()["board"],
        desk.json("design --age 2")["board"]
    );
    let fitted = server.search("fit", json!({"board": board, "keep": [9], "seed": 3}));
    assert_eq!(
        server.post("figures", json!({"board": fitted["board"]})).json()["board"],
        desk.json("optimize age-3 --keep 9 --seed 3")["board"]
    );
}

#[test]
fn a_wrong_board_is_explained_drawn_and_saved_whole() {
    let server = Server::start(&Desk::new(), "");
    let wrong = json!({"board": {"squares": 20, "ladders": [[3, 9], [3, 12], [5, 99]]}, "format": "yaml"});
    let refused = server.post("figures", wrong.clone());
    assert_eq!((refused.status, &refused.json()["diagnostics"][0]["code"]), (422, &json!("duplicate-start")));
    assert_eq!(server.post("draw", wrong.clone()).json()["ends"].as_object().unwrap().len(), 2);
    assert_eq!(
        server.ask("POST /api/open", server.post("download", wrong.clone()).body).json()["board"]["ladders"],
        wrong["board"]["ladders"]
    );
}

#[test]
fn a_lesson_or_a_sticker_that_cannot_be_made_says_why() {
    let server = Server::start(&Desk::new(), "");
    let board = json!({"squares": 30, "snakes": {"29": 2}, "group": {"age": 3, "players": 4}});
    let cases = [
        ("deal", json!({"board": board}), "The list is empty"),
        ("deal", json!({"board": board, "sums": "banana"}), "The kind of sums"),
        ("deal", json!({"board": board, "sums": "add", "up_to": "1"}), "“Up to”"),
        ("design", json!({"group": {"age": 3}, "words": "cat.png", "pictures": ["dog.png"]}), "cat.png"),
        ("stickers", json!({"board": board, "square_mm": "wide"}), "Width of a square"),
    ];
    for (route, body, cause) in cases {
        let refused = server.post(route, body);
        let message = refused.json()["diagnostics"][0]["message"].to_string();
        assert!(refused.status == 422 && message.contains(cause), "{route}: {message}");
    }
    assert_eq!(server.ask("POST /api/list", b"PK\x03\x04").status, 422);
}

#[test]
fn a_search_can_be_cancelled() {
    let server = Server::start(&Desk::new(), "");
    let job = format!("/api/jobs/{}", server.post("design", json!({"group": {"age": 6}})).json()["id"]);
    assert_eq!(
        ["GET", "DELETE", "GET"].map(|method| server.ask(&format!("{method} {job}"), "").status),
        [200, 204, 404]
    );
}

#[test]
fn only_its_own_page_is_answered() {
    let server = Server::start(&Desk::new(), "");
    let (ours, port) = (&server.address, server.address.strip_prefix("127.0.0.1:").unwrap());
    let cases = [
        (format!("Host: {ours}"), 200),
        (format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}"), 200),
        (format!("Host: other.example:{port}"), 403),
        (format!("Host: 127.0.0.1.other.example:{port}"), 403),
        (format!("Host: {ours}\r\nOrigin: http://other.example"), 403),
        (format!("Host: {ours}\r\nOrigin: http://127.0.0.1:1"), 403),
        (format!("Host: {ours}\r\nOrigin: null"), 403),
    ];
    for (headers, status) in cases {
        let answer = server.send("GET /", &headers, b"");
        assert!(
            answer.status == status && answer.head.contains("content-security-policy: default-src 'none'"),
            "{headers}"
        );
    }
}

#[test]
fn no_request_reaches_a_file_or_passes_a_limit() {
    let desk = Desk::new();
    desk.ok("render counting -o here.png");
    let server = Server::start(&desk, "");
    for path in ["here.png".into(), desk.path("here.png")] {
        let answer = server.post("draw", json!({"board": {"squares": 9, "labels": {"2": {"image": path}}}}));
        assert_eq!((answer.status, &answer.json()["diagnostics"][0]["code"]), (422, &json!("bad-picture")));
    }
    assert_eq!(["GET /here.png", "GET /../here.png"].map(|request| server.ask(request, "").status), [404, 404]);
    assert_eq!(server.ask("POST /api/figures", vec![b' '; (2 << 20) + 1]).status, 413);
    assert_eq!(server.ask("POST /api/figures", "{").status, 400);
    assert_eq!(server.ask("POST /api/picture", "not a picture").status, 422);
    assert_eq!(
        server.post("figures", json!({"board": {"squares": 1001}})).json()["diagnostics"][0]["code"],
        "too-large"
    );
    assert_eq!(
        server.post("design", json!({"group": {"age": 3, "players": 41}})).json()["diagnostics"][0]["code"],
        "too-large"
    );
    assert_eq!((server.ask("GET /", "").status, desk.files()), (200, vec!["here.png".into()]));
}

#[test]
fn a_port_in_use_is_named() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    desk.refuses(&format!("studio --no-open --port {}", server.address.rsplit(':').next().unwrap()), 2, "it is in use");
}

#[test]
fn a_class_set_and_stickers_are_those_of_the_commands() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    desk.write("words.txt", "sun\nsock").ok("design --age 2 --labels words.txt --count 2 --paper a4 -o set.pdf");
    let set = server.search("design", json!({"group": {"age": 2}, "words": "sun\nsock", "count": "2"}));
    let printed = server.post("files", json!({"boards": set["boards"], "paper": "a4"})).json();
    assert_eq!(printed["files"], json!([BASE64.encode(desk.bytes("set.pdf"))]));

    let mut board = desk.json("analyze chutes")["board"].take();
    board["group"] = json!({"minutes": 15, "seconds_per_roll": 15});
    let cover = server.search("shorten", json!({"board": board}))["options"][0]["cover"].take();
    assert_eq!(cover, desk.json("shorten chutes --minutes 15 --seconds-per-roll 15")["options"][0]["cover"]);
}

#[test]
fn a_saved_file_carries_its_pictures() {
    let desk = Desk::new();
    desk.ok("render counting -o photo.png");
    let server = Server::start(&desk, "");
    let pictures = json!({"frog.png": server.ask("POST /api/picture", desk.bytes("photo.png")).json()["png"]});
    let board = json!({"squares": 9, "labels": {"2": {"image": "frog.png"}}});
    let saved = server.post("download", json!({"board": board, "pictures": pictures, "format": "yaml"})).body;
    let opened = server.ask("POST /api/open", saved).json();
    assert_eq!((&opened["pictures"], &opened["board"]["pictures"]), (&pictures, &Value::Null));
}

#[test]
fn no_wrong_setting_is_explained_by_its_key() {
    let server = Server::start(&Desk::new(), "");
    let schema: Value = serde_json::from_str(&Desk::new().ok("schema")).unwrap();
    for section in ["group", "rules"] {
        for key in schema["properties"][section]["properties"].as_object().unwrap().keys() {
            // Any word is a name.
            if key == "seats" {
                continue;
            }
            let answer = server.post("figures", json!({"board": {"squares": 9, section: {key: "banana"}}})).json();
            let fault = &answer["diagnostics"][0];
            let said = format!("{} {}", fault["message"], fault["help"]);
            assert!(fault["keys"][0] == *key && !said.contains(['`', '_', '[']), "{key}: {said}");
        }
    }
}

/// The address and the text of each file of the page, in any of its folders.
fn files_of_the_page(folder: &str) -> Vec<(String, String)> {
    let entries = std::fs::read_dir(project(&format!("src/studio/page{folder}"))).unwrap().map(Result::unwrap);
    let within = |entry: std::fs::DirEntry| {
        let address = format!("{folder}/{}", entry.file_name().display());
        match entry.path().is_dir() {
            true => files_of_the_page(&address),
            false => vec![(address, std::fs::read_to_string(entry.path()).unwrap())],
        }
    };
    entries.flat_map(within).filter(|(address, _)| !address.ends_with(".d.ts")).collect()
}

#[test]
fn every_file_of_the_page_is_served() {
    let server = Server::start(&Desk::new(), "");
    for (address, text) in files_of_the_page("") {
        assert!(server.ask(&format!("GET {address}"), "").body == text.as_bytes(), "{address}");
    }
}

#[test]
fn each_sentence_that_the_page_names_is_in_the_catalogue() {
    let server = Server::start(&Desk::new(), "");
    let english = server.ask("GET /api/words", "").json()[0]["messages"].take();
    let page: String = files_of_the_page("").into_iter().map(|(_, text)| text).collect();
    for opening in ["say(\"", "trouble(\"", "data-say=\"", "data-say-label=\"", "data-say-empty=\""] {
        let ids: Vec<_> = page.split(opening).skip(1).filter_map(|rest| rest.split('"').next()).collect();
        let lacking: Vec<_> = ids.iter().filter(|id| english[format!("page-{id}")].is_null()).collect();
        assert!(!ids.is_empty() && lacking.is_empty(), "{opening}: {lacking:?}");
    }
}

#[test]
fn a_label_too_small_for_one_sheet_needs_no_card_on_a_poster() {
    let server = Server::start(&Desk::new(), "");
    let board = json!({"squares": 400, "labels": {"7": "hippopotamuses"}});
    let needs_cards = |poster| {
        let drawn = server.post("draw", json!({"board": board, "poster": poster})).json();
        drawn["diagnostics"].as_array().unwrap().iter().any(|warning| warning["code"] == "question-cards")
    };
    assert_eq!(["1x1", "4x4"].map(needs_cards), [true, false]);
}

#[test]
fn a_poster_and_large_print_are_shown_as_they_will_be_printed() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    let board = desk.json("analyze age-3")["board"].clone();
    for (flags, mut asked) in
        [("--poster 2x2", json!({"poster": "2x2"})), ("--large-print", json!({"large_print": true}))]
    {
        (asked["board"], asked["paper"]) = (board.clone(), json!("a4"));
        let printed = desk.json(&format!("render age-3 --paper a4 --force {flags}"))["square_mm"].as_f64().unwrap();
        let shown = server.post("draw", asked).json()["side"].as_f64().unwrap();
        assert!((shown - printed).abs() < 0.1, "{flags}: {shown} and {printed}");
    }
}

#[test]
fn faults_buttons_and_verdicts_are_in_the_language_that_is_asked_for() {
    let server = Server::start(&Desk::new(), "");
    let long = json!({"board": {"squares": 100, "snakes": {"99": 1}, "group": {"age": 3}}});
    let wrong = json!({"board": {"squares": 20, "ladders": [[3, 25]], "rules": {"finish": "banana"}}});
    let said = |language: &str| {
        let [long, wrong] =
            [&long, &wrong].map(|board| server.post(&format!("figures?language={language}"), board.clone()).json());
        let start = server.ask(&format!("GET /api/start?language={language}"), "").json();
        let faults = wrong["diagnostics"].as_array().unwrap().iter().map(|fault| fault["message"].clone());
        let buttons = long["fixes"].as_array().unwrap().iter().map(|fix| fix["label"].clone());
        let ids = Vec::from_iter(wrong["diagnostics"].as_array().unwrap().iter().map(|fault| fault["id"].clone()));
        let others = [&long["sentence"], &start["boards"][0]["title"], &start["boards"][0]["about"]].map(Value::clone);
        (Vec::from_iter(faults.chain(buttons).chain(others)), ids)
    };
    let (english, ids) = said("en");
    assert_eq!(said("tlh").0, english);
    for language in ["es", "ar"] {
        let (translated, same_ids) = said(language);
        assert!(
            same_ids == ids && english.iter().zip(&translated).all(|(a, b)| b.is_string() && a != b),
            "{translated:?}"
        );
    }
}

#[test]
fn the_board_is_still_drawn_round_a_square_that_is_at_fault() {
    let server = Server::start(&Desk::new(), "");
    let cases = [
        ("labels", json!({"5": "long ".repeat(45), "7": "cat"}), json!({"label": 5})),
        ("labels", json!({"5": "\u{10fffd}", "7": "cat"}), json!({"label": 5})),
        ("labels", json!({"5": {"image": "lost.png"}, "7": "cat"}), json!({"label": 5})),
        ("actions", json!({"5": "miss 0"}), json!({"action": 5})),
        ("note", json!("\u{10fffd}"), json!({"key": "note"})),
    ];
    for (key, value, place) in cases {
        let mut board = json!({"squares": 12, "labels": {"7": "cat"}});
        board[key] = value;
        let answer = server.post("draw", json!({"board": board}));
        let reply = answer.json();
        assert_eq!((answer.status, &reply["diagnostics"][0]["places"][0]), (422, &place), "{board}");
        assert!(reply["drawing"]["svg"].as_str().is_some_and(|svg| svg.contains("cat")), "{board}");
    }
}

#[test]
fn a_set_opens_from_its_pdf_with_each_boards_own_pictures() {
    let server = Server::start(&Desk::new(), "");
    let board = |seed| {
        let pictures = json!({"1.jpg": BASE64.encode(crate::saved::photograph(seed, 120))});
        json!({"squares": 9, "labels": {"2": {"image": "1.jpg"}}, "pictures": pictures})
    };
    let printed = server.post("files", json!({"boards": [board(1), board(2), board(2)]})).json();
    let opened = server.ask("POST /api/open", BASE64.decode(printed["files"][0].as_str().unwrap()).unwrap()).json();
    let shown = [0, 1, 2].map(|index| opened["boards"][index]["labels"]["2"]["image"].as_str().unwrap());
    assert_eq!(shown, ["1.jpg", "2-1.jpg", "2-1.jpg"]);
    assert!(opened["pictures"]["1.jpg"].is_string() && opened["pictures"]["1.jpg"] != opened["pictures"]["2-1.jpg"]);
}

#[test]
fn a_photo_is_kept_small() {
    let server = Server::start(&Desk::new(), "");
    let [photo, png] = [("photo", "file"), ("picture", "png")].map(|(route, field)| {
        server.ask(&format!("POST /api/{route}"), crate::saved::photograph(1, 400)).json()[field]
            .as_str()
            .unwrap()
            .len()
    });
    assert!(3 * photo < png, "{photo} and {png}");
}

#[test]
fn a_chance_of_winning_gets_the_suns_steps_or_a_head_start() {
    let server = Server::start(&Desk::new(), "");
    let ask = |together: bool, wins: &str| {
        let rules = json!({"die": 3, "finish": "any", "together": together});
        let board = json!({"squares": 20, "ladders": {"3": 11}, "snakes": {"17": 6}, "rules": rules});
        server.post("wins", json!({"board": board, "wins": wins})).json()
    };
    assert_eq!(ask(true, "70")["board"]["rules"]["rival_steps"], 6);
    let figures = server.post("figures", json!({"board": ask(false, "70")["board"]})).json();
    assert!((crate::harness::number(&figures["win_chance_by_seat"][0]) - 0.7).abs() < 0.03);
    assert_eq!(ask(true, "lots")["diagnostics"][0]["keys"][0], "wins");
}
