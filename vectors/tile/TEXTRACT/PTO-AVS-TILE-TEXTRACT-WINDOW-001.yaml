id: PTO-AVS-TILE-TEXTRACT-WINDOW-001
summary: "TEXTRACT: window"
instruction: TEXTRACT
origin: avs fill, with the model's results
run: |
  BSTART.SFU TEXTRACT, U8
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: LB0 is the first row and the number of columns, and LB1 the reverse
  tags: [version-specific]
  cases:
  - name: at the far corner
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            38 3 50 21 15
            33 48 36 24 54
            8 56 39 35 49
            16 57 28 34 13
            53 4 41 59 5
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            28 34 13
            41 59 5
  - name: inside
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            2 13 36 46 55 3 49
            47 56 38 50 59 35 6
            23 21 53 41 11 12 57
            9 10 29 40 42 17 31
            37 44 58 48 34 4 39
            2 13 36 46 55 3 49
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            41 11
            40 42
            48 34
  - name: far down
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [64, 64]
          valid: [36, 37]
          repeat: true
          rows: |
            32 56 15 54 44 30 52
            48 19 34 13 39 53 55
            45 11 4 16 17 35 6
            47 50 26 8 29 23 42
            40 27 58 12 59 24 49
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 34, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          valid: [2, 34]
          repeat: true
          rows: |
            58 12 59 24 49 40 27
            15 54 44 30 52 32 56
  - name: far across
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [64, 64]
          valid: [36, 37]
          repeat: true
          rows: |
            59 53 40 18 11 54 49
            43 9 5 31 28 25 45
            44 33 14 22 46 51 6
            41 56 26 32 52 57 4
            34 17 24 36 29 8 47
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 35, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          valid: [35, 1]
          repeat: true
          rows: |
            43
            44
            41
            34
            59
- rule: Any B.DATR makes the padding zero
  tags: [version-specific]
  cases:
  - name: an empty B.DATR
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            38 50 15
            20 17 39
            42 12 10
    run: |
      BSTART.SFU TEXTRACT, U8
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [12 10], pad: 0}
- rule: LB0 is the first row and the number of columns, and LB1 the reverse
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: a row short
    breaks: window-rows-fit
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            49 58 25
            17 37 6
  - name: a column short
    breaks: window-columns-fit
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            12 33
            57 47
            21 51
