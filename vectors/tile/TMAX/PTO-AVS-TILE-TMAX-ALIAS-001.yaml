id: PTO-AVS-TILE-TMAX-ALIAS-001
summary: "TMAX: operands that coincide"
instruction: TMAX
origin: avs fill, with the model's results
run: |
  BSTART.VEC TMAX, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: "A destination is a new tile: the sources are read as they were, and stay so"
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -45 -29 58
          -28 15 26
  cases:
  - name: the destination in a source's hand
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -25 2 5
            -23 -57 -4
    expect:
      tiles:
        T#2:
          dtype: S16
          rows: |
            -25 2 58
            -23 15 26
  - name: one tile as every source
    run: |
      BSTART.VEC TMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -45 -29 58
            -28 15 26
- rule: A source cannot be the tile that the bundle is about to make
  breaks: source-allocated
  cases:
  - name: its own result
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -25 2 5
            -23 -57 -4
    expect: {fault: TileLegality}
