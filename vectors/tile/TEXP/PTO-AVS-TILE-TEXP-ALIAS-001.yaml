id: PTO-AVS-TILE-TEXP-ALIAS-001
summary: "TEXP: aliases"
instruction: TEXP
origin: avs fill, with the model's results
run: |
  BSTART.SFU TEXP, FP16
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
            1.25 0.75 3
            -2.5 2 3.5
    expect:
      flags: inexact
      tiles:
        T#2:
          dtype: FP16
          ulps: 1
          rows: |
            3.49 2.117 20.08
            0.0821 0x4764 33.125
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  breaks: source-allocated
  cases:
  - name: its own result
    expect: {fault: TileLegality}
