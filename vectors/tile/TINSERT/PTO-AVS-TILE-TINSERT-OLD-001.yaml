id: PTO-AVS-TILE-TINSERT-OLD-001
summary: "TINSERT: patch"
instruction: TINSERT
origin: avs fill, with the model's results
rule: The second source replaces a window of the first, at row LB0 and column LB1
tags: [version-specific]
run: |
  BSTART.SFU TINSERT, U8
  C.B.DIMI 2, ->LB0
  C.B.DIMI 0, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- name: at the origin
  given:
    tiles:
      T#1:
        dtype: U8
        pad: 7
        rows: |
          52 55 40 38
          35 16 43 31
          13 20 19 5
      U#1:
        dtype: U8
        rows: |
          44 26 32
          22 13 37
  run: |
    BSTART.SFU TINSERT, U8
    C.B.DIMI 0, ->LB0
    C.B.DIMI 0, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        pad: 7
        rows: |
          44 26 32 38
          22 13 37 31
          13 20 19 5
- name: down to the last row
  given:
    tiles:
      T#1:
        dtype: U8
        pad: 7
        rows: |
          8 32
          18 3
          53 59
          52 36
      U#1:
        dtype: U8
        rows: |
          4
          50
  expect:
    tiles:
      M#1:
        dtype: U8
        pad: 7
        rows: |
          8 32
          18 3
          4 59
          50 36
- name: across to the last column
  given:
    tiles:
      T#1:
        dtype: U8
        pad: 7
        rows: |
          47 32 43 55 13
          36 24 39 17 34
      U#1: {dtype: U8, rows: [3 35 51]}
  run: |
    BSTART.SFU TINSERT, U8
    C.B.DIMI 0, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        pad: 7
        rows: |
          47 32 3 35 51
          36 24 39 17 34
- name: far down
  given:
    tiles:
      T#1:
        dtype: U8
        shape: [32, 32]
        valid: [18, 17]
        repeat: true
        pad: 7
        rows: |
          3 45 18 31 53 49 2
          14 48 44 38 12 52 54
          58 16 55 25 41 43 57
          27 21 15 13 24 35 4
          37 11 22 5 29 56 47
      U#1: {dtype: U8, rows: [48 14 41]}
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
        pad: 7
        rows: |
          3 45 18 31 53 49 2 3 45 18 31 53 49 2 3 45 18
          14 48 44 38 12 52 54 14 48 44 38 12 52 54 14 48 44
          58 16 55 25 41 43 57 58 16 55 25 41 43 57 58 16 55
          27 21 15 13 24 35 4 27 21 15 13 24 35 4 27 21 15
          37 11 22 5 29 56 47 37 11 22 5 29 56 47 37 11 22
          3 45 18 31 53 49 2 3 45 18 31 53 49 2 3 45 18
          14 48 44 38 12 52 54 14 48 44 38 12 52 54 14 48 44
          58 16 55 25 41 43 57 58 16 55 25 41 43 57 58 16 55
          27 21 15 13 24 35 4 27 21 15 13 24 35 4 27 21 15
          37 11 22 5 29 56 47 37 11 22 5 29 56 47 37 11 22
          3 45 18 31 53 49 2 3 45 18 31 53 49 2 3 45 18
          14 48 44 38 12 52 54 14 48 44 38 12 52 54 14 48 44
          58 16 55 25 41 43 57 58 16 55 25 41 43 57 58 16 55
          27 21 15 13 24 35 4 27 21 15 13 24 35 4 27 21 15
          37 11 22 5 29 56 47 37 11 22 5 29 56 47 37 11 22
          3 45 18 31 53 49 2 3 45 18 31 53 49 2 3 45 18
          14 48 44 38 12 52 54 14 48 44 38 12 52 54 14 48 44
          48 14 41 25 41 43 57 58 16 55 25 41 43 57 58 16 55
- name: far across
  given:
    tiles:
      T#1:
        dtype: U8
        shape: [32, 32]
        valid: [17, 20]
        repeat: true
        pad: 7
        rows: |
          39 34 32 10 41 45 28
          42 12 4 50 46 25 18
          44 17 8 53 48 29 3
          55 21 56 59 24 2 5
          26 57 54 19 33 23 49
      U#1:
        dtype: U8
        rows: |
          30 50 27
          43 19 40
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
        pad: 7
        rows: |
          39 34 32 10 41 45 28 39 34 32 10 41 45 28 39 34 32 30 50 27
          42 12 4 50 46 25 18 42 12 4 50 46 25 18 42 12 4 43 19 40
          44 17 8 53 48 29 3 44 17 8 53 48 29 3 44 17 8 53 48 29
          55 21 56 59 24 2 5 55 21 56 59 24 2 5 55 21 56 59 24 2
          26 57 54 19 33 23 49 26 57 54 19 33 23 49 26 57 54 19 33 23
          39 34 32 10 41 45 28 39 34 32 10 41 45 28 39 34 32 10 41 45
          42 12 4 50 46 25 18 42 12 4 50 46 25 18 42 12 4 50 46 25
          44 17 8 53 48 29 3 44 17 8 53 48 29 3 44 17 8 53 48 29
          55 21 56 59 24 2 5 55 21 56 59 24 2 5 55 21 56 59 24 2
          26 57 54 19 33 23 49 26 57 54 19 33 23 49 26 57 54 19 33 23
          39 34 32 10 41 45 28 39 34 32 10 41 45 28 39 34 32 10 41 45
          42 12 4 50 46 25 18 42 12 4 50 46 25 18 42 12 4 50 46 25
          44 17 8 53 48 29 3 44 17 8 53 48 29 3 44 17 8 53 48 29
          55 21 56 59 24 2 5 55 21 56 59 24 2 5 55 21 56 59 24 2
          26 57 54 19 33 23 49 26 57 54 19 33 23 49 26 57 54 19 33 23
          39 34 32 10 41 45 28 39 34 32 10 41 45 28 39 34 32 10 41 45
          42 12 4 50 46 25 18 42 12 4 50 46 25 18 42 12 4 50 46 25
- name: a row too low
  breaks: window-rows-fit
  given:
    tiles:
      T#1:
        dtype: U8
        pad: 7
        rows: |
          40 18
          38 8
          26 47
      U#1:
        dtype: U8
        rows: |
          46
          9
  expect: {fault: TileLegality}
- name: a column too wide
  breaks: window-columns-fit
  given:
    tiles:
      T#1:
        dtype: U8
        pad: 7
        rows: |
          14 44 3 28
          37 43 31 24
      U#1: {dtype: U8, rows: [11 58 59]}
  run: |
    BSTART.SFU TINSERT, U8
    C.B.DIMI 0, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: into another layout
  breaks: insert-keeps-layout
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          32 -15 49
          16 39 -52
      U#1:
        dtype: S16
        rows: |
          -11
          34
  run: |
    BSTART.SFU TINSERT, S16
    B.DATR ND2DN, Zero
    C.B.DIMI 0, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
