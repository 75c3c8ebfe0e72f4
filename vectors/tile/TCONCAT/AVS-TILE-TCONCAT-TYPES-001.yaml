id: AVS-TILE-TCONCAT-TYPES-001
summary: "TCONCAT: the types that it takes"
instruction: TCONCAT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Bits are copied exactly, even those that are no valid number, and raise no flag
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001, 0x4253f4d6e04820b9]}
        U#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0x9fc500b067e27bca, 0xd20081dfbaa914b4 0x987f30a032836d06]}
    run: |
      BSTART.SFU TCONCAT, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0xfff0000000000001 0x9fc500b067e27bca, 0x4253f4d6e04820b9 0xd20081dfbaa914b4 0x987f30a032836d06]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001, 0xfb2c124a]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0xfaceaa21, 0x9f7ab1e1 0x35e29432]}
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0xff800001 0xfaceaa21, 0xfb2c124a 0x9f7ab1e1 0x35e29432]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000, 0xca785072]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0x06610553, 0xa51feac5 0xcd54e6ab]}
    run: |
      BSTART.SFU TCONCAT, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0xff802000 0x06610553, 0xca785072 0xa51feac5 0xcd54e6ab]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000, 0x545ee775]}
        U#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0x59bfaf5a, 0x9ce413e8 0x83d37151]}
    run: |
      BSTART.SFU TCONCAT, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0xff801000 0x59bfaf5a, 0x545ee775 0x9ce413e8 0x83d37151]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01, 0xa031]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 0.03084, 0x448c 0xda23]}
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 0xfc01 0.03084, 0xa031 0x448c 0xda23]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0xff81, -9.46e9]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 0x392b, 1.79e17 8.7e-13]}
    run: |
      BSTART.SFU TCONCAT, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 0xff81 0x392b, -9.46e9 1.79e17 8.7e-13]}
  - name: HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [32, 4], rows: [-0.5625, 11]}
        U#1: {dtype: HiF8, shape: [32, 4], rows: [40 1e-6, -0.6875 2e-7]}
    run: |
      BSTART.SFU TCONCAT, HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, shape: [32, 4], rows: [-0.5625 40 1e-6, 11 -0.6875 2e-7]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [-36, -6.5]}
        U#1: {dtype: E4M3, shape: [32, 4], rows: [-208 240, 0.09375 -13]}
    run: |
      BSTART.SFU TCONCAT, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [-36 -208 240, -6.5 0.09375 -13]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd, 0x18]}
        U#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd -0.625, -32768 28]}
    run: |
      BSTART.SFU TCONCAT, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd 0xfd -0.625, 0x18 -32768 28]}
  - name: E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [32, 4], rows: [0xc4, 0x63]}
        U#1: {dtype: E3M2, shape: [32, 4], rows: [0x92 0xa9, 0x5b 0xbc]}
    run: |
      BSTART.SFU TCONCAT, E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, shape: [32, 4], rows: [0xc4 0x92 0xa9, 0x63 0x5b 0xbc]}
  - name: E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [32, 4], rows: [0xb9, 0xf5]}
        U#1: {dtype: E2M3, shape: [32, 4], rows: [0xfb 0x59, 4.5 0.75]}
    run: |
      BSTART.SFU TCONCAT, E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, shape: [32, 4], rows: [0xb9 0xfb 0x59, 0xf5 4.5 0.75]}
  - name: E2M1X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [64, 4], rows: [4, 1.5]}
        U#1: {dtype: E2M1X2, shape: [64, 4], rows: [-1 -1.5, 0.5 -0.5]}
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M1X2, shape: [64, 4], rows: [4 -1 -1.5, 1.5 0.5 -0.5]}
  - name: E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [64, 4], rows: [-1.25, -1.75]}
        U#1: {dtype: E1M2X2, shape: [64, 4], rows: [-0.25 -0.75, -1 0.25]}
    run: |
      BSTART.SFU TCONCAT, E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E1M2X2, shape: [64, 4], rows: [-1.25 -0.25 -0.75, -1.75 -1 0.25]}
  - name: E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [32, 4], rows: [5e-26, 2e37]}
        U#1: {dtype: E8M0, shape: [32, 4], rows: [1e-22 1e21, 9e-16 3e36]}
    run: |
      BSTART.SFU TCONCAT, E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, shape: [32, 4], rows: [5e-26 1e-22 1e21, 2e37 9e-16 3e36]}
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x94e10922563c147c, 0x3a42f608307afe73]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0x24ff6db942984a79 0x4786bc2b0db5c481, 0xb3b36fdc79f846a5 0x56074c7a1f22cd3a]}
    run: |
      BSTART.SFU TCONCAT, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0x94e10922563c147c 0x24ff6db942984a79 0x4786bc2b0db5c481, 0x3a42f608307afe73 0xb3b36fdc79f846a5 0x56074c7a1f22cd3a]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x35b2ca30, 0xf8a6270d]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x4d82eb4e 0x238fa0ab, 0x135c1c37 0x9876064d]}
    run: |
      BSTART.SFU TCONCAT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x35b2ca30 0x4d82eb4e 0x238fa0ab, 0xf8a6270d 0x135c1c37 0x9876064d]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [28752, -5254]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-24644 26500, 18977 -23621]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [28752 -24644 26500, -5254 18977 -23621]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [41, 107]}
        U#1: {dtype: S8, shape: [32, 4], rows: [1 115, -49 35]}
    run: |
      BSTART.SFU TCONCAT, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [41 1 115, 107 -49 35]}
  - name: S4X2
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [64, 4], rows: [1, 1]}
        U#1: {dtype: S4X2, shape: [64, 4], rows: [-3 2, 6 6]}
    run: |
      BSTART.SFU TCONCAT, S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S4X2, shape: [64, 4], rows: [1 -3 2, 1 6 6]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x4fd20129daa01f06, 0x03c82f4959fa2094]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0xa00073f9667c97c3 0x37727d9626d0369f, 0x3d5ed50ed9fb5e22 0x31837dffc0953535]}
    run: |
      BSTART.SFU TCONCAT, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x4fd20129daa01f06 0xa00073f9667c97c3 0x37727d9626d0369f, 0x03c82f4959fa2094 0x3d5ed50ed9fb5e22 0x31837dffc0953535]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xdfaad3de, 0xdfd2d664]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xbf209c54 0x94414132, 0x2c21c160 0xcbcc4c69]}
    run: |
      BSTART.SFU TCONCAT, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0xdfaad3de 0xbf209c54 0x94414132, 0xdfd2d664 0x2c21c160 0xcbcc4c69]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [29637, 44754]}
        U#1: {dtype: U16, shape: [16, 4], rows: [5494 18058, 2347 38646]}
    run: |
      BSTART.SFU TCONCAT, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [29637 5494 18058, 44754 2347 38646]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [214, 68]}
        U#1: {dtype: U8, shape: [32, 4], rows: [201 127, 16 132]}
    run: |
      BSTART.SFU TCONCAT, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [214 201 127, 68 16 132]}
  - name: U4X2
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [64, 4], rows: [13, 12]}
        U#1: {dtype: U4X2, shape: [64, 4], rows: [1 6, 13 9]}
    run: |
      BSTART.SFU TCONCAT, U4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U4X2, shape: [64, 4], rows: [13 1 6, 12 13 9]}
- rule: TCONCAT takes no other type
  cases:
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [64, 4], rows: [1, -0.25]}
        U#1: {dtype: HiF4X2, shape: [64, 4], rows: [0.25 -1.25, -1 -1.25]}
    run: |
      BSTART.SFU TCONCAT, HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
