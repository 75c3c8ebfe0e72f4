id: PTO-AVS-TILE-TTRANS-RECT-001
summary: "TTRANS: rectangles"
instruction: TTRANS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        48 -9 -4 54 -39 20 25
        -13 47 7 27 33 57 35
cases:
- rule: Row r, column c of the source goes to row c, column r
  cases:
  - name: tall
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -59 18 43
            -57 44 -28
            -55 -34 -58
            29 -50 -41
            -39 36 54
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -59 -57 -55 29 -39
            18 44 -34 -50 36
            43 -28 -58 -41 54
  - name: square
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -33 -49 -23
            -52 58 37
            -48 35 51
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -33 -52 -48
            -49 58 35
            -23 37 51
  - name: into fewer physical columns
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            48 -13
            -9 47
            -4 7
            54 27
            -39 33
            20 57
            25 35
- rule: The valid region is the source's, transposed
  breaks: region-transposed
  expect: {fault: TileLegality}
  cases:
  - name: a column more
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a row fewer
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
