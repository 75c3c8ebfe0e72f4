id: PTO-AVS-TILE-TMIN-ZERO-001
summary: "TMIN: floats"
instruction: TMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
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
          0x3f6ffaa4*4 0x3f6ffaac 0x3f6ffab4 0x3f6ffa84 0x3f6ffaa4
          0x3f6ffaa4*5 0x3f6feaa4 0x3f6ffaa4 0x3f6fbaa4
          0x3f6f7aa4 0x3f6ffaa4 0x3f6ffaa4 0x3f6bfaa4 0x3f67faa4 0x3f6ffaa4 0x3f4ffaa4 0x3f2ffaa4
          0x3feffaa4 0x3f6ffaa4 0x3d6ffaa4 0x3f6ffaa4 0x3f6ffaa4 0x2f6ffaa4 0x1f6ffaa4 0x3f6ffaa4
          0xbf6ffaa4 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf
      U#1:
        dtype: FP32
        shape: [16, 8]
        rows: |
          -0*4 0xbf800001*4
          0x7fc00001*4 0*4
          0x3f800001*4 snan*4
          1e-45*4 inf*4
          0x3f6ffaa4 0x3f6ffaa5 0x3f6ffaa6 0x3f6ffaa0 0x3f6ffaa4 0x3f6ffaa4 0x3f6ffaa4 0x3f6ffae4
          0x3f6ffa24 0x3f6ffba4 0x3f6ff8a4 0x3f6ffea4 0x3f6ff2a4 0x3f6ffaa4 0x3f6fdaa4 0x3f6ffaa4
          0x3f6ffaa4 0x3f6efaa4 0x3f6dfaa4 0x3f6ffaa4 0x3f6ffaa4 0x3f7ffaa4 0x3f6ffaa4 0x3f6ffaa4
          0x3f6ffaa4 0x3e6ffaa4 0x3f6ffaa4 0x3b6ffaa4 0x376ffaa4 0x3f6ffaa4 0x3f6ffaa4 0x7f6ffaa4
          0x3f6ffaa4 -0*4 0xbf800001 0xbf800001 0xbf800001
  run: |
    BSTART.VEC TMIN, FP32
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
          -0 -0 -0 -1e-45 0xbf800001 0xbf800001 -inf 0xbf800001
          1 nan -inf nan -0 0 0 0
          1 0x3f800001 0x3f800001 0x3f800001 -1 0x7f7fffff inf nan
          0 1e-45 1e-45 0xff7fffff 0x7f7fffff inf -inf inf
          0x3f6ffaa4 0x3f6ffaa4 0x3f6ffaa4 0x3f6ffaa0 0x3f6ffaa4 0x3f6ffaa4 0x3f6ffa84 0x3f6ffaa4
          0x3f6ffa24 0x3f6ffaa4 0x3f6ff8a4 0x3f6ffaa4 0x3f6ff2a4 0x3f6feaa4 0x3f6fdaa4 0x3f6fbaa4
          0x3f6f7aa4 0x3f6efaa4 0x3f6dfaa4 0x3f6bfaa4 0x3f67faa4 0x3f6ffaa4 0x3f4ffaa4 0x3f2ffaa4
          0x3f6ffaa4 0x3e6ffaa4 0x3d6ffaa4 0x3b6ffaa4 0x376ffaa4 0x2f6ffaa4 0x1f6ffaa4 0x3f6ffaa4
          0xbf6ffaa4 -0 -0 -0 -1e-45 0xbf800001 0xbf800001 -inf
