id: PTO-AVS-TILE-TSCATTER-DUP-001
summary: "TSCATTER: repeated rows"
instruction: TSCATTER
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      shape: [8, 8]
      rows: |
        38 18
        -41 13
        24 -23
run: |
  BSTART.SFU TSCATTER, S16
  C.B.DIMI 2, ->LB0
  C.B.DIMI 4, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: No column names a row twice
  breaks: scatter-rows-distinct
  expect: {fault: TileLegality}
  cases:
  - name: in the first column
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            1 0
            2 1
            1 2
  - name: in the last column
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            0 1
            1 3
            2 3
- rule: Different columns may name the same row
  cases:
  - name: in two columns
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            3 3
            0 0
            1 1
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          pad: 0
          rows: |
            -41 13
            24 -23
            0 0
            38 18
