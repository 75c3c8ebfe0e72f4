id: PTO-AVS-TILE-TINSERT-OLD-001
summary: "TINSERT: the window that it replaces"
instruction: TINSERT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The second source replaces a window of the first, at row LB0 and column LB1
  tags: [version-specific]
  cases:
  - name: at the origin
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-23 38 -43 9, -28 27 -17 37, 5 59 -16 -54]}
        U#1: {dtype: S16, shape: [8, 8], rows: [27 -43 -33, 11 42 -41]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [27 -43 -33 9, 11 42 -41 37, 5 59 -16 -54]}
  - name: down to the last row
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-40 -50, 8 39, 48 57, -31 7]}
        U#1: {dtype: S16, shape: [8, 8], rows: [-24, 48]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-40 -50, 8 39, -24 57, 48 7]}
  - name: across to the last column
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-49 -14 -30 -17 -48, 26 53 27 44 13]}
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
        M#1: {dtype: S16, shape: [8, 8], rows: [-49 -14 12 -42 48, 26 53 27 44 13]}
  - name: an old tile with padding
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-21 18, 41 -16, -32 40, 52 -6, -22 49], pad: 7}
        U#1: {dtype: S16, shape: [8, 8], rows: [53 -28, -42 -52]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-21 18, 41 -16, 53 -28, -42 -52, -22 49], pad: 7}
- rule: The window lies within the old tile's valid region
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: a row too low
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-49 -58, -4 7, -28 50]}
        U#1: {dtype: S16, shape: [8, 8], rows: [17, 7]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a column too wide
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-51 -5 8 -13, 14 10 -17 -4]}
        U#1: {dtype: S16, shape: [8, 8], rows: [-43 -30 -44]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The result has the old tile's descriptor
  tags: [version-specific]
  given:
    tiles:
      T#1: {dtype: S16, shape: [8, 8], rows: [7 3, -50 -4, 13 2, 37 -51, -22 9]}
      U#1: {dtype: S16, shape: [8, 8], rows: [53 -28, -42 -52]}
  expect: {fault: TileLegality}
  cases:
  - name: other valid columns
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: other physical rows
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
  - name: another layout
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
