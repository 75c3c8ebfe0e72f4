id: PTO-AVS-TILE-TSQRT-ALIAS-001
summary: "TSQRT: aliases"
instruction: TSQRT
origin: avs fill, with the model's results
run: |
  BSTART.SFU TSQRT, FP16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  tags: [numeric-profile]
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.25 1.75 3.5
            2.5 2 1.5
    expect:
      flags: inexact
      tiles:
        T#2:
          dtype: FP16
          rows: |
            1.118 1.323 1.871
            1.581 1.414 1.225
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  breaks: source-allocated
  cases:
  - name: its own result
    expect: {fault: TileLegality}
