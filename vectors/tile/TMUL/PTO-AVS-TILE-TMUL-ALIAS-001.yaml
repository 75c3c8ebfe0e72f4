id: PTO-AVS-TILE-TMUL-ALIAS-001
summary: "TMUL: operands that coincide"
instruction: TMUL
origin: avs fill, with the model's results
run: |
  BSTART.VEC TMUL, S16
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
          21 51 -27
          -2 -31 11
  cases:
  - name: the destination in a source's hand
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -23 48 2
            13 -21 -3
    expect:
      tiles:
        T#2:
          dtype: S16
          rows: |
            -483 2448 -54
            -26 651 -33
  - name: one tile as every source
    run: |
      BSTART.VEC TMUL, S16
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
            441 2601 729
            4 961 121
- rule: A source cannot be the tile that the bundle is about to make
  breaks: source-allocated
  cases:
  - name: its own result
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -23 48 2
            13 -21 -3
    expect: {fault: TileLegality}
