id: PTO-AVS-TILE-TESTTILEREARRANGEMENT-EXECUTION-001
summary: "PROGRAM: TTRANS rectangles, TCONCAT columns, TEXTRACT window, TINSERT patch"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Row r, column c of the source goes to row c, column r
  cases:
  - name: TTRANS, tall
    given: {tiles: {T#1: U8 | 59 17 57 | 9 4 14 | 58 27 23 | 47 20 7 | 16 31 40}}
    run: BSTART.SFU TTRANS, U8; C.B.DIMI 5, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 59 9 58 47 16 | 17 4 27 20 31 | 57 14 23 7 40}}
- rule: Each row is the left source's valid elements, then the right's
  cases:
  - name: TCONCAT, 3 columns and 5
    given: {tiles: {T#1: S16 pad=7 | 56 35 -50 | 21 17 -30, U#1: S16 pad=7 | -52 44 36 -56 -15 | -48 4 7 27 59}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 8, 2, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 56 35 -50 -52 44 36 -56 -15 | 21 17 -30 -48 4 7 27 59}}
- rule: LB0 is the first row and the number of columns, and LB1 the reverse
  tags: [version-specific]
  cases:
  - name: TEXTRACT, at the far corner
    given:
      tiles:
        T#1: U8
         | 15 42 38 48 21
         | 4 32 8 33 9
         | 54 56 44 17 24
         | 27 14 29 31 10
         | 30 2 23 22 28
    run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 29 31 10 | 23 22 28}}
- rule: The second source replaces a window of the first, at row LB0 and column LB1
  tags: [version-specific]
  cases:
  - name: TINSERT, at the origin
    given: {tiles: {T#1: U8 pad=7 | 38 47 52 37 | 49 8 12 50 | 22 3 6 41, U#1: U8 | 46 45 48 | 38 55 35}}
    run: BSTART.SFU TINSERT, U8; C.B.DIMI 0, 0, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=7 | 46 45 48 37 | 38 55 35 50 | 22 3 6 41}}
