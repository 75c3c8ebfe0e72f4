id: PTO-AVS-TILE-TSCATTER-ROWS-001
summary: "TSCATTER: rows"
instruction: TSCATTER
origin: avs fill, with the model's results
rule: An index chooses a row, in its own column
cases:
- name: three of seven rows
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          46 37 33
          38 24 48
          40 25 10
      U#1:
        dtype: U16
        rows: |
          6 0 3
          1 6 2
          4 5 6
  run: |
    BSTART.SFU TSCATTER, U8
    C.B.DIMI 3, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        pad: 0
        rows: |
          0 37 0
          38 0 0
          0 0 48
          0 0 33
          40 0 0
          0 25 0
          46 24 10
- name: a permutation
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          4 46
          44 58
          14 54
          35 9
      U#1:
        dtype: U16
        rows: |
          3 1
          0 3
          2 0
          1 2
  run: |
    BSTART.SFU TSCATTER, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        pad: 0
        rows: |
          44 54
          35 46
          14 9
          4 58
- name: past row 256
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          43
          9
          25
      U#1:
        dtype: U16
        rows: |
          258
          85
          170
  run: |
    BSTART.SFU TSCATTER, U8
    C.B.DIMI 1, ->LB0
    B.DIM zero, 0x103, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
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
          9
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
          25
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
          43
