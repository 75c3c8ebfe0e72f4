id: PTO-AVS-TILE-TROWMAX-U16-DECODED-001
summary: "TROWMAX: U16 in other registers"
instruction: TROWMAX
origin: avs fill, with the model's results
rule: U16 elements are ordered as unsigned
cases:
- name: U16 in other hands
  given:
    flags: invalid divide-by-zero overflow underflow inexact
    tiles:
      N#1:
        dtype: U16
        pe_mask: 0100
        rows: |
          1 32768 2
          32767 3 65535
  run: |
    BSTART.SFU TROWMAX, U16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT N#1, mask=0100, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: U16
        pe_mask: 0100
        rows: |
          32768
          65535
