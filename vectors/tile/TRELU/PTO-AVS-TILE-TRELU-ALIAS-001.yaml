id: PTO-AVS-TILE-TRELU-ALIAS-001
summary: "TRELU: operands that coincide"
instruction: TRELU
origin: avs fill, with the model's results
run: |
  BSTART.VEC TRELU, S16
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
            11 36 38
            -15 12 35
    expect:
      tiles:
        T#2:
          dtype: S16
          rows: |
            11 36 38
            0 12 35
- rule: A source cannot be the tile that the bundle is about to make
  breaks: source-allocated
  cases:
  - name: its own result
    expect: {fault: TileLegality}
