//! Which words Tab offers, by what the line says so far.

use crate::record::AnyLog;

#[derive(Clone, Default)]
pub(super) struct Vocabulary {
    holders: Vec<String>,
    items: Vec<String>,
    keywords: Vec<String>,
    /// The commands, and the keywords that an event can start with.
    openers: Vec<String>,
}

impl Vocabulary {
    pub fn of(log: &dyn AnyLog) -> Self {
        let typed = |names: &[String]| names.iter().map(|name| log.typed_name(name)).collect();
        let (items, examples) = (log.items().spellings(), log.examples());
        let keywords = log.keywords();
        let starts = |word: &&String| examples.iter().any(|(example, _)| example.starts_with(&format!("{word} ")));
        let openers = ["retract", "trusted", "doubted"].into_iter().map(str::to_owned);
        Self {
            holders: typed(log.holders().spellings()),
            // Only cards, which come in groups, have names that users chose.
            items: if log.groups().is_empty() { items.to_vec() } else { typed(&[log.tags(), items].concat()) },
            openers: openers.chain(keywords.iter().filter(starts).cloned()).collect(),
            keywords,
        }
    }

    pub fn with_commands(mut self, names: impl Iterator<Item = &'static str>) -> Self {
        self.openers.splice(..0, names.map(str::to_owned));
        self
    }

    /// The same words wherever the cursor is.
    pub fn fixed(words: &[String]) -> Self {
        Self { holders: words.to_vec(), items: words.to_vec(), ..Self::default() }
    }

    pub fn after(&self, start: &str) -> Vec<String> {
        let Self { holders, items, keywords, openers } = self;
        let reply = start.split_once(':').map(|(_, replies)| replies.rsplit([',', ';']).next().unwrap_or_default());
        let clause = reply.unwrap_or(start).trim().to_lowercase();
        let is_among = |words: &[String], word: &str| words.iter().any(|known| known == word);
        let ends_in_holder = |holder: &String| {
            let (holder, last) = (holder.to_lowercase(), clause.rsplit(' ').next().unwrap_or_default());
            clause.ends_with(&holder) || holder.starts_with(last)
        };
        let has_verb = clause.split(' ').skip(1).any(|word| is_among(keywords, word));
        let phrases = keywords.iter().filter(|keyword| keyword.contains(' ')).cloned().collect();
        let offered: &[&Vec<String>] = match clause.split(' ').next().unwrap_or_default() {
            "" if reply.is_none() => &[holders, openers],
            "" => &[holders, keywords],
            "query" | "that" | "odds" | "why" | "advise" | "show" | "rename" => &[holders, items],
            _ if has_verb => &[items, holders, &phrases],
            first if is_among(openers, first) && !holders.iter().any(ends_in_holder) => &[holders, keywords, items],
            _ if keywords.is_empty() => &[items],
            _ => &[keywords],
        };
        offered.iter().flat_map(|words| words.iter().cloned()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Vocabulary;
    use crate::api::Record;

    #[test]
    fn a_word_is_offered_only_where_it_can_stand() {
        let vocabulary = Vocabulary::of(Record::parse("players: Ann, Will").unwrap().log())
            .with_commands(["why", "insert"].into_iter());
        for (start, letters, offered) in [
            ("", "w", "Will why"),
            ("ann ", "as", "asks"),
            ("ann asks ", "wr", "Wrench"),
            ("ann accuses plum rope hall: ", "wr", "wrong"),
            ("ann asks plum rope hall: will ", "sh", "shows"),
            ("ann asks plum rope hall: will shows ", "ro", "Rope"),
            ("insert 3 ", "wi", "Will"),
            ("insert 3 will ", "l", "lacks"),
            ("why ann ", "ro", "Rope"),
        ] {
            let mut words = vocabulary.after(start);
            words.retain(|word| word.to_lowercase().starts_with(letters));
            assert_eq!(words.join(" "), offered, "{start}{letters}");
        }
    }
}
