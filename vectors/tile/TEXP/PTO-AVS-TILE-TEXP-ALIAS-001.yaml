id: PTO-AVS-TILE-TEXP-ALIAS-001
summary: "TEXP: operands that coincide"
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
- rule: "A destination is a new tile: the sources are read as they were, and stay so"
  tags: [numeric-profile]
  cases:
  - name: the destination in a source's hand
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -2 -0.75 -3.5
            -1.75 1.25 3
    expect:
      flags: inexact
      tiles:
        T#2:
          dtype: FP16
          ulps: 1
          rows: |
            0.1354 0.4724 0.0302
            0.1738 3.49 20.08
- rule: A source cannot be the tile that the bundle is about to make
  breaks: source-allocated
  cases:
  - name: its own result
    expect: {fault: TileLegality}
