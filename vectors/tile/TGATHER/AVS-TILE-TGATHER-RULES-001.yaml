id: AVS-TILE-TGATHER-RULES-001
summary: "TGATHER: crowded core, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, conversions, index widths, special values, aliases, defaults, kinds, spare room"
instruction: TGATHER
origin: avs fill, with the model's results
run: |
  BSTART.SFU TGATHER, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          55 -52 -11
          -32 -8 -40
          -29 -5 26
      U#1:
        dtype: S16
        rows: |
          2 1 0
          2 1 0
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -29 -8 -11
            -29 -8 -11
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1e0674b3ccc1df31, GLOBAL_PTR: 0x2acd8ef7e3944e6a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -29 -8 -11
            -29 -8 -11
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x834139d44bef7970, ETEMP_ACR0: 0x6f19c51c0cc3a5ee, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -29 -8 -11
            -29 -8 -11
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -29 -8 -11
            -29 -8 -11
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in S8
    given:
      tiles:
        U#1:
          dtype: U64
          rows: |
            2 1 2
            0 2 0
    run: |
      BSTART.SFU TGATHER, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -53 -12 -31
            -16 24 17
            51 -34 3
    run: |
      BSTART.SFU TGATHER, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in FP16
    breaks: gathered-defined
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -3.5 -2 1.75
            -3 1.5 -0.75
            -2.5 1.25 _
        U#1:
          dtype: S16
          rows: |
            2 2 2
            0 2 1
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in U32
    breaks: source-defined
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            35 25 19
            9 44 33
            57 21 5
        U#1:
          dtype: S16
          rows: |
            2 1 1
            0 2 _
    run: |
      BSTART.SFU TGATHER, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-indexable
  expect: {fault: TileLegality}
  cases:
  - name: the first source in part of a fractal, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          layout: NZ
          rows: |
            50 32 25
            44 37 27
            47 56 45
        U#1:
          dtype: S16
          rows: |
            2 2 2
            0 0 0
    run: |
      BSTART.SFU TGATHER, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source in part of a fractal, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -3 3.5 -0.5
            -2.5 -2 0.75
            -1.25 1.75 -1.5
        U#1:
          dtype: S16
          layout: NZ
          rows: |
            2 1 2
            2 1 1
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      T#1:
        dtype: E2M3
        rows: |
          -1.5 -0.5 -3.5
          -1.25 2 -0.75
          -1.75 -2.5 3
  cases:
  - name: the first source of another type, in FP64
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            0x3fe0000000000000 0x400c000000000000 0xc008000000000000
            0x4000000000000000 0x3ff4000000000000 0xbfe8000000000000
            0x3ffc000000000000 0x4004000000000000 0x3ff8000000000000
        U#1:
          dtype: S32
          rows: |
            2 2 1
            2 0 2
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source of another type, in E2M3
    breaks: row-index-type
    given:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            3e-45 3e-45 3e-45
            0 3e-45 1e-45
    run: |
      BSTART.SFU TGATHER, E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with another valid row, in S16
    breaks: index-per-element
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            3 -53 24
            28 51 17
            49 46 -36
        U#1:
          dtype: U64
          rows: |
            2 1 1
            0 2 2
            0 2 2
    expect: {fault: TileLegality}
  - name: the second source with another valid column, in S32
    breaks: index-per-element
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            26 -3 -59
            -2 22 48
            41 12 -31
        U#1:
          dtype: U32
          rows: |
            2 2 1 1
            1 1 2 2
    run: |
      BSTART.SFU TGATHER, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with a valid column fewer, in FP16
    breaks: gather-columns
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          pad: 6e-8
          rows: |
            -3.5 0.75
            -0.5 1.25
            2 3
        U#1:
          dtype: U16
          rows: |
            2 1 1
            1 0 0
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with a valid column fewer, in E5M2
    breaks: index-per-element
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.75 -1.25 1.5
            -3 0.75 2
            -3.5 -2.5 0.5
        U#1:
          dtype: S16
          shape: [16, 4]
          pad: 1
          rows: |
            2 2
            2 1
    run: |
      BSTART.SFU TGATHER, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in U8
    breaks: gather-columns
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            34 53 3
            4 44 55
            22 19 57
        U#1:
          dtype: S16
          rows: |
            2 1 2
            1 2 1
    run: |
      BSTART.SFU TGATHER, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of half as much, in HiF8
    breaks: index-per-element
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -3 -2 1.5
            -3.5 1.25 -2.5
            -1.75 -0.75 -0.5
        U#1:
          dtype: S64
          rows: |
            2 0 1
            0 0 0
    run: |
      BSTART.SFU TGATHER, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero, in TF32
    breaks: index-per-element
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -1.5 0.75 -0.5
            -3 -1.75 3.5
            2 -1.25 -2.5
        U#1:
          dtype: U32
          rows: |
            2 2 0
            1 1 1
    run: |
      BSTART.SFU TGATHER, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in U16
    breaks: index-per-element
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            35 47 51
            14 32 55
            4 25 42
        U#1:
          dtype: U32
          rows: |
            2 2 0
            2 1 0
    run: |
      BSTART.SFU TGATHER, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in U64
    breaks: index-per-element
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            38 12 17
            52 42 3
            20 21 51
        U#1:
          dtype: S64
          rows: |
            2 1 1
            1 1 0
    run: |
      BSTART.SFU TGATHER, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of half as much, in U32
    breaks: index-per-element
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            46 57 3
            7 52 38
            58 41 42
        U#1:
          dtype: S64
          rows: |
            2 1 1
            1 0 0
    run: |
      BSTART.SFU TGATHER, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of one more, in E2M3
    breaks: destination-whole-rows
    given:
      tiles:
        U#1:
          dtype: U32
          rows: |
            2 2 2
            0 2 1
    run: |
      BSTART.SFU TGATHER, E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in S16
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            3 -53 24
            28 51 17
            49 46 -36
        U#1:
          dtype: U64
          rows: |
            2 1 1
            0 2 2
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in U16
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [4, 128]
          rows: |
            29 12 44
            42 6 40
            16 28 14
        U#1:
          dtype: S16
          rows: |
            2 2 2
            2 2 1
    run: |
      BSTART.SFU TGATHER, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  breaks: index-per-element
  cases:
  - name: no LB1, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3.5 2.5 3
            0.5 -1.5 1.75
            -1.25 2 -0.75
        U#1:
          dtype: U16
          rows: |
            2 0 2
            1 0 2
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -8 -49 22
            -37 -36 35
            -55 -13 -33
        U#1:
          dtype: S64
          rows: |
            2 0 2
            0 0 0
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            19 45 38
            23 -51 -21
            57 -43 -24
        U#1:
          dtype: U64
          rows: |
            2 2 1
            1 2 0
        M#1: {dtype: U8, shape: [16, 8], rows: [1]}
        M#2: {dtype: U8, shape: [16, 8], rows: [1]}
        M#3: {dtype: U8, shape: [16, 8], rows: [1]}
        M#4: {dtype: U8, shape: [16, 8], rows: [1]}
        M#5: {dtype: U8, shape: [16, 8], rows: [1]}
        M#6: {dtype: U8, shape: [16, 8], rows: [1]}
        M#7: {dtype: U8, shape: [16, 8], rows: [1]}
        M#8: {dtype: U8, shape: [16, 8], rows: [1]}
        M#9: {dtype: U8, shape: [16, 8], rows: [1]}
        M#10: {dtype: U8, shape: [16, 8], rows: [1]}
        M#11: {dtype: U8, shape: [16, 8], rows: [1]}
        M#12: {dtype: U8, shape: [16, 8], rows: [1]}
        M#13: {dtype: U8, shape: [16, 8], rows: [1]}
        M#14: {dtype: U8, shape: [16, 8], rows: [1]}
        M#15: {dtype: U8, shape: [16, 8], rows: [1]}
        M#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          19 45 38
          23 -51 -21
          57 -43 -24
      U#1:
        dtype: U64
        rows: |
          2 2 1
          1 2 0
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            57 -43 -21
            23 -43 38
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            -6 -52
            -18 30
        U#1: {dtype: S16, pe_mask: 1000, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [-18 30]}
  - name: 512 bytes
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            -6 -52
            -18 30
        U#1: {dtype: S16, pe_mask: 1000, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-18 30]}
  - name: 1024 bytes
    given:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            -6 -52
            -18 30
        M#1: {dtype: S16, pe_mask: 1000, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-18 30]}
  - name: 4096 bytes
    given:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            -6 -52
            -18 30
        N#1: {dtype: S16, pe_mask: 1000, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-18 30]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [1 1]}
        N#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            -6 -52
            -18 30
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-18 30]}
  - name: 16384 bytes
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            -6 -52
            -18 30
        U#1: {dtype: S16, pe_mask: 1000, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-18 30]}
  - name: 32768 bytes
    given:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            -6 -52
            -18 30
        M#1: {dtype: S16, pe_mask: 1000, rows: [1 1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-18 30]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 1110
          rows: |
            3.5
            1.25
        U#1: {dtype: S64, pe_mask: 1110, rows: [1]}
    run: |
      BSTART.SFU TGATHER, BF16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, layout: ColumnMajor, pe_mask: 1110, rows: [1.25]}
  - name: one row, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          pe_mask: 1000
          rows: |
            2 19 49 9 23 18
            21 56 28 41 11 26
        U#1: {dtype: U64, pe_mask: 1000, rows: [1 1 0 1 0 1]}
    run: |
      BSTART.SFU TGATHER, U16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, pe_mask: 1000, rows: [21 56 49 41 23 26]}
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            -33 18 49 -16 -32 31 -47
            53 48 2 35 -46 42 6
        U#1:
          dtype: U16
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            1*4 0 1 0
            1 1 1 0 0 1 0
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            53 48 2 35 -32 42 -47
            53 48 2 -16 -32 42 -47
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -3 -2.5 -1.5 3.5 3 -0.75 -0.5
            -1.75 1.75 -2.5 0.75 -1.5 1.25 -0.5
        U#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            1 1 0 1 0 1 0
            0 1 1 0 1 0 1
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -1.75 1.75 -1.5 0.75 3 1.25 -0.5
            -3 1.75 -2.5 3.5 -1.5 -0.75 -0.5
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            -2 -1.25 -1.75 0.5 2.5 -0.75 -3.5
            -1.75 1.5 -1.5 2.5 3 -3 -2
        U#1: {dtype: U16, shape: [2, 256], valid: [2, 131], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [2, 256], valid: [2, 131], repeat: true, rows: [-1.75 1.5 -1.5 2.5 3 -3 -2]}
  - name: past 16 rows, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 16]
          layout: NZ
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            -37 3
            -14 11
            18 -28
            -39 -47
            53 -19
        U#1:
          dtype: U16
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            18 1
            15 15
            6 1
            13 5
            16 2
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          layout: ColumnMajor
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            -39 11
            -37 3
            -14 11
            -39 3
            -14 -28
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            41 4
            44 8
            55 33
            31 48
            11 53
        U#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            130 44
            19 7
            78 37
            47 129
            96 6
    run: |
      BSTART.SFU TGATHER, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            41 53
            11 33
            31 33
            55 53
            44 8
  - name: no padding, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          layout: ColumnMajor
          pe_mask: 0100
          valid: [16, 4]
          repeat: true
          rows: |
            1.5 -1.75 3.5 2
            1.5 -0.5 3.5 -1.25
            -3 2.5 -1.75 -0.5
            -0.5 1.25 -1.25 3
            2.5 -3 3.5 2
        U#1:
          dtype: U16
          pe_mask: 0100
          valid: [16, 4]
          repeat: true
          rows: |
            15 5 8 12
            6 10 1 3
            12 6 6 7
            9 4 5 9
            7 11 9 3
    run: |
      BSTART.SFU TGATHER, BF16
      B.DATR DN2ZN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [16, 16]
          layout: ZN
          pe_mask: 0100
          valid: [16, 4]
          repeat: true
          rows: |
            1.5 -1.75 -1.25 -0.5
            1.5 -1.75 3.5 3
            -3 -0.5 3.5 -0.5
            2.5 -3 3.5 2
            -3 -0.5 3.5 3
  - name: one element, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 0010
          rows: |
            -17
            13
        U#1: {dtype: U16, pe_mask: 0010, rows: [1]}
    run: |
      BSTART.SFU TGATHER, S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, pe_mask: 0010, rows: [13]}
  - name: past 8 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            40 8 9 28 33 4 15 40 8
            18 54 53 23 21 3 39 18 54
            29 32 14 11 2 55 10 29 32
            47 52 19 16 26 13 43 47 52
        U#1:
          dtype: S16
          pe_mask: 1100
          rows: |
            3 0 1 2 2 0 1 3 0
            0 0 0 2 2 0 1 0 0
            1 0 2 3 1 1 2 1 0
    run: |
      BSTART.SFU TGATHER, U8
      B.DATR DN2NZ, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          pe_mask: 1100
          rows: |
            47 8 53 11 2 4 39 47 8
            40 8 9 11 2 4 39 40 8
            18 8 14 16 21 3 10 18 8
  - name: past 16 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          layout: ColumnMajor
          valid: [2, 19]
          repeat: true
          rows: |
            -2 3 1.25 0.5 -3 1.75 1.25
            2.5 -1.5 -3.5 -0.5 -1.75 -1.5 -2
        U#1:
          dtype: U16
          valid: [2, 19]
          repeat: true
          rows: |
            1*4 0 0 0
            1 0 0 1 0 1 1
    run: |
      BSTART.SFU TGATHER, E4M3
      B.DATR DN2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [16, 32]
          layout: ZN
          valid: [2, 19]
          repeat: true
          rows: |
            2.5 -1.5 -3.5 -0.5 -3 1.75 1.25
            2.5 3 1.25 -0.5 -3 -1.5 -2
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            2.5 3.5 -1.5 2 0.75 -0.5 1.25
            -0.5 2 -0.75 2.5 -1.5 3 -3
        U#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            1 0 1 1 1 0 1
            0 0 0 1*4
    run: |
      BSTART.SFU TGATHER, E5M2
      B.DATR NZ2ZN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          shape: [16, 64]
          layout: ZN
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            -0.5 3.5 -0.75 2.5 -1.5 -0.5 -3
            2.5 3.5 -1.5 2.5 -1.5 3 -3
  - name: past 128 columns, in HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            -2.5 -1.75 -3 -2.5 1.5 1.75 -0.5
            3 3.5 -0.75 0.5 1.5 0.75 -2
        U#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            1 1 0 1 0 0 1
            1 0 1 1 0 0 1
    run: |
      BSTART.SFU TGATHER, HiF8
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            3 3.5 -3 0.5 1.5 1.75 -2
            3 -1.75 -0.75 0.5 1.5 1.75 -2
  - name: past 16 rows, in E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            -2 3.5
            -1.75 -1.5
            0.5 0.75
            1.25 3
            -3 -2.5
        U#1:
          dtype: U16
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            18 0
            11 11
            16 12
            14 3
            17 6
    run: |
      BSTART.SFU TGATHER, E3M2
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          shape: [32, 32]
          layout: NZ
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            1.25 3.5
            -1.75 -1.5
            -1.75 0.75
            -3 3
            0.5 -1.5
  - name: past 128 rows, in E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [256, 2]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -3 2.5
            0.5 3.5
            -2 -3.5
            -1.5 0.75
            -0.75 2.5
        U#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            130 84
            89 76
            115 76
            100 9
            19 25
    run: |
      BSTART.SFU TGATHER, E2M3
      B.DATR DN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -3 2.5
            -0.75 3.5
            -3 3.5
            -3 2.5
            -0.75 2.5
  - name: no padding, in E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            1 0.5 2 2
            4 0.5 1 2
            2 2 1 2
            1 4 0.5 4
            4 2 2 2
        U#1:
          dtype: U16
          shape: [32, 4]
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            31 9 10 7
            4 21 17 18
            24 27 3 8
            22 26 1 30
            7 26 18 28
    run: |
      BSTART.SFU TGATHER, E8M0
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            4 2 2 2
            4 0.5 1 4
            4 2 0.5 4
            2 0.5 1 2
            2 0.5 0.5 4
  - name: one column, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            -1.5
            -1.75
            -2
            3.5
            0.5
            -1.5
            -1.75
        U#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            6
            5
            0
            6
            0
            6
    run: |
      BSTART.SFU TGATHER, TF32
      B.DATR ZN2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            -1.75
            -1.5
            -1.5
            -1.75
            -1.5
            -1.75
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 16]
          layout: NZ
          pe_mask: 0010
          rows: |
            13 36 24 58 20 45 23 13 36
            4 47 18 49 6 56 26 4 47
            39 48 43 19 38 52 12 39 48
            29 57 40 25 54 33 31 29 57
        U#1:
          dtype: S32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            3 2 3 2 1 3 0 3 2
            1 2 1 2 3 0 2 1 2
            3 0 1 2 0 3 1 3 0
    run: |
      BSTART.SFU TGATHER, U32
      B.DATR NZ2ND, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            29 48 40 19 6 33 23 29 48
            4 48 18 19 54 45 12 4 48
            29 36 18 19 20 33 26 29 36
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            1.5 -3.5 -2.5 -0.5 3 3.5 -2.5
            -1.75 2 3 -1.75 -1.25 -0.75 0.5
        U#1: {dtype: U16, shape: [2, 64], pe_mask: 1100, valid: [2, 33], repeat: true, rows: [1 0 1 0 1 0 0]}
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [2, 64], pe_mask: 1100, valid: [2, 33], repeat: true, rows: [-1.75 -3.5 3 -0.5 -1.25 3.5 -2.5]}
  - name: past 64 columns, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0.75 -2 -3 1.25 2.5 -0.5 1.75]}
        U#1: {dtype: U16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0]}
    run: |
      BSTART.SFU TGATHER, HF32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0.75 -2 -3 1.25 2.5 -0.5 1.75]}
  - name: past 128 columns, in S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [46 -8 41 -18 17 -34 -9]}
        U#1: {dtype: U16, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [0]}
    run: |
      BSTART.SFU TGATHER, S32
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [46 -8 41 -18 17 -34 -9]}
  - name: past 128 rows, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            0.5
            1.5
            -2
            -2.5
            0.75
        U#1:
          dtype: U16
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            130
            115
            53
            37
            59
    run: |
      BSTART.SFU TGATHER, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            0.5
            0.5
            -2.5
            -2
            0.75
  - name: an odd shape in wide rows, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            0.75 -1.25 -2 3.5 -2.5
            -0.5 -3 2 -3.5 0.75
            -3.5 -3 1.25 -3 -0.5
            1.5 -2.5 1.5 1.25 2.5
        U#1:
          dtype: S32
          pe_mask: 1110
          rows: |
            3 1 1 0 3
            3 0 1 3 2
            0 3 0 3 3
    run: |
      BSTART.SFU TGATHER, HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            1.5 -3 2 3.5 2.5
            1.5 -1.25 2 1.25 -0.5
            0.75 -2.5 -2 1.25 2.5
  - name: no padding, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          layout: NZ
          rows: |
            2 -1.25 0.5 3.5
            0.5 1.75 -2.5 -0.75
            -2 -1.5 2.5 1.5
            -1.25 -2 0.75 3
            1.75 -3.5 -3.5 3
            2 -1.25 0.5 3.5
            0.5 1.75 -2.5 -0.75
            -2 -1.5 2.5 1.5
            -1.25 -2 0.75 3
        U#1:
          dtype: S32
          rows: |
            8 5 6 4
            6 6 5 1
            5 3 2 4
            4 8 5 0
            7 4 6 4
            8 5 6 4
            6 6 5 1
            5 3 2 4
    run: |
      BSTART.SFU TGATHER, FP32
      B.DATR NZ2ND, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -1.25 -1.25 -2.5 3
            0.5 1.75 0.5 -0.75
            2 -2 2.5 3
            1.75 -2 0.5 3.5
            -2 -3.5 -2.5 3
            -1.25 -1.25 -2.5 3
            0.5 1.75 0.5 -0.75
            2 -2 2.5 3
  - name: one row, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 0010
          rows: |
            -3.5 -0.75 3 1.25 3 1.75
            1.5 2.5 -2 0.5 1.5 -2.5
        U#1: {dtype: U16, pe_mask: 0010, rows: [1 1 1 0 0 0]}
    run: |
      BSTART.SFU TGATHER, FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, layout: ColumnMajor, pe_mask: 0010, rows: [1.5 2.5 -2 1.25 3 1.75]}
  - name: one column, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [16, 4]
          layout: NZ
          pe_mask: 1000
          rows: |
            -50
            -51
            55
            -6
            -54
            -50
            -51
        U#1:
          dtype: S32
          pe_mask: 1000
          rows: |
            6
            3
            0
            5
            3
            6
    run: |
      BSTART.SFU TGATHER, S64
      B.DATR NZ2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [16, 4]
          layout: ZN
          pe_mask: 1000
          rows: |
            -51
            -6
            -50
            -50
            -6
            -51
  - name: past 32 columns, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            41 35 40 33 23 38 30
            36 34 4 10 57 2 15
        U#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            1 0 0 0 1 0 0
            0 0 1 0 0 1 1
    run: |
      BSTART.SFU TGATHER, U64
      B.DATR DN2ND, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            36 35 40 33 57 38 30
            41 35 4 33 23 2 15
  - name: past 64 columns, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-2 -1.75 -1.25 0.5 1.5 0.75 -2.5]}
        U#1: {dtype: U16, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0]}
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-2 -1.75 -1.25 0.5 1.5 0.75 -2.5]}
  - name: past 128 columns, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [19 30 44 23 24 57 53]}
        U#1: {dtype: U16, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [0]}
    run: |
      BSTART.SFU TGATHER, U64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [19 30 44 23 24 57 53]}
  - name: past 128 rows, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            -39
            5
            -18
            -35
            33
        U#1:
          dtype: U16
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            130
            99
            72
            17
            56
    run: |
      BSTART.SFU TGATHER, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            -39
            33
            -18
            -18
            5
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            -0.5 2 -3.5 -0.5 -0.75
            -3.5 -3 -1.75 1.5 -1.25
            -1.75 3 -1.25 -0.75 -2.5
            -2.5 2.5 2 1.75 0.5
        U#1:
          dtype: S32
          pe_mask: 1100
          rows: |
            3 0 1 1 0
            2 1 3 3 2
            0 3 2 3 0
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            -2.5 2 -1.75 1.5 -0.75
            -1.75 -3 2 1.75 -2.5
            -0.5 2.5 -1.25 1.75 -0.75
  - name: no padding, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            46 12 31 56
            36 15 40 10
            4 21 52 27
            42 34 20 53
            48 30 44 41
        U#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            4 1 2 0
            4 3 3 1
            1 1 2 3
            0 1 1 3
    run: |
      BSTART.SFU TGATHER, U64
      B.DATR DN2NZ, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [16, 4]
          layout: NZ
          pe_mask: 0001
          rows: |
            48 15 52 56
            48 34 20 10
            36 15 52 53
            46 15 40 53
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            28 45 10 35 47 17 32
            52 40 25 46 20 56 3
        U#1:
          dtype: U16
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            1 0 0 1 0 0 0
            0 1 0 0 1 1 0
    run: |
      BSTART.SFU TGATHER, U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            52 45 10 46 47 17 32
            28 40 10 35 20 56 32
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            40
            28
            59
            41
            3
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            1030
            326
            59
            650
            832
    run: |
      BSTART.SFU TGATHER, U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            40
            28
            3
            40
            59
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -0.75 2.5 -0.75 -2.5 -1.75 3 3
            1.75 3.5 -1.5 1.75 -1.25 -0.75 -2.5
            2.5 -1.25 0.5 2 1.5 3.5 2
            -3 0.5 -1.5 0.5 1.25 1.5 0.5
            2 3 -1.25 1.75 0.75 -3.5 2
        U#1:
          dtype: U16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            36 16 17 32 2 36 28
            8 35 1 18 19 11 34
            34 8 3 12 33 12 23
            24 26 15 29 25 31 26
            11 17 11 18 5 9 35
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            1.75 3.5 0.5 2 1.5 -0.75 0.5
            -3 2.5 -1.5 0.5 0.75 -0.75 2
            2 0.5 -1.5 2 1.25 3.5 0.5
            2 3.5 -0.75 1.75 -1.75 -0.75 -2.5
            1.75 -1.25 -1.5 0.5 -1.75 -3.5 3
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -2 -1.25 2.5 3 2 -0.75 2.5
            2.5 -1.5 1.75 0.5 -3 0.5 -0.75
            0.75 -3 -1.5 -1.5 -3.5 3.5 1.25
            -3.5 3 -0.5 1.75 2 1.25 1.5
            0.5 -2 1.25 1.75 0.75 -2.5 1.75
        U#1:
          dtype: U16
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            15 1 14 1 14 4 6
            0 13 3 6 3 3 12
            11 15 4 8 9 2 7
            14 0 13 3 0 4 5
            7 8 1 0 6 15 5
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -2 -1.5 1.25 0.5 0.75 -2.5 -0.75
            -2 3 -0.5 0.5 2 1.25 1.25
            2.5 -1.25 1.25 1.75 0.75 3.5 1.25
            0.5 -1.25 -0.5 1.75 2 -2.5 2.5
            0.75 3 1.75 3 -3 -0.75 2.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            -50 54 -30 -3 -22 38 -48
            19 -36 42 -47 -9 -7 28
            56 6 -37 -52 20 -41 5
            -32 35 40 -55 -11 29 -59
            -49 -21 43 -15 -18 58 -34
        U#1:
          dtype: U16
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            126 65 125 20 6 80 62
            95 59 98 84 67 120 22
            79 31 10 61 25 14 56
            40 3 94 118 28 121 63
            64 113 40 57 39 86 125
    run: |
      BSTART.SFU TGATHER, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            19 54 -30 -3 -9 38 5
            -50 -21 40 -15 20 38 5
            -49 -36 -30 -47 -22 58 28
            -50 35 43 -55 -11 -7 -59
            -49 35 -30 -52 -18 -7 -48
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            26 -50 -43
            -48 -53 12
            35 23 25
        U#1:
          dtype: S16
          rows: |
            2 1 0
            0 1 2
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-10 24 -14, 22 -8 -48, -15 -56 -55]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-34 47 -45, -24 -59 -32, -18 35 -41]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-47 -16 -36, -3 -20 -27, 53 -43 -44]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            35 -53 -43
            26 -53 25
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [-15 -8 -14, -10 -8 -55]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [-18 -59 -45, -34 -59 -41]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [53 -20 -36, -47 -20 -44]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            39 -38 27
            48 -2 -24
            52 -26 32
        U#1:
          dtype: U64
          rows: |
            2 0 2
            1 1 0
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-30 -24 -49, 52 42 -34, 5 14 -23]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-20 27 -53, 2 -17 57, -38 6 -14]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-54 -59 7, 24 9 52, 19 -12 18]}}}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            5 -24 -23
            52 42 -49
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  cases:
  - name: RowMajor to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            2 58 46
            39 8 37
            34 30 48
        U#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            2 1 2
            1 2 1
    run: |
      BSTART.SFU TGATHER, U8
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          rows: |
            34 8 48
            39 30 37
  - name: RowMajor to ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -2 46 54
            -26 36 44
            8 11 -13
        U#1:
          dtype: U64
          shape: [16, 4]
          rows: |
            2 2 1
            1 0 1
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            8 11 44
            -26 46 44
  - name: RowMajor to NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            56 -28 -31
            6 -30 -51
            -19 36 -40
        U#1:
          dtype: U64
          shape: [16, 4]
          rows: |
            2 0 1
            2 2 2
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -19 -28 -51
            -19 36 -40
  - name: ColumnMajor to RowMajor
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          rows: |
            21 40 49
            53 12 34
            39 59 4
        U#1:
          dtype: S64
          shape: [16, 4]
          layout: ColumnMajor
          rows: |
            2 2 2
            1 1 2
    run: |
      BSTART.SFU TGATHER, U32
      B.DATR DN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            39 59 4
            53 12 4
  - name: ColumnMajor to ZN
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          rows: |
            47 14 4
            6 54 48
            21 30 26
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            2 1 0
            0 1 2
    run: |
      BSTART.SFU TGATHER, U32
      B.DATR DN2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            21 54 4
            47 54 26
  - name: ColumnMajor to NZ
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          rows: |
            17 53 22
            43 19 23
            11 37 46
        U#1:
          dtype: U64
          shape: [16, 4]
          layout: ColumnMajor
          rows: |
            2 0 0
            0 1 2
    run: |
      BSTART.SFU TGATHER, U8
      B.DATR DN2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            11 53 22
            17 19 46
  - name: ZN to RowMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            59 -41 36
            18 -12 54
            -46 33 -7
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            2 1 1
            1 0 0
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -46 -12 54
            18 -41 36
  - name: ZN to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            14 47 39
            17 12 26
            5 18 9
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            2 1 0
            0 2 0
    run: |
      BSTART.SFU TGATHER, U32
      B.DATR ZN2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          rows: |
            5 12 39
            14 18 39
  - name: ZN to NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            49 42 -7
            -16 -55 -47
            52 9 -37
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            2 0 0
            1 0 1
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ZN2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            52 42 -7
            -16 42 -47
  - name: NZ to RowMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            51 24 53
            18 5 4
            35 52 56
        U#1:
          dtype: S64
          shape: [16, 4]
          layout: NZ
          rows: |
            2 1 1
            2 0 2
    run: |
      BSTART.SFU TGATHER, U8
      B.DATR NZ2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            35 5 4
            35 24 56
  - name: NZ to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -6 13 -57
            -20 -22 45
            -36 -29 -48
        U#1:
          dtype: S32
          shape: [16, 8]
          layout: NZ
          rows: |
            2 2 2
            2 0 2
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -36 -29 -48
            -36 13 -48
  - name: NZ to ZN
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            18 16 30
            14 49 3
            59 6 22
        U#1:
          dtype: U64
          shape: [16, 4]
          layout: NZ
          rows: |
            2 1 1
            2 2 0
    run: |
      BSTART.SFU TGATHER, U8
      B.DATR NZ2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 32]
          layout: ZN
          rows: |
            59 49 3
            59 6 30
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            46 49 50
            -31 13 -24
            -2 5 -6
        U#1:
          dtype: S64
          rows: |
            2 2 0
            0 1 0
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a source of part of a fractal
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S16
          layout: NZ
          rows: |
            46 49 50
            -31 13 -24
            -2 5 -6
        U#1:
          dtype: S64
          layout: NZ
          rows: |
            2 2 0
            0 1 0
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each type of index reaches far, in elements of any width
  given:
    tiles:
      U#1:
        dtype: S64
        rows: |
          3
          1
  run: |
    BSTART.SFU TGATHER, HiF8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: HiF8 by S64
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            0.75
            -2
            2.5
            -0.5
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            -0.5
            -2
  - name: HiF8 by S32
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -1.5
            0.5
            1.75
            -3
        U#1:
          dtype: S32
          rows: |
            3
            1
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            -3
            0.5
  - name: HiF8 by S16
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            0.5
            1.5
            -1.25
            2
        U#1:
          dtype: S16
          rows: |
            3
            1
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            2
            1.5
  - name: HiF8 by U64
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -3.5
            0.75
            2.5
            1.25
        U#1:
          dtype: U64
          rows: |
            3
            1
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            1.25
            0.75
  - name: HiF8 by U32
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -1.25
            -3.5
            -3
            -2
        U#1:
          dtype: U32
          rows: |
            3
            1
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            -2
            -3.5
  - name: HiF8 by U16
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            -1.75
            3.5
            -2
            -1.25
            -2.5
        U#1:
          dtype: U16
          rows: |
            258
            1
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            -1.25
            3.5
  - name: FP16 by S64
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.75
            -1.75
            3
            2
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            2
            -1.75
  - name: FP16 by S32
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.25
            -2
            3
            0.5
        U#1:
          dtype: S32
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            0.5
            -2
  - name: FP16 by S16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -2.5
            -2
            -1.25
            1.75
        U#1:
          dtype: S16
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            1.75
            -2
  - name: FP16 by U64
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5
            -0.75
            1.25
            2.5
        U#1:
          dtype: U64
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            2.5
            -0.75
  - name: FP16 by U32
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3
            1.75
            -3.5
            -0.5
        U#1:
          dtype: U32
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -0.5
            1.75
  - name: FP16 by U16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            0.75
            2
            -2.5
            -0.5
            -3.5
        U#1:
          dtype: U16
          rows: |
            258
            1
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -0.5
            2
  - name: FP32 by S64
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3
            -0.75
            -0.5
            2.5
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            2.5
            -0.75
  - name: FP32 by S32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -2.5
            -0.5
            1.75
            2
        U#1:
          dtype: S32
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            2
            -0.5
  - name: FP32 by S16
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3.5
            -3
            -0.75
            -1.5
        U#1:
          dtype: S16
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -1.5
            -3
  - name: FP32 by U64
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.75
            -3
            -0.75
            -3.5
        U#1:
          dtype: U64
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -3.5
            -3
  - name: FP32 by U32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -2
            0.75
            1.75
            3.5
        U#1:
          dtype: U32
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            3.5
            0.75
  - name: FP32 by U16
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            1.75
            0.75
            3.5
            0.5
            2
        U#1:
          dtype: U16
          rows: |
            258
            1
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0.5
            0.75
  - name: FP64 by S64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -2.5
            -3.5
            1.25
            1.5
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            1.5
            -3.5
  - name: FP64 by S32
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -2.5
            1.75
            1.5
            2
        U#1:
          dtype: S32
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            2
            1.75
  - name: FP64 by S16
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            3
            1.75
            0.75
            -2.5
        U#1:
          dtype: S16
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            -2.5
            1.75
  - name: FP64 by U64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -3
            3.5
            -1.75
            1.25
        U#1:
          dtype: U64
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            1.25
            3.5
  - name: FP64 by U32
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -0.5
            -2
            -1.25
            2.5
        U#1:
          dtype: U32
          rows: |
            3
            1
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            2.5
            -2
  - name: FP64 by U16
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            3
            0.75
            3.5
            1.5
            1.25
        U#1:
          dtype: U16
          rows: |
            258
            1
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            1.5
            0.75
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -0 5e-324 snan -0
            5e-324 snan -0 5e-324
            snan -0 5e-324 snan
            -0 5e-324 snan -0
        U#1:
          dtype: U32
          rows: |
            3 2 1 0
            2 1 0 2
            1 2 3 1
    run: |
      BSTART.SFU TGATHER, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            -0*4
            snan*4
            5e-324 -0 snan 5e-324
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0 1e-45 snan -0
            1e-45 snan -0 1e-45
            snan -0 1e-45 snan
            -0 1e-45 snan -0
        U#1:
          dtype: U64
          rows: |
            3 0 1 1
            1 1 3 1
            2 3 0 3
    run: |
      BSTART.SFU TGATHER, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -0 1e-45 -0 1e-45
            1e-45 snan snan 1e-45
            snan 1e-45 snan -0
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0 6e-8 snan -0
            6e-8 snan -0 6e-8
            snan -0 6e-8 snan
            -0 6e-8 snan -0
        U#1:
          dtype: U64
          rows: |
            3 1 0 1
            3 3 2 2
            2 1 2 1
    run: |
      BSTART.SFU TGATHER, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -0 snan snan 6e-8
            -0 6e-8 6e-8 snan
            snan snan 6e-8 6e-8
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0 9e-41 snan -0
            9e-41 snan -0 9e-41
            snan -0 9e-41 snan
            -0 9e-41 snan -0
        U#1:
          dtype: S64
          rows: |
            3 1 1 0
            2 1 2 3
            1 3 0 1
    run: |
      BSTART.SFU TGATHER, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            -0 snan -0 -0
            snan snan 9e-41 -0
            9e-41 9e-41 snan 9e-41
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -29 -48 -21
            10 -47 -19
            -30 57 59
        T#2:
          dtype: U64
          rows: |
            2 2 1
            1 0 2
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#3:
          dtype: S16
          rows: |
            -30 57 -19
            10 -48 59
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1:
          dtype: U64
          rows: |
            2 2 1
            1 0 2
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            35
            19
        U#1: {dtype: S64, rows: [1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [19]}
  - name: LB0 alone
    breaks: index-per-element
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            56 -20 35 14
            24 -23 -8 -5
        U#1: {dtype: U32, rows: [1 0 1 0]}
    run: BSTART.SFU TGATHER, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: no dimensions
    breaks: index-per-element
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            57 37 36
            24 48 45
            -40 52 -39
        U#1:
          dtype: U32
          rows: |
            2 0 0
            1 1 1
    run: BSTART.SFU TGATHER, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: index-per-element
  cases:
  - name: LB1 of zero for one element
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            35
            19
        U#1: {dtype: S64, rows: [1]}
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  expect: {fault: TileLegality}
  cases:
  - name: another BSTART
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -39 -10 -33
            -17 -7 49
            51 -12 43
        U#1:
          dtype: S64
          rows: |
            2 1 0
            1 0 2
    run: |
      BSTART.SFU TGATHER, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source of the other kind
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 1 0
            0 1 0
            1 1 0
        U#1:
          dtype: U16
          rows: |
            2 0 0
            2 1 2
    run: |
      BSTART.SFU TGATHER, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -39 -10 -33
            -17 -7 49
            51 -12 43
        U#1:
          dtype: S64
          rows: |
            2 1 0
            1 0 2
    run: |
      BSTART.SFU TGATHER, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          52 -9 53
          -29 -57 2
          -37 -4 -39
      U#1:
        dtype: S16
        rows: |
          2 1 2
          1 0 1
  cases:
  - name: the first destination of twice the size
    run: |
      BSTART.SFU TGATHER, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -37 -57 -39
            -29 -9 2
  - name: the first source with more physical columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            52 -9 53
            -29 -57 2
            -37 -4 -39
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -37 -57 -39
            -29 -9 2
  - name: the second source with more physical columns
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            2 1 2
            1 0 1
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -37 -57 -39
            -29 -9 2
  - name: the first source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            52 -9 53
            -29 -57 2
            -37 -4 -39
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -37 -57 -39
            -29 -9 2
  - name: the second source with more physical rows
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            2 1 2
            1 0 1
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -37 -57 -39
            -29 -9 2
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            52 -9 53
            -29 -57 2
            -37 -4 -39
        U#1:
          dtype: S16
          pad: 1
          rows: |
            2 1 2
            1 0 1
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -37 -57 -39
            -29 -9 2
