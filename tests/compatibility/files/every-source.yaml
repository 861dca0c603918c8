# Every source of 0878b89 that remains, and every kind and format of user file. The test writes the three binary files.
data:
  validation_rows: 120
  format: {styles: [structured, natural, continuation]}
  stages:
    built_in:
      sources:
        timelines: {cap: 40}
        long_timelines: {source: timelines, cap: 60, min_events: 4, max_events: 6, mixed_order: true, distractors: 2, chains: true, rationales: true}
        mctaco: {cap: 40}
        tram: {cap: 40, subtasks: [arithmetic, ordering], short_answer_share: 0.5}
        tram_hub: {dataset: tram-hub.jsonl}
        tempevalqa_bi: {cap: 40}
        timeml: {cap: 40}
        matres: {cap: 40, context: sentences}
        tracie: {cap: 40}
        caters_brat: {cap: 20}
        narrative_chains: {cap: 20}
        everyday_stories: {cap: 20}
        news_prose: {cap: 10}
    own:
      sources:
        pairs: {path: pairs.csv, validation_share: 0}
        disjoint: {path: relations.csv, disjoint: true, validation_share: 0}
        events: {path: events.tsv, validation_share: 0}
        choices: {path: choices.json, validation_share: 0}
        chats: {path: chats.jsonl, validation_share: 0}
        preferences: {path: preferences.jsonl, validation_share: 0}
        workbook: {path: incidents.xlsx, columns: {context: Report, question: Q, answer: Verdict}, validation_share: 0}
        parquet: {path: instructions.parquet, kind: chat, validation_share: 0}
        legacy: {path: legacy.csv.gz, validation_share: 0}
