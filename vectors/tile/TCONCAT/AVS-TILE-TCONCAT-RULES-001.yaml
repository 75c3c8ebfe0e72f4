id: AVS-TILE-TCONCAT-RULES-001
summary: "TCONCAT: crowded core, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, conversions, offsets, special values, aliases, defaults, kinds, spare room"
instruction: TCONCAT
origin: avs fill, with the model's results
run: |
  BSTART.SFU TCONCAT, S16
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
          28
          -45
      U#1:
        dtype: S16
        rows: |
          -44 13
          -57 -3
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            28 -44 13
            -45 -57 -3
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe316fd01f129f775, GLOBAL_PTR: 0xd87d340c1e35cda4}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            28 -44 13
            -45 -57 -3
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb9e3ddb4ddaacc01, ETEMP_ACR0: 0xee459f211ef38343, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            28 -44 13
            -45 -57 -3
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TCONCAT, S16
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
            28 -44 13
            -45 -57 -3
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in E2M3
    given:
      tiles:
        U#1:
          dtype: E2M3
          rows: |
            2.5 1.5
            3 -1.75
    run: |
      BSTART.SFU TCONCAT, E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -55
            56
    run: |
      BSTART.SFU TCONCAT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -4
            _
        U#1:
          dtype: S64
          rows: |
            -36 -47
            38 -35
    run: |
      BSTART.SFU TCONCAT, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            0.5
            4
        U#1:
          dtype: E8M0
          rows: |
            2 4
            1 _
    run: |
      BSTART.SFU TCONCAT, E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-indexable
  expect: {fault: TileLegality}
  cases:
  - name: the first source in part of a fractal, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          layout: NZ
          rows: |
            -1.75
            -2.5
        U#1:
          dtype: FP32
          rows: |
            3 -3.5
            2 -0.5
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source in part of a fractal, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            2
            -2
        U#1:
          dtype: S4X2
          layout: NZ
          rows: |
            -5 4
            6 -6
    run: |
      BSTART.SFU TCONCAT, S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the first source of another type, in U64
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            0x0000000000000024 0x0000000000000027
            0x0000000000000007 0x0000000000000039
        U#1:
          dtype: U64
          rows: |
            3
            30
    run: |
      BSTART.SFU TCONCAT, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source of another type, in FP32
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.5 -2.5
            1.25 0.75
        U#1:
          dtype: TF32
          rows: |
            3.5
            3
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid row, in E3M2
    breaks: concat-left-rows
    given:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            2
            3
            3
        U#1:
          dtype: E3M2
          rows: |
            1.5 -2.5
            0.75 -0.5
    run: |
      BSTART.SFU TCONCAT, E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with another valid row, in S4X2
    breaks: concat-right-rows
    given:
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            2 -2
            5 -3
        U#1:
          dtype: S4X2
          rows: |
            4
            -6
            -6
    run: |
      BSTART.SFU TCONCAT, S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid column, in BF16
    breaks: concat-columns
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -2.5 -3.5 -3.5
            1.25 -3 -3
        U#1:
          dtype: BF16
          rows: |
            0.75
            -2
    run: |
      BSTART.SFU TCONCAT, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with another valid column, in HF32
    breaks: concat-columns
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            2
            -1.25
        U#1:
          dtype: HF32
          rows: |
            3.5 -0.5 -0.5
            3 1.5 1.5
    run: |
      BSTART.SFU TCONCAT, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with a valid column fewer, in S64
    breaks: concat-columns
    given:
      tiles:
        T#1: {dtype: S64, valid: [2, 0], pad: 1}
        U#1:
          dtype: S64
          rows: |
            14 9
            -39 -45
    run: |
      BSTART.SFU TCONCAT, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with a valid column fewer, in S32
    breaks: concat-columns
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -43
            17
        U#1:
          dtype: S32
          shape: [16, 2]
          pad: 1
          rows: |
            -50
            -48
    run: |
      BSTART.SFU TCONCAT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of zero, in E2M1X2
    breaks: concat-columns
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            2 2
            -1.5 -0.5
        U#1:
          dtype: E2M1X2
          rows: |
            1
            3
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in FP64
    breaks: concat-columns
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            2.5
            -0.5
        U#1:
          dtype: FP64
          rows: |
            -1.25 -1.75
            -3 3.5
    run: |
      BSTART.SFU TCONCAT, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of half as much, in E5M2
    breaks: concat-columns
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.5 3
            3.5 1.25
        U#1:
          dtype: E5M2
          rows: |
            2
            2.5
    run: |
      BSTART.SFU TCONCAT, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in E2M3
    breaks: concat-left-rows
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            3
            1.5
        U#1:
          dtype: E2M3
          rows: |
            0.5 2
            2.5 -3.5
    run: |
      BSTART.SFU TCONCAT, E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in U8
    breaks: concat-left-rows
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            54
            58
        U#1:
          dtype: U8
          rows: |
            14 7
            22 37
    run: |
      BSTART.SFU TCONCAT, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of half as much, in FP16
    breaks: concat-left-rows
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.5 3.5
            -1.5 -2
        U#1:
          dtype: FP16
          rows: |
            0.75
            -1.75
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of zero, in S16
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            25 56
            -39 38
        U#1:
          dtype: S16
          rows: |
            43
            -52
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of one more, in TF32
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            2.5
            3
        U#1:
          dtype: TF32
          rows: |
            -1.5 -1.75
            -0.5 -3.5
    run: |
      BSTART.SFU TCONCAT, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in S8
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -19
            -53
        U#1:
          dtype: S8
          rows: |
            -10 -15
            -18 -23
    run: |
      BSTART.SFU TCONCAT, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in FP16
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 128]
          rows: |
            1.75
            1.25
        U#1:
          dtype: FP16
          shape: [2, 128]
          rows: |
            -3.5 3
            -2 1.5
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  cases:
  - name: no LB0, in E5M2
    breaks: concat-columns
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.5
            3.5
        U#1:
          dtype: E5M2
          rows: |
            3 2
            2.5 -1.75
    run: |
      BSTART.SFU TCONCAT, E5M2
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: no LB2, in E2M1X2
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -3 0.5
            1.5 1
        U#1:
          dtype: E2M1X2
          rows: |
            -2
            2
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            16
            5
        U#1:
          dtype: S16
          rows: |
            18 52
            54 37
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCONCAT, S16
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
            9
            -39
        U#1:
          dtype: S16
          rows: |
            27 -15
            18 -19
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
          9
          -39
      U#1:
        dtype: S16
        rows: |
          27 -15
          18 -19
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            9 27 -15
            -39 18 -19
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [14]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-7]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [14 -7]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [14]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-7]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [14 -7]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [14]}
        M#1: {dtype: S16, pe_mask: 1000, rows: [-7]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [14 -7]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [14]}
        N#1: {dtype: S16, pe_mask: 1000, rows: [-7]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [14 -7]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-7]}
        N#1: {dtype: S16, pe_mask: 1000, rows: [14]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [14 -7]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [14]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-7]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [14 -7]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [14]}
        M#1: {dtype: S16, pe_mask: 1000, rows: [-7]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [14 -7]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], layout: NZ, pe_mask: 1100, rows: [2]}
        U#1: {dtype: BF16, shape: [16, 16], layout: NZ, pe_mask: 1100, rows: [1.5]}
    run: |
      BSTART.SFU TCONCAT, BF16
      B.DATR NZ2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [16, 16], layout: ZN, pe_mask: 1100, rows: [2 1.5]}
  - name: one row, in U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 16], layout: ZN, rows: [29]}
        U#1: {dtype: U16, shape: [16, 16], layout: ZN, rows: [38 45 19 7 3]}
    run: |
      BSTART.SFU TCONCAT, U16
      B.DATR ZN2DN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, layout: ColumnMajor, rows: [29 38 45 19 7 3]}
  - name: past 32 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            46 -27 3 41 11
            -44 4 -54 43 -34
        U#1:
          dtype: S16
          layout: ColumnMajor
          pe_mask: 0100
          valid: [2, 28]
          repeat: true
          rows: |
            -23 18 46 -27 3 41 11
            -47 58 -44 4 -54 43 -34
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR DN2ND, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            46 -27 3 41 11 -23 18
            -44 4 -54 43 -34 -47 58
  - name: past 64 columns, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 1000, rows: [1.5 -0.75 -2.5 -1.25 2 3.5 3 1.5 -0.75 -2.5 -1.25 2 3.5]}
        U#1: {dtype: FP16, pe_mask: 1000, valid: [1, 54], repeat: true, rows: [3 1.5 -0.75 -2.5 -1.25 2 3.5]}
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [1.5 -0.75 -2.5 -1.25 2 3.5 3]}
  - name: past 128 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 128]
          pe_mask: 0001
          valid: [2, 73]
          repeat: true
          rows: |
            -5 -33 58 6 -32 -26 -37
            29 18 -43 50 -21 -27 -28
        U#1:
          dtype: S16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 58]
          repeat: true
          rows: |
            6 -32 -26 -37 -5 -33 58
            50 -21 -27 -28 29 18 -43
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            -5 -33 58 6 -32 -26 -37
            29 18 -43 50 -21 -27 -28
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            -1.25
            -1.25
            3
            0.5
            3.5
        U#1:
          dtype: BF16
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            0.75
            0.5
            0.75
            1.5
            -1.75
    run: |
      BSTART.SFU TCONCAT, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            -1.25 0.75
            -1.25 0.5
            3 0.75
            0.5 1.5
            3.5 -1.75
  - name: an odd shape in wide rows, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 32]
          layout: ZN
          pe_mask: 0010
          rows: |
            15 9 8
            56 11 35
            4 32 22
        U#1:
          dtype: U16
          shape: [16, 32]
          layout: ZN
          pe_mask: 0010
          rows: |
            42 10
            6 25
            21 44
    run: |
      BSTART.SFU TCONCAT, U16
      B.DATR ZN2NZ, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [16, 32]
          layout: NZ
          pe_mask: 0010
          rows: |
            15 9 8 42 10
            56 11 35 6 25
            4 32 22 21 44
  - name: no padding, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          valid: [16, 3]
          repeat: true
          rows: |
            -1.5 -0.75 -3
            3 -2.5 2
            3.5 -1.25 1.25
            3.5 1.75 3.5
            1.25 1.75 0.5
        U#1:
          dtype: FP16
          rows: |
            -2
            -2.5
            -3
            -0.75
            1.75
            -2
            -2.5
            -3
            -0.75
            1.75
            -2
            -2.5
            -3
            -0.75
            1.75
            -2
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          valid: [16, 4]
          repeat: true
          rows: |
            -1.5 -0.75 -3 -2
            3 -2.5 2 -2.5
            3.5 -1.25 1.25 -3
            3.5 1.75 3.5 -0.75
            1.25 1.75 0.5 1.75
  - name: one element, in S4X2
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [16, 64], layout: ZN, pe_mask: 0010, rows: [-5]}
        U#1: {dtype: S4X2, shape: [16, 64], layout: ZN, pe_mask: 0010, rows: [2]}
    run: |
      BSTART.SFU TCONCAT, S4X2
      B.DATR ZN2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S4X2, layout: ColumnMajor, pe_mask: 0010, rows: [-5 2]}
  - name: past 16 columns, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          pe_mask: 1110
          rows: |
            -2 -1 -1.5 -2 -3 -2 -1 -2 -1 -1.5 -2 -3
            -2 -1 -3 -2 0.5 0.5 4 -2 -1 -3 -2 0.5
        U#1:
          dtype: E2M1X2
          pe_mask: 1110
          rows: |
            -2 -1 -2 -1 -1.5 -2 -3
            0.5 4 -2 -1 -3 -2 0.5
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            -2 -1 -1.5 -2 -3 -2 -1
            -2 -1 -3 -2 0.5 0.5 4
  - name: past 32 columns, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1100
          rows: |
            -1.25 -1.75 -1.5 -0.5 -1.75 1.75 1.5 -1.25 -1.75 -1.5 -0.5 -1.75 1.75 1.5 -1.25
            0.75 -1.75 1.25 -1.75 -1.75 -1.75 0.75 0.75 -1.75 1.25 -1.75 -1.75 -1.75 0.75 0.75
        U#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1100
          valid: [2, 18]
          repeat: true
          rows: |
            -1.75 -1.5 -0.5 -1.75 1.75 1.5 -1.25
            -1.75 1.25 -1.75 -1.75 -1.75 0.75 0.75
    run: |
      BSTART.SFU TCONCAT, E1M2X2
      B.DATR NZ2ZN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: ZN
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            -1.25 -1.75 -1.5 -0.5 -1.75 1.75 1.5
            0.75 -1.75 1.25 -1.75 -1.75 -1.75 0.75
  - name: past 128 columns, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          pe_mask: 1000
          valid: [2, 36]
          repeat: true
          rows: |
            5 7 4 12 14 8 2
            13 3 6 6 14 10 11
        U#1:
          dtype: U4X2
          pe_mask: 1000
          valid: [2, 95]
          repeat: true
          rows: |
            7 4 12 14 8 2 5
            3 6 6 14 10 11 13
    run: |
      BSTART.SFU TCONCAT, U4X2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U4X2
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            5 7 4 12 14 8 2
            13 3 6 6 14 10 11
  - name: past 128 rows, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          rows: |
            1
            1.5
            4
            4
            -1
        U#1:
          dtype: E2M1X2
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          rows: |
            -3
            2
            2
            -1.5
            0.5
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            1 -3
            1.5 2
            4 2
            4 -1.5
            -1 0.5
  - name: an odd shape in wide rows, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0100
          rows: |
            1.75 -1.75 -0.75
            0.5 1.75 -1.75
            1.25 1.75 1.75
        U#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0100
          rows: |
            -1.25 0.75
            1.75 -1.5
            -1.75 -1.5
    run: |
      BSTART.SFU TCONCAT, E1M2X2
      B.DATR NZ2ZN, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: ZN
          pe_mask: 0100
          rows: |
            1.75 -1.75 -0.75 -1.25 0.75
            0.5 1.75 -1.75 1.75 -1.5
            1.25 1.75 1.75 -1.75 -1.5
  - name: no padding, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [32, 64]
          layout: ZN
          pe_mask: 1110
          valid: [32, 6]
          repeat: true
          rows: |
            -4 6 -3 5 3 4
            -6 -3 3 4 -3 -6
            -5 5 6 -5 4 4
            -3 -5 -6 6 4 -4
            2 2 -5 -3 6 -5
        U#1:
          dtype: S4X2
          shape: [32, 64]
          layout: ZN
          pe_mask: 1110
          valid: [32, 2]
          repeat: true
          rows: |
            -2 -4
            -2 -6
            -2 -5
            2 -3
            -2 2
    run: |
      BSTART.SFU TCONCAT, S4X2
      B.DATR ZN2DN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S4X2
          layout: ColumnMajor
          pe_mask: 1110
          valid: [32, 8]
          repeat: true
          rows: |
            -4 6 -3 5 3 4 -2
            -6 -3 3 4 -3 -6 -2
            -5 5 6 -5 4 4 -2
            -3 -5 -6 6 4 -4 2
            2 2 -5 -3 6 -5 -2
  - name: past 8 columns, in E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            0.75 3 -1.5 -1.5 -0.75 2
            -0.5 -3.5 1.75 -1.75 -0.5 -3.5
            1.25 2.5 3 -2 -1.25 3
        U#1:
          dtype: E3M2
          rows: |
            -1.5 0.75 3
            -1.75 -0.5 -3.5
            2 1.25 2.5
    run: |
      BSTART.SFU TCONCAT, E3M2
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          rows: |
            0.75 3 -1.5 -1.5 -0.75 2 -1.5 0.75 3
            -0.5 -3.5 1.75 -1.75 -0.5 -3.5 -1.75 -0.5 -3.5
            1.25 2.5 3 -2 -1.25 3 2 1.25 2.5
  - name: past 16 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 32]
          layout: ZN
          pe_mask: 0001
          rows: |
            -1.5 -3 0.5 0.5 -3.5 1.5 -2 -1.5
            1.25 -3.5 2.5 -1.75 -3 1.25 2 1.25
        U#1:
          dtype: E5M2
          shape: [16, 32]
          layout: ZN
          pe_mask: 0001
          rows: |
            -3 0.5 0.5 -3.5 1.5 -2 -1.5 -3 0.5 0.5 -3.5
            -3.5 2.5 -1.75 -3 1.25 2 1.25 -3.5 2.5 -1.75 -3
    run: |
      BSTART.SFU TCONCAT, E5M2
      B.DATR ZN2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          layout: ColumnMajor
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            -1.5 -3 0.5 0.5 -3.5 1.5 -2
            1.25 -3.5 2.5 -1.75 -3 1.25 2
  - name: past 32 columns, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [16, 32]
          layout: ZN
          pe_mask: 1000
          rows: |
            49 -39 -21 25
            -51 -16 59 35
        U#1:
          dtype: S8
          shape: [16, 32]
          layout: ZN
          pe_mask: 1000
          valid: [2, 29]
          repeat: true
          rows: |
            -14 -11 7 49 -39 -21 25
            2 27 -46 -51 -16 59 35
    run: |
      BSTART.SFU TCONCAT, S8
      B.DATR ZN2DN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          layout: ColumnMajor
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            49 -39 -21 25 -14 -11 7
            -51 -16 59 35 2 27 -46
  - name: past 128 columns, in E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [2, 128]
          pe_mask: 1100
          valid: [2, 88]
          repeat: true
          rows: |
            2 0.5 4 2 1 1 4
            1 4 2*4 1
        U#1:
          dtype: E8M0
          pe_mask: 1100
          valid: [2, 43]
          repeat: true
          rows: |
            1 1 4 2 0.5 4 2
            2 2 1 1 4 2 2
    run: |
      BSTART.SFU TCONCAT, E8M0
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            2 0.5 4 2 1 1 4
            1 4 2*4 1
  - name: past 16 rows, in HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            -2
            0.5
            -1.25
            2.5
            -3
            -2
            0.5
            -1.25
            2.5
            -3
            -2
            0.5
            -1.25
            2.5
            -3
            -2
            0.5
            -1.25
            2.5
        U#1:
          dtype: HiF8
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            -1.75
            3
            2
            1.25
            -0.75
            -1.75
            3
            2
            1.25
            -0.75
            -1.75
            3
            2
            1.25
            -0.75
            -1.75
            3
            2
            1.25
    run: |
      BSTART.SFU TCONCAT, HiF8
      B.DATR DN2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [32, 32]
          layout: NZ
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          rows: |
            -2 -1.75
            0.5 3
            -1.25 2
            2.5 1.25
            -3 -0.75
  - name: past 128 rows, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            41
            8
            7
            9
            55
        U#1:
          dtype: U8
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            10
            57
            6
            59
            50
    run: |
      BSTART.SFU TCONCAT, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            41 10
            8 57
            7 6
            9 59
            55 50
  - name: no padding, in E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          pe_mask: 0010
          valid: [32, 2]
          repeat: true
          rows: |
            -2.5 1.25
            -1.75 -2
            -0.5 -0.75
            2 1.5
            -2 1.25
        U#1:
          dtype: E2M3
          pe_mask: 0010
          valid: [32, 2]
          repeat: true
          rows: |
            0.75 2.5
            3.5 3.5
            -0.5 3.5
            0.75 -3
            -1.5 0.5
    run: |
      BSTART.SFU TCONCAT, E2M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          shape: [32, 32]
          layout: ZN
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          rows: |
            -2.5 1.25 0.75 2.5
            -1.75 -2 3.5 3.5
            -0.5 -0.75 -0.5 3.5
            2 1.5 0.75 -3
            -2 1.25 -1.5 0.5
  - name: one column, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            11
            -35
            -22
            23
            56
            11
        U#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            -54
            49
            37
            4
            -7
            -54
    run: |
      BSTART.SFU TCONCAT, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            11 -54
            -35 49
            -22 37
            23 4
            56 -7
            11 -54
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1100
          rows: |
            -0.5 0.5 -1.5 -1.25 -0.75
            -2.5 -1.75 -0.75 3 -1.5
            -1.75 -3.5 -2 -0.5 -1.25
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1100
          rows: |
            2.5 1.75 -0.5 0.5
            2 1.25 -2.5 -1.75
            -1.5 -3 -1.75 -3.5
    run: |
      BSTART.SFU TCONCAT, FP32
      B.DATR ZN2DN, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [4, 16]
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            -0.5 0.5 -1.5 -1.25 -0.75 2.5 1.75 -0.5 0.5
            -2.5 -1.75 -0.75 3 -1.5 2 1.25 -2.5 -1.75
            -1.75 -3.5 -2 -0.5 -1.25 -1.5 -3 -1.75 -3.5
  - name: past 32 columns, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [2, 32]
          valid: [2, 31]
          repeat: true
          rows: |
            1.75 -2 0.75 1.75 1.5 -2.5 1.5
            2 -1.25 -3 -0.5 3.5 2.5 -1.25
        U#1:
          dtype: HF32
          rows: |
            1.75 1.5
            -0.5 3.5
    run: |
      BSTART.SFU TCONCAT, HF32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            1.75 -2 0.75 1.75 1.5 -2.5 1.5
            2 -1.25 -3 -0.5 3.5 2.5 -1.25
  - name: past 128 columns, in TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1110, valid: [1, 91], repeat: true, rows: [1.25 0.75 -3 3.5 1.75 2 -1.5]}
        U#1: {dtype: TF32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1110, valid: [1, 40], repeat: true, rows: [1.25 0.75 -3 3.5 1.75 2 -1.5]}
    run: |
      BSTART.SFU TCONCAT, TF32
      B.DATR DN2ND, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [1.25 0.75 -3 3.5 1.75 2 -1.5]}
  - name: past 16 rows, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 1000
          rows: |
            44
            34
            23
            36
            14
            44
            34
            23
            36
            14
            44
            34
            23
            36
            14
            44
            34
            23
            36
        U#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 1000
          rows: |
            59
            54
            9
            8
            51
            59
            54
            9
            8
            51
            59
            54
            9
            8
            51
            59
            54
            9
            8
    run: |
      BSTART.SFU TCONCAT, U32
      B.DATR NZ2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            44 59
            34 54
            23 9
            36 8
            14 51
  - name: past 128 rows, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            2.5
            0.75
            -2
            3.5
            -1.25
        U#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            -0.5
            -1.5
            3
            -1.75
            0.75
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            2.5 -0.5
            0.75 -1.5
            -2 3
            3.5 -1.75
            -1.25 0.75
  - name: no padding, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0001
          rows: |
            0.5 3
            0.5 1.75
            -2 2.5
            0.75 0.75
            -1.75 1.75
            0.5 3
            0.5 1.75
            -2 2.5
        U#1:
          dtype: TF32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0001
          rows: |
            -3.5 -2
            -0.75 1.5
            3 1.25
            -2.5 -1.5
            2 1.5
            -3.5 -2
            -0.75 1.5
            3 1.25
    run: |
      BSTART.SFU TCONCAT, TF32
      B.DATR NZ2ZN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            0.5 3 -3.5 -2
            0.5 1.75 -0.75 1.5
            -2 2.5 3 1.25
            0.75 0.75 -2.5 -1.5
            -1.75 1.75 2 1.5
            0.5 3 -3.5 -2
            0.5 1.75 -0.75 1.5
            -2 2.5 3 1.25
  - name: one row, in U64
    given:
      tiles:
        T#1: {dtype: U64, layout: ColumnMajor, pe_mask: 0010, rows: [26]}
        U#1: {dtype: U64, layout: ColumnMajor, pe_mask: 0010, rows: [7 13 41 56 57]}
    run: |
      BSTART.SFU TCONCAT, U64
      B.DATR DN2ND, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, pe_mask: 0010, rows: [26 7 13 41 56 57]}
  - name: one column, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 4]
          layout: NZ
          rows: |
            -1.5
            -2.5
            1.75
            0.5
            -3.5
            -1.5
        U#1:
          dtype: FP64
          shape: [16, 4]
          layout: NZ
          rows: |
            1.5
            -1.25
            2.5
            -0.75
            3
            1.5
    run: |
      BSTART.SFU TCONCAT, FP64
      B.DATR NZ2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          layout: ColumnMajor
          rows: |
            -1.5 1.5
            -2.5 -1.25
            1.75 2.5
            0.5 -0.75
            -3.5 3
            -1.5 1.5
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 1110
          valid: [2, 18]
          repeat: true
          rows: |
            27 -39 -5 2 -13 -37 -31
            -19 30 56 23 -16 57 14
        U#1:
          dtype: S64
          shape: [2, 16]
          pe_mask: 1110
          rows: |
            -13 -37 -31 27 -39 -5 2 -13 -37 -31 27 -39 -5 2 -13
            -16 57 14 -19 30 56 23 -16 57 14 -19 30 56 23 -16
    run: |
      BSTART.SFU TCONCAT, S64
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            27 -39 -5 2 -13 -37 -31
            -19 30 56 23 -16 57 14
  - name: past 64 columns, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 32], pe_mask: 1100, rows: [-3 0.75 2.5 -0.5 1.75 1.25 -3.5 -3 0.75 2.5 -0.5 1.75 1.25 -3.5 -3 0.75 2.5 -0.5 1.75 1.25 -3.5 -3 0.75 2.5 -0.5 1.75 1.25 -3.5 -3]}
        U#1: {dtype: FP64, shape: [1, 64], pe_mask: 1100, valid: [1, 38], repeat: true, rows: [0.75 2.5 -0.5 1.75 1.25 -3.5 -3]}
    run: |
      BSTART.SFU TCONCAT, FP64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [-3 0.75 2.5 -0.5 1.75 1.25 -3.5]}
  - name: past 128 columns, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 64], pe_mask: 0100, valid: [1, 54], repeat: true, rows: [16 11 10 28 22 36 4]}
        U#1: {dtype: U64, shape: [1, 128], pe_mask: 0100, valid: [1, 77], repeat: true, rows: [36 4 16 11 10 28 22]}
    run: |
      BSTART.SFU TCONCAT, U64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [16 11 10 28 22 36 4]}
  - name: past 128 rows, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            32
            49
            53
            -41
            42
        U#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            26
            -43
            19
            -7
            -45
    run: |
      BSTART.SFU TCONCAT, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            32 26
            49 -43
            53 19
            -41 -7
            42 -45
  - name: no padding, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            -7 52 -18
            -26 -41 -6
            -46 58 54
            -22 -13 -29
        U#1:
          dtype: S64
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            -19
            -34
            -2
            -33
    run: |
      BSTART.SFU TCONCAT, S64
      B.DATR DN2NZ, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [16, 4]
          layout: NZ
          pe_mask: 0100
          rows: |
            -7 52 -18 -19
            -26 -41 -6 -34
            -46 58 54 -2
            -22 -13 -29 -33
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 1024]
          valid: [2, 1017]
          repeat: true
          rows: |
            43 8 18 16 55 52 29
            9 20 4 10 41 44 32
        U#1:
          dtype: U8
          rows: |
            18 16 55 52 29 43 8 18 16 55 52 29 43 8
            4 10 41 44 32 9 20 4 10 41 44 32 9 20
    run: |
      BSTART.SFU TCONCAT, U8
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
            43 8 18 16 55 52 29
            9 20 4 10 41 44 32
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            17
            3
            37
            57
            22
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            28
            7
            56
            26
            53
    run: |
      BSTART.SFU TCONCAT, U16
      C.B.DIMI 2, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2048, 2]
          valid: [1031, 2]
          repeat: true
          rows: |
            17 28
            3 7
            37 56
            57 26
            22 53
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 8]
          valid: [37, 8]
          repeat: true
          rows: |
            0.75 1.5 1.25 -3 -3.5 -1.25 1.75
            3 1.25 -2.5 -1.75 2.5 -1.5 -0.5
            3.5 3.5 -2 2.5 0.75 1.75 1.5
            3 -2 -0.5 2.5 0.5 0.75 0.75
            -3.5 1.75 2 -1.25 -1.5 -3 -2
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 35]
          repeat: true
          rows: |
            1.5 1.25 -3 -3.5 -1.25 1.75 0.75
            1.25 -2.5 -1.75 2.5 -1.5 -0.5 3
            3.5 -2 2.5 0.75 1.75 1.5 3.5
            -2 -0.5 2.5 0.5 0.75 0.75 3
            1.75 2 -1.25 -1.5 -3 -2 -3.5
    run: |
      BSTART.SFU TCONCAT, FP16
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
            0.75 1.5 1.25 -3 -3.5 -1.25 1.75
            3 1.25 -2.5 -1.75 2.5 -1.5 -0.5
            3.5 3.5 -2 2.5 0.75 1.75 1.5
            3 -2 -0.5 2.5 0.5 0.75 0.75
            -3.5 1.75 2 -1.25 -1.5 -3 -2
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 82]
          repeat: true
          rows: |
            -1.75 0.75 -1.25 1.5 3 -1.75 1.25
            -2.5 -1.25 3 -2 -2.5 1.25 1.5
            0.5 1.75 0.5 -2.5 -2 -3.5 -1.75
            3 -2 0.75 -3.5 -2.5 -2 0.5
            0.75 1.5 -1.5 3.5 3.5 -0.5 3
        U#1:
          dtype: FP32
          shape: [16, 64]
          valid: [16, 46]
          repeat: true
          rows: |
            -1.75 1.25 -1.75 0.75 -1.25 1.5 3
            1.25 1.5 -2.5 -1.25 3 -2 -2.5
            -3.5 -1.75 0.5 1.75 0.5 -2.5 -2
            -2 0.5 3 -2 0.75 -3.5 -2.5
            -0.5 3 0.75 1.5 -1.5 3.5 3.5
    run: |
      BSTART.SFU TCONCAT, FP32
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
            -1.75 0.75 -1.25 1.5 3 -1.75 1.25
            -2.5 -1.25 3 -2 -2.5 1.25 1.5
            0.5 1.75 0.5 -2.5 -2 -3.5 -1.75
            3 -2 0.75 -3.5 -2.5 -2 0.5
            0.75 1.5 -1.5 3.5 3.5 -0.5 3
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 100]
          repeat: true
          rows: |
            -11 55 -2 48 25 -34 51
            -49 -56 50 26 -47 13 44
            -21 53 -31 15 45 43 -28
            -32 -29 42 57 19 -14 5
            -58 20 -52 18 -24 35 -41
        U#1:
          dtype: S32
          shape: [128, 32]
          pe_mask: 0100
          valid: [127, 25]
          repeat: true
          rows: |
            -2 48 25 -34 51 -11 55
            50 26 -47 13 44 -49 -56
            -31 15 45 43 -28 -21 53
            42 57 19 -14 5 -32 -29
            -52 18 -24 35 -41 -58 20
    run: |
      BSTART.SFU TCONCAT, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          rows: |
            -11 55 -2 48 25 -34 51
            -49 -56 50 26 -47 13 44
            -21 53 -31 15 45 43 -28
            -32 -29 42 57 19 -14 5
            -58 20 -52 18 -24 35 -41
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            29
            -37
        U#1:
          dtype: S16
          rows: |
            -14 -49
            55 -53
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-14, 48]}, U#1: {dtype: S16, rows: [-2 -23, -32 22]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [58, -43]}, U#1: {dtype: S16, rows: [-27 9, 36 -13]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [56, -36]}, U#1: {dtype: S16, rows: [-12 22, -23 -3]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            29 -14 -49
            -37 55 -53
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [-14 -2 -23, 48 -32 22]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [58 -27 9, -43 36 -13]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [56 -12 22, -36 -23 -3]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -45 16
            -6 25
        U#1:
          dtype: S16
          rows: |
            -35
            20
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [2 59, 38 50]}, U#1: {dtype: S16, rows: [-46, 8]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [21 34, -28 33]}, U#1: {dtype: S16, rows: [-19, -5]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-33 -49, 12 -6]}, U#1: {dtype: S16, rows: [-9, 24]}}}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            -33 -49 -9
            12 -6 24
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  cases:
  - name: RowMajor to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            27
            26
        U#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            7 21
            43 53
    run: |
      BSTART.SFU TCONCAT, U8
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
            27 7 21
            26 43 53
  - name: RowMajor to ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            48
            -56
        U#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -43 7
            -42 53
    run: |
      BSTART.SFU TCONCAT, S16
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
            48 -43 7
            -56 -42 53
  - name: RowMajor to NZ
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            8
            40
        U#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            24 33
            19 16
    run: |
      BSTART.SFU TCONCAT, U32
      B.DATR ND2NZ, Zero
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
          layout: NZ
          rows: |
            8 24 33
            40 19 16
  - name: ColumnMajor to RowMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          rows: |
            36 23
            6 21
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          rows: |
            14
            51
    run: |
      BSTART.SFU TCONCAT, U8
      B.DATR DN2ND, Zero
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
            36 23 14
            6 21 51
  - name: ColumnMajor to ZN
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          rows: |
            33
            50
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          rows: |
            24 57
            46 3
    run: |
      BSTART.SFU TCONCAT, U32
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
            33 24 57
            50 46 3
  - name: ColumnMajor to NZ
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          rows: |
            23 40
            33 57
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          rows: |
            37
            30
    run: |
      BSTART.SFU TCONCAT, U8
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
            23 40 37
            33 57 30
  - name: ZN to RowMajor
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            26
            51
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            49 4
            3 24
    run: |
      BSTART.SFU TCONCAT, U32
      B.DATR ZN2ND, Zero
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
            26 49 4
            51 3 24
  - name: ZN to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: ZN
          rows: |
            6 19
            8 41
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ZN
          rows: |
            9
            31
    run: |
      BSTART.SFU TCONCAT, U8
      B.DATR ZN2DN, Zero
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
            6 19 9
            8 41 31
  - name: ZN to NZ
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            4 52
            21 17
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            9
            5
    run: |
      BSTART.SFU TCONCAT, U32
      B.DATR ZN2NZ, Zero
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
          layout: NZ
          rows: |
            4 52 9
            21 17 5
  - name: NZ to RowMajor
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            31
            21
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            50 38
            59 55
    run: |
      BSTART.SFU TCONCAT, U32
      B.DATR NZ2ND, Zero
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
            31 50 38
            21 59 55
  - name: NZ to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -40
            48
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            10 -56
            -9 6
    run: |
      BSTART.SFU TCONCAT, S16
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
            -40 10 -56
            48 -9 6
  - name: NZ to ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            23 15
            45 -51
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            35
            40
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR NZ2ZN, Zero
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
            23 15 35
            45 -51 40
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -10
            -26
        U#1:
          dtype: S16
          rows: |
            51 -39
            8 -13
    run: |
      BSTART.SFU TCONCAT, S16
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
            -10
            -26
        U#1:
          dtype: S16
          layout: NZ
          rows: |
            51 -39
            8 -13
    run: |
      BSTART.SFU TCONCAT, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: An offset or a seam may lie anywhere, in elements of any width
  given:
    tiles:
      U#1:
        dtype: E2M1X2
        rows: |
          -2
          -1.5
  cases:
  - name: 1 columns of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -2
            1
        U#1:
          dtype: E2M1X2
          rows: |
            2
            -0.5
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          rows: |
            -2 2
            1 -0.5
  - name: 2 columns of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            1 -3
            2 -1.5
        U#1:
          dtype: E2M1X2
          rows: |
            -2
            1
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          rows: |
            1 -3 -2
            2 -1.5 1
  - name: 3 columns of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            2 -1.5 -2
            -1 -4 1
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          rows: |
            2 -1.5 -2 -2
            -1 -4 1 -1.5
  - name: 17 columns of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          valid: [2, 17]
          repeat: true
          rows: |
            -1 -2 -3 -0.5 -1 1 -2
            -2 3 4 1.5 1.5 4 -0.5
        U#1:
          dtype: E2M1X2
          rows: |
            0.5
            1
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 18, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          rows: |
            -1 -2 -3 -0.5 -1 1 -2 -1 -2 -3 -0.5 -1 1 -2 -1 -2 -3 0.5
            -2 3 4 1.5 1.5 4 -0.5 -2 3 4 1.5 1.5 4 -0.5 -2 3 4 1
  - name: 18 columns of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          valid: [2, 18]
          repeat: true
          rows: |
            2 -0.5 1.5 4 -2 4 2
            -1 2 -1.5 -1 3 -1 -3
        U#1:
          dtype: E2M1X2
          rows: |
            1
            0.5
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          rows: |
            2 -0.5 1.5 4 -2 4 2 2 -0.5 1.5 4 -2 4 2 2 -0.5 1.5 4 1
            -1 2 -1.5 -1 3 -1 -3 -1 2 -1.5 -1 3 -1 -3 -1 2 -1.5 -1 0.5
  - name: 33 columns of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          valid: [2, 33]
          repeat: true
          rows: |
            -3 1 -2 1 2 -1 2
            -3 -1.5 0.5 -2 1.5 -1 4
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 34, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          rows: |
            -3 1 -2 1 2 -1 2 -3 1 -2 1 2 -1 2 -3 1 -2 1 2 -1 2 -3 1 -2 1 2 -1 2 -3 1 -2 1 2 -2
            -3 -1.5 0.5 -2 1.5 -1 4 -3 -1.5 0.5 -2 1.5 -1 4 -3 -1.5 0.5 -2 1.5 -1 4 -3 -1.5 0.5 -2 1.5 -1 4 -3 -1.5 0.5 -2 1.5 -1.5
  - name: 34 columns of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          valid: [2, 34]
          repeat: true
          rows: |
            -1 -1.5 2 3 -0.5 0.5 -4
            -2 2 2 1 3 2 -4
        U#1:
          dtype: E2M1X2
          rows: |
            -1
            -2
    run: |
      BSTART.SFU TCONCAT, E2M1X2
      C.B.DIMI 35, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          rows: |
            -1 -1.5 2 3 -0.5 0.5 -4 -1 -1.5 2 3 -0.5 0.5 -4 -1 -1.5 2 3 -0.5 0.5 -4 -1 -1.5 2 3 -0.5 0.5 -4 -1 -1.5 2 3 -0.5 0.5 -1
            -2 2 2 1 3 2 -4 -2 2 2 1 3 2 -4 -2 2 2 1 3 2 -4 -2 2 2 1 3 2 -4 -2 2 2 1 3 2 -2
  - name: 1 columns of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            1.5
            0.75
        U#1:
          dtype: HiF8
          rows: |
            -3
            -2.5
    run: |
      BSTART.SFU TCONCAT, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            1.5 -3
            0.75 -2.5
  - name: 2 columns of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            2.5 1.75
            1.25 3
        U#1:
          dtype: HiF8
          rows: |
            0.75
            -1.25
    run: |
      BSTART.SFU TCONCAT, HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            2.5 1.75 0.75
            1.25 3 -1.25
  - name: 3 columns of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -1.25 -0.75 3.5
            -2 -1.5 -1.75
        U#1:
          dtype: HiF8
          rows: |
            3
            1.5
    run: |
      BSTART.SFU TCONCAT, HiF8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            -1.25 -0.75 3.5 3
            -2 -1.5 -1.75 1.5
  - name: 17 columns of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          valid: [2, 17]
          repeat: true
          rows: |
            -3 -1.5 1.75 -0.5 -2 2 3
            0.75 1.25 1.25 0.5 0.75 -1.5 -2.5
        U#1:
          dtype: HiF8
          rows: |
            -3
            3.5
    run: |
      BSTART.SFU TCONCAT, HiF8
      C.B.DIMI 18, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            -3 -1.5 1.75 -0.5 -2 2 3 -3 -1.5 1.75 -0.5 -2 2 3 -3 -1.5 1.75 -3
            0.75 1.25 1.25 0.5 0.75 -1.5 -2.5 0.75 1.25 1.25 0.5 0.75 -1.5 -2.5 0.75 1.25 1.25 3.5
  - name: 18 columns of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          valid: [2, 18]
          repeat: true
          rows: |
            2 -2 -1.25 -1.75 -1.5 0.75 -3
            1.25 0.5 -3.5 0.5 -3.5 -1.5 2.5
        U#1:
          dtype: HiF8
          rows: |
            -0.75
            0.5
    run: |
      BSTART.SFU TCONCAT, HiF8
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            2 -2 -1.25 -1.75 -1.5 0.75 -3 2 -2 -1.25 -1.75 -1.5 0.75 -3 2 -2 -1.25 -1.75 -0.75
            1.25 0.5 -3.5 0.5 -3.5 -1.5 2.5 1.25 0.5 -3.5 0.5 -3.5 -1.5 2.5 1.25 0.5 -3.5 0.5 0.5
  - name: 33 columns of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          valid: [2, 33]
          repeat: true
          rows: |
            -0.75 2.5 -3 0.5 1.25 2.5 -3
            1.5 -3.5 3.5 1.75 -2 -0.5 -2
        U#1:
          dtype: HiF8
          rows: |
            1.25
            -1.5
    run: |
      BSTART.SFU TCONCAT, HiF8
      C.B.DIMI 34, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            -0.75 2.5 -3 0.5 1.25 2.5 -3 -0.75 2.5 -3 0.5 1.25 2.5 -3 -0.75 2.5 -3 0.5 1.25 2.5 -3 -0.75 2.5 -3 0.5 1.25 2.5 -3 -0.75 2.5 -3 0.5 1.25 1.25
            1.5 -3.5 3.5 1.75 -2 -0.5 -2 1.5 -3.5 3.5 1.75 -2 -0.5 -2 1.5 -3.5 3.5 1.75 -2 -0.5 -2 1.5 -3.5 3.5 1.75 -2 -0.5 -2 1.5 -3.5 3.5 1.75 -2 -1.5
  - name: 34 columns of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          valid: [2, 34]
          repeat: true
          rows: |
            -0.75 2 -3.5 -2 -1.5 1.75 3
            1.75 -1.5 -3 -0.75 1.25 -3.5 -0.5
        U#1:
          dtype: HiF8
          rows: |
            0.75
            -3
    run: |
      BSTART.SFU TCONCAT, HiF8
      C.B.DIMI 35, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          rows: |
            -0.75 2 -3.5 -2 -1.5 1.75 3 -0.75 2 -3.5 -2 -1.5 1.75 3 -0.75 2 -3.5 -2 -1.5 1.75 3 -0.75 2 -3.5 -2 -1.5 1.75 3 -0.75 2 -3.5 -2 -1.5 1.75 0.75
            1.75 -1.5 -3 -0.75 1.25 -3.5 -0.5 1.75 -1.5 -3 -0.75 1.25 -3.5 -0.5 1.75 -1.5 -3 -0.75 1.25 -3.5 -0.5 1.75 -1.5 -3 -0.75 1.25 -3.5 -0.5 1.75 -1.5 -3 -0.75 1.25 -3.5 -3
  - name: 1 columns of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2.5
            2
        U#1:
          dtype: FP16
          rows: |
            1.25
            -2.5
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            2.5 1.25
            2 -2.5
  - name: 2 columns of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.5 -1.5
            1.75 -0.75
        U#1:
          dtype: FP16
          rows: |
            -0.75
            -1.5
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            0.5 -1.5 -0.75
            1.75 -0.75 -1.5
  - name: 3 columns of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3.5 0.75 1.25
            2 -2.5 -1.5
        U#1:
          dtype: FP16
          rows: |
            1.75
            -3
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            3.5 0.75 1.25 1.75
            2 -2.5 -1.5 -3
  - name: 17 columns of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          valid: [2, 17]
          repeat: true
          rows: |
            1.5 2 -2 2.5 -0.75 3.5 -1.25
            -3 -2.5 -0.5 -1.75 -3.5 0.75 1.5
        U#1:
          dtype: FP16
          rows: |
            -3.5
            2
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 18, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            1.5 2 -2 2.5 -0.75 3.5 -1.25 1.5 2 -2 2.5 -0.75 3.5 -1.25 1.5 2 -2 -3.5
            -3 -2.5 -0.5 -1.75 -3.5 0.75 1.5 -3 -2.5 -0.5 -1.75 -3.5 0.75 1.5 -3 -2.5 -0.5 2
  - name: 18 columns of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          valid: [2, 18]
          repeat: true
          rows: |
            2 2.5 1.75 3 -3.5 -3 2
            0.5 -1.25 0.75 -1.5 3.5 -1.5 -0.75
        U#1:
          dtype: FP16
          rows: |
            1.5
            3
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            2 2.5 1.75 3 -3.5 -3 2 2 2.5 1.75 3 -3.5 -3 2 2 2.5 1.75 3 1.5
            0.5 -1.25 0.75 -1.5 3.5 -1.5 -0.75 0.5 -1.25 0.75 -1.5 3.5 -1.5 -0.75 0.5 -1.25 0.75 -1.5 3
  - name: 33 columns of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            2.5 3.5 -2 1.25 1.75 -1.25 1.75
            -3.5 1.5 3 -3 -0.75 -0.75 -1.5
        U#1:
          dtype: FP16
          rows: |
            -1.5
            -3
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 34, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 64]
          rows: |
            2.5 3.5 -2 1.25 1.75 -1.25 1.75 2.5 3.5 -2 1.25 1.75 -1.25 1.75 2.5 3.5 -2 1.25 1.75 -1.25 1.75 2.5 3.5 -2 1.25 1.75 -1.25 1.75 2.5 3.5 -2 1.25 1.75 -1.5
            -3.5 1.5 3 -3 -0.75 -0.75 -1.5 -3.5 1.5 3 -3 -0.75 -0.75 -1.5 -3.5 1.5 3 -3 -0.75 -0.75 -1.5 -3.5 1.5 3 -3 -0.75 -0.75 -1.5 -3.5 1.5 3 -3 -0.75 -3
  - name: 34 columns of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 64]
          valid: [2, 34]
          repeat: true
          rows: |
            3 3.5 2.5 0.75 2.5 1.5 3
            2 -3.5 1.25 -1.75 -1.75 -0.5 -0.5
        U#1:
          dtype: FP16
          rows: |
            0.5
            1.75
    run: |
      BSTART.SFU TCONCAT, FP16
      C.B.DIMI 35, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 64]
          rows: |
            3 3.5 2.5 0.75 2.5 1.5 3 3 3.5 2.5 0.75 2.5 1.5 3 3 3.5 2.5 0.75 2.5 1.5 3 3 3.5 2.5 0.75 2.5 1.5 3 3 3.5 2.5 0.75 2.5 1.5 0.5
            2 -3.5 1.25 -1.75 -1.75 -0.5 -0.5 2 -3.5 1.25 -1.75 -1.75 -0.5 -0.5 2 -3.5 1.25 -1.75 -1.75 -0.5 -0.5 2 -3.5 1.25 -1.75 -1.75 -0.5 -0.5 2 -3.5 1.25 -1.75 -1.75 -0.5 1.75
  - name: 1 columns of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -2.5
            -2
        U#1:
          dtype: FP32
          rows: |
            1.5
            2.5
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -2.5 1.5
            -2 2.5
  - name: 2 columns of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3 2
            1.5 2.5
        U#1:
          dtype: FP32
          rows: |
            0.75
            -3.5
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            3 2 0.75
            1.5 2.5 -3.5
  - name: 3 columns of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.5 3.5 1.75
            -2 2.5 0.5
        U#1:
          dtype: FP32
          rows: |
            1.5
            0.75
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -1.5 3.5 1.75 1.5
            -2 2.5 0.5 0.75
  - name: 17 columns of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 32]
          valid: [2, 17]
          repeat: true
          rows: |
            0.75 2 3 1.5 -2 -1.25 3.5
            2.5 2.5 -3 -0.5 1.25 -0.5 -1.75
        U#1:
          dtype: FP32
          rows: |
            3
            1.5
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 18, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [2, 32]
          rows: |
            0.75 2 3 1.5 -2 -1.25 3.5 0.75 2 3 1.5 -2 -1.25 3.5 0.75 2 3 3
            2.5 2.5 -3 -0.5 1.25 -0.5 -1.75 2.5 2.5 -3 -0.5 1.25 -0.5 -1.75 2.5 2.5 -3 1.5
  - name: 18 columns of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 32]
          valid: [2, 18]
          repeat: true
          rows: |
            3 1.25 -1.75 -1.5 3 3.5 -2.5
            -1.25 2 -0.5 0.75 -0.75 -3.5 2
        U#1:
          dtype: FP32
          rows: |
            -1.75
            -3
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [2, 32]
          rows: |
            3 1.25 -1.75 -1.5 3 3.5 -2.5 3 1.25 -1.75 -1.5 3 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75
            -1.25 2 -0.5 0.75 -0.75 -3.5 2 -1.25 2 -0.5 0.75 -0.75 -3.5 2 -1.25 2 -0.5 0.75 -3
  - name: 33 columns of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            -2 2.5 2.5 1.75 -2 -0.5 3.5
            -1.25 1.5 -1.5 -3.5 3 0.75 -0.75
        U#1:
          dtype: FP32
          rows: |
            0.5
            -2.5
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 34, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [2, 64]
          rows: |
            -2 2.5 2.5 1.75 -2 -0.5 3.5 -2 2.5 2.5 1.75 -2 -0.5 3.5 -2 2.5 2.5 1.75 -2 -0.5 3.5 -2 2.5 2.5 1.75 -2 -0.5 3.5 -2 2.5 2.5 1.75 -2 0.5
            -1.25 1.5 -1.5 -3.5 3 0.75 -0.75 -1.25 1.5 -1.5 -3.5 3 0.75 -0.75 -1.25 1.5 -1.5 -3.5 3 0.75 -0.75 -1.25 1.5 -1.5 -3.5 3 0.75 -0.75 -1.25 1.5 -1.5 -3.5 3 -2.5
  - name: 34 columns of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 64]
          valid: [2, 34]
          repeat: true
          rows: |
            -3.5 -2.5 1.75 1.75 -1.5 0.5 1.5
            -0.5 -0.75 3.5 1.25 -3 -1.25 -2
        U#1:
          dtype: FP32
          rows: |
            -2.5
            1.25
    run: |
      BSTART.SFU TCONCAT, FP32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [2, 64]
          rows: |
            -3.5 -2.5 1.75 1.75 -1.5 0.5 1.5 -3.5 -2.5 1.75 1.75 -1.5 0.5 1.5 -3.5 -2.5 1.75 1.75 -1.5 0.5 1.5 -3.5 -2.5 1.75 1.75 -1.5 0.5 1.5 -3.5 -2.5 1.75 1.75 -1.5 0.5 -2.5
            -0.5 -0.75 3.5 1.25 -3 -1.25 -2 -0.5 -0.75 3.5 1.25 -3 -1.25 -2 -0.5 -0.75 3.5 1.25 -3 -1.25 -2 -0.5 -0.75 3.5 1.25 -3 -1.25 -2 -0.5 -0.75 3.5 1.25 -3 -1.25 1.25
  - name: 1 columns of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            3.5
            1.25
        U#1:
          dtype: FP64
          rows: |
            1.5
            -2
    run: |
      BSTART.SFU TCONCAT, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            3.5 1.5
            1.25 -2
  - name: 2 columns of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -1.75 -2.5
            0.75 -0.5
        U#1:
          dtype: FP64
          rows: |
            -2
            -1.25
    run: |
      BSTART.SFU TCONCAT, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            -1.75 -2.5 -2
            0.75 -0.5 -1.25
  - name: 3 columns of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            0.5 -1.75 2.5
            3.5 1.25 1.5
        U#1:
          dtype: FP64
          rows: |
            -1.25
            3.5
    run: |
      BSTART.SFU TCONCAT, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            0.5 -1.75 2.5 -1.25
            3.5 1.25 1.5 3.5
  - name: 17 columns of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 32]
          valid: [2, 17]
          repeat: true
          rows: |
            2 -1.5 3 -3.5 -1.75 -0.5 3
            0.5 -0.75 -2 1.25 1.5 -2.5 -1.25
        U#1:
          dtype: FP64
          rows: |
            0.5
            -1.75
    run: |
      BSTART.SFU TCONCAT, FP64
      C.B.DIMI 18, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 32]
          rows: |
            2 -1.5 3 -3.5 -1.75 -0.5 3 2 -1.5 3 -3.5 -1.75 -0.5 3 2 -1.5 3 0.5
            0.5 -0.75 -2 1.25 1.5 -2.5 -1.25 0.5 -0.75 -2 1.25 1.5 -2.5 -1.25 0.5 -0.75 -2 -1.75
  - name: 18 columns of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 32]
          valid: [2, 18]
          repeat: true
          rows: |
            1.75 -3.5 0.5 3 -2.5 -0.75 0.75
            3.5 2 -0.5 1.25 1.5 2 -1.25
        U#1:
          dtype: FP64
          rows: |
            1.25
            -1.75
    run: |
      BSTART.SFU TCONCAT, FP64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 32]
          rows: |
            1.75 -3.5 0.5 3 -2.5 -0.75 0.75 1.75 -3.5 0.5 3 -2.5 -0.75 0.75 1.75 -3.5 0.5 3 1.25
            3.5 2 -0.5 1.25 1.5 2 -1.25 3.5 2 -0.5 1.25 1.5 2 -1.25 3.5 2 -0.5 1.25 -1.75
  - name: 33 columns of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            1.25 1.5 -0.75 1.5 -0.5 1.75 3
            1.75 2 3 0.5 -2.5 1.25 3.5
        U#1:
          dtype: FP64
          rows: |
            -1.75
            1.25
    run: |
      BSTART.SFU TCONCAT, FP64
      C.B.DIMI 34, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 64]
          rows: |
            1.25 1.5 -0.75 1.5 -0.5 1.75 3 1.25 1.5 -0.75 1.5 -0.5 1.75 3 1.25 1.5 -0.75 1.5 -0.5 1.75 3 1.25 1.5 -0.75 1.5 -0.5 1.75 3 1.25 1.5 -0.75 1.5 -0.5 -1.75
            1.75 2 3 0.5 -2.5 1.25 3.5 1.75 2 3 0.5 -2.5 1.25 3.5 1.75 2 3 0.5 -2.5 1.25 3.5 1.75 2 3 0.5 -2.5 1.25 3.5 1.75 2 3 0.5 -2.5 1.25
  - name: 34 columns of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 64]
          valid: [2, 34]
          repeat: true
          rows: |
            2 1.5 -1.75 0.5 2.5 1.25 -3.5
            2 -1.5 3 -3 -0.75 -3.5 -2.5
        U#1:
          dtype: FP64
          rows: |
            3
            -2.5
    run: |
      BSTART.SFU TCONCAT, FP64
      C.B.DIMI 35, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 64]
          rows: |
            2 1.5 -1.75 0.5 2.5 1.25 -3.5 2 1.5 -1.75 0.5 2.5 1.25 -3.5 2 1.5 -1.75 0.5 2.5 1.25 -3.5 2 1.5 -1.75 0.5 2.5 1.25 -3.5 2 1.5 -1.75 0.5 2.5 1.25 3
            2 -1.5 3 -3 -0.75 -3.5 -2.5 2 -1.5 3 -3 -0.75 -3.5 -2.5 2 -1.5 3 -3 -0.75 -3.5 -2.5 2 -1.5 3 -3 -0.75 -3.5 -2.5 2 -1.5 3 -3 -0.75 -3.5 -2.5
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -0
            5e-324
            snan
        U#1:
          dtype: FP64
          rows: |
            5e-324 snan -0
            snan -0 5e-324
            -0 5e-324 snan
    run: |
      BSTART.SFU TCONCAT, FP64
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
            -0 5e-324 snan -0
            5e-324 snan -0 5e-324
            snan -0 5e-324 snan
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0 1e-45 snan
            1e-45 snan -0
            snan -0 1e-45
        U#1:
          dtype: FP32
          rows: |
            -0
            1e-45
            snan
    run: |
      BSTART.SFU TCONCAT, FP32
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
            -0 1e-45 snan -0
            1e-45 snan -0 1e-45
            snan -0 1e-45 snan
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0 6e-8
            6e-8 snan
            snan -0
        U#1:
          dtype: FP16
          rows: |
            snan -0
            -0 6e-8
            6e-8 snan
    run: |
      BSTART.SFU TCONCAT, FP16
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
            -0 6e-8 snan -0
            6e-8 snan -0 6e-8
            snan -0 6e-8 snan
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0 9e-41
            9e-41 snan
            snan -0
        U#1:
          dtype: BF16
          rows: |
            snan -0
            -0 9e-41
            9e-41 snan
    run: |
      BSTART.SFU TCONCAT, BF16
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
            -0 9e-41 snan -0
            9e-41 snan -0 9e-41
            snan -0 9e-41 snan
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            26 13
            58 45
        T#2:
          dtype: S16
          rows: |
            -55
            10
    run: |
      BSTART.SFU TCONCAT, S16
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
            26 13 -55
            58 45 10
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -55
            10
    run: |
      BSTART.SFU TCONCAT, S16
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
    breaks: concat-columns
    given:
      tiles:
        T#1: {dtype: S16, rows: [-40]}
        U#1: {dtype: S16, rows: [-39]}
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [10 47 36]}
        U#1: {dtype: S16, rows: [-6]}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [10 47 36 -6]}
  - name: no dimensions
    breaks: concat-columns
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -59
            51
        U#1:
          dtype: S16
          rows: |
            -8 -23
            -14 -58
    run: BSTART.SFU TCONCAT, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  given:
    tiles:
      T#1: {dtype: S16, rows: [-40]}
      U#1: {dtype: S16, rows: [-39]}
  cases:
  - name: LB0 of zero for one element
    breaks: concat-columns
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of zero for one element
    breaks: destination-holds-region
    run: |
      BSTART.SFU TCONCAT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: destination-keeps-type
  run: |
    BSTART.SFU TCONCAT, U8
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: another BSTART
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            15 -18
            -10 -41
        U#1:
          dtype: S16
          rows: |
            -6
            55
    run: |
      BSTART.SFU TCONCAT, U16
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
          shape: [64, 2]
          rows: |
            1 0
            1 1
        U#1:
          dtype: U8
          rows: |
            33
            59
  - name: the second source of the other kind
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            23 2
            11 3
        U#1:
          dtype: PRED
          shape: [128, 1]
          rows: |
            1
            1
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
            15 -18
            -10 -41
        U#1:
          dtype: S16
          rows: |
            -6
            55
    run: |
      BSTART.SFU TCONCAT, S16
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
          38
          47
      U#1:
        dtype: S16
        rows: |
          32 -59
          -53 -30
  cases:
  - name: the first destination of twice the size
    run: |
      BSTART.SFU TCONCAT, S16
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
            38 32 -59
            47 -53 -30
  - name: the first source with more physical columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [64, 2]
          rows: |
            38
            47
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            38 32 -59
            47 -53 -30
  - name: the second source with more physical columns
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            32 -59
            -53 -30
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            38 32 -59
            47 -53 -30
  - name: the first source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [128, 1]
          rows: |
            38
            47
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            38 32 -59
            47 -53 -30
  - name: the second source with more physical rows
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [64, 2]
          rows: |
            32 -59
            -53 -30
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            38 32 -59
            47 -53 -30
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            38
            47
        U#1:
          dtype: S16
          pad: 1
          rows: |
            32 -59
            -53 -30
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            38 32 -59
            47 -53 -30
