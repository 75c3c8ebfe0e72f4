id: PTO-AVS-TILE-TGATHER-ROWS-001
summary: "TGATHER: the rows that it reads"
instruction: TGATHER
origin: avs fill, with the model's results
given:
  tiles:
    U#1:
      dtype: U16
      rows: |
        2 0
        2 1
run: |
  BSTART.SFU TGATHER, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: An index chooses a row of the source, in its own column
  cases:
  - name: a wider source
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            12 -10 44 39
            -29 48 52 -9
            3 -2 17 34
            40 -13 -5 -58
            23 -43 46 -26
        U#1:
          dtype: U16
          rows: |
            0 0 4
            1 4 3
            4 1 2
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            12 -10 46
            -29 -43 -5
            23 48 17
  - name: more results than rows
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            53 5
            -40 49
        U#1:
          dtype: U16
          rows: |
            1 0
            0 0
            1 1
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -40 5
            53 5
            -40 49
  - name: an element that no index names is undefined
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            34 -43
            11 42
            49 _
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            49 -43
            49 42
- rule: Every element that an index names is valid and defined
  breaks: gather-columns
  cases:
  - name: a narrower source
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          pad: 7
          rows: |
            40
            -7
            17
    expect: {fault: TileLegality}
- rule: Every element that an index names is valid and defined
  tags: [undefined-elements]
  breaks: gathered-defined
  cases:
  - name: a named element is undefined
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            34 -43
            11 _
            49 22
    expect: {fault: TileLegality}
