id: PTO-AVS-TILE-TCOLSUM-COLUMNS-001
summary: "TCOLSUM: floats, signed integers, unsigned integers, long lines"
instruction: TCOLSUM
origin: avs fill, with the model's results
cases:
- rule: From +0, the elements are added in index order, each step in the element type
  cases:
  - name: FP64 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 1 0x3ca0000000000000 0x3ff0000000000001 -0 5e-324 0x7fefffffffffffff 1 inf 2 -5e-324
         | 0x3ca0000000000000*3 -0 5e-324 0x7fefffffffffffff 0xfff8000000000001 1 1 -5e-324
         | 0x3ca0000000000000*2 1.5 -0 0x0010000000000000 0xffefffffffffffff 2 -inf 1 -0
         | 0x3ca0000000000000 1 -3 -0 -5e-324 1 3 2 snan -5e-324
    run: BSTART.SFU TCOLSUM, FP64; C.B.DIMI 10, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: FP64 | 1 0x3ff0000000000002 0xbfdffffffffffff8 0 0x0010000000000001 inf nan nan nan 0x8000000000000003}}
  - name: FP64 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 0x3ff85f3a8c43c1e1 0x40003d365e697a57 0x3d2b02ecfa908f8f 0x3c93675bb609718b 0x3ff85f3a8c43c1e1 0xbde35dbcd206373a 0x3ff85f3a8c43c1e1 0x414f65e1ac3f5455 0x3ff85f3a8c43c1e1 0xc11ed7ed10df2ebf 0xc139f9a0d5ead597 0x418715b121eca973 0x41298df29b1fcb9a 0x40cde8c1878a9c84 0x406ec23ff8de1b31 0xbe4c28bce247a586 1.5 0 0x0001e09273d1dd3f 0x8005b613bc750e2b 0x3fd7000000000000 0xc00ffffffffffffb 0x3feffb529b6d666d 0xbfe3d6076e9a4ffe 0x3cca000000000000 0xbcbae00000000000 0x3cddc00000000000 0xbfd81cdb94d2d9e0 0x3fcf3729ed241140 0xbfe83a9026da9771 0x3cdbe00000000000 -2 0x400c58cf1813e33a 0xbfd649636d08a39d 0x7feffffffffffffb 0xffdae421597ec5f1 0x7cc0000000000000 0xffefffffffffffff -0 0xc0561d36c197f509 0xc0cce44fe2f89905 0x40f0e65442fd79b5 0x3f79b92ebe4beb3f 1.5 0x40cb405b1d503f25 0x40b4af0a22927547
         | 0xc2652f510e77d343 0x3ff85f3a8c43c1e1*3 0xbdc8fa173f889d2a 0x3ff85f3a8c43c1e1 0xbdcdefcf48fca08b 0x3ff85f3a8c43c1e1 0xc1909747cedffc10 0x3ff85f3a8c43c1e1*7 -1.5 -0 0x0002c7718e86b74b 0x800a49ec438af1d4 0x3fc1fffffffffffe 0xbce0d00000000000 0x3f42b5924a664b00 0xbcb0000000000000 0x3ff9036201908299 0xbfed60b8e1f6a9e3 0x400e953b2a31e777 0xbca6000000000000 0x40078db461697bb9 0xbfba4271ece49a71 0x400fa6f189748518 0xbfe7a0b0822f5b5e 0x3cde000000000000 0xbf99331cd9b9fa0d 0x7cc1000000000000 0xffe28def53409d07 0x7feffffffffffffc 0xffefffffffffffff -1.5 0x40561b83aeaee0fa 0xbf0eb3b44f291b6b 0xc0f0e65442f60d5a 0xc098d4b2f39d4a0d -5e-324 0xbf14bf0c8ce7b7f3 0x3f41ac8e19acc66d
    run: BSTART.SFU TCOLSUM, FP64; C.B.DIMI 46, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: FP64 | 0xc2652f510e77a285 0x400c6cd3a48b5b48 0x3ff85f3a8c43c2b9 0x3ff85f3a8c43c1e1 0x3ff85f3a8c40a29e 0x3ff85f3a8c3a1303 0x3ff85f3a8c4003e7 0x414f65e26f3928b7 0xc1909747c8c82d6d 0xc11ed7e6f9108bae 0xc139f99f4ff72cd3 0x418715b12e1c46b9 0x41298df5a7071d22 0x40cde984815efea2 0x406ef2fe6df6a2b5 0x3ff85f3a88beaa45 0 0 0x0004a8040258948a 0x800fffffffffffff 0x3fdfffffffffffff 0xc00fffffffffffff 1 0xbfe3d6076e9a5000 0x3ff903620190829c 0xbfed60b8e1f6a9e6 0x400e953b2a31e77b 0xbfd81cdb94d2d9e3 0x40098127003bbccd 0xbfeb82de64772abf 0x400fa6f18974851b 0xc005e82c208bd6d8 0x400c58cf1813e33e 0xbfd7dc953aa4433e 0x7fefffffffffffff -inf inf -inf -1.5 0xbf9b312e9140f000 0xc0cce44fe4e3d44a 0x3eddb16c00000000 0xc098d4ac85519a7a 1.5 0x40cb405b1ab85d93 0x40b4af0a45eb917a
  - name: FP32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 1 0x33800000 0x3f800001 -0 1e-45 0x7f7fffff 1 inf 2 -1e-45
         | 0x33800000*3 -0 1e-45 0x7f7fffff 0xffc00001 1 1 -1e-45
         | 0x33800000*2 1.5 -0 0x00800000 0xff7fffff 2 -inf 1 -0
         | 0x33800000 1 -3 -0 -1e-45 1 3 2 snan -1e-45
    run: BSTART.SFU TCOLSUM, FP32; C.B.DIMI 10, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: FP32 | 1 0x3f800002 0xbefffff8 0 0x00800001 inf nan nan nan -4e-45}}
  - name: FP32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 0xc590ffc6 0x3fa33eb5 0xb8551bda 0x4c38d418 6755171 0x39b56f7f 0x3fa33eb5*2 0x417b9584 0xb8130755 0xbe0ef68c 0x32deccd2 0x3fa33eb5*3 0xb34d3396 0 -0 3e-45 0x80400000 0x3e927da1 0xb5600000 0x34800000 0xc063f3ed 0x3f7a18f5 0xbe9cc3ec 0x3f018e93 0xb3f80000 0x33c10000 0xbf2ef5ed 0x403c158b 0xbfc47d62 0x35370000 0xff7ffffb 0x7ee47cdf 0xf4700000 0x7f7fffff 0x3a6967cd inf 0xffc00001 0x3d2c64d3 0x417e7ba6 -1.5 1e-45 snan
         | 0x3fa33eb5 0xb30d2914 0x3fa33eb5*4 0x35dbbe21 0xc34a841b 0x3fa33eb5*4 0x463fb799 0xccb899cf 0xb93b796e 0x3fa33eb5 0 -0 0x007ffffd 0x80400000 0x3fdb6097 0xc07ffffc 0x3f6af5fc 0x3eb6af07 0x3dd9aa5f 0xb3a00000 0x33e00000 0xbefe19e3 0x3eb9ee0a 0xb4100000 0x35200000 0xb4e40000 0x40212799 0xf4800000 0x7f0dc190 0xff7ffffc 0x7f7fffff 0x43d4e393 inf snan 0xc22be5a9 0x35100000 1e-45 snan 1e-45
    run: BSTART.SFU TCOLSUM, FP32; C.B.DIMI 45, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: FP32 | 0xc590f592 0x3fa33eb5 0x3fa33d0b 0x4c38d418 0x4ace26c9 0x3fa34a0c 0x3fa33ec3 0xc3493d9e 0x4187fead 0x3fa33d8f 0x3f915fe4 0x3fa33eb5 0x463fbcb3 0xccb899cf 0x3fa338d9 0x3fa33eb5 0 0 0x007fffff 0x80800000 0x3fffffff -4 0x3f6af600 0xc04d1e0c 0x3f8aa720 0xbe9cc3ee 0x3f018e95 0xbefe19e7 0x3eb9ee0d 0xbf2ef5ef 0x403c158e 0xbfc47d66 0x4021279c 0xff7fffff inf -inf inf 0x43d4e3b0 inf nan 0xc22bba90 0x417e7ba7 -1.5 nan nan
  - name: TF32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32
         | 1 0x3a000000 1.001 -0 1e-41 0x7f7fe000 1 inf 2 -1e-41
         | 0x3a000000*3 -0 1e-41 0x7f7fe000 0xffc02000 1 1 -1e-41
         | 0x3a000000*2 1.5 -0 0x00800000 0xff7fe000 2 -inf 1 -0
         | 0x3a000000 1 -3 -0 -1e-41 1 3 2 snan -1e-41
    run: BSTART.SFU TCOLSUM, TF32; C.B.DIMI 10, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: TF32 | 1 1.002 -0.498 0 0x00802000 inf nan nan nan -3e-41}}
  - name: TF32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32
         | -6504 0xbcaac000 -1.237*5 -0.1576 -933 0x42332000 -1.237 -1.237 0x3b1a4000 -1.237 -0.0321 -1.237 1.5 0 0x001fe000 -2e-41 0x3a800000 -1.995 0.499 -0.1956 1.597 0xbb540000 0.862 0.1819 2.49 0xba840000 2.174 -0.326 0x3b700000 0xbbb20000 0x7f612000 0xff7f8000 0x7a000000 0xff7fe000 242.375 1.5 inf 0x427ba000 -inf -1.5 -1.5 0.1569
         | -1.237 -1.237 0.01175 0xc22bc000 0xb97ec000 0.05927 0xbadac000 -1.237 -1.237 -1.237 0x3c09e000 1.512 -1.237 -3.684 -1.237 0x42322000 -1.5 -0 1e-41 0x807fa000 0.4988 0xbb880000 0x3a680000 -0.4998 0x3b500000 -1.444 0.05157 -1.669 1.086 -0.599 0.0047 -0.4648 1.865 -2.857 4.09e37 0xfae00000 0x7f7fe000 0xff7fe000 0.0441 inf -1.5 0xbce5e000 inf -1e-41 0xffc02000 0xc2246000
    run: BSTART.SFU TCOLSUM, TF32; C.B.DIMI 46, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: TF32 | -6504 -1.258 -1.226 0xc230c000 -1.237 -1.178 -1.239 -1.395 -934 0x422e2000 -1.229 0.2744 -1.235 0xc09d8000 -1.27 0x422d2000 0 0 0x00200000 0x807fe000 0.4998 -1.999 0.5 0xbf320000 1.6 -1.447 0.9136 -1.487 3.576 -0.6 2.178 -0.791 1.869 -2.863 0x7f7fe000 -inf inf -inf 242.375 inf inf 62.875 nan -1.5 nan 0xc223c000
  - name: HF32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32
         | 1 0x39800000 1.0005 -0 6e-42 0x7f7ff000 1 inf 2 -6e-42
         | 0x39800000*3 -0 6e-42 0x7f7ff000 0xffc01000 1 1 -6e-42
         | 0x39800000*2 1.5 -0 0x00800000 0xff7ff000 2 -inf 1 -0
         | 0x39800000 1 -3 -0 -6e-42 1 3 2 snan -6e-42
    run: BSTART.SFU TCOLSUM, HF32; C.B.DIMI 10, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: HF32 | 1 1.001 -0.499 0 0x00801000 inf nan nan nan -2e-41}}
  - name: HF32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32
         | 55.61 -1.938 -1.938 0.02384 -1.938*4 39 -1.938 -1.938 -1.938 10.25 0xbaedc000 -1.938 -1.4214 0 -0 0x0034f000 0x8037d000 3.995 -1.7407 0.2075 0xbb008000 0.6187 -0.7566 0.868 0xbf2e0000 0.4019 0xba500000 2 0xba240000 0x3b350000 0xfa800000 0x7a600000 0xff7fc000 0x7f7ff000 0 64 -6e-42 snan 6e-42 inf 0.03386 -9.402
         | -1.938 -3.664 13.027 -1.938 -40.73 0xbc042000 1608.5 13344 -1.938 0x39991000 29200 497.875 -1.938 -1.938 0xbbe10000 -1.938 0 -0 0x004b0000 0x80483000 0x3b888000 -0.259 0.4375 -1.8857 0x3a130000 0.04114 0x3a700000 0xba3a0000 0x39c80000 0xbf380000 0.3901 -0.5662 2.726 0xff7fb000 0x7f7fc000 0xfa790000 0x7f7ff000 -0 -63.98 -0 inf -6e-42 inf 0x4357f000 -0.2231
    run: BSTART.SFU TCOLSUM, HF32; C.B.DIMI 45, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: HF32 | 53.67 -5.602 11.09 -1.914 -42.67 -1.9463 1606.5 13344 37.0625 -1.9375 29200 495.875 8.3125 -1.94 -1.945 0xc0570000 0 0 0x007ff000 0x80800000 3.999 -2 0.645 -1.8877 0.6191 -0.7153 0.869 -0.6804 0.4022 -0.7195 0x40190000 -0.567 2.729 0xff7ff000 inf -inf inf 0 0x3c800000 -6e-42 nan 0 inf 216 -9.625
  - name: FP16 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | 1 0x1000 1.001 -0 6e-8 65504 1 inf 2 -6e-8
         | 0x1000 0x1000 0x1000 -0 6e-8 65504 0xfe01 1 1 -6e-8
         | 0x1000 0x1000 1.5 -0 0x0400 -65504 2 -inf 1 -0
         | 0x1000 1 -3 -0 -6e-8 1 3 2 snan -6e-8
    run: BSTART.SFU TCOLSUM, FP16; C.B.DIMI 10, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: FP16 | 1 1.002 -0.498 0 6.11e-5 inf nan nan nan -2e-7}}
  - name: FP16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | 98.75 0xd0c1 -1.971 -1.096 0x11a3 -0.666 0xaf1f -1.096 0x5115 -1.096 52.6875 -1.096*5 0 -0 1e-7 2.9e-5 3.99 0x9700 0.25 0x9e48 1.316 0xaf58 0.281 -0.362 0x1870 -0.4482 0x1100 0.12244 1.632 -57344 112 -65408 65504 4.168 0.0229 snan 1.5 6e-8 -6e-8 0xfe01 6e-8
         | -1.096 -1.096 -1.096 0.0153 -1.096 -1.096 -1.096 0x9071 -1.096 -2010 -1.096 0x928c 0x150f 0.02379 0x0955 0.02298 0 -0 0x03fd 0x85e7 0.0083 -0.998 0.25 -3.213 0x1888 -1.851 1.286 -1.944 1.04 0x9280 0.345 -1.882 0x19b8 -8160 65408 -117 65504 1.026 88.9375 -0 0xfe01 inf 0xfe01 inf snan
    run: BSTART.SFU TCOLSUM, FP16; C.B.DIMI 45, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: FP16 | 97.625 -39.125 -3.066 -1.08 -1.095 -1.762 -1.207 -1.097 39.5625 -2011 0x5273 -1.097 -1.095 -1.072 -1.096 -1.072 0 0 6.1e-5 0x8400 3.998 -1 0.5 0xc270 1.318 -1.965 1.567 -2.307 1.042 -0.449 0.3457 -1.76 1.635 -65504 inf -inf inf 5.195 88.9375 nan nan inf nan nan nan
  - name: BF16 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16
         | 1 0x3b80 1.01 -0 9e-41 3.39e38 1 inf 2 -9e-41
         | 0x3b80 0x3b80 0x3b80 -0 9e-41 3.39e38 0xffc1 1 1 -9e-41
         | 0x3b80 0x3b80 1.5 -0 0x0080 0xff7f 2 -inf 1 -0
         | 0x3b80 1 -3 -0 -9e-41 1 3 2 snan -9e-41
    run: BSTART.SFU TCOLSUM, BF16; C.B.DIMI 10, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: BF16 | 1 0x3f82 0xbef8 0 0x0081 inf nan nan nan -3e-40}}
  - name: BF16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16
         | -1.35 -1.35 0x3df0 -1.35 41.25 15.1875 0xbbb0 -1.35 -1.35 -1.35 -0.0063 -1.35 0.0767 0xbd70 -73 0xc0cd 1.5 0 5e-39 0x805d 0.98 -0.98 0.123 0.0215 1.48 -0.0188 0.029 -0.486 0.187 0xc003 0x4011 -0.387 0.66 -0.022 5.9e36 0xff30 5.32e36 0xff7f snan 0xc027 -inf snan -0 -0 9e-41 0
         | -0.059 -101.5 -1.35 -29.5 -1.35 -1.35 -1.35 0.0554 0xbfee -5.3125 -1.35 -436 -1.35*4 -1.5 -0 2.8e-39 0x8022 0x3c80 -0.0175 1.875 -0.389 0.0254 0xbfb6 1.63 0xbbf0 0.132 -0.0344 0.0374 0xbbe0 0.01074 -1.32 3.34e38 0xfe9f 3.35e38 0xff7f 0xffc1 -0.283 0 -9e-41 snan 0 -inf snan
    run: BSTART.SFU TCOLSUM, BF16; C.B.DIMI 46, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: BF16 | -1.414 -103 0xbf9e -30.875 40 13.8125 0xbfae 0xbfa6 0xc04e 0xc0d5 0xbfae -438 -1.27 0xbfb4 -74.5 -7.75 0 0 7.7e-39 0x807f 0.996 -0.996 2 0xbebc 1.5 -1.4375 1.664 -0.494 0.318 0xc005 0x4013 -0.395 0x3f2c 0xbfac 3.39e38 -inf inf -inf nan 0xc039 -inf nan nan 0 -inf nan
  - name: E4M3 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3
         | 1 0.0625 1.125 -0 0x01 448 1 0 2 0x81
         | 0.0625 0.0625 0.0625 -0 0x01 448 0xff 1 1 0x81
         | 0.0625 0.0625 1.5 -0 0x08 -448 2 -0 1 -0
         | 0.0625 1 -3 -0 0x81 1 3 2 nan 0x81
    run: BSTART.SFU TCOLSUM, E4M3; C.B.DIMI 10, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: E4M3 | 1 1.25 -0.25 0 0.018 nan nan 3 nan 0x83}}
  - name: E4M3 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3
         | -7.5 0x1b 0.46875 -0.75 1.75 1.75 96 -26 1.75 1.75 1.75 0.28125 3.75 1.75 1.75 104 0 -0 0x05 -0.025 3 -1.125 0.40625 -0.5625 0.8125 -0.1875 0.28125 -0.3125 0x17 -0.6875 0.3125 0x1b 0xa1 -320 48 -120 416 1.5 -1.5 -1.5 0x01 0x81 -22 2.75 0xa9
         | 1.75*4 0x94 0x25 1.75 1.75 3.25 -6 60 1.75 1.75 -0.125 0.25 1.75 0 -0 0x02 0x05 0.8125 -2.75 0.34375 0x99 0x27 0xa1 0.8125 0x11 2.25 0x88 0.875 -2.5 1.875 -128 416 -352 448 0xff -0 0xff 0x01 -0 0.46875 -0.6875 -0.9375
    run: BSTART.SFU TCOLSUM, E4M3; C.B.DIMI 45, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: E4M3 | -6 1.875 2.25 1 1.75 2 96 -24 5 -4 60 2 5.5 1.625 2 104 0 0 0.014 0x88 3.75 -4 0.75 -0.625 1 -0.3125 1.125 0xa9 2.25 -0.6875 1.25 -2.5 1.75 -448 448 nan nan nan -1.5 nan 0x02 0x81 -22 2 -1.25
  - name: E5M2 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2
         | 1 0.125 1.25 -0 2e-5 57344 1 inf 2 -2e-5
         | 0.125 0.125 0.125 -0 2e-5 57344 0xff 1 1 -2e-5
         | 0.125 0.125 1.5 -0 6e-5 -57344 2 -inf 1 -0
         | 0.125 1 -3 -0 -2e-5 1 3 2 snan -2e-5
    run: BSTART.SFU TCOLSUM, E5M2; C.B.DIMI 10, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow inexact, tiles: {U#1: E5M2 | 1 1.5 0 0 8e-5 inf nan nan nan -5e-5}}
  - name: E5M2 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2
         | -1.25*4 -1 -1.25 -0.125 32 -1.25 0xab -1.25 0xb1 -1.25 -1.25 -12 12 0 -0 3e-5 -9e-5 0x2b -0.625 1.5 -1.75 0xad 0.0625 0.25 -0.3125 0.005 -0.875 -0.75 -0.3125 0.21875 -49152 28672 -6144 57344 2e-5 2e-5 -10 2e-5 inf -5 inf -1.5
         | 0.03125 1.5 1.25 -1.25 -1.25 48 -1.25 -1.25 -0.5 -1.25 -0.4375 -1.25 -8 0xb1 -1.25 -1.25 0 -0 2e-5 3e-5 0.875 -1.25 1.5 0.21875 0.625 -0.875 0x2a 0x14 0.3125 -1.75 3.5 -2.5 1.25 -8192 32768 -57344 57344 0xff -1.5 0xb3 -2e-5 1.5 0.625 -inf -1.5
    run: BSTART.SFU TCOLSUM, E5M2; C.B.DIMI 45, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        U#1: E5M2 | -1.25 0.25 0 -2.5 -2 48 -1.5 32 -1.75 -1.25 -1.75 -1.5 -10 -1.5 -14 10 0 0 5e-5 -6e-5 0.875 -2 3 -1.5 0.5 -0.75 0.3125 -0.3125 0.3125 -2.5 3 -3 1.5 -57344 inf -inf inf nan -1.5 -10 0 inf -4 nan -3
  - name: S64 lines of four
    given:
      tiles:
        T#1: S64
         | 0x7fffffffffffffff -1 0x4b1337cc633c75c1 0x0000000100000001 2 0x8000000000000001 3
         | 1 -1 0xc7a4b6bf1dcda5f1 0x00000000ffffffff 3 -2 0
         | 1 -1 0xd44e86d4537a5cc2 3 5 -1 5
         | -1 -1 0xe584dd44b8a109a0 5 7 1 7
    run: BSTART.SFU TCOLSUM, S64; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0x8000000000000000 -4 0xcc8b52a48d258214 0x0000000200000008 17 0x7fffffffffffffff 15}}
  - name: S64 corners
    given:
      tiles:
        T#1: S64
         | 0x5555555555555555 0x2aaaaaaaaaaaaaa9 0x5555555555555553 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaa95 0x555555555555552b 0x2aaaaaaaaaaaaa55 0x5555555555555555 0x2aaaaaaaaaaaa955 0x55555555555552ab 0x2aaaaaaaaaaaaaab 0x5555555555554aab 0x2aaaaaaaaaaaaaab 0x5555555555552aab 0x2aaaaaaaaaaaaaab 0x555555555554aaab 0x2aaaaaaaaaa95555 0x5555555555555555 0x2aaaaaaaaaa55555 0x5555555555555555 0x2aaaaaaaaa955555 0x55555555552aaaab 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555552aaaaab 0x2aaaaaaaa5555555 0x555555554aaaaaab 0x2aaaaaaa95555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x55555554aaaaaaab 0x2aaaaaa955555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555554aaaaaaaab 0x2aaaaa9555555555 (0x5555555555555555 0x2aaaaaaaaaaaaaab)*2 0x555552aaaaaaaaab 0x2aaaa55555555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x55552aaaaaaaaaab 0x2aaa555555555555 0x5554aaaaaaaaaaab 0x2aa9555555555555 0x5552aaaaaaaaaaab 0x2aaaaaaaaaaaaaab 0x554aaaaaaaaaaaab 0x2a95555555555555 0x552aaaaaaaaaaaab 0x2aaaaaaaaaaaaaab 0x54aaaaaaaaaaaaab 0x2955555555555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x1555555555555555 0x5555555555555555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaa5 0x555555555555554b 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x55555555555554ab 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaa555 0x5555555555555555 0x2aaaaaaaaaaa9555 0x5555555555555555 0x2aaaaaaaaaaa5555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x555555555552aaab 0x2aaaaaaaaaaaaaab 0x55555555554aaaab 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaa555555 0x5555555554aaaaab 0x2aaaaaaaa9555555 (0x5555555555555555 0x2aaaaaaaaaaaaaab)*2 0x555555552aaaaaab 0x2aaaaaaa55555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x55555552aaaaaaab 0x2aaaaaa555555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555552aaaaaaaab 0x2aaaaa5555555555 0x555554aaaaaaaaab 0x2aaaa95555555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x55554aaaaaaaaaab 0x2aaa955555555555 (0x5555555555555555 0x2aaaaaaaaaaaaaab)*2 0x5555555555555555 0x2aa5555555555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2a55555555555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x52aaaaaaaaaaaaab 0x2555555555555555 0x4aaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaab*2 0xd555555555555555
    run: BSTART.SFU TCOLSUM, S64; C.B.DIMI 64, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S64 | 0xaaaaaaaaaaaaaaaa 0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555550 0xaaaaaaaaaaaaaaa0 0x5555555555555540 0xaaaaaaaaaaaaaa80 0x5555555555555500 0xaaaaaaaaaaaaaa00 0x5555555555555400 0xaaaaaaaaaaaaa800 0x5555555555555000 0xaaaaaaaaaaaaa000 0x5555555555554000 0xaaaaaaaaaaaa8000 0x5555555555550000 0xaaaaaaaaaaaa0000 0x5555555555540000 0xaaaaaaaaaaa80000 0x5555555555500000 0xaaaaaaaaaaa00000 0x5555555555400000 0xaaaaaaaaaa800000 0x5555555555000000 0xaaaaaaaaaa000000 0x5555555554000000 0xaaaaaaaaa8000000 0x5555555550000000 0xaaaaaaaaa0000000 0x5555555540000000 0xaaaaaaaa80000000 0x5555555500000000 0xaaaaaaaa00000000 0x5555555400000000 0xaaaaaaa800000000 0x5555555000000000 0xaaaaaaa000000000 0x5555554000000000 0xaaaaaa8000000000 0x5555550000000000 0xaaaaaa0000000000 0x5555540000000000 0xaaaaa80000000000 0x5555500000000000 0xaaaaa00000000000 0x5555400000000000 0xaaaa800000000000 0x5555000000000000 0xaaaa000000000000 0x5554000000000000 0xaaa8000000000000 0x5550000000000000 0xaaa0000000000000 0x5540000000000000 0xaa80000000000000 0x5500000000000000 0xaa00000000000000 0x5400000000000000 0xa800000000000000 0x5000000000000000 0xa000000000000000 0x4000000000000000 0x8000000000000000 0
  - name: S32 lines of four
    given:
      tiles:
        T#1: S32
         | 0x7fffffff -1 0xaa44bcfb 65537 2 0x80000001 3
         | 1 -1 0xd83efa71 65535 3 -2 0
         | 1 -1 0x6c61da70 3 5 -1 5
         | -1 -1 0xb54d903c 5 7 1 7
    run: BSTART.SFU TCOLSUM, S32; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0x80000000 -4 0xa4332218 131080 17 0x7fffffff 15}}
  - name: S32 corners
    given:
      tiles:
        T#1: S32
         | 0x55555555 0x2aaaaaa9 0x55555553 0x2aaaaaab 0x5555554b 0x2aaaaa95 0x5555552b 0x2aaaaaab 0x55555555 0x2aaaa955 0x55555555 0x2aaaa555 0x55554aab 0x2aaaaaab 0x55555555 0x2aaa5555 0x55555555 0x2aa95555 0x5552aaab 0x2aaaaaab 0x554aaaab 0x2a955555 0x552aaaab 0x2aaaaaab 0x55555555 0x2aaaaaab 0x52aaaaab 0x2aaaaaab 0x55555555 0x15555555 0x55555555 0x2aaaaaab
         | 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaa5 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaa55 0x555554ab 0x2aaaaaab 0x555552ab 0x2aaaaaab 0x55555555 0x2aaa9555 0x55552aab 0x2aaaaaab 0x5554aaab 0x2aaaaaab 0x55555555 0x2aa55555 0x55555555 0x2aaaaaab 0x55555555 0x2a555555 0x54aaaaab 0x29555555 0x55555555 0x25555555 0x4aaaaaab 0x2aaaaaab*2 0xd5555555
    run: BSTART.SFU TCOLSUM, S32; C.B.DIMI 32, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32 | 0xaaaaaaaa 0x55555554 0xaaaaaaa8 0x55555550 0xaaaaaaa0 0x55555540 0xaaaaaa80 0x55555500 0xaaaaaa00 0x55555400 0xaaaaa800 0x55555000 0xaaaaa000 0x55554000 0xaaaa8000 0x55550000 0xaaaa0000 0x55540000 0xaaa80000 0x55500000 0xaaa00000 0x55400000 0xaa800000 0x55000000 0xaa000000 0x54000000 0xa8000000 0x50000000 0xa0000000 0x40000000 0x80000000 0
  - name: S16 lines of four
    given:
      tiles:
        T#1: S16
         | 32767 -1 -3286 257 2 -32767 3
         | 1 -1 761 255 3 -2 0
         | 1 -1 -4808 3 5 -1 5
         | -1 -1 25205 5 7 1 7
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -32768 -4 17872 520 17 32767 15}}
  - name: S16 corners
    given:
      tiles:
        T#1: S16
         | 21845 10923 21845 10917 21845 10923 21845 10837 21845 10581 21845 9557 19115 5461 10923 10923
         | 21845 10921 21843 10923 21835 10901 21803 10923 21675 10923 21163 10923 21845 10923 21845 -10923
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 16, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -21846 21844 -21848 21840 -21856 21824 -21888 21760 -22016 21504 -22528 20480 -24576 16384 -32768 0}}
  - name: S8 lines of four
    given:
      tiles:
        T#1: S8
         | 127 -1 112 17 2 -127 3
         | 1 -1 87 15 3 -2 0
         | 1 -1 86 3 5 -1 5
         | -1 -1 -60 5 7 1 7
    run: BSTART.SFU TCOLSUM, S8; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -128 -4 -31 40 17 127 15}}
  - name: S8 corners
    given: {tiles: {T#1: S8 | 85 43 83 43 75 43 43 43 | 85 41 85 37 85 21 85 -43}}
    run: BSTART.SFU TCOLSUM, S8; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -86 84 -88 80 -96 64 -128 0}}
  - name: U64 lines of four
    given:
      tiles:
        T#1: U64
         | 0x7fffffffffffffff 0xffffffffffffffff 0xeb1dc8357bfc946d 0x0000000100000001 2 0x8000000000000001 3
         | 1 0xffffffffffffffff 0x154120992748df4a 0x00000000ffffffff 3 0xfffffffffffffffe 0
         | 1 0xffffffffffffffff 0x93819a4b646072db 3 5 0xffffffffffffffff 5
         | 0xffffffffffffffff*2 0xf9ccd180b7687cef 5 7 1 7
    run: BSTART.SFU TCOLSUM, U64; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0x8000000000000000 0xfffffffffffffffc 0x8dad549abf0e6381 0x0000000200000008 17 0x7fffffffffffffff 15}}
  - name: U64 corners
    given:
      tiles:
        T#1: U64
         | 0x5555555555555555 0x2aaaaaaaaaaaaaa9 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x555555555555554b 0x2aaaaaaaaaaaaaab 0x555555555555552b 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaa955 0x55555555555552ab 0x2aaaaaaaaaaaaaab 0x5555555555554aab 0x2aaaaaaaaaaa9555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaa95555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaa955555 0x5555555555555555 0x2aaaaaaaaa555555 (0x5555555555555555 0x2aaaaaaaaaaaaaab)*2 0x5555555555555555 0x2aaaaaaa95555555 0x555555552aaaaaab 0x2aaaaaaa55555555 0x55555554aaaaaaab 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555554aaaaaaaab 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaa5555555555 0x555554aaaaaaaaab 0x2aaaaaaaaaaaaaab 0x555552aaaaaaaaab 0x2aaaa55555555555 0x5555555555555555 0x2aaa955555555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5554aaaaaaaaaaab 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aa5555555555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x552aaaaaaaaaaaab 0x2a55555555555555 0x54aaaaaaaaaaaaab 0x2aaaaaaaaaaaaaab 0x52aaaaaaaaaaaaab 0x2aaaaaaaaaaaaaab 0x4aaaaaaaaaaaaaab 0x1555555555555555 0x2aaaaaaaaaaaaaab 0xd555555555555555
         | 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555553 0x2aaaaaaaaaaaaaa5 0x5555555555555555 0x2aaaaaaaaaaaaa95 0x5555555555555555 0x2aaaaaaaaaaaaa55 0x55555555555554ab 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaa555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555552aab 0x2aaaaaaaaaaa5555 0x555555555554aaab 0x2aaaaaaaaaaaaaab 0x555555555552aaab 0x2aaaaaaaaaa55555 0x55555555554aaaab 0x2aaaaaaaaaaaaaab 0x55555555552aaaab 0x2aaaaaaaaaaaaaab 0x5555555554aaaaab 0x2aaaaaaaa9555555 0x5555555552aaaaab 0x2aaaaaaaa5555555 0x555555554aaaaaab (0x2aaaaaaaaaaaaaab 0x5555555555555555)*2 0x2aaaaaa955555555 0x55555552aaaaaaab 0x2aaaaaa555555555 0x5555555555555555 0x2aaaaa9555555555 0x5555552aaaaaaaab 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaa95555555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x55554aaaaaaaaaab 0x2aaaaaaaaaaaaaab 0x55552aaaaaaaaaab 0x2aaa555555555555 0x5555555555555555 0x2aa9555555555555 0x5552aaaaaaaaaaab 0x2aaaaaaaaaaaaaab 0x554aaaaaaaaaaaab 0x2a95555555555555 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2955555555555555 0x5555555555555555 0x2555555555555555 (0x5555555555555555 0x2aaaaaaaaaaaaaab)*2
    run: BSTART.SFU TCOLSUM, U64; C.B.DIMI 64, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 | 0xaaaaaaaaaaaaaaaa 0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555550 0xaaaaaaaaaaaaaaa0 0x5555555555555540 0xaaaaaaaaaaaaaa80 0x5555555555555500 0xaaaaaaaaaaaaaa00 0x5555555555555400 0xaaaaaaaaaaaaa800 0x5555555555555000 0xaaaaaaaaaaaaa000 0x5555555555554000 0xaaaaaaaaaaaa8000 0x5555555555550000 0xaaaaaaaaaaaa0000 0x5555555555540000 0xaaaaaaaaaaa80000 0x5555555555500000 0xaaaaaaaaaaa00000 0x5555555555400000 0xaaaaaaaaaa800000 0x5555555555000000 0xaaaaaaaaaa000000 0x5555555554000000 0xaaaaaaaaa8000000 0x5555555550000000 0xaaaaaaaaa0000000 0x5555555540000000 0xaaaaaaaa80000000 0x5555555500000000 0xaaaaaaaa00000000 0x5555555400000000 0xaaaaaaa800000000 0x5555555000000000 0xaaaaaaa000000000 0x5555554000000000 0xaaaaaa8000000000 0x5555550000000000 0xaaaaaa0000000000 0x5555540000000000 0xaaaaa80000000000 0x5555500000000000 0xaaaaa00000000000 0x5555400000000000 0xaaaa800000000000 0x5555000000000000 0xaaaa000000000000 0x5554000000000000 0xaaa8000000000000 0x5550000000000000 0xaaa0000000000000 0x5540000000000000 0xaa80000000000000 0x5500000000000000 0xaa00000000000000 0x5400000000000000 0xa800000000000000 0x5000000000000000 0xa000000000000000 0x4000000000000000 0x8000000000000000 0
  - name: U32 lines of four
    given:
      tiles:
        T#1: U32
         | 0x7fffffff 0xffffffff 0xea02ee20 65537 2 0x80000001 3
         | 1 0xffffffff 0xd8bb845f 65535 3 0xfffffffe 0
         | 1 0xffffffff 0xb8c3623b 3 5 0xffffffff 5
         | 0xffffffff*2 0xbce3058d 5 7 1 7
    run: BSTART.SFU TCOLSUM, U32; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0x80000000 0xfffffffc 0x3864da47 131080 17 0x7fffffff 15}}
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0x55555555 0x2aaaaaa9 0x55555553 0x2aaaaaab 0x5555554b 0x2aaaaa95 0x55555555 0x2aaaaa55 0x555554ab 0x2aaaa955 0x55555555 0x2aaaaaab 0x55554aab 0x2aaa9555 0x55552aab 0x2aaaaaab 0x55555555 0x2aa95555 0x55555555 0x2aa55555 0x554aaaab 0x2aaaaaab 0x55555555 0x2a555555 0x54aaaaab 0x2aaaaaab 0x52aaaaab 0x25555555 0x4aaaaaab 0x2aaaaaab*2 0xd5555555
         | 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaa5 0x55555555 0x2aaaaaab 0x5555552b 0x2aaaaaab 0x55555555 0x2aaaaaab 0x555552ab 0x2aaaa555 0x55555555 0x2aaaaaab 0x55555555 0x2aaa5555 0x5554aaab 0x2aaaaaab 0x5552aaab 0x2aaaaaab 0x55555555 0x2a955555 0x552aaaab 0x2aaaaaab 0x55555555 0x29555555 0x55555555 0x2aaaaaab 0x55555555 0x15555555 0x55555555 0x2aaaaaab
    run: BSTART.SFU TCOLSUM, U32; C.B.DIMI 32, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 | 0xaaaaaaaa 0x55555554 0xaaaaaaa8 0x55555550 0xaaaaaaa0 0x55555540 0xaaaaaa80 0x55555500 0xaaaaaa00 0x55555400 0xaaaaa800 0x55555000 0xaaaaa000 0x55554000 0xaaaa8000 0x55550000 0xaaaa0000 0x55540000 0xaaa80000 0x55500000 0xaaa00000 0x55400000 0xaa800000 0x55000000 0xaa000000 0x54000000 0xa8000000 0x50000000 0xa0000000 0x40000000 0x80000000 0
  - name: U16 lines of four
    given:
      tiles:
        T#1: U16
         | 32767 65535 8209 257 2 32769 3
         | 1 65535 33998 255 3 65534 0
         | 1 65535 16228 3 5 65535 5
         | 65535 65535 64721 5 7 1 7
    run: BSTART.SFU TCOLSUM, U16; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 32768 65532 57620 520 17 32767 15}}
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 21845 10923 21845 10923 21845 10901 21803 10837 21845 10923 21163 10923 19115 5461 10923 54613
         | 21845 10921 21843 10917 21835 10923 21845 10923 21675 10581 21845 9557 21845 10923 21845 10923
    run: BSTART.SFU TCOLSUM, U16; C.B.DIMI 16, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 43690 21844 43688 21840 43680 21824 43648 21760 43520 21504 43008 20480 40960 16384 32768 0}}
  - name: U8 lines of four
    given:
      tiles:
        T#1: U8
         | 127 255 75 17 2 129 3
         | 1 255 64 15 3 254 0
         | 1 255 2 3 5 255 5
         | 255 255 108 5 7 1 7
    run: BSTART.SFU TCOLSUM, U8; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 128 252 249 40 17 127 15}}
  - name: U8 corners
    given: {tiles: {T#1: U8 | 85 43 83 37 75 21 85 43 | 85 41 85 43 85 43 43 213}}
    run: BSTART.SFU TCOLSUM, U8; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 170 84 168 80 160 64 128 0}}
- rule: Every element of a line counts, in order, however long the line is
  cases:
  - name: dozens of FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 1.5 0x3ca0000000000000*3
         (| 0x3ca0000000000000*4)*6
         | 0x3ca0000000000000*3 1.5
         (| 0x3ca0000000000000*4)*8
         | 0x3ca0000000000000 1.5 0x3ca0000000000000*2
         | 0x3ca0000000000000*3 1.5
         | 0x3ca0000000000000*2 1.5 0x3ca0000000000000
    run: BSTART.SFU TCOLSUM, FP64; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 | 1.5 0x3ff8000000000008 0x3ff8000000000009 0x4008000000000002}}
  - name: dozens of FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 1.5 0x33800000*3
         (| 0x33800000*4)*6
         | 0x33800000*3 1.5
         (| 0x33800000*4)*24
         | 0x33800000 1.5 0x33800000*2
         | 0x33800000*3 1.5
         | 0x33800000*2 1.5 0x33800000
    run: BSTART.SFU TCOLSUM, FP32; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 | 1.5 0x3fc00010 0x3fc00011 0x40400002}}
  - name: dozens of TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32
         | 1.5 0x3a000000*3
         (| 0x3a000000*4)*6
         | 0x3a000000*3 1.5
         | 0x3a000000 1.5 0x3a000000*2
         | 0x3a000000*3 1.5
         | 0x3a000000*2 1.5 0x3a000000
    run: BSTART.SFU TCOLSUM, TF32; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 | 1.5 1.504 1.505 3.004}}
  - name: dozens of HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32
         | 1.5 0x39800000*3
         (| 0x39800000*4)*6
         | 0x39800000*3 1.5
         (| 0x39800000*4)*8
         | 0x39800000 1.5 0x39800000*2
         | 0x39800000*3 1.5
         | 0x39800000*2 1.5 0x39800000
    run: BSTART.SFU TCOLSUM, HF32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 | 1.5 1.504 1.5044 3.002}}
  - name: dozens of FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | 1.5 0x1000 0x1000 0x1000
         (| 0x1000*4)*6
         | 0x1000 0x1000 0x1000 1.5
         (| 0x1000*4)*24
         | 0x1000 1.5 0x1000 0x1000
         | 0x1000 0x1000 0x1000 1.5
         | 0x1000 0x1000 1.5 0x1000
    run: BSTART.SFU TCOLSUM, FP16; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | 1.5 0x3e10 1.517 3.004}}
  - name: dozens of BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16
         | 1.5 0x3b80 0x3b80 0x3b80
         (| 0x3b80*4)*6
         | 0x3b80 0x3b80 0x3b80 1.5
         (| 0x3b80*4)*24
         | 0x3b80 1.5 0x3b80 0x3b80
         | 0x3b80 0x3b80 0x3b80 1.5
         | 0x3b80 0x3b80 1.5 0x3b80
    run: BSTART.SFU TCOLSUM, BF16; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 | 1.5 1.625 1.63 3.03125}}
  - name: dozens of E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3
         | 1.5 0.0625 0.0625 0.0625
         (| 0.0625*4)*6
         | 0.0625 0.0625 0.0625 1.5
         (| 0.0625*4)*8
         | 0.0625 1.5 0.0625 0.0625
         | 0.0625 0.0625 0.0625 1.5
         | 0.0625 0.0625 1.5 0.0625
    run: BSTART.SFU TCOLSUM, E4M3; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 | 1.5 2.5 2.5 3.5}}
  - name: dozens of E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2
         | 1.5 0.125 0.125 0.125
         (| 0.125*4)*6
         | 0.125 0.125 0.125 1.5
         (| 0.125*4)*24
         | 0.125 1.5 0.125 0.125
         | 0.125 0.125 0.125 1.5
         | 0.125 0.125 1.5 0.125
    run: BSTART.SFU TCOLSUM, E5M2; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | 1.5 2.5 2.5 4}}
  - name: dozens of S64
    given:
      tiles:
        T#1: S64
         | 0x8000000000000009 1 1 1
         (| 1*4)*6
         | 1 1 1 0x8000000000000009
         (| 1*4)*24
         | 1 0x8000000000000009 1 1
         | 1 1 1 0x8000000000000009
         | 1 1 0x8000000000000009 1
    run: BSTART.SFU TCOLSUM, S64; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0x800000000000002b*3 51}}
  - name: dozens of S32
    given:
      tiles:
        T#1: S32
         | 0x80000009 1 1 1
         (| 1*4)*6
         | 1 1 1 0x80000009
         (| 1*4)*8
         | 1 0x80000009 1 1
         | 1 1 1 0x80000009
         | 1 1 0x80000009 1
    run: BSTART.SFU TCOLSUM, S32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0x8000001b*3 35}}
  - name: dozens of S16
    given:
      tiles:
        T#1: S16
         | -32759 1 1 1
         (| 1*4)*6
         | 1 1 1 -32759
         (| 1*4)*24
         | 1 -32759 1 1
         | 1 1 1 -32759
         | 1 1 -32759 1
    run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -32725 -32725 -32725 51}}
  - name: dozens of S8
    given:
      tiles:
        T#1: S8
         | -119 1 1 1
         (| 1*4)*6
         | 1 1 1 -119
         (| 1*4)*8
         | 1 -119 1 1
         | 1 1 1 -119
         | 1 1 -119 1
    run: BSTART.SFU TCOLSUM, S8; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -101 -101 -101 35}}
  - name: dozens of U64
    given:
      tiles:
        T#1: U64
         | 0x8000000000000009 1 1 1
         (| 1*4)*6
         | 1 1 1 0x8000000000000009
         (| 1*4)*24
         | 1 0x8000000000000009 1 1
         | 1 1 1 0x8000000000000009
         | 1 1 0x8000000000000009 1
    run: BSTART.SFU TCOLSUM, U64; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0x800000000000002b*3 51}}
  - name: dozens of U32
    given:
      tiles:
        T#1: U32
         | 0x80000009 1 1 1
         (| 1*4)*6
         | 1 1 1 0x80000009
         (| 1*4)*8
         | 1 0x80000009 1 1
         | 1 1 1 0x80000009
         | 1 1 0x80000009 1
    run: BSTART.SFU TCOLSUM, U32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0x8000001b*3 35}}
  - name: dozens of U16
    given:
      tiles:
        T#1: U16
         | 32777 1 1 1
         (| 1*4)*6
         | 1 1 1 32777
         (| 1*4)*8
         | 1 32777 1 1
         | 1 1 1 32777
         | 1 1 32777 1
    run: BSTART.SFU TCOLSUM, U16; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 32795 32795 32795 35}}
  - name: dozens of U8
    given:
      tiles:
        T#1: U8
         | 137 1 1 1
         (| 1*4)*6
         | 1 1 1 137
         (| 1*4)*8
         | 1 137 1 1
         | 1 1 1 137
         | 1 1 137 1
    run: BSTART.SFU TCOLSUM, U8; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 155 155 155 35}}
  - name: hundreds of U8
    given:
      tiles:
        T#1: U8
         (| 1*4)*7
         | 1 1 1 137
         (| 1*4)*77
         | 137 1 1 1
         (| 1*4)*84
         | 1 137 1 1
         (| 1*4)*127
         | 1 1 1 137
         | 1 1 137 1
    run: BSTART.SFU TCOLSUM, U8; C.B.DIMI 4, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 180 180 180 60}}
  - name: hundreds of FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         (| 0x33800000*2)*7
         | 0x33800000 1.5
         (| 0x33800000*2)*290
         | 0x33800000 1.5
         | 1.5 0x33800000
    run: BSTART.SFU TCOLSUM, FP32; C.B.DIMI 2, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 2, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 | 0x3fc00096 0x40400002}}
