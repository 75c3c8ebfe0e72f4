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
        shape: [32, 8]
        rows: |
          0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
          1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan
          1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001
          0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001
          0x3f6ffaa4*4 0x3f6ffaac 0x3f6ffab4 0x3f6ffa84 0x3f6ffaa4
          0x3f6ffaa4*5 0x3f6feaa4 0x3f6ffaa4 0x3f6fbaa4
          0x3f6f7aa4 0x3f6ffaa4 0x3f6ffaa4 0x3f6bfaa4 0x3f67faa4 0x3f6ffaa4 0x3f4ffaa4 0x3f2ffaa4
          0x3feffaa4 0x3f6ffaa4 0x3d6ffaa4 0x3f6ffaa4 0x3f6ffaa4 0x2f6ffaa4 0x1f6ffaa4 0x3f6ffaa4
          0xbf6ffaa4 1e-45 1.5 -1e-45 -1.5 -inf 0xffc00001 inf
          snan -0 -1e-45 -inf 0xffc00001 1.5 0 1e-45
          inf snan -0 -1e-45 -inf 1.5 0x4d555555 0x51555555
          0x53555555 0x54555555 0x54d55555 0x554d5555 0x55535555 0x55545555 0x5554d555 0x55553555
          0x55554d55 0x55555355 0x555554d5 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553
          0x55555559 0x55555565 0x55555575 0x55555595 0x55555655 0x55555955 0x55556555 0x55559555
          0x5555d555 0x55565555 0x55595555 0x555d5555 0x55655555 0x55755555 0x55955555 0x56555555
          0x57555555 0x59555555 0x65555555 0x75555555 0 1e-45 snan -0
          -1e-45 -1.5 0 1e-45 snan -0 -1e-45 -inf
          1.5 inf snan -1.5 -inf 0xffc00001 0 1e-45
          1.5 inf snan -0 -1.5 -inf 0xffc00001 -1e-45
          0 1e-45 1.5 inf -0 -1e-45 -1 0xffc00001
          0x95555555 0xc5555555 0xd5455555 0xd5515555 0xd5551555 0xd5554555 0xd5555155 0xd5555455
          0xd5555515 0xd555555d 0xd55555d5 0xd5555755 0xd5555d55 0xd5557555 0xd5575555 0xd5d55555
          0xdd555555 0 1e-45 1.5 inf snan -0 -1e-45
          -1.5 -inf 0xffc00001 0 1e-45 inf snan -0
          -1e-45 -1.5 0 -0 1e-45 -1e-45 -1 0xbf800001
      U#1:
        dtype: FP32
        shape: [32, 8]
        rows: |
          -0*4 0xbf800001*4
          0x7fc00001*4 0*4
          0x3f800001*4 snan*4
          1e-45*4 inf*4
          0x3f6ffaa4 0x3f6ffaa5 0x3f6ffaa6 0x3f6ffaa0 0x3f6ffaa4 0x3f6ffaa4 0x3f6ffaa4 0x3f6ffae4
          0x3f6ffa24 0x3f6ffba4 0x3f6ff8a4 0x3f6ffea4 0x3f6ff2a4 0x3f6ffaa4 0x3f6fdaa4 0x3f6ffaa4
          0x3f6ffaa4 0x3f6efaa4 0x3f6dfaa4 0x3f6ffaa4 0x3f6ffaa4 0x3f7ffaa4 0x3f6ffaa4 0x3f6ffaa4
          0x3f6ffaa4 0x3e6ffaa4 0x3f6ffaa4 0x3b6ffaa4 0x376ffaa4 0x3f6ffaa4 0x3f6ffaa4 0x7f6ffaa4
          0x3f6ffaa4 0*6 1e-45
          1e-45*5 0x3f800001 1.5 1.5
          1.5*5 0x55555555 0x55555555 0x55555555
          0x55555555*8
          0x55555555*8
          0x55555555*8
          0x55555555*8
          0x55555555*4 inf*4
          inf inf snan*6
          -0*6 -1e-45 -1e-45
          -1e-45*7 -4e-45
          -1.5*8
          0xd5555555*8
          0xd5555555*8
          0xd5555555 -inf*7
          -inf -inf -inf 0xffc00001*5
          0xffc00001 0xffc00001 -0*4 0xbf800001 0xbf800001
  run: |
    BSTART.VEC TMIN, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 25, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP32
        shape: [32, 8]
        rows: |
          -0 -0 -0 -1e-45 0xbf800001 0xbf800001 -inf 0xbf800001
          1 nan -inf nan -0 0 0 0
          1 0x3f800001 0x3f800001 0x3f800001 -1 0x7f7fffff inf nan
          0 1e-45 1e-45 0xff7fffff 0x7f7fffff inf -inf inf
          0x3f6ffaa4 0x3f6ffaa4 0x3f6ffaa4 0x3f6ffaa0 0x3f6ffaa4 0x3f6ffaa4 0x3f6ffa84 0x3f6ffaa4
          0x3f6ffa24 0x3f6ffaa4 0x3f6ff8a4 0x3f6ffaa4 0x3f6ff2a4 0x3f6feaa4 0x3f6fdaa4 0x3f6fbaa4
          0x3f6f7aa4 0x3f6efaa4 0x3f6dfaa4 0x3f6bfaa4 0x3f67faa4 0x3f6ffaa4 0x3f4ffaa4 0x3f2ffaa4
          0x3f6ffaa4 0x3e6ffaa4 0x3d6ffaa4 0x3b6ffaa4 0x376ffaa4 0x2f6ffaa4 0x1f6ffaa4 0x3f6ffaa4
          0xbf6ffaa4 0 0 -1e-45 -1.5 -inf 0 1e-45
          1e-45 -0 -1e-45 -inf 1e-45 0x3f800001 0 1e-45
          1.5 1.5 -0 -1e-45 -inf 1.5 0x4d555555 0x51555555
          0x53555555 0x54555555 0x54d55555 0x554d5555 0x55535555 0x55545555 0x5554d555 0x55553555
          0x55554d55 0x55555355 0x555554d5 0x55555535 0x55555545 0x5555554d 0x55555551 0x55555553
          0x55555555*8
          0x55555555*8
          0x55555555*4 0 1e-45 inf -0
          -1e-45 -1.5 0 1e-45 nan -0 -1e-45 -inf
          -0 -0 -0 -1.5 -inf -0 -1e-45 -1e-45
          -1e-45*4 -1.5 -inf -1e-45 -4e-45
          -1.5*8
          0xd5555555*8
          0xd5555555 0xd555555d 0xd55555d5 0xd5555755 0xd5555d55 0xd5557555 0xd5575555 0xd5d55555
          0xdd555555 -inf*7
          -inf -inf -inf 0 1e-45 inf nan -0
          -1e-45 -1.5 -0 -0 -0 -1e-45 0xbf800001 0xbf800001
