id: AVS-TILE-TRSQRT-RULES-001
summary: "TRSQRT: crowded core, floats, flags, small sources, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TRSQRT
origin: avs fill, with the model's results
run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 2 3 1.5 | 1.75 0.75 1.25}}
  expect: {flags: inexact, tiles: {U#1: &tile1 FP16 ulps=1 | 0.707 0.577 0.8164 | 0.756 1.154 0.8945}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {tiles: {U#1: *tile1}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5a121fd92af626a7, GLOBAL_PTR: 0xcf054fb4ed085398}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xdeb8593792094658, ETEMP_ACR0: 0x161a52ffa57f9ece, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1110 ulps=1 | 0.707 0.577 0.8164 | 0.756 1.154 0.8945}}
- rule: The reciprocal root is at most one value from the nearest
  tags: [numeric-profile]
  cases:
  - name: FP64 corners
    given:
      tiles:
        T#1: FP64
         | 2 3 0.5 2.25 10 0.3 0x3ff0000000000001 0x3fefffffffffffff
         | 5e-324 0x0000000000000003 0x000fffffffffffff 0x0010000000000001 0x7fefffffffffffff 0x3fe1954c03adfbcb 0x3ff405058d091401 0x3ffabf7fc8ca512d
         | 0x4003c7334ad92f56 0x04be4b505fe49b4f 0x4d41fad8bd45badf 0x73b077bdeaf612a4 0x0dac322fd1a806af 0x55118bfdb317257d 0x2dd1a35166c5a77f 0x4f630cb3f4acb8cc
         | 0x00daa31d5ef2e435 0x7751d5c341761f95 0x7322415350c47687 0x09455a7c9b8625f8 0x64d3a45219647da8 0x3d0afb6abdcba435 0x4b9e2904e7191c48 0x4a7fe58c204c4745
         | 0x6e93a5b5467f6b90 0x7620ce7be0f2bdc4 0x7b756336599e2e2d 0x255c58d0868befdb 0x4dded2d8981e2a34 0 0x3c94000000000000 0x3ca4000000000000
         | 0x3cb8000000000000 0x3cc4000000000000 0x3cdc000000000000 0x3ce4000000000000 0x3cf8000000000000 0x3d18000000000000 0x3d2c000000000000 0x3d3c000000000000
         | 0x3d4c000000000000 0x3d54000000000000 0x3d68000000000000 0x3d74000000000000 0x3d8c000000000000 0x3d98000000000000 0x3da4000000000000 0x3db4000000000000
         | 0x3dc8000000000000 0x3dd4000000000000 0x3dec000000000000 0x3df4000000000000 0x3e08000000000000 0x3e14000000000000 0x3e2c000000000000 0x3e38000000000000
         | 0x3e44000000000000 0x3e58000000000000 0x3e68000000000000 0x3e7c000000000000 0x3e8c000000000000 0x3e98000000000000 0x3eac000000000000 0x3eb8000000000000
         | 0x3ecc000000000000 0x3ed8000000000000 0x3ee4000000000000 0x3efc000000000000 0x3f08000000000000 0x3f18000000000000 0x3f28000000000000 0x3f34000000000000
         | 0x3f48000000000000 0x3f54000000000000 0x3f68000000000000 0x3f7c000000000000 0x3f8c000000000000 0x3f9c000000000000 0x3fa4000000000000 0.09375
         | 0.21875 1 1.375 1.4375 1.5625 1.6875 1.8125 5
         | 20 40 112 160 320 896 1280 inf
         | snan -0 -5e-324 -1.5 -inf 0xfff8000000000001 2 3
    run: BSTART.SFU TRSQRT, FP64; C.B.DIMI 8, 14, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: FP64 ulps=1
         | 0x3fe6a09e667f3bcd 0x3fe279a74590331c 0x3ff6a09e667f3bcd 0x3fe5555555555555 0x3fd43d136248490f 0x3ffd363d1848dcbf 0x3fefffffffffffff 1
         | 0x6180000000000000 0x617279a74590331c 0x5fe0000000000001 0x5fdfffffffffffff 0x1ff0000000000000 0x3ff595af3ee47443 0x3fec9b8e954c99b0 0x3fe8bfd600e23109
         | 0x3fe45a0e3fbc11fe 0x5d874178842b0874 0x39455863c615b2b5 0x260f8ad2374d5345 0x59110b8f2091004e 0x355e8e969fb4009d 0x48fe7a5b1230e246 0x3834bcbe6af11b54
         | 0x5f78cd0237065f48 0x243e4f2249f24471 0x26552f075bf1ab97 0x5b4396309764ed15 0x2d7ce1a46aee0f25 0x41616ca399ca8433 0x3a174ead92d8b5cc 0x3aa6a9fe6eee7f35
         | 0x289ce09f58a09dc5 0x24d613e924d45773 0x222bad7b8b76d94e 0x4d380a8efae034fa 0x38f70e1f0e653bf6 inf 0x419c9f25c5bfedd9 0x41943d136248490f
         | 0x418a20bd700c2c3e 0x41843d136248490f 0x41783091e6a7f7e7 0x41743d136248490f 0x416a20bd700c2c3e 0x415a20bd700c2c3e 0x41511acee560242a 0x41483091e6a7f7e7
         | 0x41411acee560242a 0x413c9f25c5bfedd9 0x413279a74590331c 0x412c9f25c5bfedd9 0x41211acee560242a 0x411a20bd700c2c3e 0x41143d136248490f 0x410c9f25c5bfedd9
         | 0x410279a74590331c 0x40fc9f25c5bfedd9 0x40f11acee560242a 0x40ec9f25c5bfedd9 0x40e279a74590331c 0x40dc9f25c5bfedd9 0x40d11acee560242a 0x40ca20bd700c2c3e
         | 0x40c43d136248490f 0x40ba20bd700c2c3e 0x40b279a74590331c 0x40a83091e6a7f7e7 0x40a11acee560242a 0x409a20bd700c2c3e 0x40911acee560242a 0x408a20bd700c2c3e
         | 0x40811acee560242a 0x407a20bd700c2c3e 0x40743d136248490f 0x40683091e6a7f7e7 0x406279a74590331c 0x405a20bd700c2c3e 0x405279a74590331c 0x404c9f25c5bfedd9
         | 0x404279a74590331c 0x403c9f25c5bfedd9 0x403279a74590331c 0x40283091e6a7f7e7 0x40211acee560242a 0x40183091e6a7f7e7 0x40143d136248490f 0x400a20bd700c2c3e
         | 0x40011acee560242a 1 0x3feb4a293c1d9550 0x3feab099ae8f539a 0.8 0x3fe8a2345cc04426 0x3fe7c4dd663ebb88 0x3fdc9f25c5bfedd9
         | 0x3fcc9f25c5bfedd9 0x3fc43d136248490f 0x3fb83091e6a7f7e7 0x3fb43d136248490f 0x3fac9f25c5bfedd9 0x3fa11acee560242a 0x3f9c9f25c5bfedd9 0
         | nan -inf nan*4 0x3fe6a09e667f3bcd 0x3fe279a74590331c
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 2 3 0.5 2.25 10 0.3 0x3f800001 0x3f7fffff
         | 1e-45 4e-45 0x007fffff 0x00800001 0x7f7fffff 0x3f0e4934 1.82125 0x3f90e6bd
         | 0x40152bf5 0x22d164f7 0x4d11a218 0x2aa16c53 0x39f8e6db 0x370b04e4 0x33cc96c7 0x28e45b6b
         | 0x7a9a68e7 0x090190ba 0x1fabdb3e 0x050dd130 0x47b584c8 0x4666606f 0x5968aea3 0x6c3649c9
         | 0x13ab5c27 0x43130926 0x76f6c4ff 0x0e9ab4d3 0x7d93073c 0 0x33200000 0x34200000
         | 0x34a00000 0x35200000 0x35c00000 0x36400000 0x36a00000 0x37a00000 0x38200000 0x38c00000
         | 0x39400000 0x3a200000 0x3ae00000 0x3b400000 0x3ba00000 0x3c400000 0x3cc00000 0x3d400000
         | 0.09375 0.21875 1 1.4375 1.6875 7 28 48
         | 112 inf snan -0 -1e-45 -1.5 -inf 0xffc00001
    run: &run2 BSTART.SFU TRSQRT, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: FP32 ulps=1
         | 0x3f3504f3 0x3f13cd3a 0x3fb504f3 0x3f2aaaab 0x3ea1e89b 0x3fe9b1e8 0x3f7fffff 1
         | 0x64b504f3 0x645105ec 0x5f000001 0x5effffff 0x1f800000 0x3fabb10a 0x3f3db1d8 0x3f709b77
         | 0x3f27ae9f 0x4dc82735 0x38a9b4ff 1867463 0x42379516 0x43adb279 0x454a7d79 0x4abfa9a9
         | 0x21e914d4 0x5ab3ec2b 0x4f5cef0b 0x5cabf9a1 0x3b56f923 0x3c06ee40 0x328642b3 0x2917b014
         | 0x555d40e9 0x3da8e54a 0x23b85fb1 0x57e8db9c 0x206edc51 inf 0x45a1e89b 0x4521e89b
         | 0x44e4f92e 0x44a1e89b 0x445105ec 0x4413cd3a 0x43e4f92e 0x4364f92e 0x4321e89b 0x42d105ec
         | 0x4293cd3a 0x4221e89b 0x41c1848f 0x4193cd3a 0x4164f92e 0x4113cd3a 0x40d105ec 0x4093cd3a
         | 0x405105ec 2.13809 1 0x3f5584cd 0x3f4511a3 0x3ec1848f 0x3e41848f 0x3e13cd3a
         | 0x3dc1848f 0 nan -inf nan*4
  - name: TF32 corners
    given:
      tiles:
        T#1: TF32
         | 2 3 0.5 2.25 10 0.3 1.001 0.9995
         | 1e-41 3e-41 0x007fe000 0x00802000 0x7f7fe000 0.643 1.194 1.232
         | 3.05 0x661a0000 0x09da0000 0x6b47a000 0x36912000 0x6170a000 1.615e8 0x66ef2000
         | 0x7a590000 0x720da000 0x1e524000 2643968 0x6d77e000 0x247cc000 0x56dc4000 0x08390000
         | 3.21e10 0x7d5ca000 3.97e26 0x16326000 0x37bfa000 0 0x39e00000 0x3a600000
         | 0x3ac00000 0x3b600000 0x3be00000 0x3c200000 0x3ca00000 0x3d200000 0x3da00000 0.21875
         | 1 1.3125 1.5625 7 28 56 112 224
         | inf snan -0 -1e-41 -1.5 -inf 0xffc02000 2
    run: BSTART.SFU TRSQRT, TF32; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: TF32 ulps=1
         | 0.707 0.577 1.414 0.6665 0.3162 1.825 0.9995 1
         | 0x61800000 0x6113c000 9.23e18 9.22e18 0x1f800000 1.247 0.915 0.901
         | 0.5728 0x2c250000 1.38e16 0x29910000 480.75 6e-11 7.87e-5 0x2bbb4000
         | 0x220b0000 0x262c2000 9.48e9 0x3a214000 0x28822000 1.351e8 0x33c32000 4.24e16
         | 5.58e-6 0x2089e000 0x29620000 0x54196000 209.25 inf 48.375 0x4208e000
         | 26.125 17.11 0x41418000 10.12 7.15625 5.06 0x40650000 2.139
         | 1 0.873 0.8 0.378 0.189 0.1337 0.0945 0.06683
         | 0 nan -inf nan*4 0.707
  - name: HF32 corners
    given:
      tiles:
        T#1: HF32
         | 2 3 0.5 2.25 10 0.3 1.0005 0.9998
         | 6e-42 2e-41 0x007ff000 0x00801000 0x7f7ff000 0.871 1.327 1.764
         | 2.309 0x6d964000 0x645a8000 2.65e7 0x1c0e9000 0x69475000 0x5b3d7000 0x3a654000
         | 0x2ae4e000 0x61b8f000 0x1e487000 0x6bc65000 0x6d750000 0x62b14000 0x72410000 0x68247000
         | 0x1027c000 0x35b0d000 0x3a191000 0x23539000 0x0d478000 0 0x39400000 0x39a00000
         | 0x3ac00000 0x3b600000 0x3be00000 0x3c400000 0x3cc00000 0x3d200000 0x3da00000 0.15625
         | 1 1.8125 7 24 48 80 224 inf
         | snan -0 -6e-42 -1.5 -inf 0xffc01000 2 3
    run: BSTART.SFU TRSQRT, HF32; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: HF32 ulps=1
         | 0.707 0.5774 1.414 0.6667 0.3163 1.8257 0.9998 1
         | 0x61b50000 0x61510000 9.23e18 9.22e18 0x1f800000 1.0713 0.868 0.753
         | 0.6582 0x286c5000 0x2d0a9000 0x394bb000 0x512b8000 0x2a911000 0x3194d000 33.8125
         | 1568256 0x2e550000 9.71e9 0x294db000 0x2882d000 0x2dd99000 0x26137000 0x2b1fb000
         | 0x571e2000 871.25 41.39 2.953e8 0x58910000 inf 0x4293d000 57.25
         | 26.125 17.1 0x41418000 9.24 6.53125 5.06 0x40650000 2.53
         | 1 0.7427 0.3779 0.2041 0.14435 0.11182 0.0668 0
         | nan -inf nan*4 0.707 0.5774
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | 2 3 0.5 2.25 10 0.3 1.001 0.9995
         | 6e-8 2e-7 6.1e-5 6.11e-5 65504 0.831 1.918 1.303
         | 3.205 2.236 6808 0x44ac 0.2961 0x0a21 0x0add 0.00425
         | 0.35 0x5161 0.05002 253.5 25136 0.3896 0.04257 0.4304
         | 0x1425 0x1b24 6.59 9792 31264 0 0x0e00 0x1200
         | 0x21f9 0x2500 0.09375 0.21875 1 1.8125 28 inf
         | snan -0 -6e-8 -1.5 -inf 0xfe01 2 3
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: FP16 ulps=1
         | 0.707 0.577 1.414 0.6665 0.3162 1.825 0.9995 1
         | 4096 2364 128.125 0x57ff 0x1c00 1.097 0.722 0.876
         | 0.5586 0.669 0.01212 0.4626 1.838 73.125 69.125 0x4bac
         | 1.69 0.1525 4.473 0.0628 0x1e75 1.602 4.848 1.524
         | 31.4375 16.9375 0.3896 0.01011 0x1dcb inf 52.25 36.9375
         | 9.26 7.15625 0x4288 2.139 1 0.7427 0.189 0
         | nan -inf nan*4 0.707 0.577
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 2 3 0.5 2.25 10 0.3 1.01 0.996
         | 9e-41 3e-40 0x007f 0x0081 3.39e38 0.75 1.71875 1.6
         | 0x4037 0x16e9 115712 0x1de8 2.12e20 3227648 3.5e12 8.64e30
         | 2.65e-8 0.63 2.63e9 0x2d6e 0x1553 3.5e27 0x2761 3.33e18
         | 0.28125 2.32e14 0x17ec 1.096e8 0x3a63 0 0.00293 0.00684
         | 0x3c40 0x3cc0 0x3d40 0x3de0 0.1875 1 1.0625 1.3125
         | 1.875 5 20 48 112 192 inf snan
         | -0 -9e-41 -1.5 -inf 0xffc1 2 3 0.5
    run: BSTART.SFU TRSQRT, BF16; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: BF16 ulps=1
         | 0.707 0x3f14 1.414 0.668 0.316 1.82 0.996 1
         | 0x60b5 6.02e19 9.3e18 9.2e18 0x1f80 1.15625 0.76 0x3f4a
         | 0.59 1.63e12 0.00294 0x503e 0x2e97 0x3a12 5.33e-7 3.4e-16
         | 6144 1.26 1.94e-5 272384 4.84e12 0x2898 1.8e7 5.5e-10
         | 1.88 6.57e-8 8.1e11 9.54e-5 34 inf 18.5 12.125
         | 9.25 6.53125 4.625 3.03125 2.3125 1 0.96875 0.87
         | 0.73 0.447 0.224 0.145 0.0947 0.0723 0 nan
         | -inf nan*4 0.707 0x3f14 1.414
  - name: E4M3 corners
    given:
      tiles:
        T#1: E4M3
         | 0 0x01 0x02 0x03 0x04 0x05 0x06 0.014
         | 0x08 0.018 0x0a 0.021 0x0c 0.025 0x0e 0.03
         | 0.03125 0x11 0x12 0x13 0x14 0x15 0x16 0x17
         | 0.0625 0x19 0x1a 0x1b 0.09375 0x1d 0x1e 0x1f
         | 0.125 0x21 0.15625 0x23 0.1875 0x25 0.21875 0x27
         | 0.25 0.28125 0.3125 0.34375 0.375 0.40625 0.4375 0.46875
         | 0.5 0.5625 0.625 0.6875 0.75 0.8125 0.875 0.9375
         | 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
         | 2 2.25 2.5 2.75 3 3.25 3.5 3.75
         | 4 4.5 5 5.5 6 6.5 7 7.5
         | 8 9 10 11 12 13 14 15
         | 16 18 20 22 24 26 28 30
         | 32 36 40 44 48 52 56 60
         | 64 72 80 88 96 104 112 120
         | 128 144 160 176 192 208 224 240
         | 256 288 320 352 384 416 448 nan
         | -0 0x81 0x82 0x83 0x84 0x85 0x86 -0.014
         | 0x88 -0.018 0x8a -0.021 0x8c -0.025 0x8e -0.03
         | 0x90 0x91 0x92 0x93 0x94 0x95 0x96 0x97
         | -0.0625 0x99 0x9a 0x9b 0x9c 0x9d 0x9e 0x9f
         | -0.125 0xa1 0xa2 0xa3 -0.1875 0xa5 0xa6 0xa7
         | -0.25 0xa9 -0.3125 0xab -0.375 0xad -0.4375 0xaf
         | -0.5 -0.5625 -0.625 -0.6875 -0.75 -0.8125 -0.875 -0.9375
         | -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
         | -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75
         | -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
         | -8 -9 -10 -11 -12 -13 -14 -15
         | -16 -18 -20 -22 -24 -26 -28 -30
         | -32 -36 -40 -44 -48 -52 -56 -60
         | -64 -72 -80 -88 -96 -104 -112 -120
         | -128 -144 -160 -176 -192 -208 -224 -240
         | -256 -288 -320 -352 -384 -416 -448 0xff
    run: BSTART.SFU TRSQRT, E4M3; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: E4M3 ulps=1
         | nan 22 16 13 11 10 9 9
         | 8 7.5 7 7 6.5 6.5 6 6
         | 5.5 5.5 5 5 4.5 4.5 4.5 4
         | 4 3.75 3.5 3.5 3.25 3.25 3 3
         | 2.75 2.75 2.5 2.5 2.25 2.25 2.25 2
         | 2 1.875 1.75 1.75 1.625 1.625 1.5 1.5
         | 1.375 1.375 1.25 1.25 1.125 1.125 1.125 1
         | 1 0.9375 0.875 0.875 0.8125 0.8125 0.75 0.75
         | 0.6875 0.6875 0.625 0.625 0.5625 0.5625 0.5625 0.5
         | 0.5 0.46875 0.4375 0.4375 0.40625 0.40625 0.375 0.375
         | 0.34375 0.34375 0.3125 0.3125 (0.28125)*3 0.25
         | 0.25 0x27 0.21875 0.21875 0x25 0x25 0.1875 0.1875
         | 0x23 0x23 0.15625 0.15625 0x21 0x21 0x21 0.125
         | 0.125 0x1f 0x1e 0x1e 0x1d 0x1d 0.09375 0.09375
         | 0x1b 0x1b 0x1a 0x1a 0x19 0x19 0x19 0.0625
         | 0.0625 0x17 0x16 0x16 0x15 0x15 0x14 nan
         (| nan*8)*16
  - name: E5M2 corners
    given:
      tiles:
        T#1: E5M2
         | 0 2e-5 3e-5 5e-5 6e-5 8e-5 9e-5 0.0001
         | 0.00012 0.00015 0.00018 0.0002 0.00024 0.0003 0.00037 0.0004
         | 0.0005 0.0006 0.0007 0.0009 0x14 0.0012 0.0015 0.0017
         | 0x18 0.0024 0.003 0.0034 0x1c 0.005 0x1e 0.007
         | 0x20 0x21 0x22 0.014 0x24 0x25 0x26 0x27
         | 0.03125 0x29 0x2a 0x2b 0.0625 0x2d 0.09375 0x2f
         | 0.125 0.15625 0.1875 0.21875 0.25 0.3125 0.375 0.4375
         | 0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
         | 2 2.5 3 3.5 4 5 6 7
         | 8 10 12 14 16 20 24 28
         | 32 40 48 56 64 80 96 112
         | 128 160 192 224 256 320 384 448
         | 512 640 768 896 1024 1280 1536 1792
         | 2048 2560 3072 3584 4096 5120 6144 7168
         | 8192 10240 12288 14336 16384 20480 24576 28672
         | 32768 40960 49152 57344 inf snan nan 0x7f
         | -0 -2e-5 -3e-5 -5e-5 -6e-5 -8e-5 -9e-5 -0.0001
         | 0x88 0x89 0x8a -0.0002 0x8c -0.0003 0x8e -0.0004
         | -0.0005 -0.0006 -0.0007 -0.0009 0x94 -0.0012 -0.0015 -0.0017
         | 0x98 -0.0024 -0.003 -0.0034 0x9c -0.005 0x9e -0.007
         | 0xa0 0xa1 0xa2 -0.014 0xa4 0xa5 0xa6 0xa7
         | 0xa8 0xa9 0xaa 0xab -0.0625 0xad 0xae 0xaf
         | -0.125 0xb1 -0.1875 0xb3 -0.25 -0.3125 -0.375 -0.4375
         | -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
         | -2 -2.5 -3 -3.5 -4 -5 -6 -7
         | -8 -10 -12 -14 -16 -20 -24 -28
         | -32 -40 -48 -56 -64 -80 -96 -112
         | -128 -160 -192 -224 -256 -320 -384 -448
         | -512 -640 -768 -896 -1024 -1280 -1536 -1792
         | -2048 -2560 -3072 -3584 -4096 -5120 -6144 -7168
         | -8192 -10240 -12288 -14336 -16384 -20480 -24576 -28672
         | -32768 -40960 -49152 -57344 -inf 0xfd 0xfe 0xff
    run: BSTART.SFU TRSQRT, E5M2; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: E5M2 ulps=1
         | inf 256 192 160 128 112 112 96
         | 96 80 80 64 64 56 56 48
         | 48 40 40 32 32 28 28 24
         | 24 20 20 16 16 14 14 12
         | 12 10 10 8 8 7 7 6
         | 6 5 5 4 4 3.5 3.5 3
         | 3 2.5 2.5 2 2 1.75 1.75 1.5
         | 1.5 1.25 1.25 1 1 0.875 0.875 0.75
         | 0.75 0.625 0.625 0.5 0.5 0.4375 0.4375 0.375
         | 0.375 0.3125 0.3125 0.25 0.25 0.21875 0.21875 0.1875
         | 0.1875 0.15625 0.15625 0.125 0.125 0x2f 0x2f 0.09375
         | 0.09375 0x2d 0x2d 0.0625 0.0625 0x2b 0x2b 0x2a
         | 0x2a 0x29 0x29 0.03125 0.03125 0x27 0x27 0x26
         | 0x26 0x25 0x25 0x24 0x24 0.014 0.014 0x22
         | 0x22 0x21 0x21 0x20 0x20 0.007 0.007 0x1e
         | 0x1e 0.005 0.005 0x1c 0 nan nan nan
         | -inf nan*7
         (| nan*8)*15
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TRSQRT, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: nan, in E5M2
    given: {flags: overflow, tiles: {T#1: E5M2 pad=snan | 0x7f}}
    run: BSTART.SFU TRSQRT, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | nan}}
  - name: snan, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | snan}}
    expect: {flags: invalid overflow, tiles: {U#1: FP32 | nan}}
  - name: 0, in TF32
    given: {flags: underflow, tiles: {T#1: TF32 pad=snan | 0}}
    run: BSTART.SFU TRSQRT, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: divide-by-zero underflow, tiles: {U#1: TF32 | inf}}
  - name: 1.5, in HF32
    given: {flags: underflow, tiles: {T#1: HF32 pad=snan | 1.5}}
    run: BSTART.SFU TRSQRT, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: underflow inexact, tiles: {U#1: HF32 ulps=1 | 0.8164}}
  - name: inf, in FP64
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan | inf}}
    run: BSTART.SFU TRSQRT, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0}}
  - name: "-inf, in FP16"
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | -inf}}
    run: &run3 BSTART.SFU TRSQRT, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: FP16 | nan}}
  - name: "-max, in FP32"
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | 0xff7fffff}}
    expect: {flags: invalid inexact, tiles: {U#1: FP32 | nan}}
  - name: nan, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: *run3
    expect: {tiles: {U#1: FP16 | nan}}
  - name: snan, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run3
    expect: {flags: invalid, tiles: {U#1: FP16 | nan}}
  - name: 0, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0}}
    run: *run3
    expect: {flags: divide-by-zero, tiles: {U#1: FP16 | inf}}
  - name: 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 1.5}}
    run: *run3
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.8164}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 (| 1*8)*8 | 1*7 nan}}
  - name: nan, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001}}
    expect: {tiles: {U#1: FP32 | nan}}
  - name: snan, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP32 | nan}}
  - name: 0, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0}}
    expect: {flags: divide-by-zero, tiles: {U#1: FP32 | inf}}
  - name: 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5}}
    expect: {flags: inexact, tiles: {U#1: FP32 ulps=1 | 0x3f5105ec}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: *run2
    expect: {flags: invalid, tiles: {U#1: FP32 (| 1*8)*8 | 1*7 nan}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-has-destination-region
    given: {tiles: {T#1: FP16 shape=16x4 | 3.5}}
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 512, tiles: {T#1: FP16 | 1.75 2.5 0.5 | 2 3.5 1.5}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in E4M3
    breaks: source-allocated
    run: &run4 BSTART.SFU TRSQRT, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP16 | 1.75 2.5 0.5 | 2 1.5 _}}
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in FP32
    breaks: source-row-major
    given: {tiles: {T#1: FP32 layout=ColumnMajor | 3 2 1.5 | 0.5 2.5 3.5}}
    run: &run5 BSTART.SFU TRSQRT, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in TF32
    breaks: source-indexable
    given: {tiles: {T#1: TF32 layout=NZ | 2.5 0.5 0.75 | 3 2 1.25}}
    run: &run6 BSTART.SFU TRSQRT, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  cases:
  - name: the first source of another type, in BF16
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | 1.8125 1.90625 1.96875 | 2.0625 1.75 2}}
    run: BSTART.SFU TRSQRT, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in FP16
    given: {tiles: {T#1: FP16 | 0.5 3 2 (| 0.75 1.25 3.5)*2}}
  - name: the first source with another valid column, in TF32
    given: {tiles: {T#1: TF32 | 2 1.75 3 3 | 2.5 0.75 1.5 1.5}}
    run: *run6
  - name: the first source with a valid column fewer, in HF32
    given: {tiles: {T#1: HF32 shape=8x4 pad=0x00000001 | 2.5 0.5 | 3 3.5}}
    run: BSTART.SFU TRSQRT, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in FP32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP32 shape=8x8 | 1.5 3 3.5 | 1.75 0.75 2}}
    run: *run5
  - name: the first source with more physical rows, in E4M3
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E4M3 shape=64x4 | 1.25 0.75 1.75 | 1.5 2.5 0.5}}
    run: *run4
  - name: LB0 of one more, in FP64
    given: {tiles: {T#1: FP64 | 3 2.5 1.25 | 0.5 1.5 1.75}}
    run: BSTART.SFU TRSQRT, FP64; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in FP16
    given: {tiles: {T#1: FP16 | 0.5 3 2 | 0.75 1.25 3.5}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in HF32
    given: {tiles: {T#1: HF32 | 2.5 0.5 0.75 | 3 3.5 1.25}}
    run: BSTART.SFU TRSQRT, HF32; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in FP32
    given: {tiles: {T#1: FP32 | 1.5 3 3.5 | 1.75 0.75 2}}
    run: BSTART.SFU TRSQRT, FP32; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in E4M3
    given: {tiles: {T#1: E4M3 | 1.25 0.75 1.75 | 1.5 2.5 0.5}}
    run: BSTART.SFU TRSQRT, E4M3; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in BF16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: BF16 | 0.75 1.25 1.75 | 2.5 0.5 2}}
    run: BSTART.SFU TRSQRT, BF16; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 2 1.75 3 | 2.5 0.75 0x40001000}}
    run: *run6
  - name: the first destination of twice the size, in TF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: TF32 shape=2x128 | 3 2.5 1.25 | 2 3.5 1.5}}
    run: BSTART.SFU TRSQRT, TF32; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 1.75 3 1.5}}
  cases:
  - name: HF32 padded with Zero
    run: BSTART.SFU TRSQRT, HF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pad=0 ulps=1 | 0.7559 0.5774 0.8164}}
  - name: HF32 padded with Max
    run: BSTART.SFU TRSQRT, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pad=0x7f7ff000 ulps=1 | 0.7559 0.5774 0.8164}}
  - name: HF32 padded with Min
    run: BSTART.SFU TRSQRT, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pad=0xff7ff000 ulps=1 | 0.7559 0.5774 0.8164}}
  - name: HF32 padded with Null
    run: BSTART.SFU TRSQRT, HF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 ulps=1 | 0.7559 0.5774 0.8164}}
  - name: FP32 padded with Min
    given: {tiles: {T#1: FP32 pad=0x7f7fffff | 3.5 0.5 1.75}}
    run: BSTART.SFU TRSQRT, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 pad=0xff7fffff ulps=1 | 0x3f08d677 0x3fb504f3 0x3f41848f}}
  - name: FP64 padded with Max
    given: {tiles: {T#1: FP64 pad=0 | 1.25 1.75 2.5}}
    run: BSTART.SFU TRSQRT, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 pad=0x7fefffffffffffff ulps=1 | 0x3fec9f25c5bfedd9 0x3fe83091e6a7f7e7 0x3fe43d136248490f}}
  - name: BF16 padded with Min
    given: {tiles: {T#1: BF16 pad=0 | 0.5 3 2}}
    run: BSTART.SFU TRSQRT, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pad=0xff7f ulps=1 | 1.414 0x3f14 0.707}}
  - name: FP16 padded with Max
    given: {tiles: {T#1: FP16 pad=0 | 0.5 2 3.5}}
    run: BSTART.SFU TRSQRT, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pad=65504 ulps=1 | 1.414 0.707 0.5347}}
  - name: TF32 padded with Min
    given: {tiles: {T#1: TF32 pad=0 | 2 0.75 3.5}}
    run: BSTART.SFU TRSQRT, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pad=0xff7fe000 ulps=1 | 0.707 1.154 0.5347}}
  - name: E5M2 padded with Max
    given: {tiles: {T#1: E5M2 pad=0 | 0.75 1.5 2.5}}
    run: BSTART.SFU TRSQRT, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pad=57344 ulps=1 | 1.25 0.875 0.625}}
  - name: E4M3 padded with Min
    given: {tiles: {T#1: E4M3 pad=448 | 1.25 3.5 2}}
    run: BSTART.SFU TRSQRT, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pad=-448 ulps=1 | 0.875 0.5625 0.6875}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: FP16 | 1.5 2 0.75 | 0.5 1.75 3}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TRSQRT, FP16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: FP16 | 2.5 3.5 0.5 | 1.25 0.75 2}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        U#1: U8 shape=16x8 | 1
        U#2: U8 shape=16x8 | 1
        U#3: U8 shape=16x8 | 1
        U#4: U8 shape=16x8 | 1
        U#5: U8 shape=16x8 | 1
        U#6: U8 shape=16x8 | 1
        U#7: U8 shape=16x8 | 1
        U#8: U8 shape=16x8 | 1
        U#9: U8 shape=16x8 | 1
        U#10: U8 shape=16x8 | 1
        U#11: U8 shape=16x8 | 1
        U#12: U8 shape=16x8 | 1
        U#13: U8 shape=16x8 | 1
        U#14: U8 shape=16x8 | 1
        U#15: U8 shape=16x8 | 1
        U#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [numeric-profile, tile-capacity]
    given: {tile_capacity: 1024}
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.6323 0.5347 1.414 | 0.8945 1.154 0.707}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [numeric-profile]
  cases:
  - name: ended by a start
    given: {tiles: {T#1: FP16 pe_mask=1000 | 1.75 3}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1000 ulps=1 | 0.756 0.577}}
  - name: 512 bytes
    given: {tiles: {T#1: FP16 shape=128x2 pe_mask=1000 | 1.75 3}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 shape=128x2 pe_mask=1000 ulps=1 | 0.756 0.577}}
  - name: 1024 bytes
    given: {tiles: {U#1: FP16 shape=256x2 pe_mask=1000 | 1.75 3}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=256x2 pe_mask=1000 ulps=1 | 0.756 0.577}}
  - name: 4096 bytes
    given: {tiles: {M#1: FP16 shape=1024x2 pe_mask=1000 | 1.75 3}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {flags: inexact, tiles: {N#1: FP16 shape=1024x2 pe_mask=1000 ulps=1 | 0.756 0.577}}
  - name: 8192 bytes
    given: {tiles: {N#1: FP16 shape=2048x2 pe_mask=1000 | 1.75 3}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {flags: inexact, tiles: {T#1: FP16 shape=2048x2 pe_mask=1000 ulps=1 | 0.756 0.577}}
  - name: 16384 bytes
    given: {tiles: {T#1: FP16 shape=4096x2 pe_mask=1000 | 1.75 3}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 shape=4096x2 pe_mask=1000 ulps=1 | 0.756 0.577}}
  - name: 32768 bytes
    given: {tiles: {U#1: FP16 shape=8192x2 pe_mask=1000 | 1.75 3}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=8192x2 pe_mask=1000 ulps=1 | 0.756 0.577}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1100 | 2}}
    run: BSTART.SFU TRSQRT, FP16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1100 pad=0 ulps=1 | 0.707}}
  - name: one row, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0001 | 1.25 2 0.5 1.75 3.5 2.5}}
    run: BSTART.SFU TRSQRT, BF16; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pe_mask=0001 ulps=1 | 0.895 0.707 1.414 0x3f42 0.535 0x3f22}}
  - name: past 16 columns, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0100 valid=2x19 repeat | 0.75 2 2.5 3.5 0.5 1.75 2.5 | 3 3.5 1.25 0.5 1.75 2 0.75}}
    run: BSTART.SFU TRSQRT, FP16; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=0100 valid=2x19 repeat pad=-65504 ulps=1
         | 1.154 0.707 0.6323 0.5347 1.414 0.756 0.6323
         | 0.577 0.5347 0.8945 1.414 0.756 0.707 1.154
  - name: past 32 columns, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0010 valid=2x33 repeat | 1.5 2.5 0.5 1.25 1.5 0.5 2.5 | 3 3 1.25 0.75 1.75 1.75 2}}
    run: BSTART.SFU TRSQRT, BF16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=0010 valid=2x33 repeat pad=3.39e38 ulps=1
         | 0.816 0x3f22 1.414 0.895 0.816 1.414 0x3f22
         | 0x3f14 0x3f14 0.895 1.15625 0x3f42 0x3f42 0.707
  - name: past 128 columns, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1000 valid=2x131 repeat | 2.5 1.5 0.5 0.75 0.75 1.75 1.5 | 1.25 3 0.5 2 1.25 3.5 3.5}}
    run: BSTART.SFU TRSQRT, BF16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=1000 valid=2x131 repeat pad=0xff7f ulps=1
         | 0x3f22 0.816 1.414 1.15625 1.15625 0x3f42 0.816
         | 0.895 0x3f14 1.414 0.707 0.895 0.535 0.535
  - name: past 16 rows, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1110 valid=19x2 repeat | 0.5 2.5 | 1.25 2 | 1.25 1.75 | 1.5 2.5 | 2 3.5}}
    run: BSTART.SFU TRSQRT, FP16; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=1110 valid=19x2 repeat ulps=1
         | 1.414 0.6323
         | 0.8945 0.707
         | 0.8945 0.756
         | 0.8164 0.6323
         | 0.707 0.5347
  - name: past 128 rows, in BF16
    given: {tiles: {T#1: BF16 valid=131x2 repeat | 1.75 0.5 | 2.5 2 | 0.5 1.25 | 3 3.5 | 0.75 2.5}}
    run: BSTART.SFU TRSQRT, BF16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 valid=131x2 repeat pad=0 ulps=1
         | 0x3f42 1.414
         | 0x3f22 0.707
         | 1.414 0.895
         | 0x3f14 0.535
         | 1.15625 0x3f22
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000 valid=16x4 repeat
         | 3.5 3.5 3.5 0.75
         | 0.75 0.5 2.5 0.5
         | 0.75 1.75 1.75 2
         | 1.5 0.5 1.5 1.75
         | 3 1.25 3 3
    run: BSTART.SFU TRSQRT, FP16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=1000 valid=16x4 repeat ulps=1
         | 0.5347 0.5347 0.5347 1.154
         | 1.154 1.414 0.6323 1.414
         | 1.154 0.756 0.756 0.707
         | 0.8164 1.414 0.8164 0.756
         | 0.577 0.8945 0.577 0.577
  - name: one element, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1110 | 2.5}}
    run: BSTART.SFU TRSQRT, FP64; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 pe_mask=1110 pad=0xffefffffffffffff ulps=1 | 0x3fe43d136248490f}}
  - name: past 8 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0100 valid=3x9 repeat
         | 1.25 3 0.75 1.75 3 0.5 1.25
         | 0.75 1.5 2.5 2 0.5 0.5 2
         | 2 3.5 1.5 1.25 3.5 1.75 2.5
    run: BSTART.SFU TRSQRT, FP64; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0100 valid=3x9 repeat ulps=1
         | 0x3fec9f25c5bfedd9 0x3fe279a74590331c 0x3ff279a74590331c 0x3fe83091e6a7f7e7 0x3fe279a74590331c 0x3ff6a09e667f3bcd 0x3fec9f25c5bfedd9
         | 0x3ff279a74590331c 0x3fea20bd700c2c3e 0x3fe43d136248490f 0x3fe6a09e667f3bcd 0x3ff6a09e667f3bcd*2 0x3fe6a09e667f3bcd
         | 0x3fe6a09e667f3bcd 0x3fe11acee560242a 0x3fea20bd700c2c3e 0x3fec9f25c5bfedd9 0x3fe11acee560242a 0x3fe83091e6a7f7e7 0x3fe43d136248490f
  - name: past 16 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0001 valid=2x19 repeat | 0.75 2.5 1.75 2.5 1.25 1.5 3.5 | 0.75 0.5 0.5 1.75 3 2 2}}
    run: BSTART.SFU TRSQRT, FP64; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0001 valid=2x19 repeat pad=0x7fefffffffffffff ulps=1
         | 0x3ff279a74590331c 0x3fe43d136248490f 0x3fe83091e6a7f7e7 0x3fe43d136248490f 0x3fec9f25c5bfedd9 0x3fea20bd700c2c3e 0x3fe11acee560242a
         | 0x3ff279a74590331c 0x3ff6a09e667f3bcd*2 0x3fe83091e6a7f7e7 0x3fe279a74590331c 0x3fe6a09e667f3bcd*2
  - name: past 32 columns, in FP64
    given: {tiles: {T#1: FP64 valid=2x33 repeat | 1.75 2.5 1.75 0.75 1.5 1.5 1.25 | 3.5 3 0.5 0.5 3.5 3 2.5}}
    run: BSTART.SFU TRSQRT, FP64; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 valid=2x33 repeat pad=0 ulps=1
         | 0x3fe83091e6a7f7e7 0x3fe43d136248490f 0x3fe83091e6a7f7e7 0x3ff279a74590331c 0x3fea20bd700c2c3e*2 0x3fec9f25c5bfedd9
         | 0x3fe11acee560242a 0x3fe279a74590331c 0x3ff6a09e667f3bcd*2 0x3fe11acee560242a 0x3fe279a74590331c 0x3fe43d136248490f
  - name: past 128 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1100 valid=1x131 repeat | 0.75 3 3.5 2 1.75 1.5 2.5}}
    run: BSTART.SFU TRSQRT, FP64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1100 valid=1x131 repeat pad=0 ulps=1 | 0x3ff279a74590331c 0x3fe279a74590331c 0x3fe11acee560242a 0x3fe6a09e667f3bcd 0x3fe83091e6a7f7e7 0x3fea20bd700c2c3e 0x3fe43d136248490f
  - name: past 16 rows, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=19x2 repeat | 0.75 1.75 | 0.5 1.5 | 2.5 1.25 | 1.5 1.25 | 3.5 0.5}}
    run: BSTART.SFU TRSQRT, FP64; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0010 valid=19x2 repeat pad=0xffefffffffffffff ulps=1
         | 0x3ff279a74590331c 0x3fe83091e6a7f7e7
         | 0x3ff6a09e667f3bcd 0x3fea20bd700c2c3e
         | 0x3fe43d136248490f 0x3fec9f25c5bfedd9
         | 0x3fea20bd700c2c3e 0x3fec9f25c5bfedd9
         | 0x3fe11acee560242a 0x3ff6a09e667f3bcd
  - name: past 128 rows, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 valid=131x1 repeat | 1.75 | 2.5 | 1.25 | 3 | 2}}
    run: BSTART.SFU TRSQRT, FP64; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1000 valid=131x1 repeat pad=0x7fefffffffffffff ulps=1 | 0x3fe83091e6a7f7e7 | 0x3fe43d136248490f | 0x3fec9f25c5bfedd9 | 0x3fe279a74590331c | 0x3fe6a09e667f3bcd
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1110
         | 3 1.25 0.5 3
         | 0.5 0.75 1.75 2
         | 3.5 1.5 1.5 3.5
         | 2.5 2 1.25 0.75
    run: BSTART.SFU TRSQRT, FP64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1110 ulps=1
         | 0x3fe279a74590331c 0x3fec9f25c5bfedd9 0x3ff6a09e667f3bcd 0x3fe279a74590331c
         | 0x3ff6a09e667f3bcd 0x3ff279a74590331c 0x3fe83091e6a7f7e7 0x3fe6a09e667f3bcd
         | 0x3fe11acee560242a 0x3fea20bd700c2c3e*2 0x3fe11acee560242a
         | 0x3fe43d136248490f 0x3fe6a09e667f3bcd 0x3fec9f25c5bfedd9 0x3ff279a74590331c
  - name: one column, in HF32
    given: {tiles: {T#1: HF32 pe_mask=0001 | 1.25 | 2 | 3.5 | 2.5 | 0.75 | 1.25}}
    run: BSTART.SFU TRSQRT, HF32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pe_mask=0001 pad=0x7f7ff000 ulps=1 | 0.8945 | 0.707 | 0.5344 | 0.6326 | 1.155 | 0.8945}}
  - name: past 8 columns, in TF32
    given:
      tiles:
        T#1: TF32 pe_mask=1100 valid=3x9 repeat
         | 1.75 3.5 2 3 3 2.5 1.75
         | 0.75 1.5 2 0.5 1.25 0.75 2
         | 1.25 3.5 0.5 1.5 2.5 0.5 1.75
    run: BSTART.SFU TRSQRT, TF32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32 pe_mask=1100 valid=3x9 repeat pad=0xff7fe000 ulps=1
         | 0.756 0.5347 0.707 0.577 0.577 0.6323 0.756
         | 1.154 0.8164 0.707 1.414 0.8945 1.154 0.707
         | 0.8945 0.5347 1.414 0.8164 0.6323 1.414 0.756
  - name: past 32 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=2x33 repeat | 0.5 2.5 1.25 3.5 3.5 1.75 3 | 2.5 1.25 2 3 1.5 1.5 0.75}}
    run: BSTART.SFU TRSQRT, FP32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 pe_mask=0100 valid=2x33 repeat ulps=1
         | 0x3fb504f3 0x3f21e89b 0x3f64f92e 0x3f08d677*2 0x3f41848f 0x3f13cd3a
         | 0x3f21e89b 0x3f64f92e 0x3f3504f3 0x3f13cd3a 0x3f5105ec*2 0x3f93cd3a
  - name: past 64 columns, in FP32
    given: {tiles: {T#1: FP32 valid=1x67 repeat | 0.75 0.5 3.5 1.75 1.25 3 2.5}}
    run: BSTART.SFU TRSQRT, FP32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 valid=1x67 repeat pad=0 ulps=1 | 0x3f93cd3a 0x3fb504f3 0x3f08d677 0x3f41848f 0x3f64f92e 0x3f13cd3a 0x3f21e89b}}
  - name: past 128 columns, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0010 valid=1x131 repeat | 2 3 1.25 1.75 0.5 1.5 2.5}}
    run: BSTART.SFU TRSQRT, TF32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pe_mask=0010 valid=1x131 repeat pad=0x7f7fe000 ulps=1 | 0.707 0.577 0.8945 0.756 1.414 0.8164 0.6323}}
  - name: past 128 rows, in HF32
    given: {tiles: {T#1: HF32 pe_mask=0010 valid=131x1 repeat | 3.5 | 1.75 | 1.5 | 3 | 2.5}}
    run: BSTART.SFU TRSQRT, HF32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pe_mask=0010 valid=131x1 repeat pad=0xff7ff000 ulps=1 | 0.5344 | 0.7559 | 0.8164 | 0.5774 | 0.6326}}
  - name: an odd shape in wide rows, in TF32
    given:
      tiles:
        T#1: TF32 shape=4x32 pe_mask=1110
         | 0.5 0.75 3 1.25 3.5
         | 2.5 0.75 2.5 1.25 1.75
         | 0.5 1.5 1.75 3 2
    run: BSTART.SFU TRSQRT, TF32; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32 shape=4x32 pe_mask=1110 pad=0 ulps=1
         | 1.414 1.154 0.577 0.8945 0.5347
         | 0.6323 1.154 0.6323 0.8945 0.756
         | 1.414 0.8164 0.756 0.577 0.707
  - name: no padding, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=0100 valid=8x4 repeat
         | 3 1.5 3 1.5
         | 1.25 2.5 2 0.75
         | 1.75 1.25 0.5 0.75
         | 2.5 3.5 1.5 1.75
         | 3.5 3.5 0.5 2
    run: BSTART.SFU TRSQRT, HF32; B.DATR Zero; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: HF32 pe_mask=0100 valid=8x4 repeat ulps=1
         | 0.5774 0.8164 0.5774 0.8164
         | 0.8945 0.6326 0.707 1.155
         | 0.7559 0.8945 1.414 1.155
         | 0.6326 0.5344 0.8164 0.7559
         | 0.5344 0.5344 1.414 0.707
  - name: one row, in E5M2
    given: {tiles: {T#1: E5M2 | 1.25 0.5 1.75 1.5 2 2.5}}
    run: BSTART.SFU TRSQRT, E5M2; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pad=-57344 ulps=1 | 0.875 1.5 0.75 0.875 0.75 0.625}}
  - name: one column, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1000 | 1.5 | 1.25 | 3 | 0.5 | 0.75 | 1.5}}
    run: BSTART.SFU TRSQRT, E4M3; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1000 ulps=1 | 0.8125 | 0.875 | 0.5625 | 1.375 | 1.125 | 0.8125}}
  - name: past 32 columns, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=1100 valid=2x33 repeat | 3 2 0.5 3.5 0.5 3.5 0.75 | 1.75 1.5 1.25 1.5 1.25 3 2.5}}
    run: BSTART.SFU TRSQRT, E5M2; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pe_mask=1100 valid=2x33 repeat ulps=1 | 0.625 0.75 1.5 0.5 1.5 0.5 1.25 | 0.75 0.875*4 0.625 0.625}}
  - name: past 64 columns, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=0001 valid=1x67 repeat | 1.75 3.5 1.25 1.5 0.5 2 0.75}}
    run: BSTART.SFU TRSQRT, E4M3; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=0001 valid=1x67 repeat pad=448 ulps=1 | 0.75 0.5625 0.875 0.8125 1.375 0.6875 1.125}}
  - name: past 128 columns, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=0100 valid=2x131 repeat | 1.25 2 2.5 1.5 2.5 3.5 3.5 | 1.5 0.75 1.75 3 0.5 0.5 2}}
    run: BSTART.SFU TRSQRT, E4M3; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=0100 valid=2x131 repeat pad=0 ulps=1
         | 0.875 0.6875 0.625 0.8125 0.625 0.5625 0.5625
         | 0.8125 1.125 0.75 0.5625 1.375 1.375 0.6875
  - name: past 128 rows, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=0001 valid=131x2 repeat | 3 2 | 3.5 0.5 | 1.25 0.75 | 1.5 0.75 | 3 2}}
    run: BSTART.SFU TRSQRT, E5M2; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 pe_mask=0001 valid=131x2 repeat pad=57344 ulps=1
         | 0.625 0.75
         | 0.5 1.5
         | 0.875 1.25
         | 0.875 1.25
         | 0.625 0.75
  - name: an odd shape in wide rows, in E5M2
    given:
      tiles:
        T#1: E5M2 shape=4x32 pe_mask=0010
         | 1.5 1.25 3.5 1.75 1.75
         | 0.5 2.5 3 0.75 3.5
         | 1.25 0.5 1.5 0.75 3
    run: BSTART.SFU TRSQRT, E5M2; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 shape=4x32 pe_mask=0010 pad=0 ulps=1
         | 0.875 0.875 0.5 0.75 0.75
         | 1.5 0.625 0.625 1.25 0.5
         | 0.875 1.5 0.875 1.25 0.625
  - name: no padding, in E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1100 valid=32x4 repeat
         | 3 1.75 2.5 0.75
         | 0.75 1.25 0.5 2.5
         | 0.5 1.75 1.25 3.5
         | 0.75 3 1.5 2
         | 1.5 1.25 3.5 1.5
    run: BSTART.SFU TRSQRT, E4M3; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=1100 valid=32x4 repeat ulps=1
         | 0.5625 0.75 0.625 1.125
         | 1.125 0.875 1.375 0.625
         | 1.375 0.75 0.875 0.5625
         | 1.125 0.5625 0.8125 0.6875
         | 0.8125 0.875 0.5625 0.8125
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a long row, in E4M3
    given:
      tiles:
        T#1: E4M3 valid=2x1031 repeat
         | 3.5 0.5 2.5 3 3.5 2.5 1.75
         | 0.5 1.5 1.25 0.75 0.75 1.75 1.5
    run: BSTART.SFU TRSQRT, E4M3; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 valid=2x1031 repeat ulps=1
         | 0.5625 1.375 0.625 0.5625 0.5625 0.625 0.75
         | 1.375 0.8125 0.875 1.125 1.125 0.75 0.8125
  - name: a long column, in FP16
    given: {tiles: {T#1: FP16 valid=1031x1 repeat | 3 | 2.5 | 0.5 | 1.75 | 0.75}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 valid=1031x1 repeat ulps=1 | 0.577 | 0.6323 | 1.414 | 0.756 | 1.154}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 2 1.5 3.5 1.25 0.5 0.5 3
         | 1.5 3 1.75 3.5 3 0.5 0.75
         | 1.25 2.5 1.75 2.5 1.25 0.75 0.75
         | 3.5 2 2.5 1.5 0.75 1.75 0.5
         | 2.5 1.25 2 3 3.5 2 1.5
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 valid=37x43 repeat ulps=1
         | 0.707 0.8164 0.5347 0.8945 1.414 1.414 0.577
         | 0.8164 0.577 0.756 0.5347 0.577 1.414 1.154
         | 0.8945 0.6323 0.756 0.6323 0.8945 1.154 1.154
         | 0.5347 0.707 0.6323 0.8164 1.154 0.756 1.414
         | 0.6323 0.8945 0.707 0.577 0.5347 0.707 0.8164
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 3 0.75 0.75 3.5 2.5 1.5 0.75
         | 1.75 3 2 1.5 3.5 3.5 0.5
         | 1.25 0.75 0.5 2 1.5 3.5 2
         | 3 3 2 2.5 1.25 2.5 1.25
         | 0.5 1.75 2.5 1.5 1.75 1.25 0.5
    run: BSTART.SFU TRSQRT, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 valid=16x128 repeat ulps=1
         | 0x3f13cd3a 0x3f93cd3a*2 0x3f08d677 0x3f21e89b 0x3f5105ec 0x3f93cd3a
         | 0x3f41848f 0x3f13cd3a 0x3f3504f3 0x3f5105ec 0x3f08d677*2 0x3fb504f3
         | 0x3f64f92e 0x3f93cd3a 0x3fb504f3 0x3f3504f3 0x3f5105ec 0x3f08d677 0x3f3504f3
         | 0x3f13cd3a*2 0x3f3504f3 (0x3f21e89b 0x3f64f92e)*2
         | 0x3fb504f3 0x3f41848f 0x3f21e89b 0x3f5105ec 0x3f41848f 0x3f64f92e 0x3fb504f3
  - name: the largest tile, in FP32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=127x125 repeat
         | 3.5 3.5 1.25 1.75 2.5 3.5 0.5
         | 0.75 2.5 0.75 1.75 1.5 0.75 2.5
         | 3 1.5 3 1.25 0.5 1.5 1.25
         | 0.5 1.75 3 3 2 1.75 1.5
         | 2 0.75 2 0.5 2.5 1.25 2
    run: BSTART.SFU TRSQRT, FP32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 pe_mask=0010 valid=127x125 repeat ulps=1
         | 0x3f08d677*2 0x3f64f92e 0x3f41848f 0x3f21e89b 0x3f08d677 0x3fb504f3
         | 0x3f93cd3a 0x3f21e89b 0x3f93cd3a 0x3f41848f 0x3f5105ec 0x3f93cd3a 0x3f21e89b
         | 0x3f13cd3a 0x3f5105ec 0x3f13cd3a 0x3f64f92e 0x3fb504f3 0x3f5105ec 0x3f64f92e
         | 0x3fb504f3 0x3f41848f 0x3f13cd3a*2 0x3f3504f3 0x3f41848f 0x3f5105ec
         | 0x3f3504f3 0x3f93cd3a 0x3f3504f3 0x3fb504f3 0x3f21e89b 0x3f64f92e 0x3f3504f3
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: FP16 | 1.5 -1.25 -3 | -2 2.5 -3.5
      pes:
        1: {tiles: {T#1: FP16 | 1.25 -2 3 | 3.5 -0.75 -1.5}}
        2: {tiles: {T#1: FP16 | 1.75 -0.75 2.5 | -0.5 -2 3}}
        3: {tiles: {T#1: FP16 | -0.75 -3 -1.5 | -0.5 1.25 -1.75}}
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP16 ulps=1 | 0.8164 nan nan | nan 0.6323 nan
      pes:
        1: {tiles: {U#1: FP16 | 0.8945 nan 0.577 | 0.5347 nan nan}}
        2: {tiles: {U#1: FP16 | 0.756 nan 0.6323 | nan nan 0.577}}
        3: {tiles: {U#1: FP16 | nan nan nan | nan 0.8945 nan}}
  - name: one PE among four
    given:
      tiles:
        T#1: FP16 | -2.5 -2 -1.25 | -0.75 -1.75 3
      pes:
        1: {tiles: {T#1: FP16 | -0.5 -0.75 -1.5 | -1.75 -2 -3}}
        2: {tiles: {T#1: FP16 | 1.25 2.5 -1.5 | -0.75 1.75 -2}}
        3: {tiles: {T#1: FP16 | -0.5 1.75 -3.5 | -3 2 1.25}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 pe_mask=0100 | nan nan nan | nan nan nan}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 | 1.75 0.75 2.5 | 3.5 1.5 0.5}}
    expect: {flags: inexact, tiles: {T#2: FP16 ulps=1 | 0.756 1.154 0.6323 | 0.5347 0.8164 1.414}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: FP16 | 0.75}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 1.154}}
  - name: LB0 alone
    given: {tiles: {T#1: FP16 | 1.75 2.5 1.5 0.5}}
    run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.756 0.6323 0.8164 1.414}}
  - name: no dimensions
    given: {tiles: {T#1: FP16 | 3 2 1.25 | 1.5 0.5 1.75}}
    run: BSTART.SFU TRSQRT, FP16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.577 0.707 0.8945 | 0.8164 1.414 0.756}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | 1.5 3 1.25 | 0.5 1.75 0.75}}
    run: BSTART.SFU TRSQRT, FP16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [numeric-profile]
  cases:
  - name: sources with padding
    given: {tiles: {T#1: FP16 pad=6e-8 | 3 1.75 3.5 | 2 1.5 0.75}}
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.577 0.756 0.5347 | 0.707 0.8164 1.154}}
