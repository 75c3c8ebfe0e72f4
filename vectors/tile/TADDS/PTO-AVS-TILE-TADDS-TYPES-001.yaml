id: PTO-AVS-TILE-TADDS-TYPES-001
summary: "TADDS: types"
instruction: TADDS
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      a0: 0x3fe0000000000000
      tiles:
        T#1: {dtype: FP64, rows: [0.5 -1.25]}
    run: |
      BSTART.VEC TADDS, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [1 -0.75]}
  - name: ordinary FP32
    given:
      a0: 0xf2c6150d3fe00000
      tiles:
        T#1: {dtype: FP32, rows: [-2 -2.5]}
    run: |
      BSTART.VEC TADDS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-0.25 -0.75]}
  - name: ordinary TF32
    given:
      a0: 0x8b35a21140000000
      tiles:
        T#1: {dtype: TF32, rows: [2.5 0.75]}
    run: |
      BSTART.VEC TADDS, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [4.5 2.75]}
  - name: ordinary HF32
    given:
      a0: 0x8798057d40400000
      tiles:
        T#1: {dtype: HF32, rows: [-2 2.5]}
    run: |
      BSTART.VEC TADDS, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [1 5.5]}
  - name: ordinary FP16
    given:
      a0: 0x1921d1654923c200
      tiles:
        T#1: {dtype: FP16, rows: [2.5 -0.75]}
    run: |
      BSTART.VEC TADDS, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-0.5 -3.75]}
  - name: ordinary BF16
    given:
      a0: 0x2667b4197549bf00
      tiles:
        T#1: {dtype: BF16, rows: [-3 1.75]}
    run: |
      BSTART.VEC TADDS, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-3.5 1.25]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      a0: 0x9693ba27bf64730a
      tiles:
        T#1: {dtype: HiF8, rows: [-0.75 -1.25]}
    run: |
      BSTART.VEC TADDS, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary E4M3
    given:
      a0: 0xe27d813f92d2c530
      tiles:
        T#1: {dtype: E4M3, rows: [3.5 -1.5]}
    run: |
      BSTART.VEC TADDS, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [4 -1]}
  - name: ordinary E5M2
    given:
      a0: 0xb220a8d1ecaf9341
      tiles:
        T#1: {dtype: E5M2, rows: [-1.75 -2.5]}
    run: |
      BSTART.VEC TADDS, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [0.75 0]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      a0: 0x80339559e149c728
      tiles:
        T#1: {dtype: E3M2, rows: [1.5 2.5]}
    run: |
      BSTART.VEC TADDS, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M3 is refused
    breaks: type-accepted
    given:
      a0: 0xd1e8ebd963a42930
      tiles:
        T#1: {dtype: E2M3, rows: [3 -1.25]}
    run: |
      BSTART.VEC TADDS, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x6588954d7693639d
      tiles:
        T#1: {dtype: E2M1X2, rows: [4 0.5]}
    run: |
      BSTART.VEC TADDS, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      a0: 0xaaf01aaab3846977
      tiles:
        T#1: {dtype: E1M2X2, rows: [1.75 -0.75]}
    run: |
      BSTART.VEC TADDS, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      a0: 0x3c81ae083ecacf80
      tiles:
        T#1: {dtype: E8M0, rows: [1 2]}
    run: |
      BSTART.VEC TADDS, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x476453744e97583a
      tiles:
        T#1: {dtype: HiF4X2, rows: [-0.5 -1.75]}
    run: |
      BSTART.VEC TADDS, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 56
      tiles:
        T#1: {dtype: S64, rows: [-54 8]}
    run: |
      BSTART.VEC TADDS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [2 64]}
  - name: ordinary S32
    given:
      a0: 0x2fc96065ffffffe1
      tiles:
        T#1: {dtype: S32, rows: [-49 -55]}
    run: |
      BSTART.VEC TADDS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [-80 -86]}
  - name: ordinary S16
    given:
      a0: 0xbb066b2c8cdb0025
      tiles:
        T#1: {dtype: S16, rows: [-41 16]}
    run: |
      BSTART.VEC TADDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-4 53]}
  - name: ordinary S8
    given:
      a0: 0x7e9adef18d79dfd1
      tiles:
        T#1: {dtype: S8, rows: [-47 -7]}
    run: |
      BSTART.VEC TADDS, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-94 -54]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x1b976978b22539fe
      tiles:
        T#1: {dtype: S4X2, rows: [-4 -5]}
    run: |
      BSTART.VEC TADDS, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 33
      tiles:
        T#1: {dtype: U64, rows: [38 45]}
    run: |
      BSTART.VEC TADDS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [71 78]}
  - name: ordinary U32
    given:
      a0: 0xb786009900000009
      tiles:
        T#1: {dtype: U32, rows: [54 46]}
    run: |
      BSTART.VEC TADDS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [63 55]}
  - name: ordinary U16
    given:
      a0: 0xbcb9831fb0a50030
      tiles:
        T#1: {dtype: U16, rows: [36 22]}
    run: |
      BSTART.VEC TADDS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [84 70]}
  - name: ordinary U8
    given:
      a0: 0x9d3696132e7c8906
      tiles:
        T#1: {dtype: U8, rows: [45 40]}
    run: |
      BSTART.VEC TADDS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [51 46]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0xc2123dd3c9324475
      tiles:
        T#1: {dtype: U4X2, rows: [10 9]}
    run: |
      BSTART.VEC TADDS, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
