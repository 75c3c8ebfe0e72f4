id: PTO-AVS-TILE-TINSERT-OLD-001
summary: "TINSERT: the window that it replaces"
instruction: TINSERT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        7 3
        -50 -4
        13 2
        37 -51
        -22 9
    U#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        53 -28
        -42 -52
run: |
  BSTART.SFU TINSERT, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 0, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: The second source replaces a window of the first, at row LB0 and column LB1
  tags: [version-specific]
  cases:
  - name: at the origin
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -23 38 -43 9
            -28 27 -17 37
            5 59 -16 -54
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            27 -43 -33
            11 42 -41
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            27 -43 -33 9
            11 42 -41 37
            5 59 -16 -54
  - name: down to the last row
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -40 -50
            8 39
            48 57
            -31 7
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -24
            48
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -40 -50
            8 39
            -24 57
            48 7
  - name: across to the last column
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -49 -14 -30 -17 -48
            26 53 27 44 13
        U#1: {dtype: S16, shape: [8, 8], rows: [12 -42 48]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -49 -14 12 -42 48
            26 53 27 44 13
  - name: far down
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 32], valid: [18, 17], cycle: 21 18 41 16 32}
        U#1: {dtype: U8, shape: [32, 32], rows: [47 29 28]}
    run: |
      BSTART.SFU TINSERT, U8
      C.B.DIMI 17, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [32, 32]
          rows: |
            21 18 41 16 32 21 18 41 16 32 21 18 41 16 32 21 18
            41 16 32 21 18 41 16 32 21 18 41 16 32 21 18 41 16
            32 21 18 41 16 32 21 18 41 16 32 21 18 41 16 32 21
            18 41 16 32 21 18 41 16 32 21 18 41 16 32 21 18 41
            16 32 21 18 41 16 32 21 18 41 16 32 21 18 41 16 32
            21 18 41 16 32 21 18 41 16 32 21 18 41 16 32 21 18
            41 16 32 21 18 41 16 32 21 18 41 16 32 21 18 41 16
            32 21 18 41 16 32 21 18 41 16 32 21 18 41 16 32 21
            18 41 16 32 21 18 41 16 32 21 18 41 16 32 21 18 41
            16 32 21 18 41 16 32 21 18 41 16 32 21 18 41 16 32
            21 18 41 16 32 21 18 41 16 32 21 18 41 16 32 21 18
            41 16 32 21 18 41 16 32 21 18 41 16 32 21 18 41 16
            32 21 18 41 16 32 21 18 41 16 32 21 18 41 16 32 21
            18 41 16 32 21 18 41 16 32 21 18 41 16 32 21 18 41
            16 32 21 18 41 16 32 21 18 41 16 32 21 18 41 16 32
            21 18 41 16 32 21 18 41 16 32 21 18 41 16 32 21 18
            41 16 32 21 18 41 16 32 21 18 41 16 32 21 18 41 16
            47 29 28 41 16 32 21 18 41 16 32 21 18 41 16 32 21
  - name: far across
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 32], valid: [17, 20], repeat: true, rows: [11 26 49 58 4]}
        U#1:
          dtype: U8
          shape: [32, 32]
          rows: |
            33 22 56
            57 23 33
    run: |
      BSTART.SFU TINSERT, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [32, 32]
          rows: |
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 33 22 56
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 57 23 33
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
            11 26 49 58 4 11 26 49 58 4 11 26 49 58 4 11 26 49 58 4
  - name: an old tile with padding
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          pad: 7
          rows: |
            -13 14
            10 -17
            -4 -37
            -53 29
            19 45
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 7
          rows: |
            -13 14
            10 -17
            53 -28
            -42 -52
            19 45
- rule: The window lies within the old tile's valid region
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: a row too low
    breaks: window-rows-fit
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -10 -42
            43 -20
            -13 11
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            7
            54
  - name: a column too wide
    breaks: window-columns-fit
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            29 4 54 -57
            -32 50 44 -15
        U#1: {dtype: S16, shape: [8, 8], rows: [29 3 -14]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The result has the old tile's descriptor
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: other valid columns
    breaks: insert-keeps-region
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: other physical rows
    breaks: destination-keeps-shape
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
  - name: another layout
    breaks: insert-keeps-layout
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
