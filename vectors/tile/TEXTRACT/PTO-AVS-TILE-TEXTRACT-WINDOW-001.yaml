id: PTO-AVS-TILE-TEXTRACT-WINDOW-001
summary: "TEXTRACT: the window that it copies"
instruction: TEXTRACT
origin: avs fill, with the model's results
run: |
  BSTART.SFU TEXTRACT, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: LB0 is the first row and the number of columns, and LB1 the reverse
  tags: [version-specific]
  cases:
  - name: a window at the far corner
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            4 55 29 -34 -23
            41 11 -19 -44 -32
            10 -56 -30 5 9
            -54 -22 21 -12 49
            40 -15 33 52 -39
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            21 -12 49
            33 52 -39
  - name: an inner window
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -12 -10 -58 -14 -45 49 15
            -25 -2 21 -41 47 8 46
            29 30 34 50 51 -11 27
            -36 18 -7 13 4 3 -33
            56 20 -28 -22 38 -44 -42
            5 54 19 -24 -37 -59 -53
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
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
            50 51
            13 4
            -22 38
  - name: far down
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 64], valid: [36, 37], cycle: 40 47 48 54 17}
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 34, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [64, 64]
          rows: |
            40 47 48 54 17 40 47 48 54 17 40 47 48 54 17 40 47 48 54 17 40 47 48 54 17 40 47 48 54 17 40 47 48 54
            48 54 17 40 47 48 54 17 40 47 48 54 17 40 47 48 54 17 40 47 48 54 17 40 47 48 54 17 40 47 48 54 17 40
  - name: far across
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 64], valid: [36, 37], cycle: 33 57 30 13 46}
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 35, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [64, 64]
          rows: |
            30
            46
            57
            13
            33
            30
            46
            57
            13
            33
            30
            46
            57
            13
            33
            30
            46
            57
            13
            33
            30
            46
            57
            13
            33
            30
            46
            57
            13
            33
            30
            46
            57
            13
            33
  - name: no offsets
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -45 3 38
            14 13 -25
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -45 3 38
            14 13 -25
- rule: Any B.DATR makes the padding zero
  tags: [version-specific]
  cases:
  - name: an empty B.DATR
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -58 -27 -13
            -26 -49 59
            -2 18 15
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [18 15], pad: 0}
- rule: An offset that is left out is zero
  tags: [default-dimensions, version-specific]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            30 -4 2
            -59 -57 11
            -29 55 36
    run: BSTART.SFU TEXTRACT, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            30 -4 2
            -59 -57 11
            -29 55 36
- rule: The window lies within the source's valid region
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: a row short
    breaks: window-rows-fit
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            9 6 -40
            -39 57 -5
  - name: a column short
    breaks: window-columns-fit
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -44 -47
            -19 8
            54 -34
