id: PTO-AVS-TILE-TREMS-TYPES-001
summary: "TREMS: types"
instruction: TREMS
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      a0: 0xc008000000000000
      tiles:
        T#1: {dtype: FP64, rows: [2 1.75]}
    run: |
      BSTART.SFU TREMS, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [-1 -1.25]}
  - name: ordinary FP32
    given:
      a0: 0xdf74d81340400000
      tiles:
        T#1: {dtype: FP32, rows: [-3.5 0.5]}
    run: |
      BSTART.SFU TREMS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [2.5 0.5]}
  - name: ordinary TF32
    given:
      a0: 0x60faae69c0400000
      tiles:
        T#1: {dtype: TF32, rows: [1.5 2.5]}
    run: |
      BSTART.SFU TREMS, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [-1.5 -0.5]}
  - name: ordinary HF32
    given:
      a0: 0x8deef4573fc00000
      tiles:
        T#1: {dtype: HF32, rows: [3.5 -2.5]}
    run: |
      BSTART.SFU TREMS, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [0.5 0.5]}
  - name: ordinary FP16
    given:
      a0: 0xd1f08116e2694000
      tiles:
        T#1: {dtype: FP16, rows: [-1.5 1.25]}
    run: |
      BSTART.SFU TREMS, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [0.5 1.25]}
  - name: ordinary BF16
    given:
      a0: 0xd8cca1f0e2a73fa0
      tiles:
        T#1: {dtype: BF16, rows: [-0.75 1.24]}
    run: |
      BSTART.SFU TREMS, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [0.5 1.24]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      a0: 0xe1c4aebb4aac8f10
      tiles:
        T#1: {dtype: HiF8, rows: [-3 0.5]}
    run: |
      BSTART.SFU TREMS, HiF8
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
      a0: 0x2ab527663b8d7fb0
      tiles:
        T#1: {dtype: E4M3, rows: [0.75 1.75]}
    run: |
      BSTART.SFU TREMS, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [-0.25 -0.25]}
  - name: ordinary E5M2
    given:
      a0: 0x7b82df92ebcecbba
      tiles:
        T#1: {dtype: E5M2, rows: [-0.625 -0.625]}
    run: |
      BSTART.SFU TREMS, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [-0.625 -0.625]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      a0: 0x90cccafc87645b08
      tiles:
        T#1: {dtype: E3M2, rows: [-3 -1.75]}
    run: |
      BSTART.SFU TREMS, E3M2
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
      a0: 0x81abdb3342cf8d0a
      tiles:
        T#1: {dtype: E2M3, rows: [-1.75 0.5]}
    run: |
      BSTART.SFU TREMS, E2M3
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
      a0: 0x7403587a4f6d7eda
      tiles:
        T#1: {dtype: E2M1X2, rows: [2 2]}
    run: |
      BSTART.SFU TREMS, E2M1X2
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
      a0: 0xb600c7e9f6a40a77
      tiles:
        T#1: {dtype: E1M2X2, rows: [0.75 -0.5]}
    run: |
      BSTART.SFU TREMS, E1M2X2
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
      a0: 0x5cc327b8711e4980
      tiles:
        T#1: {dtype: E8M0, rows: [2 0.5]}
    run: |
      BSTART.SFU TREMS, E8M0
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
      a0: 0x23ca53edbf3f03d
      tiles:
        T#1: {dtype: HiF4X2, rows: [-0.5 -1.75]}
    run: |
      BSTART.SFU TREMS, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: -35
      tiles:
        T#1: {dtype: S64, rows: [56 7]}
    run: |
      BSTART.SFU TREMS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [-14 -28]}
  - name: ordinary S32
    given:
      a0: 0x8a0457f700000033
      tiles:
        T#1: {dtype: S32, rows: [24 -43]}
    run: |
      BSTART.SFU TREMS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [24 8]}
  - name: ordinary S16
    given:
      a0: 0x8aedcc2a0915001b
      tiles:
        T#1: {dtype: S16, rows: [-2 26]}
    run: |
      BSTART.SFU TREMS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [25 26]}
  - name: ordinary S8
    given:
      a0: 0xb406010963180737
      tiles:
        T#1: {dtype: S8, rows: [-15 -24]}
    run: |
      BSTART.SFU TREMS, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [40 31]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x9119e849f7bc4eb3
      tiles:
        T#1: {dtype: S4X2, rows: [5 6]}
    run: |
      BSTART.SFU TREMS, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 14
      tiles:
        T#1: {dtype: U64, rows: [24 11]}
    run: |
      BSTART.SFU TREMS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [10 11]}
  - name: ordinary U32
    given:
      a0: 0xa3c5646500000031
      tiles:
        T#1: {dtype: U32, rows: [31 4]}
    run: |
      BSTART.SFU TREMS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [31 4]}
  - name: ordinary U16
    given:
      a0: 0xbb559873f7e50021
      tiles:
        T#1: {dtype: U16, rows: [58 46]}
    run: |
      BSTART.SFU TREMS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [25 13]}
  - name: ordinary U8
    given:
      a0: 0xfc58f8529f0a2b2e
      tiles:
        T#1: {dtype: U8, rows: [5 8]}
    run: |
      BSTART.SFU TREMS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [5 8]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0xd827ecd182763be
      tiles:
        T#1: {dtype: U4X2, rows: [11 10]}
    run: |
      BSTART.SFU TREMS, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
