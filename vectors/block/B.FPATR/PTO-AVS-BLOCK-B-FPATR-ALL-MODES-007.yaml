id: PTO-AVS-BLOCK-B-FPATR-ALL-MODES-007
summary: Every conversion mode, on sums that fit its result
instruction: B.FPATR
origin: avs fill, with the model's results
rule: Each mode has its own accumulator type, parameter and result type
given:
  tiles:
    M#1:
      dtype: FP16
      shape: [16, 4]
      layout: CUBE_M16
      rows: |
        -1
        -1
    N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
cases:
- name: NoQuant of FP32
  given:
    tiles:
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x3fce16af 0x3fcc8ab9 0x40b63162
          0xbf283960 0x3ec87be1 0x3f763d8c
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x3fce16af 0x3fcc8ab9 0x40b63162
          0xbf283960 0x3ec87be1 0x3f763d8c
- name: NoQuant of S32
  given:
    tiles:
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x3bfd4b39 0xe3d97a75 0x536ee7a8
          0x3b3ecdcb 0x96d72001 0xa61e5226
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x3bfd4b39 0xe3d97a75 0x536ee7a8
          0x3b3ecdcb 0x96d72001 0xa61e5226
- name: NoQuant of U32
  given:
    tiles:
      U#1:
        dtype: U32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x73268321 0x744bffe0 0x61dc85dc
          0x54b9b43e 0x93c8f81c 0x0208f283
      M#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: U32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x73268321 0x744bffe0 0x61dc85dc
          0x54b9b43e 0x93c8f81c 0x0208f283
- name: F322F16
  given:
    tiles:
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0xbed9c85b 0xc09894f5 0x3f808752
          0x3f1fd810 0x3f5e94d7 0xbf33277a
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR F322F16
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          -0.4253 -4.77 1.004
          0.6245 0.8696 -0.6997
- name: VREQ8
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x00003e003f76c000 0x00003f403f7e0000 0x000000403fb70000]}
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          80 -122 114
          -54 94 -90
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VREQ8
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#2:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          61 -127 -91
          -68 87 -127
- name: REQ8
  given:
    a0: 0x3c603f872000
    tiles:
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          81 -93 66
          -60 64 -67
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR REQ8
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          57 -127 41
          -92 39 -100
- name: VDEQF16
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x000000003f584000 0x000000003fb94000 0x000000003fa3e000]}
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          10090 -23154 23308
          -22009 28208 -9265
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VDEQF16
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#2:
        dtype: FP16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          8520 -33504 29840
          -18592 40832 -11864
- name: DEQF16
  given:
    a0: 0x3f804000
    tiles:
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          23838 -23117 19568
          -19752 30259 -28242
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR DEQF16
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          23888 -23168 19600
          -19792 30320 -28304
- name: VSHIFTS322S16
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x0000000300000000 0x0000000100000000 0x0000000800000000]}
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          12252 -16334 14186
          -25919 18587 -30944
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VSHIFTS322S16
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#2:
        dtype: S16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          765 -4084 27
          -1620 4646 -61
- name: SHIFTS322S16
  given:
    a0: 0x800000000
    tiles:
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          10140 -29472 14828
          -21977 8807 -23102
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR SHIFTS322S16
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1:
        dtype: S16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          19 -58 28
          -43 17 -46
- name: F322BF16
  given:
    tiles:
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x400a4145 0x3f1bff2e 0xbee43d13
          0x401f5ac1 0xbf70d4e1 0x4026c4bc
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR F322BF16
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: BF16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          2.15625 0x3f1c 0xbee4
          0x401f -0.94 0x4027
- name: REQ4
  given:
    a0: 0x203fa12000
    tiles:
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          7 -5 7
          -2 6 -6
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR REQ4
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      T#1:
        dtype: S4X2
        shape: [16, 16]
        layout: CUBE_M16
        rows: |
          -6 -5 -6
          -2 -7 -7
- name: VREQ4
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x000000003f934000 0x000000003fadc000 0x000000403f328000]}
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          7 -2 5
          -4 4 -6
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VREQ4
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#2:
        dtype: S4X2
        shape: [16, 16]
        layout: CUBE_M16
        rows: |
          -8 -3 5
          -5 5 -2
- name: DEQS16
  given:
    a0: 0x3e21e03f856000
    tiles:
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          20391 -17692 25974
          -23006 17412 -11433
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR DEQS16
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: S16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          17422 -22260 23240
          -27797 14318 -15738
- name: VDEQS16
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x003f70c03f40c000 0x0000f7a03f2c4000 0x003ce0a03f2e4000]}
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          23155 -14539 20849
          -27590 15867 -28639
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VDEQS16
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#2:
        dtype: S16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          16288 -7802 7796
          -21919 12657 -25889
- name: VQF322B8_PRE
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x00003f603fad0000 0x000000e03f67c000 0x000001e03fa7e000]}
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0xc08becff 0xbf19748c 0xbf8fe635
          0x40b0aa6c 3.72696 0x4030783d
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VQF322B8_PRE
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#2:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          -11 6 14
          2 10 19
- name: QF322B8_PRE
  given:
    a0: 0x3cc03f618000
    tiles:
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x3f6bb2d5 0xbf57fc37 0x3efc6a64
          0xbecc5bb8 0xbf05b913 0xbf4778ef
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR QF322B8_PRE
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          -25 -27 -26
          -26 -26 -27
- name: QF322HIF8_PRE
  given:
    a0: 0x3f5b0000
    tiles:
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0xc0b77ac9 0x40bec7a8 0xc07aa937
          0xbee173ee 0x3f808bff 0x409e0f08
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR QF322HIF8_PRE
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: HiF8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          -5 5 -3.25
          -0.375 0.875 4
- name: QF322FP8_PRE
  given:
    a0: 0x3fb42000
    tiles:
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0xbf6033fd 0xbfd75629 0xc0cdf24c
          0x3f0b6886 0x3f623740 0xc0533d94
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR QF322FP8_PRE
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: E4M3
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          -1.25 -2.25 -9
          0.75 1.25 -4.5
- name: QF322F32_PRE
  given:
    a0: 0x3f284000
    tiles:
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x3eca8515 0xbeead394 0x3ec332c2
          0x40f1e8a5 0x3fbe4dc5 0xc0b9d8ee
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR QF322F32_PRE
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<256B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x3e8519f7 0xbe9a558e 0x3e804a1c
          0x409efd26 0x3f7a2539 0xc07449a5
- name: VQF322HIF8_PRE
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x000000003fb10000 0x000000003f31c000 0x000000003f840000]}
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0xbebd4b25 0x3f535856 0x3fe7d873
          0x3f0044ae 0xbf1d8277 0xbf437664
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VQF322HIF8_PRE
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#2:
        dtype: HiF8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          -0.5 0.5625 1.875
          0.6875 -0.4375 -0.8125
- name: QF322F16_PRE
  given:
    a0: 0x3f524000
    tiles:
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0xbea7b6af 0x40b9750a 0xc0d22aa5
          0xbfafd234 0xbf835ba2 0x406fd1ec
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR QF322F16_PRE
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: FP16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          -0.269 4.76 -5.395
          -1.128 -0.843 0x4228
- name: VQF322F16_PRE
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x000000003f7fc000 0x000000003f8ee000 0x000000003f90e000]}
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x40178ac9 0x3f6563dd 0xbf8dd85b
          0xbef1719a 0x3f23379b 0xc08f3851
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VQF322F16_PRE
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#2:
        dtype: FP16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          2.365 1 -1.254
          -0.4712 0.7114 -5.066
- name: QF322BF16_PRE
  given:
    a0: 0x3f6f8000
    tiles:
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x3e8237af 0xbfd22b39 0xbf3669ab
          0x3fdd5e90 0x3fb321e9 0xbf6a6f27
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR QF322BF16_PRE
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: BF16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0.238 -1.54 -0.668
          1.62 1.3125 -0.855
- name: QS322BF16_PRE
  given:
    a0: 0x3fae6000
    tiles:
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          10789 -11468 24935
          -16190 28815 -30045
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR QS322BF16_PRE
    B.IOR a0
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      T#1:
        dtype: BF16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          14720 -15616 34048
          -22016 39168 -40960
- name: VQF322BF16_PRE
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x000000003f624000 0x000000003fb00000 0x000000003fb6e000]}
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x40632b37 0x4012395e 0xbe995a91
          0x40029c29 0xbebfae5f 0x3f381ed2
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VQF322BF16_PRE
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#2:
        dtype: BF16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x4049 0x4049 -0.428
          1.805 0xbf04 1.03125
- name: VQF322FP8_PRE
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x000000003f5e4000 0x000000003fb9a000 0x000000003f404000]}
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x3f090d41 0xbf65f849 0xbfbfa90f
          0x3f77e794 0xbf148879 0x40d21957
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VQF322FP8_PRE
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#2:
        dtype: E4M3
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          0.46875 -1.25 -1.125
          0.8125 -0.8125 5
- name: VQF322F32_PRE
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x000000003f160000 0x000000003f270000 0x000000003f968000]}
      U#1:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x3e8c26df 0xbe88e9ae 0x3f4fe60e
          0x3e89439c 0x4086779b 0x3f2f2a1d
  run: |
    BSTART.TMATMUL.ACC FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VQF322F32_PRE
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#2:
        dtype: FP32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          0x3e243d8d 0xbe32a0e1 0x3f74717e
          0x3e20db3b 0x402f700c 0x3f4df484
- name: VQS322BF16_PRE
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x000000003f8d8000 0x000000003f912000 0x000000003f710000]}
      U#1:
        dtype: S32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          11221 -11887 29530
          -20466 25334 -32206
      M#1:
        dtype: S8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          1
          1
      N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
  run: |
    BSTART.TMATMUL.ACC S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR VQS322BF16_PRE
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    flags: inexact
    tiles:
      U#2:
        dtype: BF16
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          12416 -13504 27776
          -22656 28672 -30336
