id: PTO-AVS-TILE-TSCATTER-TYPES-001
summary: "TSCATTER: the types that it takes; the types of its indices"
instruction: TSCATTER
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Bits are copied exactly, even those that are no valid number, and raise no flag
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 0x89914c0fb3c5a38b, 0x2f64b866ed379106 0x7f9e9b85a166dcf8]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [4, 4], rows: [0x2f64b866ed379106 0, 0 0x7f9e9b85a166dcf8, 0xfff0000000000001 0x89914c0fb3c5a38b], pad: 0}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 0xf41d4a11, 0x321cb963 0xad1efff9]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [0x321cb963 0, 0 0xad1efff9, 0xff800001 0xf41d4a11], pad: 0}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 0xec2ef408, 0x992b1506 0x9c495245]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [0 0, 0x992b1506 0x9c495245, 0xff802000 0xec2ef408], pad: 0}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 0xdf37d7f4, 0xb69ef20f 0x004aa1ec]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 2 1]}
    run: |
      BSTART.SFU TSCATTER, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [0 0, 0xff801000 0x004aa1ec, 0xb69ef20f 0xdf37d7f4], pad: 0}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 -31152, 0x9fd4 0x52d9]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [0 0, 0x9fd4 0x52d9, 0xfc01 -31152], pad: 0}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 4.5e-14, -2.1e29 0x2906]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TSCATTER, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 0, 0 0x2906, -2.1e29 4.5e-14], pad: 0}
  - name: HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [32, 4], rows: [0.0002 0xb9, 0xf2 112]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, shape: [32, 4], rows: [0xf2 0, 0.0002 112, 0 0xb9], pad: 0}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [0xff -0.018, -1.75 -7.5]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 2 1]}
    run: |
      BSTART.SFU TSCATTER, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [0 0, 0xff -7.5, -1.75 -0.018], pad: 0}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd 80, -0.1875 -16]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [0 0, -0.1875 -16, 0xfd 80], pad: 0}
  - name: E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [32, 4], rows: [0xaf 0x86, 0x69 6]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TSCATTER, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, shape: [32, 4], rows: [0xaf 0, 0 6, 0x69 0x86], pad: 0}
  - name: E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [32, 4], rows: [0.375 -0.875, 0xad 0x78]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, shape: [32, 4], rows: [0.375 0, 0xad 0x78, 0 -0.875], pad: 0}
  - name: E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [32, 4], rows: [2e-34 5e33, 2e13 6e-27]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    run: |
      BSTART.SFU TSCATTER, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, shape: [32, 4], rows: [2e-34 6e-39, 6e-39 6e-27, 2e13 5e33], pad: 6e-39}
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0xce1e24a1804ccb15 0x4f28b14c7a433775, 0x680d1fad5baefb08 0x0d6e507516635c1a]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [4, 4], rows: [0xce1e24a1804ccb15 0, 0x680d1fad5baefb08 0x0d6e507516635c1a, 0 0x4f28b14c7a433775], pad: 0}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0xabcb11cf 0x9a54f6b5, 0xdd15f494 0xf2aacd94]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], rows: [0xdd15f494 0, 0xabcb11cf 0xf2aacd94, 0 0x9a54f6b5], pad: 0}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-7820 1167, -3507 -3085]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [16, 4], rows: [0 0, -3507 -3085, -7820 1167], pad: 0}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [50 20, -31 121]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [32, 4], rows: [-31 0, 50 121, 0 20], pad: 0}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x5aac18638f6e1933 0xd1a9bc794a5e9bf8, 0x20c6d629c982c9fb 0x8a5b8c4b463d1ea6]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    run: |
      BSTART.SFU TSCATTER, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [4, 4], rows: [0x20c6d629c982c9fb 0, 0 0x8a5b8c4b463d1ea6, 0x5aac18638f6e1933 0xd1a9bc794a5e9bf8], pad: 0}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0x59e97df5 0xfa8b9bff, 0x8d2508c1 0xc407bdaf]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [0 0, 0x8d2508c1 0xc407bdaf, 0x59e97df5 0xfa8b9bff], pad: 0}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [48773 6279, 63136 21735]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [48773 0, 63136 21735, 0 6279], pad: 0}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [101 207, 208 228]}
        U#1: {dtype: U16, shape: [32, 2], rows: [1 2, 2 1]}
    run: |
      BSTART.SFU TSCATTER, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [0 0, 101 228, 208 207], pad: 0}
- rule: TSCATTER takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [64, 4], rows: [6 3, -3 -2]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [64, 4], rows: [-0.75 1.5, 1.25 1.25]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [64, 4], rows: [5 1, -3 -1]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [64, 4], rows: [15 10, 2 12]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 1 1]}
    run: |
      BSTART.SFU TSCATTER, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: Indices are integers of 16 bits or more, whatever the values' type
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: S64 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [24 36, 38 -25]}
        U#1: {dtype: S64, shape: [8, 2], rows: [1 2, 0 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [38 0, 24 -25, 0 36], pad: 0}
  - name: S32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [12 27, -31 -21]}
        U#1: {dtype: S32, shape: [16, 2], rows: [1 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [0 0, 12 -21, -31 27], pad: 0}
  - name: S16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [26 58, 40 4]}
        U#1: {dtype: S16, shape: [32, 2], rows: [1 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [0 0, 26 4, 40 58], pad: 0}
  - name: U64 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-31 -35, -41 10]}
        U#1: {dtype: U64, shape: [8, 2], rows: [1 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [0 0, -31 10, -41 -35], pad: 0}
  - name: U32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-50 3, 26 -6]}
        U#1: {dtype: U32, shape: [16, 2], rows: [1 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [0 0, -50 -6, 26 3], pad: 0}
  - name: U16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [42 17, 50 56]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [42 0, 50 56, 0 17], pad: 0}
- rule: Indices have no other type
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: U8 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [52 42, -45 -25]}
        U#1: {dtype: U8, shape: [64, 2], rows: [2 2, 0 1]}
  - name: S8 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [45 42, 30 -18]}
        U#1: {dtype: S8, shape: [64, 2], rows: [0 2, 2 1]}
  - name: FP16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-53 -24, 36 54]}
        U#1: {dtype: FP16, shape: [32, 2], rows: [1e-7 1e-7, 6e-8 6e-8]}
  - name: FP32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-11 25, -41 39]}
        U#1: {dtype: FP32, shape: [16, 2], rows: [0 3e-45, 3e-45 1e-45]}
