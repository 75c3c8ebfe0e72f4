id: PTO-AVS-TILE-TCONCAT-COLUMNS-001
summary: "TCONCAT: joining along columns"
instruction: TCONCAT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        40
        57
    U#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        -40 -8
        -52 25
run: |
  BSTART.SFU TCONCAT, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: Each row is the left source's valid elements, then the right's
  cases:
  - name: a full row
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            51 28 10
            -31 39 36
        U#1:
          dtype: S16
          rows: |
            -57 -33 52 -4 -15
            -46 -41 -37 59 -49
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
            51 28 10 -57 -33 52 -4 -15
            -31 39 36 -46 -41 -37 59 -49
  - name: sources of other physical shapes
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            59 7 52 -13 -28
            -35 57 -15 -24 43
            -44 -16 26 37 17
        U#1:
          dtype: S16
          pad: 7
          rows: |
            50 -15
            -13 -34
            36 52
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
            59 7 52 -13 -28 50 -15
            -35 57 -15 -24 43 -13 -34
            -44 -16 26 37 17 36 52
- rule: Both sources have the result's valid rows, and together its valid columns
  expect: {fault: TileLegality}
  cases:
  - name: first source a row taller
    breaks: concat-left-rows
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            59
            -40
            -34
  - name: second source a row taller
    breaks: concat-right-rows
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            50 26
            18 39
            -28 -13
  - name: first source a row shorter
    breaks: concat-left-rows
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-4]}
  - name: second source a row shorter
    breaks: concat-right-rows
    given:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [24 21]}
  - name: 2 valid columns
    breaks: concat-columns
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: 4 valid columns
    breaks: concat-columns
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
