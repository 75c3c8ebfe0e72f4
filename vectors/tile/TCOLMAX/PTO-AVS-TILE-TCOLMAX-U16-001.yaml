id: PTO-AVS-TILE-TCOLMAX-U16-001
summary: "TCOLMAX: awkward values of U16"
instruction: TCOLMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          32768 65534 32769 32766 3 32768 32767 4 7 65535
          1 65535 32770 32767 256 32768 32767 5 6 2
          32767 65533 32768 32765 1 32768 32767 6 5 65531
          65535 65535 32768 32767 1 32768 32767 7 4 3
  run: |
    BSTART.SFU TCOLMAX, U16
    C.B.DIMI 10, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [65535 65535 32770 32767 256 32768 32767 7 7 65535]}
