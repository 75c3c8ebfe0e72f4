id: AVS-TILE-TLOG-RULES-001
summary: "TLOG: crowded core, floats, flags, small sources, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TLOG
origin: avs fill, with the model's results
run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.25 0.75 3 | 0.5 2.5 1.5}}
  expect: {flags: inexact, tiles: {U#1: &tile1 FP16 ulps=1 | 0.2231 -0.2876 1.099 | -0.6934 0.9165 0.4055}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {tiles: {U#1: *tile1}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf792b8450af88da, GLOBAL_PTR: 0x8c55db5fa6a60c85}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8412edbb344883f6, ETEMP_ACR0: 0xe0c142665d2e9a58, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1110 ulps=1 | 0.2231 -0.2876 1.099 | -0.6934 0.9165 0.4055}}
- rule: The natural logarithm is at most one value from the nearest
  tags: [numeric-profile]
  cases:
  - name: FP64 corners
    given:
      tiles:
        T#1: FP64
         | 2 3 0.5 2.25 10 0.3 0x3ff0000000000001 0x3fefffffffffffff
         | 5e-324 0x0000000000000003 0x000fffffffffffff 0x0010000000000001 0x7fefffffffffffff 0x3fe4f9cfaf1ba5f9 0x3ffa15237b15ef0c 0x3ffacc904abff3c4
         | 0x40049fe33b56b8dc 0x6f3fcddb0ea30127 0x2697c715801aceee 0x7d130d1e476936e1 0x340b08b64e3491a4 0x16748992c937264d 0x06148d7ad7074ad4 0x146068140a4c5eb3
         | 0x30285a86579ae5d0 0x40a9ec6454bc61ae 0x3c7dcc8fddc782a2 0x67866e0a669822bc 0x2755bb1a1604eae1 0x23308c3eb94dfa6a 0x63bdf2a185c58d98 0x448b823ceb308ca8
         | 0x33d8cd8ad817e6ec 0x431fd463015aca53 0x366dee1bd23b7d96 0x67b66a3914b4d265 0x59a3735a6d90bc88 0 0x3c9c000000000000 0x3cac000000000000
         | 0x3cb4000000000000 0x3ccc000000000000 0x3cdc000000000000 0x3ce4000000000000 0x3cfc000000000000 0x3d08000000000000 0x3d1c000000000000 0x3d2c000000000000
         | 0x3d34000000000000 0x3d4c000000000000 0x3d58000000000000 0x3d64000000000000 0x3d78000000000000 0x3d88000000000000 0x3d94000000000000 0x3da8000000000000
         | 0x3db4000000000000 0x3dc8000000000000 0x3ddc000000000000 0x3de4000000000000 0x3dfc000000000000 0x3e04000000000000 0x3e1c000000000000 0x3e24000000000000
         | 0x3e34000000000000 0x3e48000000000000 0x3e58000000000000 0x3e64000000000000 0x3e74000000000000 0x3e8c000000000000 0x3e98000000000000 0x3eac000000000000
         | 0x3ebc000000000000 0x3ec4000000000000 0x3ed4000000000000 0x3eec000000000000 0x3ef4000000000000 0x3f08000000000000 0x3f1c000000000000 0x3f28000000000000
         | 0x3f3c000000000000 0x3f44000000000000 0x3f54000000000000 0x3f64000000000000 0x3f74000000000000 0x3f8c000000000000 0x3f94000000000000 0x3fac000000000000
         | 0x3fbc000000000000 0.21875 1 1.0625 1.875 6 20 48
         | 112 224 384 768 1792 inf snan -0
         | -5e-324 -1.5 -inf 0xfff8000000000001 2 3 0.5 2.25
    run: BSTART.SFU TLOG, FP64; C.B.DIMI 8, 14, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: FP64 ulps=1
         | 0x3fe62e42fefa39ef 0x3ff193ea7aad030b 0xbfe62e42fefa39ef 0x3fe9f323ecbf984c 0x40026bb1bbb55516 0xbff34378fcbda721 0x3cafffffffffffff 0xbca0000000000000
         | 0xc0874385446d71c3 0xc0873abb4f301b42 0xc086232bdd7abcd2*2 0x40862e42fefa39ef 0xbfdb08087e8a6509 0x3fdf4682d5995ebb 0x3fe081425c901eff
         | 0x3fee4e2926d353d9 0x408065a673e56191 0xc0719058762571d2 0x4085309473a8e176 0xc0607bbb37af7212 0xc07cc000488defcd 0xc0840cd4c31b1ca5 0xc07e31936cf31831
         | 0xc065de46d252f862 0x402036dfd78888f8 0xc04318e0948212aa 0x407b719979294511 0xc0710cb395f4848b 0xc073ed064b52e410 0x4078d1b67de63ef8 0x40499221e461db2a
         | 0xc060c107a0d0f97e 0x4041ac2e77e680c3 0xc05a5b372b690076 0x407b92dc2444428c 0x4071d142af2a7230 -inf 0xc0426f6709a95fdf 0xc04216adfdad76f7
         | 0xc041e9067763b478 0xc041653be5b5a527 0xc0410c82d9b9bc40 0xc040dedb536ff9c1 0xc0405b10c1c1ea70 0xc0401612eb66435b 0xc03f533d53943141 0xc03ea1cb3b9c5f72
         | 0xc03e467c2f08da75 0xc03d3ee70bacbbd3 0xc03cb4eb5ef56da9 0xc03c3225e7216506 0xc03b52072f05ca0a 0xc03aa095170df83a 0xc03a1dcf9f39ef98 0xc0393db0e71e549b
         | 0xc038baeb6f4a4bf9 0xc037daccb72eb0fc 0xc03701e433f65b88 0xc036a6952762d68a 0xc0359f000406b7e9 0xc03543b0f77332eb 0xc0343c1bd417144a 0xc033e0ccc7838f4d
         | 0xc0332f5aaf8bbd7d 0xc0324f3bf7702281 0xc0319dc9df7850b1 0xc0311b0467a4480f 0xc03069924fac763f 0xc02ec3fa58a0af3b 0xc02db002ff3212e7 0xc02bfe31f8c167fd
         | 0xc02a9b4dc8d1c45e 0xc029e4afafaaba64 0xc02881cb7fbb16c5 0xc02672a13902d981 0xc025bc031fdbcf87 0xc023fbc5afa4998e 0xc02249f4a933eea4 0xc02135fd4fc55250
         | 0xc01f085892a94ecd 0xc01d9b1c605b3ad8 0xc01ad554007bf39a 0xc0180f8ba09cac5c 0xc01549c340bd651e 0xc0112b6eb34cea97 0xc00f7c6501fdad45 0xc0073fbbe71cb837
         | 0xc001b42b275e29bb 0xbff85134cf3f367f 0 0x3faf0a30c01162a6 0x3fe41d8fe84672ae 0x3ffcab0bfa2a2002 0x4007f7427b73e391 0x400ef8383c50bb75
         | 0x4012dfbe2b09b38d 0x4015a5868ae8facb 0x4017cd753dc63374 0x401a933d9da57ab2 0x401df6dfaa86d085 inf nan -inf
         | nan*4 0x3fe62e42fefa39ef 0x3ff193ea7aad030b 0xbfe62e42fefa39ef 0x3fe9f323ecbf984c
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 2 3 0.5 2.25 10 0.3 0x3f800001 0x3f7fffff
         | 1e-45 4e-45 0x007fffff 0x00800001 0x7f7fffff 0x3f3c9bd1 0x3f8a574e 0x3f83e726
         | 0x40678b13 0x63d464e7 0x311048b1 0x2d9ec091 0x00938c81 0x7512e1d5 0x4f507027 0x7eb91494
         | 0x5e5e897a 0x10801e22 0x7a0a408d 0x6ce285a1 484170 0x13277dac 0x0620be2d 0x7638ed54
         | 0x52099da6 0x7c8c49f3 0x199549b1 0x79f8eae1 0x339750c2 0 0x33600000 0x34400000
         | 0x34c00000 0x35600000 0x35e00000 0x36400000 0x36a00000 0x37600000 0x37e00000 0x38200000
         | 0x38a00000 0x39400000 0x39e00000 0x3a400000 0x3aa00000 0x3b600000 0x3ba00000 0x3c600000
         | 0x3ce00000 0x3d200000 0x3da00000 0.15625 1 1.3125 1.375 1.5625
         | 1.875 7 28 48 80 224 inf snan
         | -0 -1e-45 -1.5 -inf 0xffc00001 2 3 0.5
    run: BSTART.SFU TLOG, FP32; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: FP32 ulps=1
         | 0x3f317218 0x3f8c9f54 0xbf317218 0x3f4f991f 0x40135d8e 0xbf9a1bc8 0x33ffffff 0xb3800000
         | 0xc2ce8ed0 0xc2cc5c53 0xc2aeac50*2 0x42b17218 0xbe9c6ae9 0x3d9f1cca 0x3cf60dfa
         | 0x3fa497d6 0x4249a6ec 0xc19fda25 0xc1c5e764 0xc2ae638a 0x42949bd4 0x41afcd28 0x42af691e
         | 0x422b5715 0xc2824f51 0x42a259bd 0x427bd0f5 0x4151716c 0xc275af4f 0xc29ef7e3 0x4297d78a
         | 0x41cdc045 0x42a94faf 0xc25219f3 0x42a223ed 0xc183bedd -inf 0xc186270b 0xc1789739
         | 0xc16d8018 0xc15ff190 0xc154da6e 0xc14c3ab3 0xc1440e5c 0xc133950a 0xc1287de8 0xc122c8f7
         | 0xc117b1d6 0xc109afea 0xc0f842c5 0xc0e7034f 0xc0d6aaa0 0xc0b5b7fc 0xc0aa4e1a 0xc0895b76
         | 0xc0665a65 0xc04f86a2 0xc0232a1c 0xbfed9b2c 0 0x3e8b3ae5 0x3ea30c5e 0x3ee47fbe
         | 0x3f20ec7f 0x3ff91395 0x405542d7 0x4077c1c2 0x408c3990 0x40ad2c34 inf nan
         | -inf nan*4 0x3f317218 0x3f8c9f54 0xbf317218
  - name: TF32 corners
    given:
      tiles:
        T#1: TF32
         | 2 3 0.5 2.25 10 0.3 1.001 0.9995
         | 1e-41 3e-41 0x007fe000 0x00802000 0x7f7fe000 0.912 1.429 1.08
         | 2.66 0x7b726000 0x75778000 0x0c41e000 0x05438000 0.1887 0x2dda0000 8.54e37
         | 0x1f048000 0x15e6c000 9.75e28 0x0d0ea000 0x0678e000 0x0aa32000 0x26df0000 8.19e28
         | 0x255fe000 762.5 0x19c10000 7696384 0x41054000 0 0x39e00000 0x3a200000
         | 0x3ac00000 0.00293 0x3be00000 0x3c400000 0x3ce00000 0x3d400000 0x3de00000 1
         | 1.5625 1.625 7 28 40 96 192 inf
         | snan -0 -1e-41 -1.5 -inf 0xffc02000 2 3
    run: BSTART.SFU TLOG, TF32; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: TF32 ulps=1
         | 0.6934 1.099 -0.6934 0.811 2.303 -1.204 0x3a7fe000 0xba000000
         | -94.25 0xc2ba6000 0xc2aea000*2 88.75 -0.092 0.3567 0.077
         | 0.9785 83.125 74.8125 -71 0xc2a16000 -1.668 -24.42 87.3125
         | 0xc2342000 -57.625 66.75 -69.875 0xc29e2000 -73.25 0xc2086000 66.5625
         | 0xc210c000 6.637 0xc2512000 15.86 2.12 -inf -7.758 -7.402
         | -6.527 -5.832 0xc09f8000 -4.445 -3.6 -3.06 -2.213 0
         | 0.4463 0.4856 1.946 3.332 3.69 4.5625 5.258 inf
         | nan -inf nan*4 0.6934 1.099
  - name: HF32 corners
    given:
      tiles:
        T#1: HF32
         | 2 3 0.5 2.25 10 0.3 1.0005 0.9998
         | 6e-42 2e-41 0x007ff000 0x00801000 0x7f7ff000 0.941 1.896 1.92
         | 2.65625 0x012fe000 195328 0.17737 0x62a48000 0x31017000 0x17435000 0x5ab9b000
         | 442.875 0x61d23000 0.541 0x18ed1000 0x5c4bd000 0.04797 0x1d4f9000 0x20a97000
         | 0x64287000 0x18d66000 0x384e8000 5.214e9 0x1aefc000 0 0x39400000 0x39e00000
         | 0x3a600000 0x3aa00000 0x3b200000 0x3be00000 0x3c400000 0x3ce00000 0.09375 1
         | 5 28 48 80 192 inf snan -0
         | -6e-42 -1.5 -inf 0xffc01000 2 3 0.5 2.25
    run: BSTART.SFU TLOG, HF32; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: HF32 ulps=1
         | 0.693 1.0986 -0.693 0.811 2.303 -1.2036 0x39fff000 0xb9800000
         | 0xc2bdf000 -93.875 0xc2aeb000*2 0x42b17000 -0.0609 0.6396 0.6523
         | 0.9768 0xc2aca000 12.184 -1.7295 48.77 0xc1a0c000 0xc25ee000 37.8
         | 6.09375 47.625 -0.6143 -53.45 0x421fe000 -3.037 0xc23d6000 0xc22ac000
         | 50.875 -53.55 -9.918 22.375 -50.67 -inf -8.605 -7.758
         | -7.064 -6.709 0xc0c08000 -4.986 -4.447 -3.6 -2.367 0
         | 0x3fce0000 3.332 3.871 4.383 5.258 inf nan -inf
         | nan*4 0.693 1.0986 -0.693 0.811
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | 2 3 0.5 2.25 10 0.3 1.001 0.9995
         | 6e-8 2e-7 6.1e-5 6.11e-5 65504 0.5386 1.084 1.103
         | 2.402 0.987 0x5377 0.09186 5500 0x4cea 0.06757 2.445
         | 29744 128 0x3f90 0.656 190.75 506.75 3.535 21360
         | 0x1574 0x069d 585 979.5 0.01094 0 0x0d00 0x1200
         | 0x1900 0x1ef3 0x2600 0x2b00 0.21875 1 1.5625 7
         | inf snan -0 -6e-8 -1.5 -inf 0xfe01 2
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: FP16 ulps=1
         | 0.6934 1.099 -0.6934 0.811 2.303 -1.204 0x13ff 0x9000
         | -16.64 -15.54 0xc8da 0xc8da 0x498c -0.6187 0.0806 0.0976
         | 0.8765 0xa2cb 4.09 -2.387 0x484e 2.979 -2.695 0.894
         | 10.3 4.85 0.6367 0xb6c0 5.25 6.227 1.263 9.96875
         | -6.62 0xc89a 6.37 6.887 0xc484 -inf 0xc80c 0xc738
         | 0xc604 -4.992 -3.754 0xc1d0 -1.52 0 0.4463 1.946
         | inf nan -inf nan*4 0.6934
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 2 3 0.5 2.25 10 0.3 1.01 0.996
         | 9e-41 3e-40 0x007f 0x0081 3.39e38 0.84375 1.28125 1.04
         | 3.0625 0x2217 2.16e31 0x1d91 0x1f7b 9.08e21 9.7e11 0x1945
         | 0x0d11 1.4e-25 0x0b3d 0x2fed 0x1039 0x7d05 7.9e-5 0x0727
         | 0x0c1e 0x2ba5 4.7e37 2.31e21 0x6ab5 0 0.00293 0x3bc0
         | 0x3c40 0x3ce0 0x3d40 0x3da0 0.21875 1 1.5625 1.625
         | 5 28 48 80 224 inf snan -0
         | -9e-41 -1.5 -inf 0xffc1 2 3 0.5 2.25
    run: BSTART.SFU TLOG, BF16; C.B.DIMI 8, 8, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: BF16 ulps=1
         | 0.69 1.1 -0.69 0.8125 0x4013 0xbf9a 0.00778 0xbb80
         | -92 -91 -87.5 -87.5 88.5 -0.17 0.248 0.0383
         | 1.12 -40.75 72 -47 -44.5 50.5 27.625 -53
         | -70 -57.25 -72.5 -21.625 -65.5 85.5 -9.4375 -78
         | -71 -27.5 86.5 49.25 60 -inf 0xc0bb -5.125
         | -4.4375 0xc066 -3.0625 0xc023 -1.52 0 0x3ee4 0.486
         | 0x3fce 0x4055 3.875 4.375 5.40625 inf nan -inf
         | nan*4 0.69 1.1 -0.69 0.8125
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
    run: BSTART.SFU TLOG, E4M3; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: E4M3 ulps=1
         | nan -6 -5.5 -5 -5 -4.5 -4.5 -4.5
         | -4 -4 -4 -3.75 -3.75 -3.75 -3.5 -3.5
         | -3.5 -3.25 -3.25 -3.25 -3 -3 -3 -2.75
         | -2.75 -2.75 -2.5 -2.5 -2.25*4
         | -2 -2 -1.875 -1.75 -1.625 -1.625 -1.5 -1.5
         | -1.375 -1.25 -1.125 -1.125 -1 -0.875 -0.8125 -0.75
         | -0.6875 -0.5625 0xaf -0.375 0xa9 0xa5 0xa1 -0.0625
         | 0 0x1f 0.21875 0.3125 0.40625 0.5 0.5625 0.625
         | 0.6875 0.8125 0.9375 1 1.125 1.125 1.25 1.375
         | 1.375 1.5 1.625 1.75 1.75 1.875 2 2
         | 2 2.25 2.25 2.5 2.5 2.5 2.75 2.75
         | 2.75 3 3 3 3.25 3.25 3.25 3.5
         | 3.5 3.5 3.75 3.75 3.75 4 4 4
         | 4 4.5*6 5
         | 5*4 5.5*4
         | 5.5 5.5 6*5 nan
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
    run: BSTART.SFU TLOG, E5M2; C.B.DIMI 8, 32, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid divide-by-zero inexact
      tiles:
        U#1: E5M2 ulps=1
         | -inf -12 -10*6
         | -10 -8*7
         | -8 -7*6 -6
         | -6*5 -5 -5 -5
         | -5 -5 -4*5 -3.5
         | -3.5 -3*4 -2.5 -2.5 -2
         | -2 -1.75 -1.75 -1.5 -1.5 -1.25 -1 -0.875
         | -0.75 -0.5 -0.3125 -0.125 0 0.21875 0.375 0.5
         | 0.75 0.875 1 1.25 1.5 1.5 1.75 2
         | 2 2.5 2.5 2.5 3 3 3 3.5
         | 3.5 3.5 4*4 5 5
         | 5*4 6*4
         | 6 6 7*6
         | 8*8
         | 10*8
         | 10*4 inf nan nan nan
         | -inf nan*7
         (| nan*8)*15
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TLOG, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: nan, in E5M2
    given: {flags: divide-by-zero, tiles: {T#1: E5M2 pad=snan | 0x7f}}
    run: BSTART.SFU TLOG, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | nan}}
  - name: snan, in FP64
    given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | snan}}
    run: &run2 BSTART.SFU TLOG, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {U#1: FP64 | nan}}
  - name: 0, in HF32
    given: {flags: overflow, tiles: {T#1: HF32 pad=snan | 0}}
    run: BSTART.SFU TLOG, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: divide-by-zero overflow, tiles: {U#1: HF32 | -inf}}
  - name: 1.5, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | 1.5}}
    run: BSTART.SFU TLOG, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow inexact, tiles: {U#1: BF16 ulps=1 | 0.40625}}
  - name: inf, in TF32
    given: {flags: underflow, tiles: {T#1: TF32 pad=snan | inf}}
    run: BSTART.SFU TLOG, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | inf}}
  - name: "-inf, in FP32"
    given: {flags: underflow, tiles: {T#1: FP32 pad=snan | -inf}}
    expect: {flags: invalid underflow, tiles: {U#1: FP32 | nan}}
  - name: "-max, in FP64"
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan | 0xffefffffffffffff}}
    run: *run2
    expect: {flags: invalid underflow, tiles: {U#1: FP64 | nan}}
  - name: nan, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0x7e01}}
    run: &run3 BSTART.SFU TLOG, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | nan}}
  - name: snan, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | snan}}
    run: *run3
    expect: {flags: invalid, tiles: {U#1: FP16 | nan}}
  - name: 0, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 0}}
    run: *run3
    expect: {flags: divide-by-zero, tiles: {U#1: FP16 | -inf}}
  - name: 1.5, in FP16, from clear flags
    given: {tiles: {T#1: FP16 | 1.5}}
    run: *run3
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.4055}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 (| 0*8)*8 | 0*7 nan}}
  - name: nan, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0x7fc00001}}
    expect: {tiles: {U#1: FP32 | nan}}
  - name: snan, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP32 | nan}}
  - name: 0, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 0}}
    expect: {flags: divide-by-zero, tiles: {U#1: FP32 | -inf}}
  - name: 1.5, in FP32, from clear flags
    given: {tiles: {T#1: FP32 | 1.5}}
    expect: {flags: inexact, tiles: {U#1: FP32 ulps=1 | 0x3ecf991f}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
    run: BSTART.SFU TLOG, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 (| 0*8)*8 | 0*7 nan}}
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-has-destination-region
    given: {tiles: {T#1: FP16 shape=16x4 | 3.5}}
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  given: {tile_capacity: 512, tiles: {T#1: FP16 | 2.5 1.5 0.5 | 1.75 2 3}}
  cases:
  - name: a source too few
    breaks: source-count
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: LB2 of 2
    breaks: destination-holds-region
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in FP64
    breaks: source-allocated
    run: &run4 BSTART.SFU TLOG, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in E5M2
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: E5M2 | 1.5 2 0.75 | 3.5 1.25 _}}
    run: &run5 BSTART.SFU TLOG, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in FP16
    breaks: source-row-major
    given: {tiles: {T#1: FP16 layout=ColumnMajor | 1.5 1.75 1.25 | 3 2.5 0.75}}
  - name: the first source in part of a fractal, in E5M2
    breaks: source-indexable
    given: {tiles: {T#1: E5M2 layout=NZ | 2.5 3 3.5 | 0.75 1.75 0.5}}
    run: *run5
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  cases:
  - name: the first source of another type, in E4M3
    breaks: destination-keeps-type
    given: {tiles: {T#1: HiF8 | 24 16 32 | 48 0.21875 0.25}}
    run: BSTART.SFU TLOG, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in FP64
    given: {tiles: {T#1: FP64 | 1.25 3.5 0.5 (| 1.5 0.75 1.75)*2}}
    run: *run4
  - name: the first source with another valid column, in BF16
    given: {tiles: {T#1: BF16 | 0.75 1.75 1.25 1.25 | 0.5 2.5 3.5 3.5}}
    run: BSTART.SFU TLOG, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in FP16
    given: {tiles: {T#1: FP16 shape=16x4 pad=6e-8 | 2.5 1.25 | 0.75 0.5}}
  - name: the first source with more physical columns, in TF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: TF32 shape=8x8 | 3.5 2 1.75 | 3 2.5 1.5}}
    run: &run6 BSTART.SFU TLOG, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in E5M2
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E5M2 shape=64x4 | 3 0.75 2.5 | 0.5 3.5 1.5}}
    run: *run5
  - name: LB0 of one more, in HF32
    given: {tiles: {T#1: HF32 | 0.75 1.75 1.25 | 0.5 3 1.5}}
    run: BSTART.SFU TLOG, HF32; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in FP64
    given: {tiles: {T#1: FP64 | 1.25 3.5 0.5 | 1.5 0.75 1.75}}
    run: BSTART.SFU TLOG, FP64; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in FP16
    given: {tiles: {T#1: FP16 | 2.5 1.25 1.75 | 0.75 0.5 3.5}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in TF32
    given: {tiles: {T#1: TF32 | 3.5 2 1.75 | 3 2.5 1.5}}
    run: BSTART.SFU TLOG, TF32; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in E5M2
    given: {tiles: {T#1: E5M2 | 3 0.75 2.5 | 0.5 3.5 1.5}}
    run: BSTART.SFU TLOG, E5M2; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in E4M3
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E4M3 | 2.5 2 3 | 3.5 1.75 0.5}}
    run: BSTART.SFU TLOG, E4M3; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 3.5 2 1.75 | 3 2.5 0x40601000}}
    run: *run6
  - name: the first destination of twice the size, in E4M3
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E4M3 shape=2x128 | 0.5 1.5 2.5 | 0.75 3 1.75}}
    run: BSTART.SFU TLOG, E4M3; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 pad=0 | 2 1.75 1.25}}
  cases:
  - name: FP32 padded with Zero
    run: BSTART.SFU TLOG, FP32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 pad=0 ulps=1 | 0x3f317218 0x3f0f42fb 0x3e647fbe}}
  - name: FP32 padded with Max
    run: BSTART.SFU TLOG, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 pad=0x7f7fffff ulps=1 | 0x3f317218 0x3f0f42fb 0x3e647fbe}}
  - name: FP32 padded with Min
    run: BSTART.SFU TLOG, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 pad=0xff7fffff ulps=1 | 0x3f317218 0x3f0f42fb 0x3e647fbe}}
  - name: FP32 padded with Null
    run: BSTART.SFU TLOG, FP32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 ulps=1 | 0x3f317218 0x3f0f42fb 0x3e647fbe}}
  - name: FP64 padded with Max
    given: {tiles: {T#1: FP64 pad=0 | 0.5 1.25 1.5}}
    run: BSTART.SFU TLOG, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 pad=0x7fefffffffffffff ulps=1 | 0xbfe62e42fefa39ef 0x3fcc8ff7c79a9a22 0x3fd9f323ecbf984c}}
  - name: BF16 padded with Min
    given: {tiles: {T#1: BF16 pad=3.39e38 | 2 1.5 0.75}}
    run: BSTART.SFU TLOG, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pad=0xff7f ulps=1 | 0.69 0.40625 -0.287}}
  - name: TF32 padded with Max
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | 2 0.75 3.5}}
    run: BSTART.SFU TLOG, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pad=0x7f7fe000 ulps=1 | 0.6934 -0.2876 1.253}}
  - name: E4M3 padded with Min
    given: {tiles: {T#1: E4M3 pad=448 | 2.5 3.5 2}}
    run: BSTART.SFU TLOG, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pad=-448 ulps=1 | 0.9375 1.25 0.6875}}
  - name: FP16 padded with Max
    given: {tiles: {T#1: FP16 pad=0 | 0.5 1.75 3}}
    run: BSTART.SFU TLOG, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pad=65504 ulps=1 | -0.6934 0.5596 1.099}}
  - name: HF32 padded with Min
    given: {tiles: {T#1: HF32 pad=0x7f7ff000 | 0.75 1.25 0.5}}
    run: BSTART.SFU TLOG, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pad=0xff7ff000 ulps=1 | -0.2877 0.22314 -0.693}}
  - name: E5M2 padded with Max
    given: {tiles: {T#1: E5M2 pad=57344 | 1.75 1.25 0.75}}
    run: BSTART.SFU TLOG, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 pad=57344 ulps=1 | 0.5 0.21875 -0.3125}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: FP16 | 2 0.75 1.5 | 2.5 3.5 1.25}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TLOG, FP16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: FP16 | 2 0.5 1.75 | 3 1.25 2.5}}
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
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.6934 -0.6934 0.5596 | 1.099 0.2231 0.9165}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [numeric-profile]
  cases:
  - name: ended by a start
    given: {tiles: {T#1: FP16 pe_mask=1000 | 0.5 3}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1000 ulps=1 | -0.6934 1.099}}
  - name: 512 bytes
    given: {tiles: {T#1: FP16 shape=128x2 pe_mask=1000 | 0.5 3}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 shape=128x2 pe_mask=1000 ulps=1 | -0.6934 1.099}}
  - name: 1024 bytes
    given: {tiles: {U#1: FP16 shape=256x2 pe_mask=1000 | 0.5 3}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=256x2 pe_mask=1000 ulps=1 | -0.6934 1.099}}
  - name: 4096 bytes
    given: {tiles: {M#1: FP16 shape=1024x2 pe_mask=1000 | 0.5 3}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {flags: inexact, tiles: {N#1: FP16 shape=1024x2 pe_mask=1000 ulps=1 | -0.6934 1.099}}
  - name: 8192 bytes
    given: {tiles: {N#1: FP16 shape=2048x2 pe_mask=1000 | 0.5 3}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {flags: inexact, tiles: {T#1: FP16 shape=2048x2 pe_mask=1000 ulps=1 | -0.6934 1.099}}
  - name: 16384 bytes
    given: {tiles: {T#1: FP16 shape=4096x2 pe_mask=1000 | 0.5 3}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 shape=4096x2 pe_mask=1000 ulps=1 | -0.6934 1.099}}
  - name: 32768 bytes
    given: {tiles: {U#1: FP16 shape=8192x2 pe_mask=1000 | 0.5 3}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP16 shape=8192x2 pe_mask=1000 ulps=1 | -0.6934 1.099}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1100 | 3}}
    run: BSTART.SFU TLOG, FP16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 pe_mask=1100 ulps=1 | 1.099}}
  - name: one row, in BF16
    given: {tiles: {T#1: BF16 pe_mask=0010 | 1.5 0.75 3 3.5 2 1.25}}
    run: BSTART.SFU TLOG, BF16; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 pe_mask=0010 pad=0xff7f ulps=1 | 0.40625 -0.287 1.1 1.25 0.69 0.223}}
  - name: past 16 columns, in BF16
    given: {tiles: {T#1: BF16 valid=2x19 repeat | 2 1.5 0.5 0.75 2.5 3.5 1.75 | 0.5 3 3.5 2 1.25 2.5 1.75}}
    run: BSTART.SFU TLOG, BF16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 valid=2x19 repeat pad=0 ulps=1
         | 0.69 0.40625 -0.69 -0.287 0.918 1.25 0.56
         | -0.69 1.1 1.25 0.69 0.223 0.918 0.56
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0001 valid=2x33 repeat
         | 3.5 1.25 0.75 3 1.75 1.75 1.25
         | 2.5 1.5 3.5 0.5 1.5 2.5 0.5
    run: BSTART.SFU TLOG, FP16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=0001 valid=2x33 repeat pad=65504 ulps=1
         | 1.253 0.2231 -0.2876 1.099 0.5596 0.5596 0.2231
         | 0.9165 0.4055 1.253 -0.6934 0.4055 0.9165 -0.6934
  - name: past 128 columns, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1000 valid=2x131 repeat | 2 1.25 1.5 3 1.75 3.5 0.5 | 1.5 3 2.5 0.75 2.5 0.75 0.5}}
    run: BSTART.SFU TLOG, BF16; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=1000 valid=2x131 repeat pad=3.39e38 ulps=1
         | 0.69 0.223 0.40625 1.1 0.56 1.25 -0.69
         | 0.40625 1.1 0.918 -0.287 0.918 -0.287 -0.69
  - name: past 16 rows, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0100 valid=19x2 repeat | 3.5 3 | 2.5 3.5 | 0.5 2 | 3 1.5 | 0.75 2.5}}
    run: BSTART.SFU TLOG, FP16; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=0100 valid=19x2 repeat pad=-65504 ulps=1
         | 1.253 1.099
         | 0.9165 1.253
         | -0.6934 0.6934
         | 1.099 0.4055
         | -0.2876 0.9165
  - name: past 128 rows, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1110 valid=131x2 repeat | 1.25 0.75 | 1.75 2.5 | 1.25 3 | 3 1.5 | 0.5 3.5}}
    run: BSTART.SFU TLOG, BF16; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: BF16 pe_mask=1110 valid=131x2 repeat ulps=1
         | 0.223 -0.287
         | 0.56 0.918
         | 0.223 1.1
         | 1.1 0.40625
         | -0.69 1.25
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1110 valid=16x4 repeat
         | 1.5 2 1.5 1.75
         | 3.5 0.5 1.75 1.5
         | 2 1.25 3.5 0.5
         | 3 1.75 2.5 0.75
         | 2.5 1.25 2.5 3
    run: BSTART.SFU TLOG, FP16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 pe_mask=1110 valid=16x4 repeat ulps=1
         | 0.4055 0.6934 0.4055 0.5596
         | 1.253 -0.6934 0.5596 0.4055
         | 0.6934 0.2231 1.253 -0.6934
         | 1.099 0.5596 0.9165 -0.2876
         | 0.9165 0.2231 0.9165 1.099
  - name: one element, in TF32
    given: {tiles: {T#1: TF32 pe_mask=0001 | 3.5}}
    run: BSTART.SFU TLOG, TF32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 pe_mask=0001 pad=0 ulps=1 | 1.253}}
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1: FP32 valid=3x9 repeat
         | 3.5 0.75 3.5 1.25 2 3 1.25
         | 2 0.5 0.75 3.5 1.75 1.5 1.5
         | 1.75 1.75 2.5 0.5 3 3 2.5
    run: BSTART.SFU TLOG, FP32; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 valid=3x9 repeat ulps=1
         | 0x3fa05a89 0xbe934b11 0x3fa05a89 0x3e647fbe 0x3f317218 0x3f8c9f54 0x3e647fbe
         | 0x3f317218 0xbf317218 0xbe934b11 0x3fa05a89 0x3f0f42fb 0x3ecf991f*2
         | 0x3f0f42fb*2 0x3f6a9208 0xbf317218 0x3f8c9f54*2 0x3f6a9208
  - name: past 16 columns, in HF32
    given: {tiles: {T#1: HF32 pe_mask=1100 valid=2x19 repeat | 0.5 3.5 1.25 1.25 0.5 1.75 3 | 3 2.5 0.75 0.75 2.5 2 1.5}}
    run: BSTART.SFU TLOG, HF32; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: HF32 pe_mask=1100 valid=2x19 repeat pad=0xff7ff000 ulps=1
         | -0.693 1.253 0.22314 0.22314 -0.693 0.5596 1.0986
         | 1.0986 0.9163 -0.2877 -0.2877 0.9163 0.693 0.4055
  - name: past 32 columns, in TF32
    given:
      tiles:
        T#1: TF32 pe_mask=0010 valid=2x33 repeat
         | 3.5 3 1.25 3 0.75 0.5 2.5
         | 1.75 0.5 1.25 1.75 0.75 1.5 3.5
    run: BSTART.SFU TLOG, TF32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32 pe_mask=0010 valid=2x33 repeat pad=0xff7fe000 ulps=1
         | 1.253 1.099 0.2231 1.099 -0.2876 -0.6934 0.9165
         | 0.5596 -0.6934 0.2231 0.5596 -0.2876 0.4055 1.253
  - name: past 128 columns, in HF32
    given: {tiles: {T#1: HF32 pe_mask=0100 valid=1x131 repeat | 3 0.5 0.75 1.5 1.75 1.25 2.5}}
    run: BSTART.SFU TLOG, HF32; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pe_mask=0100 valid=1x131 repeat pad=0 ulps=1 | 1.0986 -0.693 -0.2877 0.4055 0.5596 0.22314 0.9163}}
  - name: past 16 rows, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 valid=19x2 repeat | 1.25 1.25 | 1.75 0.5 | 3 3 | 1.5 0.5 | 0.75 3.5}}
    run: BSTART.SFU TLOG, FP32; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 pe_mask=1000 valid=19x2 repeat pad=0x7f7fffff ulps=1
         | 0x3e647fbe*2
         | 0x3f0f42fb 0xbf317218
         | 0x3f8c9f54*2
         | 0x3ecf991f 0xbf317218
         | 0xbe934b11 0x3fa05a89
  - name: past 128 rows, in HF32
    given: {tiles: {T#1: HF32 pe_mask=1000 valid=131x1 repeat | 1.25 | 0.5 | 1.5 | 2.5 | 3.5}}
    run: BSTART.SFU TLOG, HF32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 pe_mask=1000 valid=131x1 repeat pad=0x7f7ff000 ulps=1 | 0.22314 | -0.693 | 0.4055 | 0.9163 | 1.253}}
  - name: no padding, in TF32
    given:
      tiles:
        T#1: TF32 pe_mask=1100 valid=8x4 repeat
         | 1.25 3 0.75 3.5
         | 0.75 1.75 2.5 0.75
         | 0.5 1.25 1.5 1.5
         | 2.5 1.25 1.75 3.5
         | 3.5 1.5 3 2.5
    run: BSTART.SFU TLOG, TF32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: TF32 pe_mask=1100 valid=8x4 repeat ulps=1
         | 0.2231 1.099 -0.2876 1.253
         | -0.2876 0.5596 0.9165 -0.2876
         | -0.6934 0.2231 0.4055 0.4055
         | 0.9165 0.2231 0.5596 1.253
         | 1.253 0.4055 1.099 0.9165
  - name: one column, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=0100 | 1.25 | 0.5 | 3 | 0.75 | 1.5 | 1.25}}
    run: BSTART.SFU TLOG, E4M3; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=0100 ulps=1 | 0.21875 | -0.6875 | 1.125 | 0xa9 | 0.40625 | 0.21875}}
  - name: past 8 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=0010 valid=3x9 repeat
         | 3 3 3.5 0.5 0.75 1.5 2.5
         | 2 2.5 1.75 3 3.5 1.75 2.5
         | 0.75 1.25 1.25 0.5 2 2 0.5
    run: BSTART.SFU TLOG, E5M2; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 pe_mask=0010 valid=3x9 repeat pad=-57344 ulps=1
         | 1 1 1.25 -0.75 -0.3125 0.375 0.875
         | 0.75 0.875 0.5 1 1.25 0.5 0.875
         | -0.3125 0.21875 0.21875 -0.75 0.75 0.75 -0.75
  - name: past 32 columns, in E5M2
    given: {tiles: {T#1: E5M2 valid=2x33 repeat | 3.5 2 1.25 1.75 0.5 2.5 3 | 0.75 2.5 3.5 1.75 3 1.5 0.75}}
    run: BSTART.SFU TLOG, E5M2; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 valid=2x33 repeat pad=0 ulps=1
         | 1.25 0.75 0.21875 0.5 -0.75 0.875 1
         | -0.3125 0.875 1.25 0.5 1 0.375 -0.3125
  - name: past 64 columns, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1110 valid=1x67 repeat | 1.5 1.25 0.75 3.5 2.5 1.75 2}}
    run: BSTART.SFU TLOG, E4M3; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 pe_mask=1110 valid=1x67 repeat pad=448 ulps=1 | 0.40625 0.21875 0xa9 1.25 0.9375 0.5625 0.6875}}
  - name: past 128 columns, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=0001 valid=2x131 repeat | 3.5 2.5 3 0.75 2 0.75 2 | 1.5 1.25 1.75 2.5 3 1.5 1.75}}
    run: BSTART.SFU TLOG, E4M3; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 pe_mask=0001 valid=2x131 repeat pad=-448 ulps=1
         | 1.25 0.9375 1.125 0xa9 0.6875 0xa9 0.6875
         | 0.40625 0.21875 0.5625 0.9375 1.125 0.40625 0.5625
  - name: past 128 rows, in E5M2
    given: {tiles: {T#1: E5M2 pe_mask=1100 valid=131x2 repeat | 1.5 3.5 | 1.5 0.75 | 0.75 3 | 3 2.5 | 1.25 1.25}}
    run: BSTART.SFU TLOG, E5M2; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 pe_mask=1100 valid=131x2 repeat pad=57344 ulps=1
         | 0.375 1.25
         | 0.375 -0.3125
         | -0.3125 1
         | 1 0.875
         | 0.21875 0.21875
  - name: an odd shape in wide rows, in E4M3
    given:
      tiles:
        T#1: E4M3 shape=4x32 pe_mask=0010
         | 1.75 3 3.5 0.5 2
         | 1.5 3.5 2.5 0.5 2.5
         | 0.75 1.75 0.75 3 2
    run: BSTART.SFU TLOG, E4M3; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 shape=4x32 pe_mask=0010 pad=0 ulps=1
         | 0.5625 1.125 1.25 -0.6875 0.6875
         | 0.40625 1.25 0.9375 -0.6875 0.9375
         | 0xa9 0.5625 0xa9 1.125 0.6875
  - name: no padding, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=0100 valid=32x4 repeat
         | 3.5 2 1.75 2
         | 1.75 3.5 0.5 0.75
         | 1.5 2.5 1.25 0.5
         | 3 1.25 2.5 3
         | 3.5 1.25 0.5 0.75
    run: BSTART.SFU TLOG, E5M2; B.DATR Null; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E5M2 pe_mask=0100 valid=32x4 repeat ulps=1
         | 1.25 0.75 0.5 0.75
         | 0.5 1.25 -0.75 -0.3125
         | 0.375 0.875 0.21875 -0.75
         | 1 0.21875 0.875 1
         | 1.25 0.21875 -0.75 -0.3125
  - name: one row, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1000 | 2.5 1.5 1.75 0.75 3.5 0.5}}
    run: BSTART.SFU TLOG, FP64; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1000 pad=0 ulps=1 | 0x3fed5240f0e0e078 0x3fd9f323ecbf984c 0x3fe1e85f5e7040d0 0xbfd269621134db92 0x3ff40b512eb53d60 0xbfe62e42fefa39ef
  - name: one column, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1110 | 1.5 | 1.25 | 2.5 | 1.75 | 0.5 | 1.5}}
    run: BSTART.SFU TLOG, FP64; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1110 pad=0x7fefffffffffffff ulps=1 | 0x3fd9f323ecbf984c | 0x3fcc8ff7c79a9a22 | 0x3fed5240f0e0e078 | 0x3fe1e85f5e7040d0 | 0xbfe62e42fefa39ef | 0x3fd9f323ecbf984c
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1100 valid=2x33 repeat
         | 3.5 1.75 2 1.25 3 1.5 0.5
         | 1.25 1.75 2.5 0.5 0.75 0.75 1.5
    run: BSTART.SFU TLOG, FP64; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1100 valid=2x33 repeat ulps=1
         | 0x3ff40b512eb53d60 0x3fe1e85f5e7040d0 0x3fe62e42fefa39ef 0x3fcc8ff7c79a9a22 0x3ff193ea7aad030b 0x3fd9f323ecbf984c 0xbfe62e42fefa39ef
         | 0x3fcc8ff7c79a9a22 0x3fe1e85f5e7040d0 0x3fed5240f0e0e078 0xbfe62e42fefa39ef 0xbfd269621134db92*2 0x3fd9f323ecbf984c
  - name: past 64 columns, in FP64
    given: {tiles: {T#1: FP64 valid=1x67 repeat | 1.25 1.5 0.5 2.5 2 3 1.75}}
    run: BSTART.SFU TLOG, FP64; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 valid=1x67 repeat pad=0xffefffffffffffff ulps=1 | 0x3fcc8ff7c79a9a22 0x3fd9f323ecbf984c 0xbfe62e42fefa39ef 0x3fed5240f0e0e078 0x3fe62e42fefa39ef 0x3ff193ea7aad030b 0x3fe1e85f5e7040d0
  - name: past 128 columns, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0010 valid=1x131 repeat | 1.75 1.5 0.5 1.25 0.75 2 3.5}}
    run: BSTART.SFU TLOG, FP64; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0010 valid=1x131 repeat ulps=1 | 0x3fe1e85f5e7040d0 0x3fd9f323ecbf984c 0xbfe62e42fefa39ef 0x3fcc8ff7c79a9a22 0xbfd269621134db92 0x3fe62e42fefa39ef 0x3ff40b512eb53d60
  - name: past 128 rows, in FP64
    given: {tiles: {T#1: FP64 pe_mask=0001 valid=131x1 repeat | 0.5 | 1.5 | 2 | 1.75 | 2.5}}
    run: BSTART.SFU TLOG, FP64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=0001 valid=131x1 repeat pad=0xffefffffffffffff ulps=1 | 0xbfe62e42fefa39ef | 0x3fd9f323ecbf984c | 0x3fe62e42fefa39ef | 0x3fe1e85f5e7040d0 | 0x3fed5240f0e0e078
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1: FP64 shape=4x32 pe_mask=0100
         | 0.75 2.5 1.75 3 3.5
         | 0.5 2 1.25 0.75 3.5
         | 1.5 3 0.5 1.25 2
    run: BSTART.SFU TLOG, FP64; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 shape=4x32 pe_mask=0100 pad=0x7fefffffffffffff ulps=1
         | 0xbfd269621134db92 0x3fed5240f0e0e078 0x3fe1e85f5e7040d0 0x3ff193ea7aad030b 0x3ff40b512eb53d60
         | 0xbfe62e42fefa39ef 0x3fe62e42fefa39ef 0x3fcc8ff7c79a9a22 0xbfd269621134db92 0x3ff40b512eb53d60
         | 0x3fd9f323ecbf984c 0x3ff193ea7aad030b 0xbfe62e42fefa39ef 0x3fcc8ff7c79a9a22 0x3fe62e42fefa39ef
  - name: no padding, in FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000
         | 2.5 2 0.5 1.5
         | 0.75 3.5 3 3
         | 0.5 1.75 3.5 2.5
         | 1.25 1.5 1.25 0.75
    run: BSTART.SFU TLOG, FP64; B.DATR Zero; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP64 pe_mask=1000 ulps=1
         | 0x3fed5240f0e0e078 0x3fe62e42fefa39ef 0xbfe62e42fefa39ef 0x3fd9f323ecbf984c
         | 0xbfd269621134db92 0x3ff40b512eb53d60 0x3ff193ea7aad030b*2
         | 0xbfe62e42fefa39ef 0x3fe1e85f5e7040d0 0x3ff40b512eb53d60 0x3fed5240f0e0e078
         | 0x3fcc8ff7c79a9a22 0x3fd9f323ecbf984c 0x3fcc8ff7c79a9a22 0xbfd269621134db92
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a long row, in E4M3
    given: {tiles: {T#1: E4M3 valid=2x1031 repeat | 1.75 3.5 1.5 2.5 0.75 2 1.5 | 1.75 1.25 3 0.5 0.5 3.5 1.25}}
    run: BSTART.SFU TLOG, E4M3; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: E4M3 valid=2x1031 repeat ulps=1
         | 0.5625 1.25 0.40625 0.9375 0xa9 0.6875 0.40625
         | 0.5625 0.21875 1.125 -0.6875 -0.6875 1.25 0.21875
  - name: a long column, in FP16
    given: {tiles: {T#1: FP16 valid=1031x1 repeat | 3.5 | 3 | 0.5 | 2 | 0.75}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 valid=1031x1 repeat ulps=1 | 1.253 | 1.099 | -0.6934 | 0.6934 | -0.2876}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 1.75 3.5 0.5 1.75 1.25 0.5 0.5
         | 2 1.5 1.25 2 1.25 3 3
         | 2.5 3 2.5 1.5 1.5 0.5 3.5
         | 0.75 1.75 1.75 2.5 0.75 3 1.25
         | 2 3.5 0.75 3.5 0.75 2.5 2
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP16 valid=37x43 repeat ulps=1
         | 0.5596 1.253 -0.6934 0.5596 0.2231 -0.6934 -0.6934
         | 0.6934 0.4055 0.2231 0.6934 0.2231 1.099 1.099
         | 0.9165 1.099 0.9165 0.4055 0.4055 -0.6934 1.253
         | -0.2876 0.5596 0.5596 0.9165 -0.2876 1.099 0.2231
         | 0.6934 1.253 -0.2876 1.253 -0.2876 0.9165 0.6934
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 1.75 0.5 1.5 2.5 3 1.25 3
         | 2.5 2.5 0.75 1.5 0.75 2 1.75
         | 1.5 3.5 3.5 2 1.25 0.5 2
         | 3.5 3 2.5 1.25 1.25 0.5 0.75
         | 3.5 1.5 1.75 0.75 1.75 3 0.5
    run: BSTART.SFU TLOG, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 valid=16x128 repeat ulps=1
         | 0x3f0f42fb 0xbf317218 0x3ecf991f 0x3f6a9208 0x3f8c9f54 0x3e647fbe 0x3f8c9f54
         | 0x3f6a9208*2 0xbe934b11 0x3ecf991f 0xbe934b11 0x3f317218 0x3f0f42fb
         | 0x3ecf991f 0x3fa05a89*2 0x3f317218 0x3e647fbe 0xbf317218 0x3f317218
         | 0x3fa05a89 0x3f8c9f54 0x3f6a9208 0x3e647fbe*2 0xbf317218 0xbe934b11
         | 0x3fa05a89 0x3ecf991f 0x3f0f42fb 0xbe934b11 0x3f0f42fb 0x3f8c9f54 0xbf317218
  - name: the largest tile, in FP32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: FP32 pe_mask=0100 valid=127x125 repeat
         | 1.25 1.25 3.5 2.5 3 1.5 0.5
         | 3.5 0.5 1.25 3.5 2 1.75 1.75
         | 1.75 0.75 2 1.75 3 0.5 1.25
         | 2.5 1.5 1.5 0.75 0.75 2 2.5
         | 0.5 3 0.75 3.5 1.5 3 2.5
    run: BSTART.SFU TLOG, FP32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: FP32 pe_mask=0100 valid=127x125 repeat ulps=1
         | 0x3e647fbe*2 0x3fa05a89 0x3f6a9208 0x3f8c9f54 0x3ecf991f 0xbf317218
         | 0x3fa05a89 0xbf317218 0x3e647fbe 0x3fa05a89 0x3f317218 0x3f0f42fb*2
         | 0x3f0f42fb 0xbe934b11 0x3f317218 0x3f0f42fb 0x3f8c9f54 0xbf317218 0x3e647fbe
         | 0x3f6a9208 0x3ecf991f*2 0xbe934b11*2 0x3f317218 0x3f6a9208
         | 0xbf317218 0x3f8c9f54 0xbe934b11 0x3fa05a89 0x3ecf991f 0x3f8c9f54 0x3f6a9208
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: FP16 | 3 0.5 3.5 | 1.75 1.5 -0.75
      pes:
        1: {tiles: {T#1: FP16 | -3 1.5 1.25 | -2.5 2 -0.75}}
        2: {tiles: {T#1: FP16 | 0.5 1.25 -0.75 | 3 1.5 -3.5}}
        3: {tiles: {T#1: FP16 | -0.75 1.75 1.5 | 3 2 -2.5}}
    expect:
      flags: invalid inexact
      tiles:
        U#1: FP16 ulps=1 | 1.099 -0.6934 1.253 | 0.5596 0.4055 nan
      pes:
        1: {tiles: {U#1: FP16 | nan 0.4055 0.2231 | nan 0.6934 nan}}
        2: {tiles: {U#1: FP16 | -0.6934 0.2231 nan | 1.099 0.4055 nan}}
        3: {tiles: {U#1: FP16 | nan 0.5596 0.4055 | 1.099 0.6934 nan}}
  - name: one PE among four
    given:
      tiles:
        T#1: FP16 | 3.5 -0.5 1.25 | 3 2.5 -0.75
      pes:
        1: {tiles: {T#1: FP16 | -0.75 -2.5 1.75 | -1.25 3 -2}}
        2: {tiles: {T#1: FP16 | -3 1.25 1.5 | 0.5 -1.75 -0.75}}
        3: {tiles: {T#1: FP16 | 2.5 0.5 0.75 | 3 -1.75 -2}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: FP16 pe_mask=0100 ulps=1 | nan nan 0.5596 | nan 1.099 nan}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 | 2 0.5 1.25 | 0.75 3 1.75}}
    expect: {flags: inexact, tiles: {T#2: FP16 ulps=1 | 0.6934 -0.6934 0.2231 | -0.2876 1.099 0.5596}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: no LB0 for one element
    given: {tiles: {T#1: FP16 | 1.75}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.5596}}
  - name: LB0 alone
    given: {tiles: {T#1: FP16 | 0.5 1.75 2 2.5}}
    run: BSTART.SFU TLOG, FP16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | -0.6934 0.5596 0.6934 0.9165}}
  - name: no dimensions
    given: {tiles: {T#1: FP16 | 1.25 3 0.75 | 0.5 3.5 2}}
    run: BSTART.SFU TLOG, FP16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.2231 1.099 -0.2876 | -0.6934 1.253 0.6934}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: FP16 | 3 1.25 1.5 | 2 3.5 1.75}}
    run: BSTART.SFU TLOG, FP16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [numeric-profile]
  cases:
  - name: sources with padding
    given: {tiles: {T#1: FP16 pad=6e-8 | 0.5 2 3 | 1.5 0.75 1.75}}
    expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | -0.6934 0.6934 1.099 | 0.4055 -0.2876 0.5596}}
