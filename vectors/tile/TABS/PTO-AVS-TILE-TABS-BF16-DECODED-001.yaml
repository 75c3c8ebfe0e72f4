id: PTO-AVS-TILE-TABS-BF16-DECODED-001
summary: "TABS: awkward values of BF16"
instruction: TABS
origin: avs fill, with the model's results
rule: A float loses its sign bit and nothing else; a signed integer's magnitude wraps
cases:
- name: BF16
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          0 -0 1.5 -1.5
          9e-41 -9e-41 3.39e38 0xff7f
          inf -inf 0x7fc1 0xffc1
          snan 0xff81 0x8081 0xa5d6
  run: |
    BSTART.VEC TABS, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: BF16
        rows: |
          0 0 1.5 1.5
          9e-41 9e-41 3.39e38 3.39e38
          inf inf 0x7fc1 0x7fc1
          snan snan 0x0081 0x25d6
