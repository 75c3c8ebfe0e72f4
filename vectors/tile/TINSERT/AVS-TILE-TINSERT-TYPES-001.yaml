id: AVS-TILE-TINSERT-TYPES-001
summary: "TINSERT: the types that it takes"
instruction: TINSERT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Bits are copied exactly, even those that are no valid number, and raise no flag
  tags: [version-specific]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0xa4875caaf00e8962, 0xcec286a368da598a 0x19f7ad2e891a950b, 0x7c4c64e3369619a0 0xcdf24cbcdda8d8cb]}
        U#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0xa4875caaf00e8962, 0xcec286a368da598a 0x19f7ad2e891a950b, 0xfff0000000000001 0xcdf24cbcdda8d8cb]}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0x9eec80af, 0x2450cdf9 0x7eefcc00, 0x20052c43 0x8217fc79]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001]}
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0x9eec80af, 0x2450cdf9 0x7eefcc00, 0xff800001 0x8217fc79]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0xe5c87406, 0x6a2484a0 0xccac4ea3, 0xd137e1dc 0x799d23ae]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000]}
    run: |
      BSTART.SFU TINSERT, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0xe5c87406, 0x6a2484a0 0xccac4ea3, 0xff802000 0x799d23ae]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0x6d3aed56, 0xa95ed52b 0x91a1aa98, 0x37a80f64 0xe2911e2d]}
        U#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000]}
    run: |
      BSTART.SFU TINSERT, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0x6d3aed56, 0xa95ed52b 0x91a1aa98, 0xff801000 0xe2911e2d]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 -2.352, -261.25 -5.12, 0.00785 0xa10a]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01]}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 -2.352, -261.25 -5.12, 0xfc01 0xa10a]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 36, 3784704 3.72e16, 0x8600 0xfc85]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [0xff81]}
    run: |
      BSTART.SFU TINSERT, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 36, 3784704 3.72e16, 0xff81 0xfc85]}
  - name: HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [32, 4], rows: [2.25 8192, 0x57 768, 2 0.4375]}
        U#1: {dtype: HiF8, shape: [32, 4], rows: [-1.375]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, shape: [32, 4], rows: [2.25 8192, 0x57 768, -1.375 0.4375]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [28 -0.4375, 11 -112, -9 2]}
        U#1: {dtype: E4M3, shape: [32, 4], rows: [10]}
    run: |
      BSTART.SFU TINSERT, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [28 -0.4375, 11 -112, 10 2]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd 0.0024, -8 -16, -6e-5 0x7f]}
        U#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd]}
    run: |
      BSTART.SFU TINSERT, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd 0.0024, -8 -16, 0xfd 0x7f]}
  - name: E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [32, 4], rows: [0x9f 0x98, 0.75 12, -16 0xae]}
        U#1: {dtype: E3M2, shape: [32, 4], rows: [0x6b]}
    run: |
      BSTART.SFU TINSERT, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, shape: [32, 4], rows: [0x9f 0x98, 0.75 12, 0x6b 0xae]}
  - name: E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [32, 4], rows: [0xbc 1.25, 0x70 0x68, 0xb7 0xe9]}
        U#1: {dtype: E2M3, shape: [32, 4], rows: [2.25]}
    run: |
      BSTART.SFU TINSERT, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, shape: [32, 4], rows: [0xbc 1.25, 0x70 0x68, 2.25 0xe9]}
  - name: E2M1X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [64, 4], rows: [2 -1.5, 4 -4, 2 -1]}
        U#1: {dtype: E2M1X2, shape: [64, 4], rows: [-1]}
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M1X2, shape: [64, 4], rows: [2 -1.5, 4 -4, -1 -1]}
  - name: E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [64, 4], rows: [-0.25 0.25, 1.75 0.5, -1 -0.25]}
        U#1: {dtype: E1M2X2, shape: [64, 4], rows: [-0]}
    run: |
      BSTART.SFU TINSERT, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E1M2X2, shape: [64, 4], rows: [-0.25 0.25, 1.75 0.5, -0 -0.25]}
  - name: E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [32, 4], rows: [2e35 9e37, 1e-35 2e-37, 2e-25 6e23]}
        U#1: {dtype: E8M0, shape: [32, 4], rows: [2e21]}
    run: |
      BSTART.SFU TINSERT, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, shape: [32, 4], rows: [2e35 9e37, 1e-35 2e-37, 2e21 6e23]}
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0xf1cafc20b6058923 0xa4449a779e2c5004, 0x672b29917e4406de 0x2932cb17be9cf265, 0xbd83d4dfe21bcd1c 0x507a852fbd1ef550]}
        U#1: {dtype: S64, shape: [4, 4], rows: [0xdbeb4dd4da6e9b08]}
    run: |
      BSTART.SFU TINSERT, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0xf1cafc20b6058923 0xa4449a779e2c5004, 0x672b29917e4406de 0x2932cb17be9cf265, 0xdbeb4dd4da6e9b08 0x507a852fbd1ef550]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x7f731524 0xc352f253, 0x7e182b9e 0xab686266, 0x52a82cd0 0x670e7ada]}
        U#1: {dtype: S32, shape: [8, 4], rows: [0x11e09895]}
    run: |
      BSTART.SFU TINSERT, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0x7f731524 0xc352f253, 0x7e182b9e 0xab686266, 0x11e09895 0x670e7ada]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-29151 -25437, -7561 5519, -8055 30825]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-32537]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [-29151 -25437, -7561 5519, -32537 30825]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [8 64, -69 -40, 83 -113]}
        U#1: {dtype: S8, shape: [32, 4], rows: [54]}
    run: |
      BSTART.SFU TINSERT, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [8 64, -69 -40, 54 -113]}
  - name: S4X2
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [64, 4], rows: [-3 7, -6 -4, -8 7]}
        U#1: {dtype: S4X2, shape: [64, 4], rows: [7]}
    run: |
      BSTART.SFU TINSERT, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S4X2, shape: [64, 4], rows: [-3 7, -6 -4, 7 7]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x79a838b118826524 0xe0afd28d02e8f6d6, 0x61604850010c9403 0x63c0c70731a010f0, 0x00f71804d2422be6 0x532b5c8e65b265c1]}
        U#1: {dtype: U64, shape: [4, 4], rows: [0xa0c69fee0b0963bc]}
    run: |
      BSTART.SFU TINSERT, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x79a838b118826524 0xe0afd28d02e8f6d6, 0x61604850010c9403 0x63c0c70731a010f0, 0xa0c69fee0b0963bc 0x532b5c8e65b265c1]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x3fc55b3c 0x56bc8aa3, 0x320efd75 0x7fb216d3, 0x4a917532 0xfb3c2a7c]}
        U#1: {dtype: U32, shape: [8, 4], rows: [0xb0bd742f]}
    run: |
      BSTART.SFU TINSERT, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0x3fc55b3c 0x56bc8aa3, 0x320efd75 0x7fb216d3, 0xb0bd742f 0xfb3c2a7c]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [15968 38906, 50419 7522, 21214 25068]}
        U#1: {dtype: U16, shape: [16, 4], rows: [41792]}
    run: |
      BSTART.SFU TINSERT, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [15968 38906, 50419 7522, 41792 25068]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [19 119, 212 43, 194 74]}
        U#1: {dtype: U8, shape: [32, 4], rows: [14]}
    run: |
      BSTART.SFU TINSERT, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [19 119, 212 43, 14 74]}
  - name: U4X2
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [64, 4], rows: [13 14, 4 7, 9 1]}
        U#1: {dtype: U4X2, shape: [64, 4], rows: [8]}
    run: |
      BSTART.SFU TINSERT, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U4X2, shape: [64, 4], rows: [13 14, 4 7, 8 1]}
- rule: TINSERT takes no other type
  tags: [version-specific]
  cases:
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [64, 4], rows: [-0 -0.75, -1.75 1, -1.5 -0.75]}
        U#1: {dtype: HiF4X2, shape: [64, 4], rows: [-1.75]}
    run: |
      BSTART.SFU TINSERT, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
