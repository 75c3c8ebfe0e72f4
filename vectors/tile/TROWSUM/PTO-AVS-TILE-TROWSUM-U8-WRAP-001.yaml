id: PTO-AVS-TILE-TROWSUM-U8-WRAP-001
summary: "TROWSUM: awkward values of U8"
instruction: TROWSUM
origin: avs fill, with the model's results
rule: From +0, the elements are added in index order, each step in the element type
cases:
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          127 1 1 255
          255*4
          20 33 33 96
          17 15 3 5
          2 3 5 7
          129 254 255 1
  run: |
    BSTART.SFU TROWSUM, U8
    C.B.DIMI 4, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          128
          252
          182
          40
          17
          127
