model: {name: tiny-bart, dtype: float32, device: cpu}
baseline: {kind: temporal-bart, max_steps: 2}
data:
  validation_rows: 0
  stages:
    main:
      sources:
        timelines: {cap: 60, min_events: 3, max_events: 4, chains: true}
eval:
  files: {events: events.tsv}
