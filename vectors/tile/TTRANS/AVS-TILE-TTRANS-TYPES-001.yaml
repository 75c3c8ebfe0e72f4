id: AVS-TILE-TTRANS-TYPES-001
summary: "TTRANS: the types that it takes"
instruction: TTRANS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Bits are copied exactly, even those that are no valid number, and raise no flag
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0x2ebd9101be3a5804 0xb8eaef6e79d24649, 0xab800eccc5cfb0f2 0x3106b043d30af0d8 0x3ac194c7a1a17f02]}
    run: |
      BSTART.SFU TTRANS, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0xab800eccc5cfb0f2, 0x2ebd9101be3a5804 0x3106b043d30af0d8, 0xb8eaef6e79d24649 0x3ac194c7a1a17f02]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0x092363bd 0xa7aea0e3, 0xf7f446d6 0xb2f2dd49 0x1d7d7846]}
    run: |
      BSTART.SFU TTRANS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0xf7f446d6, 0x092363bd 0xb2f2dd49, 0xa7aea0e3 0x1d7d7846]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0xc3717fcd 0x7600e01d, 0xfdf05718 0x6ea3fedc 0x95ef7a0f]}
    run: |
      BSTART.SFU TTRANS, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0xfdf05718, 0xc3717fcd 0x6ea3fedc, 0x7600e01d 0x95ef7a0f]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0x4c0cf02d 0x3edcda46, 0xd009109d 0x357e0567 0x229074ca]}
    run: |
      BSTART.SFU TTRANS, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0xd009109d, 0x4c0cf02d 0x357e0567, 0x3edcda46 0x229074ca]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 -2426 7.52e-5, -6288 12.5 0xd95b]}
    run: |
      BSTART.SFU TTRANS, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 -6288, -2426 12.5, 7.52e-5 0xd95b]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 0xfba7 9.83e27, 0x9213 0x23ea -0.245]}
    run: |
      BSTART.SFU TTRANS, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 0x9213, 0xfba7 0x23ea, 9.83e27 -0.245]}
  - name: HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [32, 4], rows: [0xba 0.46875 -16, -768 20 -1.375]}
    run: |
      BSTART.SFU TTRANS, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [32, 4], rows: [0xba -768, 0.46875 20, -16 -1.375]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [-48 -104 0x95, 0x01 -192 -18]}
    run: |
      BSTART.SFU TTRANS, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [32, 4], rows: [-48 0x01, -104 -192, 0x95 -18]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd snan 28, -1792 -48 0x9e]}
    run: |
      BSTART.SFU TTRANS, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd -1792, snan -48, 28 0x9e]}
  - name: E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [32, 4], rows: [0xdc 0xe8 0xd6, 0x6b 0x8a 0xc8]}
    run: |
      BSTART.SFU TTRANS, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, shape: [32, 4], rows: [0xdc 0x6b, 0xe8 0x8a, 0xd6 0xc8]}
  - name: E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [32, 4], rows: [0xaa 0xaa 0xfb, 0x5f 0xeb 0.875]}
    run: |
      BSTART.SFU TTRANS, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, shape: [32, 4], rows: [0xaa 0x5f, 0xaa 0xeb, 0xfb 0.875]}
  - name: E2M1X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [64, 4], rows: [-1.5 0.5 -1.5, 6 -1.5 2]}
    run: |
      BSTART.SFU TTRANS, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, shape: [64, 4], rows: [-1.5 6, 0.5 -1.5, -1.5 2]}
  - name: E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [64, 4], rows: [0.25 0.5 1.25, 1.25 -1.25 0.25]}
    run: |
      BSTART.SFU TTRANS, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E1M2X2, shape: [64, 4], rows: [0.25 1.25, 0.5 -1.25, 1.25 0.25]}
  - name: E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [32, 4], rows: [4e-16 6e-5 3e17, 0.0625 2e23 8e31]}
    run: |
      BSTART.SFU TTRANS, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, shape: [32, 4], rows: [4e-16 0.0625, 6e-5 2e23, 3e17 8e31]}
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0xee94afab8a7ae88f 0xb8e26c7380237e1e 0xca4fc321d01ef388, 0x1143e3674894b5a6 0x31375f9b9e0218d5 0x0dae84bb3bd9106e]}
    run: |
      BSTART.SFU TTRANS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [4, 4], rows: [0xee94afab8a7ae88f 0x1143e3674894b5a6, 0xb8e26c7380237e1e 0x31375f9b9e0218d5, 0xca4fc321d01ef388 0x0dae84bb3bd9106e]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x4e1e74e4 0x6223843f 0x991292d7, 0x80604f18 0x5384b82a 0xe3b4f1b2]}
    run: |
      BSTART.SFU TTRANS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], rows: [0x4e1e74e4 0x80604f18, 0x6223843f 0x5384b82a, 0x991292d7 0xe3b4f1b2]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [23040 5094 16236, 4543 -5207 7697]}
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [23040 4543, 5094 -5207, 16236 7697]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-34 -38 -11, 88 115 -99]}
    run: |
      BSTART.SFU TTRANS, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [32, 4], rows: [-34 88, -38 115, -11 -99]}
  - name: S4X2
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [64, 4], rows: [6 7 3, -6 -6 3]}
    run: |
      BSTART.SFU TTRANS, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, shape: [64, 4], rows: [6 -6, 7 -6, 3 3]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xfb961e370291405f 0xd7bf1c59a3471d3f 0x42a00b2eac13aae1, 0x851202ab78a93de8 0xe3c54c8098805624 0x1d14ef3d2e81fc83]}
    run: |
      BSTART.SFU TTRANS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [4, 4], rows: [0xfb961e370291405f 0x851202ab78a93de8, 0xd7bf1c59a3471d3f 0xe3c54c8098805624, 0x42a00b2eac13aae1 0x1d14ef3d2e81fc83]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xe7d50fab 0xaebbf610 0x02677213, 0xe9033736 0xabd71f73 0x63fe16b8]}
    run: |
      BSTART.SFU TTRANS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], rows: [0xe7d50fab 0xe9033736, 0xaebbf610 0xabd71f73, 0x02677213 0x63fe16b8]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [14468 29486 40767, 19287 13774 63491]}
    run: |
      BSTART.SFU TTRANS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], rows: [14468 19287, 29486 13774, 40767 63491]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [249 170 28, 19 15 70]}
    run: |
      BSTART.SFU TTRANS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [32, 4], rows: [249 19, 170 15, 28 70]}
  - name: U4X2
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [64, 4], rows: [13 7 1, 5 15 8]}
    run: |
      BSTART.SFU TTRANS, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U4X2, shape: [64, 4], rows: [13 5, 7 15, 1 8]}
- rule: TTRANS takes no other type
  cases:
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [64, 4], rows: [-0 -1.25 -0.5, -1.25 0.75 -1.75]}
    run: |
      BSTART.SFU TTRANS, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
