id: PTO-AVS-TILE-TADDS-TYPES-001
summary: "TADDS: the types that it takes"
instruction: TADDS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Floats add with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64 and eps
    given:
      a0: 0x3ca0000000000000
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001]}
    run: |
      BSTART.VEC TADDS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [1 0x3ff0000000000002 0xbff0000000000002 3 0x3ca0000000000000 0x3ca0000000000000 0x3ca0000000000000 nan]}
  - name: FP64 and tiny
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001]}
    run: |
      BSTART.VEC TADDS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 1e-323 0x800fffffffffffff 0 nan]}
  - name: FP32 and eps
    given:
      a0: 0x9857c3b833800000
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001]}
    run: |
      BSTART.VEC TADDS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800002 0xbf800002 3 0x33800000 0x33800000 0x33800000 nan]}
  - name: FP32 and tiny
    given:
      a0: 0x96fd09c900000001
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001]}
    run: |
      BSTART.VEC TADDS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800001 0xbf800002 3 3e-45 0x807fffff 0 nan]}
  - name: TF32 and eps
    given:
      a0: 0x6c9b91593a000000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000]}
    run: |
      BSTART.VEC TADDS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [1 1.002 -1.002 3 0x3a000000 0x3a000000 0x3a000000 nan]}
  - name: TF32 and tiny
    given:
      a0: 0x2ab98a1800002000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000]}
    run: |
      BSTART.VEC TADDS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [1 1.001 -1.002 3 2e-41 0x807fe000 0 nan]}
  - name: HF32 and eps
    given:
      a0: 0xe099c62b39800000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000]}
    run: |
      BSTART.VEC TADDS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [1 1.001 -1.001 3 0x39800000 0x39800000 0x39800000 nan]}
  - name: HF32 and tiny
    given:
      a0: 0x8aea8bc600001000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000]}
    run: |
      BSTART.VEC TADDS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [1 1.0005 -1.001 3 1e-41 0x807ff000 0 nan]}
  - name: FP16 and eps
    given:
      a0: 0x6d6996420b621000
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01]}
    run: |
      BSTART.VEC TADDS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [1 1.002 -1.002 3 0x1000 0x0f00 0x1000 nan]}
  - name: FP16 and tiny
    given:
      a0: 0xb0d3d5afcc950001
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01]}
    run: |
      BSTART.VEC TADDS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [1 1.001 -1.002 3 1e-7 -6.1e-5 0 nan]}
  - name: BF16 and eps
    given:
      a0: 0xf2b7bcd3e6093b80
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1]}
    run: |
      BSTART.VEC TADDS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [1 0x3f82 0xbf82 3 0x3b80 0x3b80 0x3b80 nan]}
  - name: BF16 and tiny
    given:
      a0: 0x8e9560b6632a0001
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1]}
    run: |
      BSTART.VEC TADDS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [1 1.01 0xbf82 3 2e-40 0x807f 0 nan]}
  - name: E4M3 and eps
    given:
      a0: 0xff4ad9db01361e18
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1 1.125 -1.25 3 0x01 0x88 0x81 0xff]}
    run: |
      BSTART.VEC TADDS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [1 1.25 -1.25 3 0.0625 0x14 0.0625 nan]}
  - name: E4M3 and tiny
    given:
      a0: 0x225141706d083a01
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1 1.125 -1.25 3 0x01 0x88 0x81 0xff]}
    run: |
      BSTART.VEC TADDS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [1 1.125 -1.25 3 0x02 -0.014 0 nan]}
  - name: E5M2 and eps
    given:
      a0: 0xce62bc9bfbb1ab30
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff]}
    run: |
      BSTART.VEC TADDS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [1 1.5 -1.5 3 0.125 0.125 0.125 nan]}
  - name: E5M2 and tiny
    given:
      a0: 0xd5b6b66ede8cc601
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff]}
    run: |
      BSTART.VEC TADDS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [1 1.25 -1.5 3 3e-5 -5e-5 0 nan]}
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S64 and any
    given:
      a0: 0xc7fc7f940dc7f212
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0xf83196fd0b8060e2 0x0b15d4be6b79cfde 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff]}
    run: |
      BSTART.VEC TADDS, S64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0xc02e1691194852f4 0xd31254527941c1f0 0xc7fc7f940dc7f212 0xc7fc7f940dc7f211 0xc7fc7f940dc7f213 0x47fc7f940dc7f211 0xc7fc7f940dc7f210 0xc7fc7f950dc7f211]}
  - name: S32 and any
    given:
      a0: 0x9bd5a259eba11e18
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0x819417d5 0xba3316e0 0 -1 1 0x7fffffff -2 65535]}
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0x6d3535ed 0xa5d434f8 0xeba11e18 0xeba11e17 0xeba11e19 0x6ba11e17 0xeba11e16 0xeba21e17]}
  - name: S16 and any
    given:
      a0: 0xf3fbfe4c4845948a
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-21086 13840 0 -1 1 32767 -2 255]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [16940 -13670 -27510 -27511 -27509 5257 -27512 -27255]}
  - name: S8 and any
    given:
      a0: 0xe7a26103b52887d7
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [122 73 0 -1 1 127 -2 15]}
    run: |
      BSTART.VEC TADDS, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [81 32 -41 -42 -40 86 -43 -26]}
  - name: U64 and any
    given:
      a0: 0x3883333ea7042323
      tiles:
        T#1: {dtype: U64, shape: [2, 8], rows: [0xc7c5a32c1bb223df 0xa0566d2312341a88 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff]}
    run: |
      BSTART.VEC TADDS, U64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [2, 8], rows: [0x0048d66ac2b64702 0xd8d9a061b9383dab 0x3883333ea7042323 0x3883333ea7042322 0x3883333ea7042324 0xb883333ea7042322 0x3883333ea7042321 0x3883333fa7042322]}
  - name: U32 and any
    given:
      a0: 0xafa72a79eaa31aa7
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0x67d566e1 0xb68c084e 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535]}
    run: |
      BSTART.VEC TADDS, U32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [4, 8], rows: [0x52788188 0xa12f22f5 0xeaa31aa7 0xeaa31aa6 0xeaa31aa8 0x6aa31aa6 0xeaa31aa5 0xeaa41aa6]}
  - name: U16 and any
    given:
      a0: 0xb4cf0f30580b469
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [32161 16429 0 65535 1 32767 65534 255]}
    run: |
      BSTART.VEC TADDS, U16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [8, 8], rows: [12810 62614 46185 46184 46186 13416 46183 46440]}
  - name: U8 and any
    given:
      a0: 0xfc03347724db73ba
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [33 38 0 255 1 127 254 15]}
    run: |
      BSTART.VEC TADDS, U8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [219 224 186 185 187 57 184 201]}
- rule: TADDS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
    run: |
      BSTART.VEC TADDS, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.VEC TADDS, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TADDS, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TADDS, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TADDS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TADDS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
