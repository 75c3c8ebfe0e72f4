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
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [1 0x3ff0000000000002 0xbff0000000000002 3 0x3ca0000000000000 0x3ca0000000000000 0x3ca0000000000000 nan], pad: 0xffefffffffffffff}
  - name: FP64 and tiny
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001]}
    run: |
      BSTART.VEC TADDS, FP64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 1e-323 0x800fffffffffffff 0 nan], pad: 0}
  - name: FP32 and eps
    given:
      a0: 0xe099c62b33800000
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001]}
    run: |
      BSTART.VEC TADDS, FP32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800002 0xbf800002 3 0x33800000 0x33800000 0x33800000 nan], pad: 0xff7fffff}
  - name: FP32 and tiny
    given:
      a0: 0xd5afcc9500000001
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001]}
    run: |
      BSTART.VEC TADDS, FP32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800001 0xbf800002 3 3e-45 0x807fffff 0 nan], pad: 0xff7fffff}
  - name: TF32 and eps
    given:
      a0: 0x8e95f5f73a000000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000]}
    run: |
      BSTART.VEC TADDS, TF32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [1 1.002 -1.002 3 0x3a000000 0x3a000000 0x3a000000 nan], pad: 0xff7fe000}
  - name: TF32 and tiny
    given:
      a0: 0x2251413700002000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000]}
    run: |
      BSTART.VEC TADDS, TF32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [1 1.001 -1.002 3 2e-41 0x807fe000 0 nan], pad: 0xff7fe000}
  - name: HF32 and eps
    given:
      a0: 0xd5b6b6f439800000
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
      a0: 0xc7fc7f9400001000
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
      a0: 0x6b79f83196fd1000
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
      a0: 0x8194eba11e180001
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01]}
    run: |
      BSTART.VEC TADDS, FP16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [1 1.001 -1.002 3 1e-7 -6.1e-5 0 nan], pad: 0}
  - name: BF16 and eps
    given:
      a0: 0xf3fbfe4c48453b80
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1]}
    run: |
      BSTART.VEC TADDS, BF16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [1 0x3f82 0xbf82 3 0x3b80 0x3b80 0x3b80 nan], pad: 0xff7f}
  - name: BF16 and tiny
    given:
      a0: 0x3b5497ad72c0001
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1]}
    run: |
      BSTART.VEC TADDS, BF16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [1 1.01 0xbf82 3 2e-40 0x807f 0 nan], pad: 0}
  - name: E4M3 and eps
    given:
      a0: 0xc7c5a31bb223df18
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
      a0: 0xeaa31aa0566d2301
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1 1.125 -1.25 3 0x01 0x88 0x81 0xff]}
    run: |
      BSTART.VEC TADDS, E4M3
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [1 1.125 -1.25 3 0x02 -0.014 0 nan], pad: -448}
  - name: E5M2 and eps
    given:
      a0: 0xafa72ab68c084e30
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff]}
    run: |
      BSTART.VEC TADDS, E5M2
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [1 1.5 -1.5 3 0.125 0.125 0.125 nan], pad: -57344}
  - name: E5M2 and tiny
    given:
      a0: 0xf0f305402d277701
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
      a0: 0x2174d68dba4c26e2
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0x7724db7326f250c6 0x9fbe439afc0334b5 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff]}
    run: |
      BSTART.VEC TADDS, S64
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x9899b200e13e77a8 0xc1331a28b64f5b97 0x2174d68dba4c26e2 0x2174d68dba4c26e1 0x2174d68dba4c26e3 0xa174d68dba4c26e1 0x2174d68dba4c26e0 0x2174d68eba4c26e1], pad: 0x8000000000000000}
  - name: S32 and any
    given:
      a0: 0x24928b3d653362b1
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0x6df0a161 0x5fbc1b80 0 -1 1 0x7fffffff -2 65535]}
    run: |
      BSTART.VEC TADDS, S32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0xd3240412 0xc4ef7e31 0x653362b1 0x653362b0 0x653362b2 0xe53362b0 0x653362af 0x653462b0], pad: 0x7fffffff}
  - name: S16 and any
    given:
      a0: 0xd9fb12ea81877651
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-21951 -3482 0 -1 1 32767 -2 255]}
    run: |
      BSTART.VEC TADDS, S16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [8338 26807 30289 30288 30290 -2480 30287 30544], pad: 0}
  - name: S8 and any
    given:
      a0: 0x2a7919dc33f9bd00
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [-76 58 0 -1 1 127 -2 15]}
    run: |
      BSTART.VEC TADDS, S8
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [-76 58 0 -1 1 127 -2 15], pad: 127}
  - name: U64 and any
    given:
      a0: 0xe1d54b6168a177dc
      tiles:
        T#1: {dtype: U64, shape: [2, 8], rows: [0xd86b43e4c8d640da 0x2f356ccf06ecbaa1 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff]}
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
        U#1: {dtype: U64, shape: [2, 8], rows: [0xba408f463177b8b6 0x110ab8306f8e327d 0xe1d54b6168a177dc 0xe1d54b6168a177db 0xe1d54b6168a177dd 0x61d54b6168a177db 0xe1d54b6168a177da 0xe1d54b6268a177db]}
  - name: U32 and any
    given:
      a0: 0xb4f32d1b80e3c7a5
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0xd224102c 0x5c7ead1b 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535]}
    run: |
      BSTART.VEC TADDS, U32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [4, 8], rows: [0x5307d7d1 0xdd6274c0 0x80e3c7a5 0x80e3c7a4 0x80e3c7a6 0x00e3c7a4 0x80e3c7a3 0x80e4c7a4], pad: 0xffffffff}
  - name: U16 and any
    given:
      a0: 0x2121da04fc5df25a
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [51521 49171 0 65535 1 32767 65534 255]}
    run: |
      BSTART.VEC TADDS, U16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [8, 8], rows: [48027 45677 62042 62041 62043 29273 62040 62297], pad: 0}
  - name: U8 and any
    given:
      a0: 0x174cfdfef2cae2bc
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [46 3 0 255 1 127 254 15]}
    run: |
      BSTART.VEC TADDS, U8
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [234 191 188 187 189 59 186 203], pad: 0}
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
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.VEC TADDS, E2M3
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
