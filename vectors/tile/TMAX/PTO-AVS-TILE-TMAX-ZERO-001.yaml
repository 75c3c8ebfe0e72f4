id: PTO-AVS-TILE-TMAX-ZERO-001
summary: "TMAX: floats"
instruction: TMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: FP32 corners
  given:
    tiles:
      T#1: FP32
       | 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
       | 1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan
       | 1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001
       | 0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001
       | 0x3f144d99*2 0x3f144d9b 0x3f144d99*4 0x3f144dd9
       | 0x3f144d19 0x3f144c99 0x3f144f99 0x3f144d99*2 0x3f145d99 0x3f144d99*2
       | 0x3f144d99*3 0x3f104d99 0x3f1c4d99 0x3f044d99 0x3f144d99*2
       | 0x3f144d99*3 0x3b144d99 0x37144d99 0x2f144d99 0x1f144d99 0x7f144d99
       | 0xbf144d99 1e-45 1.5 -1e-45 -1.5 -inf 0xffc00001 inf
       | snan -0 -1e-45 -inf 0xffc00001 1e-45 1.5 0
       | 1e-45 inf snan -0 -1e-45 -inf 0x15555555 1.5
       | 0x4d555555 0x53555555 0x54555555 0x54d55555 0x554d5555 0x55535555 0x5554d555 0x55551555
       | 0x55553555 0x55554555 0x55554d55 0x55555155 0x55555355 0x555554d5 0x55555515 0x55555535
       | 0x55555545 0x5555554d 0x55555553 0x55555559 0x55555565 0x55555575 0x55555595 0x555555d5
       | 0x55555655 0x55555955 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555
       | 0x55595555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x59555555 0x5d555555
       | 0x65555555 0x75555555 0 1e-45 snan -0 -1e-45 -1.5
       | 0 1e-45 snan -0 -1e-45 -inf 1.5 inf
       | snan -1.5 -inf 0xffc00001 0 1e-45 1.5 inf
       | snan -0 -1e-45 -1.5 -inf 0xffc00001 0 1e-45
       | 1.5 inf -0 -1e-45 -1 0xffc00001 0xc5555555 0xd1555555
       | 0xd5455555 0xd5515555 0xd5545555 0xd5555455 0xd5555551 0xd555555d 0xd5555755 0xd5555d55
       | 0xd55d5555 0xd7555555 0 1e-45 1.5 inf snan -0
       | -1e-45 -1.5 -inf 0xffc00001 0 1e-45 inf snan
       | -0 -1e-45 -1.5 0 -0 1e-45 -1e-45 -1
      U#1: FP32
       | -0*4 0xbf800001*4
       | 0x7fc00001*4 0*4
       | 0x3f800001*4 snan*4
       | 1e-45*4 inf*4
       | 0x3f144d99 0x3f144d98 0x3f144d99 0x3f144d9d 0x3f144d91 0x3f144d89 0x3f144db9 0x3f144d99
       | 0x3f144d99*3 0x3f144999 0x3f144599 0x3f144d99 0x3f146d99 0x3f140d99
       | 0x3f14cd99 0x3f154d99 0x3f164d99 0x3f144d99*3 0x3f344d99 0x3f544d99
       | 0x3f944d99 0x3e144d99 0x3d144d99 0x3f144d99*5
       | 0x3f144d99 0*6 1e-45
       | 1e-45*5 4e-45 0x3f800001 1.5
       | 1.5*6 0x55555555*2
       (| 0x55555555*8)*5
       | 0x55555555*2 inf*6
       | snan*6 -0 -0
       | -0*4 -1e-45*4
       | -1e-45*6 -1.5 -1.5
       | -1.5*6 0xd5555555*2
       | 0xd5555555*8
       | 0xd5555555*2 -inf*6
       | -inf*4 0xffc00001*4
       | 0xffc00001*3 -0*4 0xbf800001
  run: BSTART.VEC TMAX, FP32; C.B.DIMI 8, 25, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1: FP32
       | 0 -0 1e-45 -0 -1 0xbf800001*3
       | 1 nan -inf nan 0 0 inf 0
       | 0x3f800001 0x3f800002 0x3f800001*2 -1 0x7f7fffff inf nan
       | 1e-45 1 3e-45 1e-45 inf*4
       | 0x3f144d99*2 0x3f144d9b 0x3f144d9d 0x3f144d99*2 0x3f144db9 0x3f144dd9
       | 0x3f144d99*2 0x3f144f99 0x3f144d99*2 0x3f145d99 0x3f146d99 0x3f144d99
       | 0x3f14cd99 0x3f154d99 0x3f164d99 0x3f144d99 0x3f1c4d99 0x3f144d99 0x3f344d99 0x3f544d99
       | 0x3f944d99 0x3f144d99*6 0x7f144d99
       | 0x3f144d99 1e-45 1.5 0*4 inf
       | 1e-45*5 4e-45 1.5 1.5
       | 1.5 inf 1.5*4 0x55555555*2
       | 0x55555555*8
       | 0x55555555*8
       | 0x55555555*3 0x55555559 0x55555565 0x55555575 0x55555595 0x555555d5
       | 0x55555655 0x55555955 0x55556555 0x55557555 0x55559555 0x5555d555 0x55565555 0x55575555
       | 0x55595555 0x55655555 0x55755555 0x55955555 0x55d55555 0x56555555 0x59555555 0x5d555555
       | 0x65555555 0x75555555 inf*6
       | 0 1e-45 nan -0 -1e-45 -inf 1.5 inf
       | -0*4 0 1e-45 1.5 inf
       | -1e-45 -0 -1e-45*4 0 1e-45
       | 1.5 inf -0 -1e-45 -1 -1.5 0xc5555555 0xd1555555
       | 0xd5455555 0xd5515555 0xd5545555 0xd5555455 0xd5555551 0xd5555555*3
       | 0xd5555555*2 0 1e-45 1.5 inf -inf -0
       | -1e-45 -1.5 -inf -inf 0 1e-45 inf nan
       | -0 -1e-45 -1.5 0 -0 1e-45 -0 -1
