id: PTO-AVS-TILE-TFMA-ALIAS-001
summary: "TFMA: operands that coincide"
instruction: TFMA
origin: avs fill, with the model's results
run: |
  BSTART.VEC TFMA, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111
  B.IOT M#1, mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: "A destination is a new tile: the sources are read as they were, and stay so"
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          6 14 -51
          -42 26 -31
  cases:
  - name: the destination in a source's hand
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -24 11 -57
            -10 51 -52
        M#1:
          dtype: S16
          rows: |
            37 -52 -59
            -2 50 24
    expect:
      tiles:
        T#2:
          dtype: S16
          rows: |
            -107 102 2848
            418 1376 1636
  - name: one tile as every source
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            42 210 2550
            1722 702 930
- rule: A source cannot be the tile that the bundle is about to make
  breaks: source-allocated
  cases:
  - name: its own result
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -24 11 -57
            -10 51 -52
        M#1:
          dtype: S16
          rows: |
            37 -52 -59
            -2 50 24
    expect: {fault: TileLegality}
