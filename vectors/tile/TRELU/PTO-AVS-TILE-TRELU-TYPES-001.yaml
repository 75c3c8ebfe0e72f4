id: PTO-AVS-TILE-TRELU-TYPES-001
summary: "TRELU: the types that it takes"
instruction: TRELU
origin: avs fill, with the model's results
cases:
- rule: Negative values and -0 become +0, and a NaN the canonical one
  cases:
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            0 1 0xffffffffffffffff 0x8000000000000000
            0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
            0xe985e5f76669e3bb 0x53385b06b75e1002 0x00000000ffffffff 0xfffffffffffffffe
    run: |
      BSTART.VEC TRELU, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          rows: |
            0 1 0xffffffffffffffff 0x8000000000000000
            0x7fffffffffffffff 0x8000000000000001 0x0000000100000000 0xffffffff00000000
            0xe985e5f76669e3bb 0x53385b06b75e1002 0x00000000ffffffff 0xfffffffffffffffe
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 1 0xffffffff 0x80000000
            0x7fffffff 0x80000001 65536 0xffff0000
            0x44303c4d 0xfd5060d3 65535 0xfffffffe
    run: |
      BSTART.VEC TRELU, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0 1 0xffffffff 0x80000000
            0x7fffffff 0x80000001 65536 0xffff0000
            0x44303c4d 0xfd5060d3 65535 0xfffffffe
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            0 1 65535 32768
            32767 32769 256 65280
            4751 49112 255 65534
    run: |
      BSTART.VEC TRELU, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            0 1 65535 32768
            32767 32769 256 65280
            4751 49112 255 65534
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            0 1 255 128
            127 129 16 240
            170 255 15 254
    run: |
      BSTART.VEC TRELU, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            0 1 255 128
            127 129 16 240
            170 255 15 254
- rule: TRELU takes these types
  cases:
  - name: FP64 is accepted
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-2.5 -2]}
    run: |
      BSTART.VEC TRELU, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [0 0]}
  - name: FP32 is accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.75 1.25]}
    run: |
      BSTART.VEC TRELU, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [0 1.25]}
  - name: TF32 is accepted
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-1.25 3]}
    run: |
      BSTART.VEC TRELU, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [0 3]}
  - name: HF32 is accepted
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-1.25 -3]}
    run: |
      BSTART.VEC TRELU, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [0 0]}
  - name: FP16 is accepted
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.5 2]}
    run: |
      BSTART.VEC TRELU, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [0 2]}
  - name: BF16 is accepted
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.75 -1.5]}
    run: |
      BSTART.VEC TRELU, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [1.75 0]}
  - name: E4M3 is accepted
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-2 -0.75]}
    run: |
      BSTART.VEC TRELU, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [0 0]}
  - name: E5M2 is accepted
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-3 3.5]}
    run: |
      BSTART.VEC TRELU, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [0 3.5]}
  - name: S64 is accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [-15 -46]}
    run: |
      BSTART.VEC TRELU, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0 0]}
  - name: S32 is accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [22 5]}
    run: |
      BSTART.VEC TRELU, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [22 5]}
  - name: S16 is accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [-8 15]}
    run: |
      BSTART.VEC TRELU, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [0 15]}
  - name: S8 is accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [-37 55]}
    run: |
      BSTART.VEC TRELU, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [0 55]}
- rule: TRELU takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.VEC TRELU, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TRELU, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.VEC TRELU, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
