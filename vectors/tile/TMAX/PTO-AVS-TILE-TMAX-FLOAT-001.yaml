id: PTO-AVS-TILE-TMAX-FLOAT-001
summary: "TMAX: floats"
instruction: TMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
run: |
  BSTART.VEC TMAX, FP64
  C.B.DIMI 8, ->LB0
  C.B.DIMI 16, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
  BSTOP
cases:
- name: FP64 corners, part 1
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
          1 0xfff8000000000001 -inf 0x7ff8000000000001 -0 0 inf snan
          1 0x3ff0000000000002 0x3ff0000000000001 0xfff8000000000001 -1 0x7fefffffffffffff inf 0x7ff8000000000001
          0 1 1e-323 0xffefffffffffffff 0x7fefffffffffffff inf -inf 0x7ff8000000000001
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158b 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca011582 0x3fe8e9b0ca01159a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01148a 0x3fe8e9b0ca01178a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca011d8a 0x3fe8e9b0ca01058a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01958a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca09158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0c801158a 0x3fe8e9b0ce01158a 0x3fe8e9b0c201158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ea01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b04a01158a 0x3fe8e9b1ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9a0ca01158a 0x3fe8e990ca01158a 0x3fe8e9f0ca01158a
          0x3fe8e930ca01158a 0x3fe8e9b0ca01158a 0x3fe8ebb0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e1b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8a9b0ca01158a
          0x3fe869b0ca01158a 0x3fe9e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fece9b0ca01158a 0x3fe0e9b0ca01158a 0x3ff8e9b0ca01158a 0x3fc8e9b0ca01158a 0x3fa8e9b0ca01158a
          0x3f68e9b0ca01158a 0x3ee8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x2fe8e9b0ca01158a 0x1fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 5e-324 1.5 -5e-324 -1.5 -inf 0xfff8000000000001 inf
          snan -0 -5e-324 -inf 0xfff8000000000001 5e-324 1.5 0
          5e-324 inf snan -0 -5e-324 -1.5 -inf 1.5
          0x4d55555555555555 0x5155555555555555 0x5355555555555555 0x54d5555555555555 0x5535555555555555 0x5545555555555555 0x554d555555555555 0x5551555555555555
      U#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          -0*4 0xbff0000000000001*4
          0x7ff8000000000001*4 0*4
          0x3ff0000000000001*4 snan*4
          5e-324*4 inf*4
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca011588 0x3fe8e9b0ca01158e 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca0115aa 0x3fe8e9b0ca0115ca
          0x3fe8e9b0ca01150a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01118a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01358a 0x3fe8e9b0ca01558a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca00158a 0x3fe8e9b0ca03158a 0x3fe8e9b0ca05158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca11158a 0x3fe8e9b0ca21158a 0x3fe8e9b0ca41158a
          0x3fe8e9b0ca81158a 0x3fe8e9b0cb01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0da01158a 0x3fe8e9b0ca01158a 0x3fe8e9b08a01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b2ca01158a 0x3fe8e9b4ca01158a 0x3fe8e9b8ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e8b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8edb0ca01158a 0x3fe8e9b0ca01158a 0x3fe8f9b0ca01158a 0x3fe8c9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3feae9b0ca01158a 0x3fe8e9b0ca01158a*5
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3de8e9b0ca01158a 0x3be8e9b0ca01158a 0x37e8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x7fe8e9b0ca01158a
          0xbfe8e9b0ca01158a 0*6 5e-324
          5e-324*5 0x0000000000000003 0x3ff0000000000001 1.5
          1.5*7 0x5555555555555555
          0x5555555555555555*8
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          0 -0 5e-324 -0 -1 0xbff0000000000001 0xbff0000000000001 0xbff0000000000001
          1 nan -inf nan 0 0 inf 0
          0x3ff0000000000001 0x3ff0000000000002 0x3ff0000000000001 0x3ff0000000000001 -1 0x7fefffffffffffff inf nan
          5e-324 1 1e-323 5e-324 inf*4
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158b 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158e 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01159a 0x3fe8e9b0ca0115aa 0x3fe8e9b0ca0115ca
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01178a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca011d8a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01358a 0x3fe8e9b0ca01558a
          0x3fe8e9b0ca01958a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca03158a 0x3fe8e9b0ca05158a 0x3fe8e9b0ca09158a 0x3fe8e9b0ca11158a 0x3fe8e9b0ca21158a 0x3fe8e9b0ca41158a
          0x3fe8e9b0ca81158a 0x3fe8e9b0cb01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ce01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0da01158a 0x3fe8e9b0ea01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b1ca01158a 0x3fe8e9b2ca01158a 0x3fe8e9b4ca01158a 0x3fe8e9b8ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9f0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8ebb0ca01158a 0x3fe8edb0ca01158a 0x3fe8e9b0ca01158a 0x3fe8f9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe9e9b0ca01158a 0x3feae9b0ca01158a 0x3fece9b0ca01158a 0x3fe8e9b0ca01158a 0x3ff8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a*7 0x7fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 5e-324 1.5 0*4 inf
          5e-324*5 0x0000000000000003 1.5 1.5
          1.5 inf 1.5*5 0x5555555555555555
          0x5555555555555555*8
- name: FP64 corners, part 2
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          0x5553555555555555 0x5554555555555555 0x5554d55555555555 0x5555355555555555 0x55554d5555555555 0x5555535555555555 0x5555545555555555 0x555554d555555555
          0x5555551555555555 0x5555553555555555 0x5555554d55555555 0x5555555355555555 0x5555555455555555 0x55555554d5555555 0x5555555515555555 0x5555555535555555
          0x555555554d555555 0x5555555551555555 0x5555555553555555 0x5555555554d55555 0x5555555555355555 0x55555555554d5555 0x5555555555535555 0x5555555555545555
          0x555555555554d555 0x5555555555553555 0x5555555555554d55 0x5555555555555155 0x5555555555555355 0x55555555555554d5 0x5555555555555535 0x5555555555555545
          0x555555555555554d 0x5555555555555553 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x5555555555555655
          0x5555555555555955 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x5555555555565555 0x5555555555575555 0x5555555555595555 0x5555555555655555
          0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555
          0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555
          0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555955555555555 0x5555d55555555555
          0x5556555555555555 0x5557555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5955555555555555
          0x6555555555555555 0x7555555555555555 0 5e-324 snan -0 -5e-324 -1.5
          0 5e-324 snan -0 -5e-324 -inf 1.5 inf
          snan -1.5 -inf 0xfff8000000000001 0 5e-324 1.5 inf
          snan -0 -5e-324 -1.5 -inf 0xfff8000000000001 0 5e-324
          inf -0 -5e-324 -1 0xfff8000000000001 0x9555555555555555 0xc555555555555555 0xd455555555555555
          0xd515555555555555 0xd555155555555555 0xd555455555555555 0xd555515555555555 0xd555554555555555 0xd555555155555555 0xd555555545555555 0xd555555554555555
      U#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555 0x5555555555555555 inf*6
          snan*6 -0 -0
          -0*4 -5e-324*4
          -5e-324*6 -1.5 -1.5
          -1.5*5 0xd555555555555555 0xd555555555555555 0xd555555555555555
          0xd555555555555555*8
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555*8
          0x5555555555555555 0x5555555555555555 0x5555555555555559 0x555555555555555d 0x5555555555555565 0x5555555555555575 0x5555555555555595 0x5555555555555655
          0x5555555555555955 0x5555555555556555 0x5555555555557555 0x5555555555559555 0x5555555555565555 0x5555555555575555 0x5555555555595555 0x5555555555655555
          0x5555555555755555 0x5555555555955555 0x5555555555d55555 0x5555555556555555 0x5555555557555555 0x5555555559555555 0x555555555d555555 0x5555555565555555
          0x5555555595555555 0x55555555d5555555 0x5555555655555555 0x5555555755555555 0x5555555955555555 0x5555555d55555555 0x5555556555555555 0x5555557555555555
          0x5555559555555555 0x555555d555555555 0x5555565555555555 0x5555595555555555 0x55555d5555555555 0x5555655555555555 0x5555955555555555 0x5555d55555555555
          0x5556555555555555 0x5557555555555555 0x5565555555555555 0x5575555555555555 0x5595555555555555 0x55d5555555555555 0x5655555555555555 0x5955555555555555
          0x6555555555555555 0x7555555555555555 inf*6
          0 5e-324 nan -0 -5e-324 -inf 1.5 inf
          -0*4 0 5e-324 1.5 inf
          -5e-324 -0 -5e-324*4 0 5e-324
          inf -0 -5e-324 -1 -1.5 0x9555555555555555 0xc555555555555555 0xd455555555555555
          0xd515555555555555 0xd555155555555555 0xd555455555555555 0xd555515555555555 0xd555554555555555 0xd555555155555555 0xd555555545555555 0xd555555554555555
- name: FP64 corners, part 3
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [8, 8]
        rows: |
          0xd555555555155555 0xd555555555455555 0xd555555555515555 0xd555555555551555 0xd555555555554555 0xd555555555555455 0xd555555555555515 0xd555555555555551
          0xd5555555555555d5 0xd555555555555755 0xd555555555555d55 0xd55555555555d555 0xd5555555555d5555 0xd555555575555555 0xd555575555555555 0xd555755555555555
          0xd755555555555555 0xdd55555555555555 0 5e-324 1.5 inf snan -0
          -5e-324 -1.5 -inf 0xfff8000000000001 0 5e-324 inf snan
          -0 -5e-324 -1.5 0xd555555555155555 0xd555555555455555 0xd555555555515555 0xd555555555551555 0xd555555555554555
      U#1:
        dtype: FP64
        shape: [8, 8]
        rows: |
          0xd555555555555555*8
          0xd555555555555555*8
          0xd555555555555555 0xd555555555555555 -inf*6
          -inf*4 0xfff8000000000001*4
          0xfff8000000000001 0xfff8000000000001 0xfff8000000000001 0xd555555555555555*5
  run: |
    BSTART.VEC TMAX, FP64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP64
        shape: [8, 8]
        rows: |
          0xd555555555155555 0xd555555555455555 0xd555555555515555 0xd555555555551555 0xd555555555554555 0xd555555555555455 0xd555555555555515 0xd555555555555551
          0xd555555555555555*8
          0xd555555555555555 0xd555555555555555 0 5e-324 1.5 inf -inf -0
          -5e-324 -1.5 -inf -inf 0 5e-324 inf nan
          -0 -5e-324 -1.5 0xd555555555155555 0xd555555555455555 0xd555555555515555 0xd555555555551555 0xd555555555554555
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
          0xbf7efb59 0xbf7efb58 0xbf7efb59 0xbf7efb59 0xbf7efb51 0xbf7efb49 0xbf7efb59 0xbf7efb19
          0xbf7efb59 0xbf7efa59 0xbf7efb59 0xbf7eff59 0xbf7ef359 0xbf7efb59 0xbf7edb59 0xbf7ebb59
          0xbf7efb59 0xbf7efb59 0xbf7efb59 0xbf7afb59 0xbf76fb59 0xbf7efb59 0xbf5efb59 0xbf3efb59
          0xbf7efb59*6 0x9f7efb59 0xff7efb59
          0xbf7efb59 1e-45 1.5 -1e-45 -1.5 -inf 0xffc00001 inf
          snan -0 -1e-45 -inf 0xffc00001 1e-45 1.5 0
          1e-45 1 inf snan -0 -1e-45 -inf 1.5
          0x4d555555 0x53555555 0x54d55555 0x554d5555 0x55515555 0x55535555 0x55545555 0x5554d555
          0x55551555 0x55553555 0x55554d55 0x55555355 0x55555455 0x555554d5 0x55555515 0x55555535
          0x55555545 0x5555554d 0x55555551 0x55555553 0x55555559 0x55555565 0x55555595 0x55555655
          0x55555755 0x55555955 0x55556555 0x55559555 0x5555d555 0x55565555 0x55575555 0x55595555
          0x55655555 0x55955555 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 0
          1e-45 snan -0 -1e-45 -1.5 0 1e-45 snan
          -0 -1e-45 -inf 1.5 inf snan -1.5 -inf
          0xffc00001 0 1e-45 1.5 inf snan -0 -1e-45
          -1.5 -inf 0xffc00001 0 1e-45 1.5 inf -0
          -1e-45 0xffc00001 0x95555555 0xc5555555 0xd1555555 0xd4555555 0xd5455555 0xd5554555
          0xd5555155 0xd555555d 0xd5555575 0xd55555d5 0xd5555d55 0xd5557555 0xd55d5555 0xd5755555
          0xd5d55555 0xf5555555 0 1e-45 1.5 inf snan -0
          -1e-45 -1.5 -inf 0xffc00001 0 1e-45 inf snan
          -0 -1e-45 -1.5 0 -0 1e-45 -1e-45 -1
      U#1:
        dtype: FP32
        shape: [32, 8]
        rows: |
          -0*4 0xbf800001*4
          0x7fc00001*4 0*4
          0x3f800001*4 snan*4
          1e-45*4 inf*4
          0xbf7efb59 0xbf7efb59 0xbf7efb5b 0xbf7efb5d 0xbf7efb59 0xbf7efb59 0xbf7efb79 0xbf7efb59
          0xbf7efbd9 0xbf7efb59 0xbf7ef959 0xbf7efb59 0xbf7efb59 0xbf7eeb59 0xbf7efb59 0xbf7efb59
          0xbf7e7b59 0xbf7ffb59 0xbf7cfb59 0xbf7efb59 0xbf7efb59 0xbf6efb59 0xbf7efb59 0xbf7efb59
          0xbffefb59 0xbe7efb59 0xbd7efb59 0xbb7efb59 0xb77efb59 0xaf7efb59 0xbf7efb59 0xbf7efb59
          0x3f7efb59 0*6 1e-45
          1e-45*5 4e-45 0x3f800001 1.5
          1.5*7 0x55555555
          0x55555555*8
          0x55555555*8
          0x55555555*8
          0x55555555*8
          0x55555555*7 inf
          inf*5 snan snan snan
          snan snan snan -0*5
          -0 -1e-45*7
          -1e-45 -1e-45 -1e-45 -1.5*5
          -1.5 -1.5 0xd5555555*6
          0xd5555555*8
          0xd5555555 0xd5555555 -inf*6
          -inf*4 0xffc00001*4
          0xffc00001 0xffc00001 0xffc00001 -0*4 0xbf800001
  run: |
    BSTART.VEC TMAX, FP32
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
          0 -0 1e-45 -0 -1 0xbf800001 0xbf800001 0xbf800001
          1 nan -inf nan 0 0 inf 0
          0x3f800001 0x3f800002 0x3f800001 0x3f800001 -1 0x7f7fffff inf nan
          1e-45 1 3e-45 1e-45 inf*4
          0xbf7efb59 0xbf7efb58 0xbf7efb59 0xbf7efb59 0xbf7efb51 0xbf7efb49 0xbf7efb59 0xbf7efb19
          0xbf7efb59 0xbf7efa59 0xbf7ef959 0xbf7efb59 0xbf7ef359 0xbf7eeb59 0xbf7edb59 0xbf7ebb59
          0xbf7e7b59 0xbf7efb59 0xbf7cfb59 0xbf7afb59 0xbf76fb59 0xbf6efb59 0xbf5efb59 0xbf3efb59
          0xbf7efb59 0xbe7efb59 0xbd7efb59 0xbb7efb59 0xb77efb59 0xaf7efb59 0x9f7efb59 0xbf7efb59
          0x3f7efb59 1e-45 1.5 0*4 inf
          1e-45*5 4e-45 1.5 1.5
          1.5 1.5 inf 1.5*4 0x55555555
          0x55555555*8
          0x55555555*8
          0x55555555*4 0x55555559 0x55555565 0x55555595 0x55555655
          0x55555755 0x55555955 0x55556555 0x55559555 0x5555d555 0x55565555 0x55575555 0x55595555
          0x55655555 0x55955555 0x56555555 0x57555555 0x59555555 0x5d555555 0x65555555 inf
          inf*5 0 1e-45 nan
          -0 -1e-45 -inf 1.5 inf -0 -0 -0
          -0 0 1e-45 1.5 inf -1e-45 -0 -1e-45
          -1e-45 -1e-45 -1e-45 0 1e-45 1.5 inf -0
          -1e-45 -1.5 0x95555555 0xc5555555 0xd1555555 0xd4555555 0xd5455555 0xd5554555
          0xd5555155 0xd5555555*7
          0xd5555555 0xd5555555 0 1e-45 1.5 inf -inf -0
          -1e-45 -1.5 -inf -inf 0 1e-45 inf nan
          -0 -1e-45 -1.5 0 -0 1e-45 -0 -1
- name: TF32 corners
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [32, 8]
        rows: |
          0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
          1 0xffc02000 -inf 0x7fc02000 -0 0 inf snan
          1 1.002 1.001 0xffc02000 -1 0x7f7fe000 inf 0x7fc02000
          0 1 2e-41 0xff7fe000 0x7f7fe000 inf -inf 0x7fc02000
          -0.5166 -0.517 -0.5166 -0.5186 -0.5205 -0.5244 -0.501 -0.5166
          -0.5166 -0.6416 -0.5166 -1.033 -0.5166 -0.5166 -0.5166 0xb7044000
          -0.5166 -0.5166 -0.5166 0.5166 1e-41 1.5 -1e-41 -1.5
          -inf 0xffc02000 inf snan -0 -1e-41 -inf 0xffc02000
          1.5 0 1e-41 1 inf snan -0 -1e-41
          -1.5 -inf 0x15554000 1.5 2.236e8 9.16e11 0x54d54000 0x55454000
          0x554d4000 0x55514000 0x55534000 0x5554c000 0x55558000 0x5555c000 0x55564000 0x55574000
          0x55594000 0x55654000 0x55754000 0x55954000 0x55d54000 0x56554000 0x57554000 0x59554000
          0x65554000 0x75554000 0 1e-41 snan -0 -1e-41 -1.5
          0 1e-41 snan -0 -1e-41 -inf 1.5 inf
          snan -1.5 -inf 0xffc02000 0 1e-41 1.5 inf
          snan -0 -1.5 -inf 0xffc02000 -1e-41 0 1e-41
          inf -0 -1e-41 0xffc02000 -3412 0xd1554000 0xd4554000 0xd5544000
          0xd55d4000 0xdd554000 0 1e-41 1.5 inf snan -0
          -1e-41 -1.5 -inf 0xffc02000 0 1e-41 inf snan
          -0 -1e-41 -1.5 0 -0 1e-41 -1e-41 -1
      U#1:
        dtype: TF32
        shape: [32, 8]
        rows: |
          -0*4 -1.001*4
          0x7fc02000*4 0*4
          1.001*4 snan*4
          1e-41*4 inf*4
          -0.5166 -0.5166 0xbf040000 -0.5166*4 -0.548
          -0.579 -0.5166 -0.7666 -0.5166 -0.1292 -0.0323 0xbb044000 -0.5166
          0xaf044000 0x9f044000 0xff044000 -0.5166 0*4
          0 0 1e-41*6
          1.001 1.5*7
          1.5 1.5 0x55554000*6
          0x55554000*8
          0x55554000*8
          0x55554000 0x55554000 inf*6
          snan*6 -0 -0
          -0*4 -1e-41*4
          -1e-41*5 -3e-41 -1.5 -1.5
          -1.5*4 0xd5554000*4
          0xd5554000 0xd5554000 -inf*6
          -inf*4 0xffc02000*4
          0xffc02000 0xffc02000 0xffc02000 -0*4 -1.001
  run: |
    BSTART.VEC TMAX, TF32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 20, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: TF32
        shape: [32, 8]
        rows: |
          0 -0 1e-41 -0 -1 -1.001 -1.001 -1.001
          1 nan -inf nan 0 0 inf 0
          1.001 1.002 1.001 1.001 -1 0x7f7fe000 inf nan
          1e-41 1 2e-41 1e-41 inf*4
          -0.5166 -0.5166 0xbf040000 -0.5166 -0.5166 -0.5166 -0.501 -0.5166
          -0.5166*4 -0.1292 -0.0323 0xbb044000 0xb7044000
          0xaf044000 0x9f044000 -0.5166 0.5166 1e-41 1.5 0 0
          0 0 inf 1e-41*5
          1.5*4 inf 1.5 1.5 1.5
          1.5 1.5 0x55554000*6
          0x55554000*4 0x55558000 0x5555c000 0x55564000 0x55574000
          0x55594000 0x55654000 0x55754000 0x55954000 0x55d54000 0x56554000 0x57554000 0x59554000
          0x65554000 0x75554000 inf*6
          0 1e-41 nan -0 -1e-41 -inf 1.5 inf
          -0*4 0 1e-41 1.5 inf
          -1e-41 -0 -1e-41*4 0 1e-41
          inf -0 -1e-41 -1.5 -3412 0xd1554000 0xd4554000 0xd5544000
          0xd5554000 0xd5554000 0 1e-41 1.5 inf -inf -0
          -1e-41 -1.5 -inf -inf 0 1e-41 inf nan
          -0 -1e-41 -1.5 0 -0 1e-41 -0 -1
- name: HF32 corners
  given:
    tiles:
      T#1:
        dtype: HF32
        shape: [32, 8]
        rows: |
          0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
          1 0xffc01000 -inf 0x7fc01000 -0 0 inf snan
          1 1.001 1.0005 0xffc01000 -1 0x7f7ff000 inf 0x7fc01000
          0 1 1e-41 0xff7ff000 0x7f7ff000 inf -inf 0x7fc01000
          0x3f7a0000 0x3f7a0000 0x3f7a0000 0.9775 0.9785 0x3f7a0000 0x3f7a0000 0x3f7e0000
          0x3f7a0000 0x3f7a0000 0x3f5a0000 0x3f7a0000 0x3f7a0000 0x3f7a0000 0.06104 0x3f7a0000
          1.49e-5 0x3f7a0000 0x3f7a0000 0x7f7a0000 0xbf7a0000 6e-42 1.5 -6e-42
          -1.5 -inf 0xffc01000 inf snan -0 -6e-42 -inf
          0xffc01000 1.5 0 6e-42 1 inf snan -0
          -6e-42 -inf 0x15555000 1.5 3413 2.237e8 0x51555000 0x53555000
          0x54555000 7.33e12 0x55455000 0x554d5000 0x55515000 0x55535000 0x5554d000 0x55551000
          0x55553000 0x55559000 0x55565000 0x55595000 0x55655000 0x55755000 0x55955000 0x55d55000
          0x56555000 0x57555000 0x59555000 0x5d555000 0x65555000 0 6e-42 snan
          -0 -6e-42 -1.5 0 6e-42 snan -0 -6e-42
          -inf 1.5 inf snan -1.5 -inf 0xffc01000 0
          6e-42 1.5 inf snan -0 -1.5 -inf 0xffc01000
          -6e-42 0 6e-42 1.5 inf -0 -6e-42 0xffc01000
          0xd5545000 0xd555d000 0xd5575000 0xd55d5000 0xf5555000 0 6e-42 1.5
          inf snan -0 -6e-42 -1.5 -inf 0xffc01000 0
          6e-42 inf snan -0 -6e-42 -1.5 0 -0
      U#1:
        dtype: HF32
        shape: [32, 8]
        rows: |
          -0*4 -1.0005*4
          0x7fc01000*4 0*4
          1.0005*4 snan*4
          6e-42*4 inf*4
          0x3f7a0000 0.9768 0.977 0x3f7a0000 0x3f7a0000 0.9805 0.96875 0x3f7a0000
          0x3f720000 0x3f6a0000 0x3f7a0000 0x3f3a0000 0x3ffa0000 0.24414 0x3f7a0000 0x3b7a0000
          0x3f7a0000 0x2f7a0000 0x1f7a0000 0x3f7a0000 0x3f7a0000 0 0 0
          0 0 0 6e-42*5
          6e-42 1.0005 1.5*6
          1.5 1.5 0x55555000*6
          0x55555000*8
          0x55555000*8
          0x55555000*5 inf inf inf
          inf inf inf snan*5
          snan -0*6 -6e-42
          -6e-42*8
          -2e-41 -1.5*7
          0xd5555000*5 -inf -inf -inf
          -inf*7 0xffc01000
          0xffc01000*6 -0 -0
  run: |
    BSTART.VEC TMAX, HF32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 20, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: HF32
        shape: [32, 8]
        rows: |
          0 -0 6e-42 -0 -1 -1.0005 -1.0005 -1.0005
          1 nan -inf nan 0 0 inf 0
          1.0005 1.001 1.0005 1.0005 -1 0x7f7ff000 inf nan
          6e-42 1 1e-41 6e-42 inf*4
          0x3f7a0000 0.9768 0.977 0.9775 0.9785 0.9805 0x3f7a0000 0x3f7e0000
          0x3f7a0000*4 0x3ffa0000 0x3f7a0000 0x3f7a0000 0x3f7a0000
          0x3f7a0000 0x3f7a0000 0x3f7a0000 0x7f7a0000 0x3f7a0000 6e-42 1.5 0
          0 0 0 inf 6e-42*4
          6e-42 1.5*4 inf 1.5 1.5
          1.5 1.5 0x55555000*6
          0x55555000*8
          0x55555000 0x55559000 0x55565000 0x55595000 0x55655000 0x55755000 0x55955000 0x55d55000
          0x56555000 0x57555000 0x59555000 0x5d555000 0x65555000 inf inf inf
          inf inf inf 0 6e-42 nan -0 -6e-42
          -inf 1.5 inf -0*4 0
          6e-42 1.5 inf -6e-42 -0 -6e-42 -6e-42 -6e-42
          -6e-42 0 6e-42 1.5 inf -0 -6e-42 -1.5
          0xd5545000 0xd5555000*4 0 6e-42 1.5
          inf -inf -0 -6e-42 -1.5 -inf -inf 0
          6e-42 inf nan -0 -6e-42 -1.5 0 -0
- name: FP16 corners
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [32, 8]
        rows: |
          0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
          1 0xfe01 -inf 0x7e01 -0 0 inf snan
          1 1.002 1.001 0xfe01 -1 65504 inf 0x7e01
          0 1 1e-7 -65504 65504 inf -inf 0x7e01
          0.6685 0.6685 0.6694 0.6704 0.6646 0.6685 0.684 0.6685
          0.731 0.6685*4 0.04178 0.6685 43808
          -0.6685 6e-8 1.5 -6e-8 -1.5 -inf 0xfe01 inf
          snan -0 -6e-8 -inf 0xfe01 6e-8 1.5 0
          6e-8 inf snan -0 -6e-8 -inf 0x1555 1.5
          21.33 0x5355 69.3125 77.3125 81.3125 83.3125 84.3125 84.8125
          85.0625 85.1875 85.5625 85.8125 86.3125 89.3125 170.625 1365
          0 6e-8 snan -0 -6e-8 -1.5 0 6e-8
          snan -0 -6e-8 -inf 1.5 inf snan -1.5
          -inf 0xfe01 0 6e-8 1.5 inf snan -0
          -6e-8 -1.5 -inf 0xfe01 0 6e-8 1.5 inf
          -0 -6e-8 -1 0xfe01 -5.332 0xd155 0xd575 0xd5d5
          -341.25 -21840 0 6e-8 1.5 inf snan -0
          -6e-8 -1.5 -inf 0xfe01 0 6e-8 inf snan
          -0 -6e-8 -1.5 0 -0 6e-8 -6e-8 -1
      U#1:
        dtype: FP16
        shape: [32, 8]
        rows: |
          -0*4 -1.001*4
          0x7e01*4 0*4
          1.001*4 snan*4
          6e-8*4 inf*4
          0.6685 0.668 0.6685 0.6685 0.6685 0.6606 0.6685 0.637
          0.6685 0.5435 0.9185 1.337 0.1671 0.6685 0x1959 0.6685
          0.6685 0*6 6e-8
          6e-8*5 2e-7 1.001 1.5
          1.5*6 85.3125 85.3125
          85.3125*8
          85.3125*8
          inf*6 snan snan
          snan*4 -0*4
          -0 -0 -6e-8*6
          -6e-8*4 -1.5*4
          -1.5*4 0xd555*4
          0xd555 0xd555 -inf*6
          -inf*4 0xfe01*4
          0xfe01 0xfe01 0xfe01 -0*4 -1.001
  run: |
    BSTART.VEC TMAX, FP16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP16
        shape: [32, 8]
        rows: |
          0 -0 6e-8 -0 -1 -1.001 -1.001 -1.001
          1 nan -inf nan 0 0 inf 0
          1.001 1.002 1.001 1.001 -1 65504 inf nan
          6e-8 1 1e-7 6e-8 inf*4
          0.6685 0.6685 0.6694 0.6704 0.6685 0.6685 0.684 0.6685
          0.731 0.6685 0.9185 1.337 0.6685 0.6685 0.6685 43808
          0.6685 6e-8 1.5 0*4 inf
          6e-8*5 2e-7 1.5 1.5
          1.5 inf 1.5*4 85.3125 85.3125
          85.3125*8
          85.3125 85.3125 85.5625 85.8125 86.3125 89.3125 170.625 1365
          inf*6 0 6e-8
          nan -0 -6e-8 -inf 1.5 inf -0 -0
          -0 -0 0 6e-8 1.5 inf -6e-8 -0
          -6e-8*4 0 6e-8 1.5 inf
          -0 -6e-8 -1 -1.5 -5.332 0xd155 0xd555 0xd555
          0xd555 0xd555 0 6e-8 1.5 inf -inf -0
          -6e-8 -1.5 -inf -inf 0 6e-8 inf nan
          -0 -6e-8 -1.5 0 -0 6e-8 -0 -1
- name: BF16 corners
  given:
    tiles:
      T#1:
        dtype: BF16
        shape: [32, 8]
        rows: |
          0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
          1 0xffc1 -inf 0x7fc1 -0 0 inf snan
          1 0x3f82 1.01 0xffc1 -1 3.39e38 inf 0x7fc1
          0 1 2e-40 0xff7f 3.39e38 inf -inf 0x7fc1
          0.895 0x3f64 0.895 0.88 0.895 0.895 0.77 0.895
          0.895*4 0x3765 0.895 0x1f65 0.895
          0.895 9e-41 1.5 -9e-41 -1.5 -inf 0xffc1 inf
          snan -0 -9e-41 -inf 0xffc1 1.5 0 9e-41
          1 inf snan -0 -9e-41 -1.5 -inf 1.5
          3408 2.23e8 5.72e10 9.15e11 3.66e12 7.32e12 1.41e13 1.45e13
          1.49e13 1.52e13 0x5565 0x5575 2.05e13 2.93e13 5.85e13 3.75e15
          9.6e17 6.3e22 2.7e32 0 9e-41 snan -0 -9e-41
          -1.5 0 9e-41 snan -0 -9e-41 -inf 1.5
          inf snan -1.5 -inf 0xffc1 0 9e-41 1.5
          inf snan -0 -1.5 -inf 0xffc1 -9e-41 0
          9e-41 inf -0 -9e-41 0xffc1 0x9555 0xd545 0xd551
          0xd755 0 9e-41 1.5 inf snan -0 -9e-41
          -1.5 -inf 0xffc1 0 9e-41 inf snan -0
          -9e-41 -1.5 0 -0 9e-41 -9e-41 -1 -1.01
      U#1:
        dtype: BF16
        shape: [32, 8]
        rows: |
          -0*4 -1.01*4
          0x7fc1*4 0*4
          1.01*4 snan*4
          9e-41*4 inf*4
          0.895 0.895 0.902 0.895 0.926 0.957 0.895 0.645
          1.79 0.224 0.056 0.0035 0.895 0x2f65 0.895 3.04e38
          -0.895 0*6 9e-41
          9e-41*5 1.01 1.5 1.5
          1.5*7 0x5555
          0x5555*8
          0x5555*8
          0x5555 0x5555 0x5555 inf*5
          inf snan*6 -0
          -0*5 -9e-41 -9e-41 -9e-41
          -9e-41*6 -3e-40 -1.5
          -1.5*5 0xd555 0xd555 0xd555
          0xd555 -inf*7
          -inf -inf -inf 0xffc1*5
          0xffc1 0xffc1 -0*4 -1.01 -1.01
  run: |
    BSTART.VEC TMAX, BF16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: BF16
        shape: [32, 8]
        rows: |
          0 -0 9e-41 -0 -1 -1.01 -1.01 -1.01
          1 nan -inf nan 0 0 inf 0
          1.01 0x3f82 1.01 1.01 -1 3.39e38 inf nan
          9e-41 1 2e-40 9e-41 inf*4
          0.895 0.895 0.902 0.895 0.926 0.957 0.895 0.895
          1.79 0.895*6 3.04e38
          0.895 9e-41 1.5 0*4 inf
          9e-41*5 1.5 1.5 1.5
          1.5 inf 1.5*5 0x5555
          0x5555*8
          1.49e13 1.52e13 0x5565 0x5575 2.05e13 2.93e13 5.85e13 3.75e15
          9.6e17 6.3e22 2.7e32 inf*5
          inf 0 9e-41 nan -0 -9e-41 -inf 1.5
          inf -0*4 0 9e-41 1.5
          inf -9e-41 -0 -9e-41*4 0
          9e-41 inf -0 -9e-41 -1.5 0x9555 0xd545 0xd551
          0xd555 0 9e-41 1.5 inf -inf -0 -9e-41
          -1.5 -inf -inf 0 9e-41 inf nan -0
          -9e-41 -1.5 0 -0 9e-41 -0 -1 -1.01
- name: E4M3 corners
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0 -0 0x01 0x81 -1 -1.125 -0 0xff
          1 0xff -0 nan -0 0 nan 1
          1.25 1.125 0xff -1 448 0 0 1
          0x02 -448 448 0.8125 0.75 0.9375 0.5625 0.8125
          0.8125 0x15 208 0.8125 0x01 0x81 -1.5 -0
          0x81 0xff 0x01 0.014 1.5 0 0x01 -0
          0x81 -1.5 0x15 1.5 3.25 6.5 18 26
          52 208 1.5 -1.5 0xff 0 0x01 1.5
          -0 0x81 -1.5 0xff 0 0x01 0x81 0x01
          0x81 0 -0 0x01 0x81 -1 -1.125 -0
      U#1:
        dtype: E4M3
        rows: |
          -0*4 -1.125*4
          nan*4 0 0 0 1.125
          1.125 1.125 1.125 nan nan nan 0x01 0x01
          0x01 0x01 0 0.8125*4 1.625
          0x25 0.8125 0.8125 -0.8125 0 0 0 0x01
          0x01 0x01 0x03 0x03 1.125 1.5 1.5 1.5
          1.5 1.5 13*6
          13 13 -0 -0 -0 0x81 0x81 0x81
          0x81*4 -1.5 -1.5 -1.5 0xff
          0xff -0*4 -1.125 -1.125 -1.125
  run: |
    BSTART.VEC TMAX, E4M3
    C.B.DIMI 8, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: E4M3
        rows: |
          0 -0 0x01 -0 -1 -1.125 -0 -1.125
          1 nan -0 nan 0 0 0 1.125
          1.25 1.125 1.125 -1 448 0 0x01 1
          0x02 0x01 448 0.8125 0.8125 0.9375 0.8125 1.625
          0.8125 0.8125 208 0.8125 0x01 0 0 0x01
          0x01 0x01 0x03 0.014 1.5*4
          1.5 1.5 13*4 18 26
          52 208 1.5 -0 -0 0 0x01 1.5
          -0 0x81 0x81 0x81 0 0x01 0x81 0x01
          0x81 0 -0 0x01 -0 -1 -1.125 -0
- name: E5M2 corners
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
          1 0xff -inf 0x7f -0 0 inf snan
          1 1.5 1.25 0xff -1 57344 inf 0x7f
          0 1 3e-5 -57344 57344 inf -inf 0x7f
          -0.875*5 0xab -0.875 -57344
          0.875 2e-5 1.5 -2e-5 -1.5 -inf 0xff inf
          snan -0 -2e-5 -inf 0xff 0 2e-5 inf
          snan -0 -2e-5 -1.5 -inf 1.5 5 20
          40 56 160 320 1280 20480 0 2e-5
          snan -0 -2e-5 -1.5 0 2e-5 snan -0
          -2e-5 -inf 1.5 inf snan -1.5 -inf 0xff
          0 2e-5 1.5 inf snan -0 -1.5 -inf
          0xff -2e-5 0 2e-5 inf -0 -2e-5 0xff
          -0.0012 0 2e-5 1.5 inf snan -0 -2e-5
          -1.5 -inf 0xff 0 2e-5 inf snan -0
          -2e-5 -1.5 0 -0 2e-5 -2e-5 -1 -1.25
      U#1:
        dtype: E5M2
        rows: |
          -0*4 -1.25*4
          0x7f*4 0*4
          1.25*4 snan*4
          2e-5*4 inf*4
          -0.875 -0.75 -0.625 -1.75 0xb3 -0.875 -0.0034 -0.875
          -0.875 0*6 2e-5
          2e-5*5 1.5 1.5 1.5
          1.5*5 80 80 80
          80*6 inf inf
          inf*4 snan*4
          snan snan -0*6
          -2e-5*8
          -2e-5 -5e-5 -1.5*6
          -80 -inf*7
          -inf -inf -inf 0xff*5
          0xff 0xff -0*4 -1.25 -1.25
  run: |
    BSTART.VEC TMAX, E5M2
    C.B.DIMI 8, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: E5M2
        rows: |
          0 -0 2e-5 -0 -1 -1.25 -1.25 -1.25
          1 nan -inf nan 0 0 inf 0
          1.25 1.5 1.25 1.25 -1 57344 inf nan
          2e-5 1 3e-5 2e-5 inf*4
          -0.875 -0.75 -0.625 -0.875 0xb3 0xab -0.0034 -0.875
          0.875 2e-5 1.5 0*4 inf
          2e-5*5 1.5 1.5 inf
          1.5*5 80 80 80
          80 80 160 320 1280 20480 inf inf
          inf*4 0 2e-5 nan -0
          -2e-5 -inf 1.5 inf -0*4
          0 2e-5 1.5 inf -2e-5 -0 -2e-5 -2e-5
          -2e-5 -2e-5 0 2e-5 inf -0 -2e-5 -1.5
          -0.0012 0 2e-5 1.5 inf -inf -0 -2e-5
          -1.5 -inf -inf 0 2e-5 inf nan -0
          -2e-5 -1.5 0 -0 2e-5 -0 -1 -1.25
