id: PTO-AVS-TILE-TMAX-ZERO-001
summary: "TMAX: floats"
instruction: TMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: FP32 corners
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [16, 8]
        rows: |
          0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
          1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan
          1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001
          0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001
          0x3f144d99 0x3f144d99 0x3f144d9b 0x3f144d99*4 0x3f144dd9
          0x3f144d19 0x3f144c99 0x3f144f99 0x3f144d99 0x3f144d99 0x3f145d99 0x3f144d99 0x3f144d99
          0x3f144d99 0x3f144d99 0x3f144d99 0x3f104d99 0x3f1c4d99 0x3f044d99 0x3f144d99 0x3f144d99
          0x3f144d99 0x3f144d99 0x3f144d99 0x3b144d99 0x37144d99 0x2f144d99 0x1f144d99 0x7f144d99
          0xbf144d99 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf
      U#1:
        dtype: FP32
        shape: [16, 8]
        rows: |
          -0*4 0xbf800001*4
          0x7fc00001*4 0*4
          0x3f800001*4 snan*4
          1e-45*4 inf*4
          0x3f144d99 0x3f144d98 0x3f144d99 0x3f144d9d 0x3f144d91 0x3f144d89 0x3f144db9 0x3f144d99
          0x3f144d99 0x3f144d99 0x3f144d99 0x3f144999 0x3f144599 0x3f144d99 0x3f146d99 0x3f140d99
          0x3f14cd99 0x3f154d99 0x3f164d99 0x3f144d99 0x3f144d99 0x3f144d99 0x3f344d99 0x3f544d99
          0x3f944d99 0x3e144d99 0x3d144d99 0x3f144d99*5
          0x3f144d99 -0*4 0xbf800001 0xbf800001 0xbf800001
  run: |
    BSTART.VEC TMAX, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP32
        shape: [16, 8]
        rows: |
          0 -0 1e-45 -0 -1 0xbf800001 0xbf800001 0xbf800001
          1 nan -inf nan 0 0 inf 0
          0x3f800001 0x3f800002 0x3f800001 0x3f800001 -1 0x7f7fffff inf nan
          1e-45 1 3e-45 1e-45 inf*4
          0x3f144d99 0x3f144d99 0x3f144d9b 0x3f144d9d 0x3f144d99 0x3f144d99 0x3f144db9 0x3f144dd9
          0x3f144d99 0x3f144d99 0x3f144f99 0x3f144d99 0x3f144d99 0x3f145d99 0x3f146d99 0x3f144d99
          0x3f14cd99 0x3f154d99 0x3f164d99 0x3f144d99 0x3f1c4d99 0x3f144d99 0x3f344d99 0x3f544d99
          0x3f944d99 0x3f144d99*6 0x7f144d99
          0x3f144d99 0 -0 1e-45 -0 -1 0xbf800001 0xbf800001
