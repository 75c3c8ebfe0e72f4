id: PTO-AVS-TILE-TROWMAX-U16-001
summary: "TROWMAX: awkward values of U16"
instruction: TROWMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          32768 1 32767 65535
          65534 65535 65533 65535
          32769 32770 32768 32768
          32766 32767 32765 32767
          3 256 1 1
          32768*4
          32767*4
          4 5 6 7
          7 6 5 4
          65535 2 65531 3
  run: |
    BSTART.SFU TROWMAX, U16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          65535
          65535
          32770
          32767
          256
          32768
          32767
          7
          7
          65535
