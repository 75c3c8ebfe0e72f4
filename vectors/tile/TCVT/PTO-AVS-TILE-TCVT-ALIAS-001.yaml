id: PTO-AVS-TILE-TCVT-ALIAS-001
summary: "TCVT: a destination beside its source"
instruction: TCVT
origin: avs fill, with the model's results
run: |
  BSTART.VEC TCVT, U8
  B.DATR S8, Zero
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
          dtype: U8
          rows: |
            15 40 11
            10 36 9
    expect:
      tiles:
        T#2:
          dtype: S8
          pad: 0
          rows: |
            15 40 11
            10 36 9
- rule: A source cannot be the tile that the bundle is about to make
  breaks: source-allocated
  cases:
  - name: its own result
    expect: {fault: TileLegality}
