id: AVS-TILE-TEXTRACT-TYPES-001
summary: "TEXTRACT: the types that it takes"
instruction: TEXTRACT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Bits are copied exactly, even those that are no valid number, and raise no flag
  tags: [version-specific]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0x50c5199386afb23a 0x4e59943b68ae3503, 0xd8f372e88a9aaf4a 0x4ff841ff77cbc518 0xaf86055e84f2188d, 0x17ded0bfbce22737 0x2983cd0575547d11 0x63e7c66152fd82eb]}
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [4, 4], rows: [0x2983cd0575547d11 0x63e7c66152fd82eb]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0x3c03167c 0xdd1c17f5, 0xb98d4aa3 0x89bbd943 0x543031dc, 0x390765fa 0xfe4e736e 0x6ef3e7e7]}
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [0xfe4e736e 0x6ef3e7e7]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0xb8cf9438 0x4b0352d2, 0xb0ae0c8e 0x654a8e9c 0xae556529, 0x2caaa49b 0x196f1d47 0xe68fae49]}
    run: |
      BSTART.SFU TEXTRACT, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [8, 4], rows: [0x196f1d47 0xe68fae49]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0xfc464597 0x0f08d4b1, 0xb53b4a97 0x81163650 0xb7bbaea6, 0xe7755817 0x578ed5c1 0x20ca86f4]}
    run: |
      BSTART.SFU TEXTRACT, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [8, 4], rows: [0x578ed5c1 0x20ca86f4]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 -0.875 29.92, -0.2242 -6416 -5.723, 0x0aa8 -7972 -2620]}
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [-7972 -2620]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 -6.1e22 160768, 0xd4a7 0x9b83 2.08e9, 9.3e-16 0x8e31 0x8e42]}
    run: |
      BSTART.SFU TEXTRACT, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [0x8e31 0x8e42]}
  - name: HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [32, 4], rows: [3e-5 0xd3 -6, 8 -1024 0xba, -2.5 -0.125 96]}
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 4], rows: [-0.125 96]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [0x95 -0.1875 -1.75, 8 0x17 -416, 0x11 1.125 1.875]}
    run: |
      BSTART.SFU TEXTRACT, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 4], rows: [1.125 1.875]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd -448 4096, 10240 -896 -9e-5, 0xae -0.0003 0.00037]}
    run: |
      BSTART.SFU TEXTRACT, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], rows: [-0.0003 0.00037]}
  - name: E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [32, 4], rows: [0.125 0xb3 0x7a, -6 0x8d -0.0625, 0xdc -3 7]}
    run: |
      BSTART.SFU TEXTRACT, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 4], rows: [-3 7]}
  - name: E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [32, 4], rows: [0xbe 0x82 0xfd, 0x78 0x5c 0x49, 3.75 0x40 0xa4]}
    run: |
      BSTART.SFU TEXTRACT, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, shape: [32, 4], rows: [0x40 0xa4]}
  - name: E2M1X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [64, 4], rows: [1 -6 0.5, -4 -0 3, 1.5 -0 0.5]}
    run: |
      BSTART.SFU TEXTRACT, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, shape: [64, 4], rows: [-0 0.5]}
  - name: E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [64, 4], rows: [-1.5 -0.75 -1.25, -0.25 -1.25 -1, 0.5 0.25 1.5]}
    run: |
      BSTART.SFU TEXTRACT, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E1M2X2, shape: [64, 4], rows: [0.25 1.5]}
  - name: E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [32, 4], rows: [1e18 2e-36 7e-18, 1e-38 1e36 3e7, 6e-5 7e13 1e15]}
    run: |
      BSTART.SFU TEXTRACT, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, shape: [32, 4], rows: [7e13 1e15]}
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x42536f0f9288abec 0xd5a6d39f80580263 0x5bdfd1c457b0fde5, 0x388c910e5180dc00 0xc5cd48ed3b6e9b0a 0x31c9b54010b74356, 0xdd655b10c7b778b6 0xc5a996fd425185c9 0xd7371d89615b7e3a]}
    run: |
      BSTART.SFU TEXTRACT, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [4, 4], rows: [0xc5a996fd425185c9 0xd7371d89615b7e3a]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x7da62c13 0x2c731d3e 0x1e0c4874, 0xe226e8fd 0x703c04b5 0x39388a10, 0x84b9e2e1 0x6711963f 0x3b27f09d]}
    run: |
      BSTART.SFU TEXTRACT, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], rows: [0x6711963f 0x3b27f09d]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [18478 1327 25643, 2441 18448 -13467, -14589 -12935 6309]}
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [-12935 6309]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [125 23 -101, -52 -26 -68, -95 -123 -40]}
    run: |
      BSTART.SFU TEXTRACT, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [32, 4], rows: [-123 -40]}
  - name: S4X2
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [64, 4], rows: [-5 -5 -6, -1 3 4, 2 1 -7]}
    run: |
      BSTART.SFU TEXTRACT, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, shape: [64, 4], rows: [1 -7]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xfb34d5f6a123638a 0x238423c53d3e8e99 0xf34abb06926141c5, 0x372fe55e66eef15b 0x361d495ccffc219a 0xa5d6d5b652edc8c7, 0xa2136014065d9dd9 0xb380276f2dfd6284 0xbae40f94c3b750a1]}
    run: |
      BSTART.SFU TEXTRACT, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [4, 4], rows: [0xb380276f2dfd6284 0xbae40f94c3b750a1]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xa328c785 0xdaba28f3 0xe258b97c, 0x11b806dc 0xcebf7b73 0x6cde4e8d, 0x7105678c 0x181ecc11 0x79ae00bd]}
    run: |
      BSTART.SFU TEXTRACT, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [0x181ecc11 0x79ae00bd]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [58184 58925 26710, 46705 61906 35065, 44138 24592 40850]}
    run: |
      BSTART.SFU TEXTRACT, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], rows: [24592 40850]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [224 225 25, 211 150 140, 51 38 149]}
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [32, 4], rows: [38 149]}
  - name: U4X2
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [64, 4], rows: [6 14 5, 2 6 4, 9 14 2]}
    run: |
      BSTART.SFU TEXTRACT, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U4X2, shape: [64, 4], rows: [14 2]}
- rule: TEXTRACT takes no other type
  tags: [version-specific]
  cases:
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [64, 4], rows: [-1.75 -0.75 1.25, -1 -0.75 -1, -0.25 -0.75 0.5]}
    run: |
      BSTART.SFU TEXTRACT, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
