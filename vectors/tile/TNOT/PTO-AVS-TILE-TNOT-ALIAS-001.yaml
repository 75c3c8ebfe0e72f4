id: PTO-AVS-TILE-TNOT-ALIAS-001
summary: "TNOT: operands that coincide"
instruction: TNOT
origin: avs fill, with the model's results
run: |
  BSTART.VEC TNOT, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: "A destination is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: the destination in a source's hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            57 -48 -2
            43 28 38
    expect:
      tiles:
        T#2:
          dtype: S16
          rows: |
            -58 47 1
            -44 -29 -39
- rule: A source cannot be the tile that the bundle is about to make
  breaks: source-allocated
  cases:
  - name: its own result
    expect: {fault: TileLegality}
