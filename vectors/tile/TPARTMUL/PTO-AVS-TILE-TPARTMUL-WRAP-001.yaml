id: PTO-AVS-TILE-TPARTMUL-WRAP-001
summary: "TPARTMUL: overlap, signed integers, unsigned integers"
instruction: TPARTMUL
origin: avs fill, with the model's results
cases:
- rule: Where only one source is valid its element is copied, and raises no flag
  cases:
  - name: a narrower right, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=1e-44 | -1.25 1.5 -3 | -3.5 -1.75 0.75, U#1: FP32 shape=8x4 pad=1e-44 | 2.5 | 2}}
    run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | -3.125 1.5 -3 | -7 -1.75 0.75}}
  - name: a narrower right, in S8
    given: {tiles: {T#1: S8 pad=7 | -57 14 -16 | 46 -59 -53, U#1: S8 shape=32x4 pad=7 | 44 | -50}}
    run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | 52 14 -16 | 4 -59 -53}}
  - name: a shorter right, in FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 pad=4e-7 | -3 2.5 | -0.5 2 | -1.25 1.5, U#1: FP16 pad=4e-7 | -2.5 3 | 1.5 3.5}}
    run: BSTART.SFU TPARTMUL, FP16; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 7.5 7.5 | -0.75 7 | -1.25 1.5}}
  - name: a shorter right, in U32
    given: {tiles: {T#1: U32 pad=7 | 8 24 | 19 38 | 40 6, U#1: U32 pad=7 | 10 14 | 25 46}}
    run: BSTART.SFU TPARTMUL, U32; C.B.DIMI 2, 3, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 | 80 336 | 475 1748 | 40 6}}
  - name: a smaller left, in BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 shape=16x4 pad=6e-40 | -1.5 -0.5 | 3.5 -2, U#1: BF16 pad=6e-40 | 2.5 -1.75 -2 3.5 | -0.75 1.25 1.75 1.5 | 1.25 -2 0.75 1.5}}
    run: BSTART.SFU TPARTMUL, BF16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16
         | -3.75 0.875 -2 3.5
         | -2.625 -2.5 1.75 1.5
         | 1.25 -2 0.75 1.5
  - name: a smaller left, in U16
    given: {tiles: {T#1: U16 shape=16x4 pad=7 | 2 5 | 36 57, U#1: U16 pad=7 | 44 8 24 57 | 27 21 9 31 | 49 6 28 52}}
    run: BSTART.SFU TPARTMUL, U16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 88 40 24 57 | 972 1197 9 31 | 49 6 28 52}}
  - name: a narrower left, past 32, in S32
    given: {tiles: {T#1: S32 valid=1x33 repeat pad=7 | 27 -15 4 -34 37 44 -8, U#1: S32 valid=1x37 repeat pad=7 | -45 55 39 -28 37 -10 22}}
    run: BSTART.SFU TPARTMUL, S32; C.B.DIMI 37, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 | (-1215 -825 156 952 1369 -440 -176)*4 -1215 -825 156 952 1369 -10 22 -45 55}}
  - name: a narrower left, past 32, in U8
    given: {tiles: {T#1: U8 valid=1x33 repeat pad=7 | 59 25 32 41 39 35 3, U#1: U8 valid=1x37 repeat pad=7 | 18 34 11 31 40 7 9}}
    run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 37, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | (38 82 96 247 24 245 27)*4 38 82 96 247 24 7 9 18 34}}
  - name: a shorter left, past 16, in S16
    given: {tiles: {T#1: S16 valid=17x1 repeat pad=7 | 57 | 39 | -31 | 24 | 59, U#1: S16 valid=19x1 repeat pad=7 | -31 | -11 | -29 | -40 | 39}}
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 1, 19, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 (| -1767 | -429 | 899 | -960 | 2301)*3 | -1767 | -429 | -29 | -40}}
  - name: a long overlap
    given: {tiles: {T#1: U8 valid=1x270 repeat | 7, U#1: U8 valid=1x273 repeat | 3}}
    run: BSTART.SFU TPARTMUL, U8; B.DIM zero, 0x111, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 | 21*270 3 3 3}}
  - name: a tail of NaNs
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 shape=8x4 | 2, U#1: FP32 | 4 0xff800001 -0 0xffc00001}}
    run: BSTART.SFU TPARTMUL, FP32; C.B.DIMI 4, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | 8 0xff800001 -0 0xffc00001}}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S32 corners
    given:
      tiles:
        T#1: S32
         | 0xb435439a 0x80000000 0 -1 1 0x7fffffff -2 65535
         | 0x80000000 0x7fffffff 1 -1 65535 65536 0x63fab181 3
         | -1 0 0x7fffffff 0x80000000*2 0 -1 1
         | 0xdb0a5dc8 -1 0 0x80000000 1 0x7fffffff 1 255
         | 65535 0x00ffffff 0x88888888 255 65535 0x00ffffff 0x22222222 0xaaaaaaaa
         | 0xdddddddd 0x77777777 0x00ffffff 0 0x80000000 -1 0x7fffffff 0x11111111
         | 255 0x55555555 0 0xb435439a 0x80000000 0 -1 1
        U#1: S32
         | 0x80010005*4 0x7fffffff*4
         | -1*4 65537*4
         | 1*4 0x80000000*4
         | 0*6 1 255
         | 255 255 255 65535*4 0x11111111
         | 0x33333333 0x55555555 0x66666666 0x7fffffff*3 0x80000000 0x88888888
         | 0xaaaaaaaa 0xdddddddd -1 0x80010005*4 0x7fffffff
    run: BSTART.SFU TPARTMUL, S32; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: S32
         | 0xc8a45202 0x80000000 0 0x7ffefffb 0x7fffffff 1 2 0x7fff0001
         | 0x80000000 0x80000001 -1 1 -1 65536 0x157bb181 196611
         | -1 0 0x7fffffff 0x80000000 0 0 0x80000000*2
         | 0*6 1 65025
         | 0x00feff01 0xfeffff01 -136 0x00feff01 -131071 0xfeff0001 -8738 0x49f49f4a
         | 0xa06d3a07 0x82d82d83 0xff99999a 0 0x80000000 0x80000001 0x80000000 0x3b2a1908
         | -170 0x60b60b61 0 0xc8a45202 0x80000000 0 0x7ffefffb 0x7fffffff
  - name: S16 corners
    given:
      tiles:
        T#1: S16
         | -30904 -32768 0 -1 1 32767 -2 255
         | -32768 32767 1 -1 255 256 -10253 3
         | -1 0 32767 -32768 -32768 0 -1 1
         | 18338 -1 0 -32768 1 32767 1 15
         | 255 4095 -21846 15 255 4095 26214 -30584
         | -8739 21845 4095 0 -32768 -1 32767 4369
         | 15 13107 0 -30904 -32768 0 -1 1
        U#1: S16
         | -32507*4 32767*4
         | -1*4 257*4
         | 1*4 -32768*4
         | 0*6 1 15
         | 15 15 15 255*4 4369
         | 13107 21845 26214 32767 32767 32767 -32768 -30584
         | -21846 -8739 -1 -32507*4 32767
    run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16
         | -5016 -32768 0 32507 32767 1 2 32513
         | -32768 -32767 -1 1 -1 256 -13581 771
         | -1 0 32767 -32768 0 0 -32768 -32768
         | 0*6 1 225
         | 3825 -4111 -10 3825 -511 -4351 -102 6408
         | 14855 -29127 -1638 0 -32768 -32767 -32768 6408
         | -10 14855 0 -5016 -32768 0 32507 32767
  - name: S8 corners
    given:
      tiles:
        T#1: S8
         | -71 -128 0 -1 1 127 -2 15
         | -128 127 1 -1 15 16 -45 3
         | -1 0 127 -128 -128 0 -1 1
         | -44 -1 0 -128 1 127 1 3
         | 15 17 102 3 15 17 -35 -86
         | 85 17 17 0 -128 -1 127 17
         | 3 51 0 -71 -128 0 -1 1
        U#1: S8
         | -107*4 127*4
         | -1*4 17*4
         | 1*4 -128*4
         | 0*6 1 3
         | 3 3 3 15*4 17
         | 51 68 102 127 127 127 -128 -120
         | -86 -35 -1 -107*4 127
    run: BSTART.SFU TPARTMUL, S8; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8
         | -83 -128 0 107 127 1 2 113
         | -128 -127 -1 1 -1 16 3 51
         | -1 0 127 -128 0 0 -128 -128
         | 0*6 1 9
         | 45 51 50 45 -31 -1 -13 74
         | -17 -124 -58 0 -128 -127 -128 8
         | -2 7 0 -83 -128 0 107 127
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0xa2cd830a 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
         | 0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0x6761fa6a 3
         | 0xffffffff 0 0x7fffffff 0x80000000*2 0 0xffffffff 1
         | 0xd2c6a6a0 0xffffffff 0 0x80000000 1 0x7fffffff 1 255
         | 65535 0x00ffffff 0xaaaaaaaa 255 65535 0x00ffffff 0xcccccccc 0x66666666
         | 0x99999999 0x33333333 0x00ffffff 0 0x80000000 0xffffffff 0x7fffffff 0x11111111
         | 255 0x55555555 0 0xa2cd830a 0x80000000 0 0xffffffff 1
        U#1: U32
         | 0x80010005*4 0x7fffffff*4
         | 0xffffffff*4 65537*4
         | 1*4 0x80000000*4
         | 0*6 1 255
         | 255 255 255 65535*4 0x11111111
         | 0x33333333 0x55555555 0x66666666 0x7fffffff*3 0x80000000 0x88888888
         | 0xaaaaaaaa 0xdddddddd 0xffffffff 0x80010005*4 0x7fffffff
    run: BSTART.SFU TPARTMUL, U32; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: U32
         | 0xb10d8f32 0x80000000 0 0x7ffefffb 0x7fffffff 1 2 0x7fff0001
         | 0x80000000 0x80000001 0xffffffff 1 0xffffffff 65536 0x61cbfa6a 196611
         | 0xffffffff 0 0x7fffffff 0x80000000 0 0 0x80000000*2
         | 0*6 1 65025
         | 0x00feff01 0xfeffff01 0xffffff56 0x00feff01 0xfffe0001 0xfeff0001 0xffff3334 0x2c5f92c6
         | 0x47ae147b 0xeeeeeeef 0xff99999a 0 0x80000000 0x80000001 0x80000000 0x3b2a1908
         | 0xffffff56 0x60b60b61 0 0xb10d8f32 0x80000000 0 0x7ffefffb 0x7fffffff
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 57189 32768 0 65535 1 32767 65534 255
         | 32768 32767 1 65535 255 256 36455 3
         | 65535 0 32767 32768 32768 0 65535 1
         | 51193 65535 0 32768 1 32767 1 15
         | 255 4095 43690 15 255 4095 52428 26214
         | 21845 39321 4095 0 32768 65535 32767 4369
         | 15 13107 0 57189 32768 0 65535 1
        U#1: U16
         | 33029*4 32767*4
         | 65535*4 257*4
         | 1*4 32768*4
         | 0*6 1 15
         | 15 15 15 255*4 4369
         | 13107 21845 26214 32767 32767 32767 32768 34952
         | 43690 56797 65535 33029*4 32767
    run: BSTART.SFU TPARTMUL, U16; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U16
         | 16889 32768 0 32507 32767 1 2 32513
         | 32768 32769 65535 1 65535 256 62823 771
         | 65535 0 32767 32768 0 0 32768 32768
         | 0*6 1 225
         | 3825 61425 65526 3825 65025 61185 65332 37574
         | 61167 52429 63898 0 32768 32769 32768 6408
         | 65526 14855 0 16889 32768 0 32507 32767
  - name: U8 corners
    given:
      tiles:
        T#1: U8 valid=7x8 cycle | 135 128 0 255 1 127 254 15 128 127 1 255 15 16 157 3 255 0 127 128 128 0 255 1 85 255 0 128 1 127 1 3 15 34 170 3 15 17 153 85 221 17 0 128 255 127 17 3 51 0
        U#1: U8 valid=7x8 cycle | 149*4 127*4 255*4 17*4 1*4 128*4 0*6 1 3*4 15*4 51 85 102 127 127 127 128 136 170 221 255
    run: BSTART.SFU TPARTMUL, U8; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U8 valid=7x8 cycle | 147 128 0 107 127 1 2 113 128 129 255 1 255 16 109 51 255 0 127 128 0 0 128 128 0*6 1 9 45 102 254 45 225 255 247 239 97 198 0 128 129 128 8 254 7 0
