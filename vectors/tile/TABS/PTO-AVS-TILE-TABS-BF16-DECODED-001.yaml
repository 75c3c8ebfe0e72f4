id: PTO-AVS-TILE-TABS-BF16-DECODED-001
summary: "TABS: floats"
instruction: TABS
origin: avs fill, with the model's results
rule: A float loses its sign bit and nothing else; a signed integer's magnitude wraps
cases:
- name: BF16 corners
  given:
    tiles:
      T#1: BF16
       | 0 -0 9e-41 -9e-41 3.39e38 0xff7f inf -inf
       | 0x7fc1 0xffc1 snan 0xff81 0x8081 -0.754 1.21 -1.48
       | 0xc041 0x288a 0x04d7 0x21f3 0xa8c4 0.0204 0x952f 0xb1bb
       | 0xd475 744 0x2244 2.04e35 0x2bfa 2.43e32 0xd46e 0x07eb
       | 0x15a0 0x1d0b 0x0e4a 0.0342 2.8e37 0 -0 9e-41
  run: BSTART.VEC TABS, BF16; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: BF16
       | 0 0 9e-41 9e-41 3.39e38 3.39e38 inf inf
       | 0x7fc1 0x7fc1 snan snan 0x0081 0.754 1.21 1.48
       | 0x4041 0x288a 0x04d7 0x21f3 0x28c4 0.0204 0x152f 5.44e-9
       | 4.21e12 744 0x2244 2.04e35 0x2bfa 2.43e32 4.09e12 0x07eb
       | 0x15a0 0x1d0b 0x0e4a 0.0342 2.8e37 0 0 9e-41
