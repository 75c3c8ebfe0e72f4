id: PTO-AVS-TILE-TCONCAT-COLUMNS-001
summary: "TCONCAT: columns"
instruction: TCONCAT
origin: avs fill, with the model's results
rule: Each row is the left source's valid elements, then the right's
given:
  tiles:
    T#1:
      dtype: S16
      valid: [2, 17]
      repeat: true
      pad: 7
      rows: |
        15 53 29 -3 -41 -43 -57
        48 20 44 -38 6 -27 49
    U#1:
      dtype: S16
      pad: 7
      rows: |
        17
        -43
run: |
  BSTART.SFU TCONCAT, S16
  C.B.DIMI 18, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 32, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- name: 3 columns and 5
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 7
        rows: |
          16 2 -15
          34 -39 -13
      U#1:
        dtype: S16
        pad: 7
        rows: |
          20 38 -34 -10 -49
          -58 6 -45 -35 22
  run: |
    BSTART.SFU TCONCAT, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          16 2 -15 20 38 -34 -10 -49
          34 -39 -13 -58 6 -45 -35 22
- name: 5 columns and 2
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 7
        rows: |
          28 24 4 54 32
          -34 -58 29 48 44
          -13 12 -52 40 -30
      U#1:
        dtype: S16
        pad: 7
        rows: |
          21 -19
          2 -43
          41 27
  run: |
    BSTART.SFU TCONCAT, S16
    C.B.DIMI 7, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          28 24 4 54 32 21 -19
          -34 -58 29 48 44 2 -43
          -13 12 -52 40 -30 41 27
- name: 1 columns and 1
  given:
    tiles:
      T#1:
        dtype: S16
        pad: 7
        rows: |
          -15
          51
      U#1:
        dtype: S16
        pad: 7
        rows: |
          59
          43
  run: |
    BSTART.SFU TCONCAT, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -15 59
          51 43
- name: 32 columns and 3
  given:
    tiles:
      T#1: {dtype: S16, valid: [1, 32], repeat: true, rows: [-24 39 -12 50 11 -46 7], pad: 7}
      U#1: {dtype: S16, rows: [46 -42 -27], pad: 7}
  run: |
    BSTART.SFU TCONCAT, S16
    C.B.DIMI 35, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: S16, rows: [-24 39 -12 50 11 -46 7 -24 39 -12 50 11 -46 7 -24 39 -12 50 11 -46 7 -24 39 -12 50 11 -46 7 -24 39 -12 50 46 -42 -27]}
- name: 17 columns and 1
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          15 53 29 -3 -41 -43 -57 15 53 29 -3 -41 -43 -57 15 53 29 17
          48 20 44 -38 6 -27 49 48 20 44 -38 6 -27 49 48 20 44 -43
- name: the left source a row shorter
  breaks: concat-left-rows
  given:
    tiles:
      T#1: {dtype: S16, rows: [43 33 -54 -40 -4 10 24 43 33 -54 -40 -4 10 24 43 33 -54]}
  expect: {fault: TileLegality}
- name: the right source a row shorter
  breaks: concat-right-rows
  given:
    tiles:
      U#1: {dtype: S16, rows: [46]}
  expect: {fault: TileLegality}
