id: PTO-AVS-TILE-TSQRT-ALIAS-001
summary: "TSQRT: operands that coincide"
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
- rule: "A destination is a new tile: the sources are read as they were, and stay so"
  tags: [numeric-profile]
  cases:
  - name: the destination in a source's hand
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 2 0.75
            2.5 1.75 3
    expect:
      flags: inexact
      tiles:
        T#2:
          dtype: FP16
          rows: |
            1.225 1.414 0.866
            1.581 1.323 1.732
- rule: A source cannot be the tile that the bundle is about to make
  breaks: source-allocated
  cases:
  - name: its own result
    expect: {fault: TileLegality}
