id: PTO-AVS-TILE-TSCATTER-ROWS-001
summary: "TSCATTER: the rows that it writes"
instruction: TSCATTER
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: U16
      rows: |
        1 2
        0 1
cases:
- rule: An index chooses a row of the result, and all other elements, padding too, are zero
  cases:
  - name: into more rows
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            25 -48 -14
            5 56 18
            -59 -37 45
        U#1:
          dtype: U16
          rows: |
            4 4 6
            0 1 5
            3 5 4
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            5 0 0
            0 56 0
            0 0 0
            -59 0 0
            25 -48 45
            0 -37 18
            0 0 -14
  - name: a permutation
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            19 -12
            6 -14
            11 28
            -34 -54
        U#1:
          dtype: U16
          rows: |
            3 3
            2 2
            1 1
            0 0
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            -34 -54
            11 28
            6 -14
            19 -12
  - name: past row 256
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [512, 1]
          rows: |
            34
            -14
        U#1:
          dtype: U16
          rows: |
            258
            257
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [512, 1]
          pad: 0
          rows: |
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            -14
            34
- rule: The result has the source's valid columns
  breaks: scatter-columns
  expect: {fault: TileLegality}
  cases:
  - name: 1 valid columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -56 23
            48 54
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: 3 valid columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -38 42
            45 -15
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
