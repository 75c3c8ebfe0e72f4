id: AVS-TILE-TINSERT-RULES-001
summary: "TINSERT: crowded core, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, conversions, offsets, special values, aliases, defaults, kinds, spare room"
instruction: TINSERT
origin: avs fill, with the model's results
run: |
  BSTART.SFU TINSERT, S16
  C.B.DIMI 0, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  tags: [version-specific]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -15 -41 -44
          -14 45 2
      U#1: {dtype: S16, rows: [-5]}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -15 -41 -5
            -14 45 2
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xffd9ffd841d17e98, GLOBAL_PTR: 0x7b77df8842f3b6c4}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -15 -41 -5
            -14 45 2
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x69b946d7c704ce6, ETEMP_ACR0: 0xa8f79c0823642898, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -15 -41 -5
            -14 45 2
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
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
            -15 -41 -5
            -14 45 2
- rule: A source is allocated, and its valid elements are defined
  tags: [version-specific]
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in HiF8
    given:
      tiles:
        U#1:
          dtype: HiF8
          rows: |
            -0.5
            0.75
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -51 15 37
            31 16 -12
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements, version-specific]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -2 1 -4
            2 2 _
        U#1: {dtype: E2M1X2, rows: [-2]}
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            0.5 -2.5 0.75
            1.5 1.75 3.5
        U#1:
          dtype: E2M3
          rows: |
            -1.5
            _
    run: |
      BSTART.SFU TINSERT, E2M3
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in TF32
    breaks: insert-keeps-layout
    given:
      tiles:
        T#1:
          dtype: TF32
          layout: ColumnMajor
          rows: |
            1.25 0.5 -0.75
            -3.5 3 2.5
        U#1: {dtype: TF32, rows: [-3]}
    run: |
      BSTART.SFU TINSERT, TF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source in part of a fractal, in HiF8
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: HiF8
          layout: NZ
          rows: |
            -1.75 3 -2
            -1.25 -0.75 -0.5
        U#1: {dtype: HiF8, rows: [-0.5]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source in part of a fractal, in S16
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -21 2 -27
            -22 45 52
        U#1:
          dtype: S16
          layout: NZ
          rows: |
            18
            -28
- rule: The operands have the types and the shapes that the header gives them
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in FP32
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -1.75 1.25 -3.5
            0.5 -3 -2.5
        U#1:
          dtype: FP32
          rows: |
            -1.75
            -1.5
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in U8
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            33 29 25
            21 34 41
        U#1: {dtype: HiF8, rows: [4e-6]}
    run: |
      BSTART.SFU TINSERT, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid row, in U16
    breaks: insert-keeps-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            2 39 26
            8 12 10
            8 12 10
        U#1: {dtype: U16, rows: [19]}
    run: |
      BSTART.SFU TINSERT, U16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid row, in FP16
    breaks: window-rows-fit
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -3 -2.5 3.5
            -1.25 0.5 -1.75
        U#1:
          dtype: FP16
          rows: |
            1.25
            0.75
            0.75
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid column, in E4M3
    breaks: window-columns-fit
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -1.5 0.75 1.25
            3 -0.5 -1.75
        U#1: {dtype: E4M3, rows: [-0.5 -0.5]}
    run: |
      BSTART.SFU TINSERT, E4M3
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a valid column fewer, in E8M0
    breaks: window-columns-fit
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 4]
          pad: 1e-38
          rows: |
            4 1
            2 0.5
        U#1: {dtype: E8M0, rows: [2]}
    run: |
      BSTART.SFU TINSERT, E8M0
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical columns, in S16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -35 38 6
            -28 45 -19
        U#1:
          dtype: S16
          rows: |
            -17
            57
  - name: the first source with more physical rows, in HiF8
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [64, 4]
          rows: |
            -0.75 3.5 -3
            -1.5 -2 1.75
        U#1:
          dtype: HiF8
          rows: |
            2.5
            -1.5
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of one, in S64
    breaks: insert-keeps-region
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -9 -3 17
            2 -29 36
        U#1:
          dtype: S64
          rows: |
            -2
            26
    run: |
      BSTART.SFU TINSERT, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in E2M1X2
    breaks: insert-keeps-region
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            3 1.5 4
            -2 -2 0.5
        U#1:
          dtype: E2M1X2
          rows: |
            -4
            2
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of twice as much, in TF32
    breaks: insert-keeps-region
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -2.5 -1.5 -2
            -1.25 -0.5 -3.5
        U#1: {dtype: TF32, rows: [-1.25]}
    run: |
      BSTART.SFU TINSERT, TF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in U4X2
    breaks: insert-keeps-region
    given:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            7 14 11
            2 12 6
        U#1: {dtype: U4X2, rows: [5]}
    run: |
      BSTART.SFU TINSERT, U4X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in S4X2
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            3 -5 -2
            -4 -6 5
        U#1: {dtype: S4X2, rows: [4]}
    run: |
      BSTART.SFU TINSERT, S4X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first destination of twice the size, in HiF8
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [2, 128]
          rows: |
            2.5 3.5 1.5
            1.75 -3 -0.5
        U#1: {dtype: HiF8, shape: [1, 128], rows: [-3.5]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  tags: [version-specific]
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            16 56 -28
            -19 18 36
        U#1:
          dtype: S16
          rows: |
            4
            -18
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles, version-specific]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -45 -13 -41
            27 36 -2
        U#1:
          dtype: S16
          rows: |
            21
            -46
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
  tags: [tile-capacity, version-specific]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -45 -13 -41
          27 36 -2
      U#1:
        dtype: S16
        rows: |
          21
          -46
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -45 -13 21
            27 36 -46
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [version-specific]
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [12 55]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-53]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [12 -53]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [12 55]}
        U#1: {dtype: S16, shape: [256, 1], pe_mask: 1000, rows: [-53]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [12 -53]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [12 55]}
        M#1: {dtype: S16, shape: [512, 1], pe_mask: 1000, rows: [-53]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [12 -53]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [12 55]}
        N#1: {dtype: S16, shape: [2048, 1], pe_mask: 1000, rows: [-53]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [12 -53]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 1], pe_mask: 1000, rows: [-53]}
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [12 55]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [12 -53]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [12 55]}
        U#1: {dtype: S16, shape: [8192, 1], pe_mask: 1000, rows: [-53]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [12 -53]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [12 55]}
        M#1: {dtype: S16, shape: [16384, 1], pe_mask: 1000, rows: [-53]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [12 -53]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [version-specific]
  cases:
  - name: one element, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 4], layout: ZN, pe_mask: 0001, rows: [-1.75]}
        U#1: {dtype: FP64, layout: ColumnMajor, pe_mask: 0001, rows: [2.5]}
    run: |
      BSTART.SFU TINSERT, FP64
      B.DATR DN2ZN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [16, 4], layout: ZN, pe_mask: 0001, rows: [2.5]}
  - name: one row, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [16, 8], layout: NZ, pe_mask: 1100, rows: [13 16 28 10 29 5]}
        U#1: {dtype: U64, shape: [16, 8], layout: ZN, pe_mask: 1100, rows: [32 41 21 10 36]}
    run: |
      BSTART.SFU TINSERT, U64
      B.DATR ZN2NZ, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [16, 8], layout: NZ, pe_mask: 1100, rows: [13 32 41 21 10 36]}
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            17 -16 -51 -50 -4 19 36
            -59 18 57 32 -13 31 40
        U#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            48 28 18 -53 -10 -15 39
            -37 27 -5 -23 46 -52 54
    run: |
      BSTART.SFU TINSERT, S64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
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
            48 28 18 -53 -10 -15 39
            -37 27 -5 -23 46 -52 54
  - name: past 64 columns, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-2.5 -1.75 0.5 1.25 -1.5 3.5 2]}
        U#1: {dtype: FP64, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [3 0.5 -1.5 2.5 -2 -1.25 0.75]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [3 0.5 -1.5 2.5 -2 -1.25 0.75]}
  - name: past 128 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 256], valid: [1, 131], repeat: true, rows: [46 5 44 11 -21 50 -59]}
        U#1: {dtype: S64, shape: [1, 256], valid: [1, 131], repeat: true, rows: [-50 -13 29 -39 46 6 -21]}
    run: |
      BSTART.SFU TINSERT, S64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 256], valid: [1, 131], repeat: true, rows: [-50 -13 29 -39 46 6 -21]}
  - name: past 128 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            25
            58
            55
            43
            19
        U#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            12
            38
            16
            56
            47
    run: |
      BSTART.SFU TINSERT, U64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            12
            38
            16
            56
            47
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            2 -1.5 2.5 1.25 3.5
            -2.5 -3 -0.75 1.5 -3
            -1.75 0.5 1.25 -0.75 -3.5
        U#1: {dtype: FP64, shape: [1, 32], pe_mask: 0100, rows: [1.5]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            2 -1.5 2.5 1.5 3.5
            -2.5 -3 -0.75 1.5 -3
            -1.75 0.5 1.25 -0.75 -3.5
  - name: no padding, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 0100
          rows: |
            -25 -44 -12 -8
            -11 -39 -51 50
            48 10 -20 16
            21 49 55 18
        U#1: {dtype: S64, shape: [16, 4], layout: ZN, pe_mask: 0100, rows: [-48 -18 -8 -50]}
    run: |
      BSTART.SFU TINSERT, S64
      B.DATR ZN2ND, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 0100
          rows: |
            -48 -18 -8 -50
            -11 -39 -51 50
            48 10 -20 16
            21 49 55 18
  - name: one element, in E2M1X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [16, 64], layout: NZ, pe_mask: 0010, rows: [-2]}
        U#1: {dtype: E2M1X2, layout: ColumnMajor, pe_mask: 0010, rows: [1]}
    run: |
      BSTART.SFU TINSERT, E2M1X2
      B.DATR DN2NZ, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M1X2, shape: [16, 64], layout: NZ, pe_mask: 0010, rows: [1]}
  - name: past 16 columns, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          layout: ColumnMajor
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            3 13 8 9 11 7 10
            6 8 11 9 6 2 10
        U#1:
          dtype: U4X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            11 12 14 10 7 8 12
            5 4 13 2 9 3 2
    run: |
      BSTART.SFU TINSERT, U4X2
      B.DATR NZ2DN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U4X2
          layout: ColumnMajor
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            11 12 14 10 7 8 12
            5 4 13 2 9 3 2
  - name: past 32 columns, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            -1.25 -1.75 -0.75 -0.75 -0.5 1.75 1.25
            -1.75 1.75 1.5 1.5 1.75 -1.75 -0.5
        U#1:
          dtype: E1M2X2
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            1.75 1.75 -1.25 -1.75 1.75 0.5 1.75
            1.75 -0.75 1.5 1.75 -0.75 1.25 -1.5
    run: |
      BSTART.SFU TINSERT, E1M2X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E1M2X2
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            1.75 1.75 -1.25 -1.75 1.75 0.5 1.75
            1.75 -0.75 1.5 1.75 -0.75 1.25 -1.5
  - name: past 128 columns, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            5 5 -4 -5 -6 -3 -2
            -4 4 -2 -2 6 3 -3
        U#1:
          dtype: S4X2
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            -6 2 -5 6 -3 4 -3
            -2 -5 4 3 -5 -2 4
    run: |
      BSTART.SFU TINSERT, S4X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S4X2
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            -6 2 -5 6 -3 4 -3
            -2 -5 4 3 -5 -2 4
  - name: past 128 rows, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            4 -3
            6 4
            5 3
            -5 -2
            6 2
        U#1:
          dtype: S4X2
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            -3 4
            -5 3
            -4 -2
            -6 2
            5 6
    run: |
      BSTART.SFU TINSERT, S4X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S4X2
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            -3 4
            -5 3
            -4 -2
            -6 2
            5 6
  - name: an odd shape in wide rows, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [8, 32]
          rows: |
            -1.5 0.5 -1.75 1.75 -1.75
            1.75 1.75 0.75 0.5 0.75
            -1.75 1.5 -1.75 -1.75 1.75
        U#1: {dtype: E1M2X2, shape: [8, 32], rows: [0.75]}
    run: |
      BSTART.SFU TINSERT, E1M2X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E1M2X2
          shape: [8, 32]
          rows: |
            -1.5 0.5 -1.75 0.75 -1.75
            1.75 1.75 0.75 0.5 0.75
            -1.75 1.5 -1.75 -1.75 1.75
  - name: no padding, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 64]
          layout: ZN
          pe_mask: 1100
          valid: [32, 8]
          repeat: true
          rows: |
            -1 0.5 -1 2 2 -1 2
            1 -2 -4 1 2 -1 -1.5
            -3 -2 -3 2 3 -2 4
            1.5 2 3 -1 4 -2 0.5
            1.5 2 1 0.5 4 -2 -1.5
        U#1:
          dtype: E2M1X2
          shape: [32, 64]
          layout: NZ
          pe_mask: 1100
          valid: [32, 8]
          repeat: true
          rows: |
            -1 -3 -1 1 -2 1.5 -2
            -0.5 -1 1 -3 -1 -2 1.5
            -4 4 2 2 2 -0.5 1
            1 1.5 1.5 -3 -2 -2 0.5
            -3 4 2 2 -2 -0.5 -4
    run: |
      BSTART.SFU TINSERT, E2M1X2
      B.DATR NZ2ZN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          shape: [32, 64]
          layout: ZN
          pe_mask: 1100
          valid: [32, 8]
          repeat: true
          rows: |
            -1 -3 -1 1 -2 1.5 -2
            -0.5 -1 1 -3 -1 -2 1.5
            -4 4 2 2 2 -0.5 1
            1 1.5 1.5 -3 -2 -2 0.5
            -3 4 2 2 -2 -0.5 -4
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 0100
          rows: |
            -0.5 1.5 1.5 3.5 2.5 1.75 -1.25 -0.5 1.5
            2.5 -0.75 3.5 3.5 1.75 -2 3 2.5 -0.75
            3 2 0.5 2 -0.5 -0.75 -2.5 3 2
        U#1:
          dtype: E4M3
          shape: [16, 32]
          layout: ZN
          pe_mask: 0100
          rows: |
            0.75 -2 -2.5 1.75
            3 -3 -2.5 -2
            -1.75 -0.5 3.5 -1.25
    run: |
      BSTART.SFU TINSERT, E4M3
      B.DATR ZN2ND, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          pe_mask: 0100
          rows: |
            -0.5 1.5 1.5 0.75 -2 -2.5 1.75 -0.5 1.5
            2.5 -0.75 3.5 3 -3 -2.5 -2 2.5 -0.75
            3 2 0.5 -1.75 -0.5 3.5 -1.25 3 2
  - name: past 16 columns, in E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 32]
          layout: NZ
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            3 -1.75 -2 0.5 -2 -3.5 -1.75
            -1.5 3.5 0.75 1.5 2.5 -3 -0.75
        U#1:
          dtype: E2M3
          layout: ColumnMajor
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            1.5 -1.25 -0.75 -3.5 -1.25 3 0.5
            -2.5 -2 -3 -1.5 -0.75 3.5 -2
    run: |
      BSTART.SFU TINSERT, E2M3
      B.DATR DN2NZ, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          shape: [16, 32]
          layout: NZ
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            1.5 -1.25 -0.75 -3.5 -1.25 3 0.5
            -2.5 -2 -3 -1.5 -0.75 3.5 -2
  - name: past 32 columns, in E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [16, 64]
          layout: ZN
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            1.75 -3.5 0.75 1.25 -2 -0.5 -3
            -1.25 1.75 -1.5 -2.5 -1.5 -0.5 2.5
        U#1:
          dtype: E3M2
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            2.5 0.75 -2 1.25 1.5 -1.75 -3.5
            2 -0.75 0.5 -1.75 3 -3.5 2.5
    run: |
      BSTART.SFU TINSERT, E3M2
      B.DATR ND2ZN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          shape: [16, 64]
          layout: ZN
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            2.5 0.75 -2 1.25 1.5 -1.75 -3.5
            2 -0.75 0.5 -1.75 3 -3.5 2.5
  - name: past 128 columns, in E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            1 4 0.5 4 2 1 2
            1 4 1 2 2 0.5 2
        U#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            1 0.5 2 0.5 4 4 1
            1 2*5 1
    run: |
      BSTART.SFU TINSERT, E8M0
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            1 0.5 2 0.5 4 4 1
            1 2*5 1
  - name: past 16 rows, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            -0.75 -1.5
            -2.5 1.5
            -0.75 2
            -1.75 2.5
            1.75 -3.5
        U#1:
          dtype: E5M2
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            -0.75 -0.5
            -3.5 1.75
            2.5 -3
            3 -1.75
            -2.5 -1.5
    run: |
      BSTART.SFU TINSERT, E5M2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            -0.75 -0.5
            -3.5 1.75
            2.5 -3
            3 -1.75
            -2.5 -1.5
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            32 56
            -2 58
            -39 -7
            -15 -50
            -52 20
        U#1:
          dtype: S8
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            -26 56
            51 22
            -23 41
            16 39
            -31 -58
    run: |
      BSTART.SFU TINSERT, S8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            -26 56
            51 22
            -23 41
            16 39
            -31 -58
  - name: no padding, in HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          rows: |
            3.5 -0.75 -1.75 -1.5
            -1.25 3.5 -0.5 -3
            0.5 0.5 3 2
            2 2 1.75 -1.5
            1.25 0.75 -1.5 0.75
        U#1:
          dtype: HiF8
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          rows: |
            2.5 -1.75 2 3.5
            0.75 -1.75 -0.75 -1.25
            -2.5 1.5 -3.5 1.5
            1.5 1.25 1.25 3.5
            0.5 2.5 0.75 -3
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          rows: |
            2.5 -1.75 2 3.5
            0.75 -1.75 -0.75 -1.25
            -2.5 1.5 -3.5 1.5
            1.5 1.25 1.25 3.5
            0.5 2.5 0.75 -3
  - name: one column, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0100
          rows: |
            0.5
            0.75
            -3
            -3.5
            -1.5
            0.5
        U#1:
          dtype: TF32
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            -0.5
            -0.75
            -1.5
    run: |
      BSTART.SFU TINSERT, TF32
      B.DATR DN2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0100
          rows: |
            0.5
            -0.5
            -0.75
            -1.5
            -1.5
            0.5
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0001
          rows: |
            53 40 38 26 59 5 49 53 40
            15 2 19 34 46 48 45 15 2
            6 42 55 35 18 21 16 6 42
        U#1: {dtype: U32, layout: ColumnMajor, pe_mask: 0001, rows: [53 37 42 21 50]}
    run: |
      BSTART.SFU TINSERT, U32
      B.DATR DN2ND, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0001
          rows: |
            53 40 38 53 37 42 21 50 40
            15 2 19 34 46 48 45 15 2
            6 42 55 35 18 21 16 6 42
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            15 57 36 -53 12 16 58
            18 -17 23 -37 -29 44 10
        U#1:
          dtype: S32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            -26 -34 15 55 -57 -20 10
            -46 -53 21 -2 40 58 3
    run: |
      BSTART.SFU TINSERT, S32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            -26 -34 15 55 -57 -20 10
            -46 -53 21 -2 40 58 3
  - name: past 128 columns, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [-2 -3 0.5 1.25 0.75 3.5 -1.5]}
        U#1: {dtype: HF32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [3 1.75 -0.75 -3.5 -1.5 2.5 -0.5]}
    run: |
      BSTART.SFU TINSERT, HF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [3 1.75 -0.75 -3.5 -1.5 2.5 -0.5]}
  - name: past 16 rows, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          layout: ZN
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            0.75 -3
            -1.5 -2
            -1.25 -3
            1.75 -0.5
            -0.75 3.5
        U#1:
          dtype: FP32
          shape: [32, 2]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            1.5 -0.5
            1.25 -3.5
            -1.75 -1.5
            1.75 0.75
            2 2.5
    run: |
      BSTART.SFU TINSERT, FP32
      B.DATR DN2ZN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 8]
          layout: ZN
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            1.5 -0.5
            1.25 -3.5
            -1.75 -1.5
            1.75 0.75
            2 2.5
  - name: past 128 rows, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            11
            48
            36
            53
            42
        U#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            13
            46
            36
            3
            7
    run: |
      BSTART.SFU TINSERT, U32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            13
            46
            36
            3
            7
  - name: no padding, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            41 25 -33 -44
            31 -27 -26 -40
            -54 -38 42 -13
            -15 -11 17 -53
            -19 -18 51 -22
            41 25 -33 -44
            31 -27 -26 -40
            -54 -38 42 -13
        U#1:
          dtype: S32
          pe_mask: 1110
          rows: |
            -46
            12
    run: |
      BSTART.SFU TINSERT, S32
      B.DATR ND2DN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            41 25 -33 -44
            31 -27 -26 -40
            -54 -38 42 -13
            -15 -11 17 -53
            -46 -18 51 -22
            12 25 -33 -44
            31 -27 -26 -40
            -54 -38 42 -13
  - name: one row, in U16
    given:
      tiles:
        T#1: {dtype: U16, pe_mask: 0010, rows: [49 13 23 53 29 30]}
        U#1: {dtype: U16, shape: [16, 16], layout: ZN, pe_mask: 0010, rows: [19 52 48]}
    run: |
      BSTART.SFU TINSERT, U16
      B.DATR ZN2ND, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, pe_mask: 0010, rows: [49 19 52 48 29 30]}
  - name: one column, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            3.5
            1.25
            -2
            -3
            1.75
            3.5
        U#1:
          dtype: FP16
          shape: [16, 16]
          layout: NZ
          pe_mask: 1100
          rows: |
            -3.5
            -0.5
            -1.75
            2.5
            1.25
    run: |
      BSTART.SFU TINSERT, FP16
      B.DATR NZ2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            3.5
            -3.5
            -0.5
            -1.75
            2.5
            1.25
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -0.75 -2 -1.5 -0.75 2.5 3 -0.5
            2 2.5 -3.5 1.5 -1.25 1.75 1.75
        U#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -2.5 2 -1.25 0.5 -0.75 -3 1.75
            -2.5 -3.5 3 -1.25 -1.5 -1.75 2
    run: |
      BSTART.SFU TINSERT, BF16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -2.5 2 -1.25 0.5 -0.75 -3 1.75
            -2.5 -3.5 3 -1.25 -1.5 -1.75 2
  - name: past 64 columns, in S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [51 13 -53 -36 35 -42 54]}
        U#1: {dtype: S16, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-39 -55 48 6 -51 22 -31]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR DN2ND, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-39 -55 48 6 -51 22 -31]}
  - name: past 128 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            1.5 0.75 -1.25 -2 3.5 3 2.5
            0.5 2 1.5 0.5 1.75 -1.75 -0.75
        U#1:
          dtype: BF16
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            2 0.5 -2 -1.75 0.75 -0.75 -2.5
            1.25 3 -3 -1.25 -3.5 -0.5 1.5
    run: |
      BSTART.SFU TINSERT, BF16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            2 0.5 -2 -1.75 0.75 -0.75 -2.5
            1.25 3 -3 -1.25 -3.5 -0.5 1.5
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            41 37
            5 40
            10 54
            30 53
            12 59
        U#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            25 33
            57 28
            40 37
            16 50
            2 13
    run: |
      BSTART.SFU TINSERT, U16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            25 33
            57 28
            40 37
            16 50
            2 13
  - name: no padding, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          valid: [16, 4]
          repeat: true
          rows: |
            38 44 -9 -11
            -43 -25 5 -15
            -21 -26 -53 -8
            59 7 -57 42
            -16 33 -29 -13
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          valid: [16, 4]
          repeat: true
          rows: |
            57 45 -32 -41
            -27 19 -55 -48
            -3 26 -5 -17
            -54 43 15 -35
            -38 -20 -10 6
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ZN2NZ, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          valid: [16, 4]
          repeat: true
          rows: |
            57 45 -32 -41
            -27 19 -55 -48
            -3 26 -5 -17
            -54 43 15 -35
            -38 -20 -10 6
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [version-specific]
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
            3 53 52 42 28 6 9
            36 46 30 27 4 37 54
        U#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            22 10 41 3 52 37 49
            44 7 55 47 58 56 8
    run: |
      BSTART.SFU TINSERT, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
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
            22 10 41 3 52 37 49
            44 7 55 47 58 56 8
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            10
            58
            13
            51
            41
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            41
            47
            38
            39
            9
    run: |
      BSTART.SFU TINSERT, U16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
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
            41
            47
            38
            39
            9
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            3 -1.5 -3 -3.5 1.25 0.75 -3.5
            -0.5 -2 -0.5 0.75 1.25 -3 -1.5
            -1.25 -2 0.5 3.5 0.5 1.5 -3.5
            2 1.75 2 2.5 1.25 -1.75 0.75
            0.75 1.75 -2.5 -1.75 -2.5 -1.5 -3
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            1.5 1.25 -1.25 2 1.25 1.75 3
            -3.5 0.75 -1.75 -2.5 2 -1.5 1.25
            -0.75 -2.5 -3 0.5 3.5 -3.5 -0.75
            -3 -3 2 0.75 -0.5 -0.5 1.75
            3.5 -1.5 -1.75 2.5 -2.5 2 -0.5
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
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
            1.5 1.25 -1.25 2 1.25 1.75 3
            -3.5 0.75 -1.75 -2.5 2 -1.5 1.25
            -0.75 -2.5 -3 0.5 3.5 -3.5 -0.75
            -3 -3 2 0.75 -0.5 -0.5 1.75
            3.5 -1.5 -1.75 2.5 -2.5 2 -0.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -3 2 -3 -1.25 -2.5 -2.5 -0.5
            1.75 -2 0.75 2.5 0.75 1.75 -3.5
            3 0.75 -2 -3.5 2.5 -0.75 -1.25
            -3.5 0.5 -1.5 3 -0.5 -1.25 -1.75
            0.5 1.75 1.5 1.25 -1.5 -3.5 2
        U#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -0.5 2 3 -2.5 1.5 0.75 1.5
            -2.5 3 0.75 2 -0.5 -3.5 -3
            -3.5 0.5 3 -2.5 -2 1.25 1.5
            3.5 -0.5 1.75 -1.75 1.25 -2.5 0.75
            3.5 1.75 1.75 1.25 -1.25 1.5 -0.75
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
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
            -0.5 2 3 -2.5 1.5 0.75 1.5
            -2.5 3 0.75 2 -0.5 -3.5 -3
            -3.5 0.5 3 -2.5 -2 1.25 1.5
            3.5 -0.5 1.75 -1.75 1.25 -2.5 0.75
            3.5 1.75 1.75 1.25 -1.25 1.5 -0.75
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity, version-specific]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 1000
          valid: [127, 125]
          repeat: true
          rows: |
            28 -59 -3 40 20 46 48
            45 6 -42 5 -33 51 -38
            -43 -52 -26 15 -19 14 -44
            9 35 8 21 31 -25 17
            -47 -37 -56 -22 55 -24 39
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 1000
          valid: [127, 125]
          repeat: true
          rows: |
            -30 -38 -20 -33 55 54 42
            3 57 -36 -14 23 51 -43
            50 -34 -47 29 16 -45 19
            17 -5 -21 -26 -24 40 52
            -2 -13 10 -39 -4 58 27
    run: |
      BSTART.SFU TINSERT, S32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 1000
          valid: [127, 125]
          repeat: true
          rows: |
            -30 -38 -20 -33 55 54 42
            3 57 -36 -14 23 51 -43
            50 -34 -47 29 16 -45 19
            17 -5 -21 -26 -24 40 52
            -2 -13 10 -39 -4 58 27
- rule: Each PE works on its own tiles and GPRs
  tags: [version-specific]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            40 59 -30
            -7 34 -12
        U#1: {dtype: S16, rows: [32]}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-57 -40 -47, 4 -36 -48]}, U#1: {dtype: S16, rows: [-51]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [11 58 -29, 16 46 -50]}, U#1: {dtype: S16, rows: [22]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [46 -6 55, -13 -8 48]}, U#1: {dtype: S16, rows: [58]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            40 59 32
            -7 34 -12
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [-57 -40 -51, 4 -36 -48]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [11 58 22, 16 46 -50]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [46 -6 58, -13 -8 48]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -29 -50 21
            -32 22 -34
        U#1: {dtype: S16, rows: [55]}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [26 -47 53, -57 20 -35]}, U#1: {dtype: S16, rows: [-3]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [57 16 45, -49 44 31]}, U#1: {dtype: S16, rows: [-27]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-12 -45 11, 49 -6 33]}, U#1: {dtype: S16, rows: [-38]}}}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0010
          rows: |
            57 16 -27
            -49 44 31
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  tags: [version-specific]
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 32], layout: NZ, rows: [23]}
  cases:
  - name: RowMajor to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          rows: |
            13 16 45
            8 24 58
        U#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            39
            30
    run: |
      BSTART.SFU TINSERT, U8
      B.DATR ND2DN, Zero
      C.B.DIMI 0, ->LB0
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
            13 16 39
            8 24 30
  - name: RowMajor to ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -6 24 28
            -13 -15 20
        U#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -33
            -57
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 0, ->LB0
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
            -6 24 -33
            -13 -15 -57
  - name: RowMajor to NZ
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            9 28 33
            39 24 7
        U#1: {dtype: U8, shape: [16, 32], rows: [4]}
    run: |
      BSTART.SFU TINSERT, U8
      B.DATR ND2NZ, Zero
      C.B.DIMI 0, ->LB0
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
            9 28 4
            39 24 7
  - name: ColumnMajor to RowMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -58 -59 36
            -17 -10 37
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [55]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR DN2ND, Zero
      C.B.DIMI 0, ->LB0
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
            -58 -59 55
            -17 -10 37
  - name: ColumnMajor to ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            30 48 -38
            29 -16 54
        U#1: {dtype: S16, shape: [16, 16], layout: ColumnMajor, rows: [51]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR DN2ZN, Zero
      C.B.DIMI 0, ->LB0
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
            30 48 51
            29 -16 54
  - name: ColumnMajor to NZ
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            5 16 57
            12 6 58
        U#1: {dtype: U8, shape: [16, 32], layout: ColumnMajor, rows: [25]}
    run: |
      BSTART.SFU TINSERT, U8
      B.DATR DN2NZ, Zero
      C.B.DIMI 0, ->LB0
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
            5 16 25
            12 6 58
  - name: ZN to RowMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            8 20 21
            18 22 16
        U#1: {dtype: U8, shape: [16, 32], layout: ZN, rows: [18]}
    run: |
      BSTART.SFU TINSERT, U8
      B.DATR ZN2ND, Zero
      C.B.DIMI 0, ->LB0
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
            8 20 18
            18 22 16
  - name: ZN to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          rows: |
            32 59 45
            31 24 27
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            54
            27
    run: |
      BSTART.SFU TINSERT, U32
      B.DATR ZN2DN, Zero
      C.B.DIMI 0, ->LB0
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
            32 59 54
            31 24 27
  - name: ZN to NZ
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            28 9 10
            41 56 27
        U#1: {dtype: U8, shape: [16, 32], layout: ZN, rows: [27]}
    run: |
      BSTART.SFU TINSERT, U8
      B.DATR ZN2NZ, Zero
      C.B.DIMI 0, ->LB0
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
            28 9 27
            41 56 27
  - name: NZ to RowMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            28 10 8
            34 47 25
    run: |
      BSTART.SFU TINSERT, U8
      B.DATR NZ2ND, Zero
      C.B.DIMI 0, ->LB0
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
            28 10 23
            34 47 25
  - name: NZ to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -18 -42 -21
            -52 -47 39
        U#1: {dtype: S16, shape: [16, 16], layout: NZ, rows: [34]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 0, ->LB0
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
            -18 -42 34
            -52 -47 39
  - name: NZ to ZN
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: ZN
          rows: |
            29 58 39
            53 21 30
    run: |
      BSTART.SFU TINSERT, U8
      B.DATR NZ2ZN, Zero
      C.B.DIMI 0, ->LB0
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
            29 58 23
            53 21 30
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given:
      tiles:
        T#1:
          dtype: S16
          layout: NZ
          rows: |
            -6 20 48
            -44 27 -5
        U#1:
          dtype: S16
          rows: |
            -38
            -20
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 0, ->LB0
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
          rows: |
            -6 20 48
            -44 27 -5
        U#1:
          dtype: S16
          layout: NZ
          rows: |
            -38
            -20
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: An offset or a seam may lie anywhere, in elements of any width
  tags: [version-specific]
  given:
    tiles:
      U#1: {dtype: E2M1X2, pe_mask: 1000, rows: [-2]}
  cases:
  - name: row 1 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            0.5
            -1.5
        U#1: {dtype: E2M1X2, pe_mask: 1000, rows: [-1]}
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            0.5
            -1
  - name: column 1 of E2M1X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, pe_mask: 1000, rows: [1 0.5]}
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M1X2, pe_mask: 1000, rows: [1 -2]}
  - name: row 2 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            2 -1
            -2 1.5
            4 -3
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            2 -1
            -2 1.5
            -2 -3
  - name: column 2 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            1 -1 3
            -2 1.5 2
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            1 -1 -2
            -2 1.5 2
  - name: row 17 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 17]
          repeat: true
          rows: |
            2 -3 2 -1.5 -3 1.5 4
            -3 1 -0.5 -0.5 2 -2 -2
            -1 -1 0.5 -4 -1 -2 -2
            2 1 -4 -1.5 2 3 -1
            0.5 2 -1 2 1.5 1 2
        U#1: {dtype: E2M1X2, pe_mask: 1000, rows: [1]}
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 17, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          shape: [32, 32]
          pe_mask: 1000
          rows: |
            2 -3 2 -1.5 -3 1.5 4 2 -3 2 -1.5 -3 1.5 4 2 -3 2
            -3 1 -0.5 -0.5 2 -2 -2 -3 1 -0.5 -0.5 2 -2 -2 -3 1 -0.5
            -1 -1 0.5 -4 -1 -2 -2 -1 -1 0.5 -4 -1 -2 -2 -1 -1 0.5
            2 1 -4 -1.5 2 3 -1 2 1 -4 -1.5 2 3 -1 2 1 -4
            0.5 2 -1 2 1.5 1 2 0.5 2 -1 2 1.5 1 2 0.5 2 -1
            2 -3 2 -1.5 -3 1.5 4 2 -3 2 -1.5 -3 1.5 4 2 -3 2
            -3 1 -0.5 -0.5 2 -2 -2 -3 1 -0.5 -0.5 2 -2 -2 -3 1 -0.5
            -1 -1 0.5 -4 -1 -2 -2 -1 -1 0.5 -4 -1 -2 -2 -1 -1 0.5
            2 1 -4 -1.5 2 3 -1 2 1 -4 -1.5 2 3 -1 2 1 -4
            0.5 2 -1 2 1.5 1 2 0.5 2 -1 2 1.5 1 2 0.5 2 -1
            2 -3 2 -1.5 -3 1.5 4 2 -3 2 -1.5 -3 1.5 4 2 -3 2
            -3 1 -0.5 -0.5 2 -2 -2 -3 1 -0.5 -0.5 2 -2 -2 -3 1 -0.5
            -1 -1 0.5 -4 -1 -2 -2 -1 -1 0.5 -4 -1 -2 -2 -1 -1 0.5
            2 1 -4 -1.5 2 3 -1 2 1 -4 -1.5 2 3 -1 2 1 -4
            0.5 2 -1 2 1.5 1 2 0.5 2 -1 2 1.5 1 2 0.5 2 -1
            2 -3 2 -1.5 -3 1.5 4 2 -3 2 -1.5 -3 1.5 4 2 -3 2
            -3 1 -0.5 -0.5 2 -2 -2 -3 1 -0.5 -0.5 2 -2 -2 -3 1 -0.5
            1 -1 0.5 -4 -1 -2 -2 -1 -1 0.5 -4 -1 -2 -2 -1 -1 0.5
  - name: column 17 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 32]
          pe_mask: 1000
          valid: [17, 18]
          repeat: true
          rows: |
            2 1 1 -1.5 -1.5 -4 3
            -2 -0.5 -1 2 0.5 -2 -2
            -2 -1 -2 2 2 4 1
            -1.5 -2 -3 -3 4 -2 3
            1 -1.5 -0.5 1 -2 4 -0.5
        U#1: {dtype: E2M1X2, pe_mask: 1000, rows: [1]}
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          shape: [32, 32]
          pe_mask: 1000
          rows: |
            2 1 1 -1.5 -1.5 -4 3 2 1 1 -1.5 -1.5 -4 3 2 1 1 1
            -2 -0.5 -1 2 0.5 -2 -2 -2 -0.5 -1 2 0.5 -2 -2 -2 -0.5 -1 2
            -2 -1 -2 2 2 4 1 -2 -1 -2 2 2 4 1 -2 -1 -2 2
            -1.5 -2 -3 -3 4 -2 3 -1.5 -2 -3 -3 4 -2 3 -1.5 -2 -3 -3
            1 -1.5 -0.5 1 -2 4 -0.5 1 -1.5 -0.5 1 -2 4 -0.5 1 -1.5 -0.5 1
            2 1 1 -1.5 -1.5 -4 3 2 1 1 -1.5 -1.5 -4 3 2 1 1 -1.5
            -2 -0.5 -1 2 0.5 -2 -2 -2 -0.5 -1 2 0.5 -2 -2 -2 -0.5 -1 2
            -2 -1 -2 2 2 4 1 -2 -1 -2 2 2 4 1 -2 -1 -2 2
            -1.5 -2 -3 -3 4 -2 3 -1.5 -2 -3 -3 4 -2 3 -1.5 -2 -3 -3
            1 -1.5 -0.5 1 -2 4 -0.5 1 -1.5 -0.5 1 -2 4 -0.5 1 -1.5 -0.5 1
            2 1 1 -1.5 -1.5 -4 3 2 1 1 -1.5 -1.5 -4 3 2 1 1 -1.5
            -2 -0.5 -1 2 0.5 -2 -2 -2 -0.5 -1 2 0.5 -2 -2 -2 -0.5 -1 2
            -2 -1 -2 2 2 4 1 -2 -1 -2 2 2 4 1 -2 -1 -2 2
            -1.5 -2 -3 -3 4 -2 3 -1.5 -2 -3 -3 4 -2 3 -1.5 -2 -3 -3
            1 -1.5 -0.5 1 -2 4 -0.5 1 -1.5 -0.5 1 -2 4 -0.5 1 -1.5 -0.5 1
            2 1 1 -1.5 -1.5 -4 3 2 1 1 -1.5 -1.5 -4 3 2 1 1 -1.5
            -2 -0.5 -1 2 0.5 -2 -2 -2 -0.5 -1 2 0.5 -2 -2 -2 -0.5 -1 2
  - name: row 33 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 33]
          repeat: true
          rows: |
            -2 -1 -2 -2 3 1 3
            -3 -0.5 0.5 2 -1 0.5 -1.5
            -1.5 -1.5 1 -3 1.5 2 1
            4 -2 4 0.5 -2 -2 -2
            -2 -1 1 -2 -4 4 -2
        U#1: {dtype: E2M1X2, pe_mask: 1000, rows: [1.5]}
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 33, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          shape: [64, 64]
          pe_mask: 1000
          rows: |
            -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3
            -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1
            -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5
            4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2
            -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4
            -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3
            -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1
            -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5
            4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2
            -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4
            -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3
            -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1
            -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5
            4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2
            -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4
            -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3
            -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1
            -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5
            4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2
            -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4
            -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3
            -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1
            -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5
            4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2
            -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4
            -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3
            -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1
            -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5
            4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2
            -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4 4 -2 -2 -1 1 -2 -4
            -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3 1 3 -2 -1 -2 -2 3
            -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1 0.5 -1.5 -3 -0.5 0.5 2 -1
            -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5 2 1 -1.5 -1.5 1 -3 1.5
            1.5 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2 -2 -2 4 -2 4 0.5 -2
  - name: column 33 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 64]
          pe_mask: 1000
          valid: [33, 34]
          repeat: true
          rows: |
            4 -1 2 2 3 -2 2
            2 2 -2 -2 -1.5 -1.5 -1
            -4 2 1.5 0.5 -1 -0.5 2
            -3 -4 -3 -1 0.5 3 -0.5
            1.5 1 -2 2 4 -1 1
        U#1: {dtype: E2M1X2, pe_mask: 1000, rows: [-1]}
    run: |
      BSTART.SFU TINSERT, E2M1X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M1X2
          shape: [64, 64]
          pe_mask: 1000
          rows: |
            4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -1
            2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5
            -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5
            -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3
            1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1
            4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2
            2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5
            -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5
            -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3
            1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1
            4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2
            2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5
            -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5
            -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3
            1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1
            4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2
            2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5
            -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5
            -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3
            1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1
            4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2
            2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5
            -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5
            -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3
            1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1
            4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2
            2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5
            -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5
            -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3 -0.5 -3 -4 -3 -1 0.5 3
            1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1 1 1.5 1 -2 2 4 -1
            4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2 2 4 -1 2 2 3 -2
            2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5 -1 2 2 -2 -2 -1.5 -1.5
            -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5 2 -4 2 1.5 0.5 -1 -0.5
  - name: row 1 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            -1.75
            -2
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [1.75]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            -1.75
            1.75
  - name: column 1 of HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, pe_mask: 1000, rows: [-2.5 -1.5]}
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [-3.5]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, pe_mask: 1000, rows: [-2.5 -3.5]}
  - name: row 2 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            2.5 0.5
            -1.5 3
            -1.75 0.75
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [-1.75]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            2.5 0.5
            -1.5 3
            -1.75 0.75
  - name: column 2 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            -1.5 -0.5 1.25
            0.75 -3 2
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [1.25]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            -1.5 -0.5 1.25
            0.75 -3 2
  - name: row 17 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 17]
          repeat: true
          rows: |
            1.25 2 -1.5 -1.75 -2 1.5 -0.5
            1.75 -2.5 -1.25 3.5 3 -0.5 2.5
            3.5 1.5 2 0.75 -3 0.5 2
            1.25 0.5 -0.75 1.5 -0.75 1.25 1.75
            0.75 -2.5 2.5 -3.5 -3 3 -3.5
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [2.5]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 17, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [32, 32]
          pe_mask: 1000
          rows: |
            1.25 2 -1.5 -1.75 -2 1.5 -0.5 1.25 2 -1.5 -1.75 -2 1.5 -0.5 1.25 2 -1.5
            1.75 -2.5 -1.25 3.5 3 -0.5 2.5 1.75 -2.5 -1.25 3.5 3 -0.5 2.5 1.75 -2.5 -1.25
            3.5 1.5 2 0.75 -3 0.5 2 3.5 1.5 2 0.75 -3 0.5 2 3.5 1.5 2
            1.25 0.5 -0.75 1.5 -0.75 1.25 1.75 1.25 0.5 -0.75 1.5 -0.75 1.25 1.75 1.25 0.5 -0.75
            0.75 -2.5 2.5 -3.5 -3 3 -3.5 0.75 -2.5 2.5 -3.5 -3 3 -3.5 0.75 -2.5 2.5
            1.25 2 -1.5 -1.75 -2 1.5 -0.5 1.25 2 -1.5 -1.75 -2 1.5 -0.5 1.25 2 -1.5
            1.75 -2.5 -1.25 3.5 3 -0.5 2.5 1.75 -2.5 -1.25 3.5 3 -0.5 2.5 1.75 -2.5 -1.25
            3.5 1.5 2 0.75 -3 0.5 2 3.5 1.5 2 0.75 -3 0.5 2 3.5 1.5 2
            1.25 0.5 -0.75 1.5 -0.75 1.25 1.75 1.25 0.5 -0.75 1.5 -0.75 1.25 1.75 1.25 0.5 -0.75
            0.75 -2.5 2.5 -3.5 -3 3 -3.5 0.75 -2.5 2.5 -3.5 -3 3 -3.5 0.75 -2.5 2.5
            1.25 2 -1.5 -1.75 -2 1.5 -0.5 1.25 2 -1.5 -1.75 -2 1.5 -0.5 1.25 2 -1.5
            1.75 -2.5 -1.25 3.5 3 -0.5 2.5 1.75 -2.5 -1.25 3.5 3 -0.5 2.5 1.75 -2.5 -1.25
            3.5 1.5 2 0.75 -3 0.5 2 3.5 1.5 2 0.75 -3 0.5 2 3.5 1.5 2
            1.25 0.5 -0.75 1.5 -0.75 1.25 1.75 1.25 0.5 -0.75 1.5 -0.75 1.25 1.75 1.25 0.5 -0.75
            0.75 -2.5 2.5 -3.5 -3 3 -3.5 0.75 -2.5 2.5 -3.5 -3 3 -3.5 0.75 -2.5 2.5
            1.25 2 -1.5 -1.75 -2 1.5 -0.5 1.25 2 -1.5 -1.75 -2 1.5 -0.5 1.25 2 -1.5
            1.75 -2.5 -1.25 3.5 3 -0.5 2.5 1.75 -2.5 -1.25 3.5 3 -0.5 2.5 1.75 -2.5 -1.25
            2.5 1.5 2 0.75 -3 0.5 2 3.5 1.5 2 0.75 -3 0.5 2 3.5 1.5 2
  - name: column 17 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 32]
          pe_mask: 1000
          valid: [17, 18]
          repeat: true
          rows: |
            -1.75 3 1.25 -1.75 2.5 3.5 -1.25
            3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25
            3 -2.5 -0.75 -2 0.75 0.5 -3.5
            -3 2 -1.5 2.5 -0.75 -2 -2
            -1.5 -0.75 1.5 0.5 -1.25 -3.5 3
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [0.75]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [32, 32]
          pe_mask: 1000
          rows: |
            -1.75 3 1.25 -1.75 2.5 3.5 -1.25 -1.75 3 1.25 -1.75 2.5 3.5 -1.25 -1.75 3 1.25 0.75
            3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25 3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25 3.5 0.5 -1.5 2.5
            3 -2.5 -0.75 -2 0.75 0.5 -3.5 3 -2.5 -0.75 -2 0.75 0.5 -3.5 3 -2.5 -0.75 -2
            -3 2 -1.5 2.5 -0.75 -2 -2 -3 2 -1.5 2.5 -0.75 -2 -2 -3 2 -1.5 2.5
            -1.5 -0.75 1.5 0.5 -1.25 -3.5 3 -1.5 -0.75 1.5 0.5 -1.25 -3.5 3 -1.5 -0.75 1.5 0.5
            -1.75 3 1.25 -1.75 2.5 3.5 -1.25 -1.75 3 1.25 -1.75 2.5 3.5 -1.25 -1.75 3 1.25 -1.75
            3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25 3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25 3.5 0.5 -1.5 2.5
            3 -2.5 -0.75 -2 0.75 0.5 -3.5 3 -2.5 -0.75 -2 0.75 0.5 -3.5 3 -2.5 -0.75 -2
            -3 2 -1.5 2.5 -0.75 -2 -2 -3 2 -1.5 2.5 -0.75 -2 -2 -3 2 -1.5 2.5
            -1.5 -0.75 1.5 0.5 -1.25 -3.5 3 -1.5 -0.75 1.5 0.5 -1.25 -3.5 3 -1.5 -0.75 1.5 0.5
            -1.75 3 1.25 -1.75 2.5 3.5 -1.25 -1.75 3 1.25 -1.75 2.5 3.5 -1.25 -1.75 3 1.25 -1.75
            3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25 3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25 3.5 0.5 -1.5 2.5
            3 -2.5 -0.75 -2 0.75 0.5 -3.5 3 -2.5 -0.75 -2 0.75 0.5 -3.5 3 -2.5 -0.75 -2
            -3 2 -1.5 2.5 -0.75 -2 -2 -3 2 -1.5 2.5 -0.75 -2 -2 -3 2 -1.5 2.5
            -1.5 -0.75 1.5 0.5 -1.25 -3.5 3 -1.5 -0.75 1.5 0.5 -1.25 -3.5 3 -1.5 -0.75 1.5 0.5
            -1.75 3 1.25 -1.75 2.5 3.5 -1.25 -1.75 3 1.25 -1.75 2.5 3.5 -1.25 -1.75 3 1.25 -1.75
            3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25 3.5 0.5 -1.5 2.5 0.5 -1.75 -1.25 3.5 0.5 -1.5 2.5
  - name: row 33 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 33]
          repeat: true
          rows: |
            -3.5 -1.25 -3.5 2.5 0.75 1.25 3
            1.75 3 0.75 -3 -1.25 -0.5 1.5
            -2 -3.5 0.75 1.5 2 -1.5 -2
            1.5 1.25 -0.75 -0.5 2 0.5 1.75
            -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [3.5]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 33, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [64, 64]
          pe_mask: 1000
          rows: |
            -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75
            1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25
            -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2
            1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2
            -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5
            -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75
            1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25
            -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2
            1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2
            -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5
            -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75
            1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25
            -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2
            1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2
            -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5
            -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75
            1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25
            -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2
            1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2
            -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5
            -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75
            1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25
            -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2
            1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2
            -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5
            -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75
            1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25
            -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2
            1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2
            -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5 -0.5 -3 -1.75 -1.75 -2.5 2.5 2.5
            -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75 1.25 3 -3.5 -1.25 -3.5 2.5 0.75
            1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25 -0.5 1.5 1.75 3 0.75 -3 -1.25
            -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2 -1.5 -2 -2 -3.5 0.75 1.5 2
            3.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2 0.5 1.75 1.5 1.25 -0.75 -0.5 2
  - name: column 33 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [64, 64]
          pe_mask: 1000
          valid: [33, 34]
          repeat: true
          rows: |
            -1.5 1.75 3.5 2 -1.75 1.25 -0.75
            0.5 -1.5 1.75 -3.5 3 -2.5 -3
            1.5 -3.5 3 -1.25 -2 -3.5 0.75
            -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5
            -1.5 -3 -0.5 0.75 -1.25 1.75 2
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [-0.5]}
    run: |
      BSTART.SFU TINSERT, HiF8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [64, 64]
          pe_mask: 1000
          rows: |
            -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 -0.5
            0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5
            1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5
            -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25
            -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75
            -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25
            0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5
            1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5
            -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25
            -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75
            -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25
            0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5
            1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5
            -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25
            -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75
            -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25
            0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5
            1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5
            -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25
            -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75
            -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25
            0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5
            1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5
            -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25
            -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75
            -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25
            0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5
            1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5
            -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25 -0.5 -2.5 -2 -2.5 -2.5 -0.5 1.25
            -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75 2 -1.5 -3 -0.5 0.75 -1.25 1.75
            -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25 -0.75 -1.5 1.75 3.5 2 -1.75 1.25
            0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5 -3 0.5 -1.5 1.75 -3.5 3 -2.5
            1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5 0.75 1.5 -3.5 3 -1.25 -2 -3.5
  - name: row 1 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            0.75
            0.5
        U#1: {dtype: FP16, pe_mask: 1000, rows: [0.5]}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            0.75
            0.5
  - name: column 1 of FP16
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 1000, rows: [-3 -1.5]}
        U#1: {dtype: FP16, pe_mask: 1000, rows: [2]}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, pe_mask: 1000, rows: [-3 2]}
  - name: row 2 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            -1.25 1.75
            0.75 3
            -3.5 2
        U#1: {dtype: FP16, pe_mask: 1000, rows: [3]}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            -1.25 1.75
            0.75 3
            3 2
  - name: column 2 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            1.5 -0.5 -1.25
            -2 3 3.5
        U#1: {dtype: FP16, pe_mask: 1000, rows: [-2]}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            1.5 -0.5 -2
            -2 3 3.5
  - name: row 17 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 17]
          repeat: true
          rows: |
            -1.75 -1.5 -2 -0.75 -2.5 -3 -3.5
            2.5 -0.75 2.5 3.5 3 -3 -2
            -0.75 -0.5 -1.75 -1.5 -3.5 1.75 -3.5
            1.25 -1.25 -0.5 2.5 1.75 2 -0.5
            -2 1.5 0.75 -1.25 1.25 -3 1.5
        U#1: {dtype: FP16, pe_mask: 1000, rows: [1.25]}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 17, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [32, 32]
          pe_mask: 1000
          rows: |
            -1.75 -1.5 -2 -0.75 -2.5 -3 -3.5 -1.75 -1.5 -2 -0.75 -2.5 -3 -3.5 -1.75 -1.5 -2
            2.5 -0.75 2.5 3.5 3 -3 -2 2.5 -0.75 2.5 3.5 3 -3 -2 2.5 -0.75 2.5
            -0.75 -0.5 -1.75 -1.5 -3.5 1.75 -3.5 -0.75 -0.5 -1.75 -1.5 -3.5 1.75 -3.5 -0.75 -0.5 -1.75
            1.25 -1.25 -0.5 2.5 1.75 2 -0.5 1.25 -1.25 -0.5 2.5 1.75 2 -0.5 1.25 -1.25 -0.5
            -2 1.5 0.75 -1.25 1.25 -3 1.5 -2 1.5 0.75 -1.25 1.25 -3 1.5 -2 1.5 0.75
            -1.75 -1.5 -2 -0.75 -2.5 -3 -3.5 -1.75 -1.5 -2 -0.75 -2.5 -3 -3.5 -1.75 -1.5 -2
            2.5 -0.75 2.5 3.5 3 -3 -2 2.5 -0.75 2.5 3.5 3 -3 -2 2.5 -0.75 2.5
            -0.75 -0.5 -1.75 -1.5 -3.5 1.75 -3.5 -0.75 -0.5 -1.75 -1.5 -3.5 1.75 -3.5 -0.75 -0.5 -1.75
            1.25 -1.25 -0.5 2.5 1.75 2 -0.5 1.25 -1.25 -0.5 2.5 1.75 2 -0.5 1.25 -1.25 -0.5
            -2 1.5 0.75 -1.25 1.25 -3 1.5 -2 1.5 0.75 -1.25 1.25 -3 1.5 -2 1.5 0.75
            -1.75 -1.5 -2 -0.75 -2.5 -3 -3.5 -1.75 -1.5 -2 -0.75 -2.5 -3 -3.5 -1.75 -1.5 -2
            2.5 -0.75 2.5 3.5 3 -3 -2 2.5 -0.75 2.5 3.5 3 -3 -2 2.5 -0.75 2.5
            -0.75 -0.5 -1.75 -1.5 -3.5 1.75 -3.5 -0.75 -0.5 -1.75 -1.5 -3.5 1.75 -3.5 -0.75 -0.5 -1.75
            1.25 -1.25 -0.5 2.5 1.75 2 -0.5 1.25 -1.25 -0.5 2.5 1.75 2 -0.5 1.25 -1.25 -0.5
            -2 1.5 0.75 -1.25 1.25 -3 1.5 -2 1.5 0.75 -1.25 1.25 -3 1.5 -2 1.5 0.75
            -1.75 -1.5 -2 -0.75 -2.5 -3 -3.5 -1.75 -1.5 -2 -0.75 -2.5 -3 -3.5 -1.75 -1.5 -2
            2.5 -0.75 2.5 3.5 3 -3 -2 2.5 -0.75 2.5 3.5 3 -3 -2 2.5 -0.75 2.5
            1.25 -0.5 -1.75 -1.5 -3.5 1.75 -3.5 -0.75 -0.5 -1.75 -1.5 -3.5 1.75 -3.5 -0.75 -0.5 -1.75
  - name: column 17 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 32]
          pe_mask: 1000
          valid: [17, 18]
          repeat: true
          rows: |
            2.5 -2.5 2.5 -1.75 -2 -0.5 -3
            -1.25 1.5 3 2 -1.25 -1.5 3.5
            1.75 -0.5 -0.5 -0.75 0.75 2 -1.75
            -2 0.75 1.25 3.5 -1.5 -3 1.5
            -0.75 3.5 3.5 1.75 3 -0.5 -1.25
        U#1: {dtype: FP16, pe_mask: 1000, rows: [1.75]}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [32, 32]
          pe_mask: 1000
          rows: |
            2.5 -2.5 2.5 -1.75 -2 -0.5 -3 2.5 -2.5 2.5 -1.75 -2 -0.5 -3 2.5 -2.5 2.5 1.75
            -1.25 1.5 3 2 -1.25 -1.5 3.5 -1.25 1.5 3 2 -1.25 -1.5 3.5 -1.25 1.5 3 2
            1.75 -0.5 -0.5 -0.75 0.75 2 -1.75 1.75 -0.5 -0.5 -0.75 0.75 2 -1.75 1.75 -0.5 -0.5 -0.75
            -2 0.75 1.25 3.5 -1.5 -3 1.5 -2 0.75 1.25 3.5 -1.5 -3 1.5 -2 0.75 1.25 3.5
            -0.75 3.5 3.5 1.75 3 -0.5 -1.25 -0.75 3.5 3.5 1.75 3 -0.5 -1.25 -0.75 3.5 3.5 1.75
            2.5 -2.5 2.5 -1.75 -2 -0.5 -3 2.5 -2.5 2.5 -1.75 -2 -0.5 -3 2.5 -2.5 2.5 -1.75
            -1.25 1.5 3 2 -1.25 -1.5 3.5 -1.25 1.5 3 2 -1.25 -1.5 3.5 -1.25 1.5 3 2
            1.75 -0.5 -0.5 -0.75 0.75 2 -1.75 1.75 -0.5 -0.5 -0.75 0.75 2 -1.75 1.75 -0.5 -0.5 -0.75
            -2 0.75 1.25 3.5 -1.5 -3 1.5 -2 0.75 1.25 3.5 -1.5 -3 1.5 -2 0.75 1.25 3.5
            -0.75 3.5 3.5 1.75 3 -0.5 -1.25 -0.75 3.5 3.5 1.75 3 -0.5 -1.25 -0.75 3.5 3.5 1.75
            2.5 -2.5 2.5 -1.75 -2 -0.5 -3 2.5 -2.5 2.5 -1.75 -2 -0.5 -3 2.5 -2.5 2.5 -1.75
            -1.25 1.5 3 2 -1.25 -1.5 3.5 -1.25 1.5 3 2 -1.25 -1.5 3.5 -1.25 1.5 3 2
            1.75 -0.5 -0.5 -0.75 0.75 2 -1.75 1.75 -0.5 -0.5 -0.75 0.75 2 -1.75 1.75 -0.5 -0.5 -0.75
            -2 0.75 1.25 3.5 -1.5 -3 1.5 -2 0.75 1.25 3.5 -1.5 -3 1.5 -2 0.75 1.25 3.5
            -0.75 3.5 3.5 1.75 3 -0.5 -1.25 -0.75 3.5 3.5 1.75 3 -0.5 -1.25 -0.75 3.5 3.5 1.75
            2.5 -2.5 2.5 -1.75 -2 -0.5 -3 2.5 -2.5 2.5 -1.75 -2 -0.5 -3 2.5 -2.5 2.5 -1.75
            -1.25 1.5 3 2 -1.25 -1.5 3.5 -1.25 1.5 3 2 -1.25 -1.5 3.5 -1.25 1.5 3 2
  - name: row 33 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 33]
          repeat: true
          rows: |
            -3.5 0.75 -3 2 1.75 -3 1.75
            -0.5 0.5 -1.25 1.5 -1.5 1.75 -3
            0.75 -0.5 2.5 -3.5 2.5 3 -1.75
            -1.25 -2.5 -3.5 1.5 2 -2 -1.25
            -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5
        U#1: {dtype: FP16, pe_mask: 1000, rows: [-0.5]}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 1000
          rows: |
            -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75
            -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5
            0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5
            -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2
            -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5
            -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75
            -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5
            0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5
            -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2
            -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5
            -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75
            -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5
            0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5
            -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2
            -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5
            -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75
            -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5
            0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5
            -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2
            -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5
            -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75
            -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5
            0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5
            -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2
            -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5
            -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75
            -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5
            0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5
            -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2
            -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5 -3.5 -1.5 -1.25 0.75 0.5 -0.75 -2.5
            -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75 -3 1.75 -3.5 0.75 -3 2 1.75
            -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5 1.75 -3 -0.5 0.5 -1.25 1.5 -1.5
            0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5 3 -1.75 0.75 -0.5 2.5 -3.5 2.5
            -0.5 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2 -2 -1.25 -1.25 -2.5 -3.5 1.5 2
  - name: column 33 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 1000
          valid: [33, 34]
          repeat: true
          rows: |
            -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5
            0.5 2 3 1.25 -2 3.5 0.5
            2 -1.75 1.25 -3.5 -1.75 3 -3.5
            -1.75 -1.5 -1.75 3.5 -2.5 3 1.25
            1.25 -2.5 3 -2 -0.75 0.5 1.5
        U#1: {dtype: FP16, pe_mask: 1000, rows: [2]}
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 1000
          rows: |
            -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 2
            0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5
            2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3
            -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3
            1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5
            -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5
            0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5
            2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3
            -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3
            1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5
            -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5
            0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5
            2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3
            -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3
            1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5
            -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5
            0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5
            2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3
            -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3
            1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5
            -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5
            0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5
            2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3
            -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3
            1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5
            -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5
            0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5
            2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3
            -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3 1.25 -1.75 -1.5 -1.75 3.5 -2.5 3
            1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5 1.5 1.25 -2.5 3 -2 -0.75 0.5
            -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5 2.5 -0.75 0.5 -0.75 -0.75 -2.5 1.5
            0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5 0.5 0.5 2 3 1.25 -2 3.5
            2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3 -3.5 2 -1.75 1.25 -3.5 -1.75 3
  - name: row 1 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -0.5
            -3
        U#1: {dtype: FP32, pe_mask: 1000, rows: [-3.5]}
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -0.5
            -3.5
  - name: column 1 of FP32
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1000, rows: [1.25 1.75]}
        U#1: {dtype: FP32, pe_mask: 1000, rows: [-1.5]}
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, pe_mask: 1000, rows: [1.25 -1.5]}
  - name: row 2 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            3.5 3
            -0.75 1.75
            -1.25 2
        U#1: {dtype: FP32, pe_mask: 1000, rows: [1.25]}
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            3.5 3
            -0.75 1.75
            1.25 2
  - name: column 2 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -2.5 3 0.75
            3.5 2 -1.5
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0.5]}
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -2.5 3 0.5
            3.5 2 -1.5
  - name: row 17 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 17]
          repeat: true
          rows: |
            -1.5 -0.5 3 3.5 -1.5 -0.75 1.75
            -0.5 -1.75 -2 0.75 3 2.5 1.25
            -1.25 -0.75 1.25 -2.5 3 -0.75 3
            -1.5 -1.5 -1.25 1.75 2 2 -2.5
            -3.5 1.75 -2 -0.5 3.5 -0.5 -2.5
        U#1: {dtype: FP32, pe_mask: 1000, rows: [-2]}
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 17, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 32]
          pe_mask: 1000
          rows: |
            -1.5 -0.5 3 3.5 -1.5 -0.75 1.75 -1.5 -0.5 3 3.5 -1.5 -0.75 1.75 -1.5 -0.5 3
            -0.5 -1.75 -2 0.75 3 2.5 1.25 -0.5 -1.75 -2 0.75 3 2.5 1.25 -0.5 -1.75 -2
            -1.25 -0.75 1.25 -2.5 3 -0.75 3 -1.25 -0.75 1.25 -2.5 3 -0.75 3 -1.25 -0.75 1.25
            -1.5 -1.5 -1.25 1.75 2 2 -2.5 -1.5 -1.5 -1.25 1.75 2 2 -2.5 -1.5 -1.5 -1.25
            -3.5 1.75 -2 -0.5 3.5 -0.5 -2.5 -3.5 1.75 -2 -0.5 3.5 -0.5 -2.5 -3.5 1.75 -2
            -1.5 -0.5 3 3.5 -1.5 -0.75 1.75 -1.5 -0.5 3 3.5 -1.5 -0.75 1.75 -1.5 -0.5 3
            -0.5 -1.75 -2 0.75 3 2.5 1.25 -0.5 -1.75 -2 0.75 3 2.5 1.25 -0.5 -1.75 -2
            -1.25 -0.75 1.25 -2.5 3 -0.75 3 -1.25 -0.75 1.25 -2.5 3 -0.75 3 -1.25 -0.75 1.25
            -1.5 -1.5 -1.25 1.75 2 2 -2.5 -1.5 -1.5 -1.25 1.75 2 2 -2.5 -1.5 -1.5 -1.25
            -3.5 1.75 -2 -0.5 3.5 -0.5 -2.5 -3.5 1.75 -2 -0.5 3.5 -0.5 -2.5 -3.5 1.75 -2
            -1.5 -0.5 3 3.5 -1.5 -0.75 1.75 -1.5 -0.5 3 3.5 -1.5 -0.75 1.75 -1.5 -0.5 3
            -0.5 -1.75 -2 0.75 3 2.5 1.25 -0.5 -1.75 -2 0.75 3 2.5 1.25 -0.5 -1.75 -2
            -1.25 -0.75 1.25 -2.5 3 -0.75 3 -1.25 -0.75 1.25 -2.5 3 -0.75 3 -1.25 -0.75 1.25
            -1.5 -1.5 -1.25 1.75 2 2 -2.5 -1.5 -1.5 -1.25 1.75 2 2 -2.5 -1.5 -1.5 -1.25
            -3.5 1.75 -2 -0.5 3.5 -0.5 -2.5 -3.5 1.75 -2 -0.5 3.5 -0.5 -2.5 -3.5 1.75 -2
            -1.5 -0.5 3 3.5 -1.5 -0.75 1.75 -1.5 -0.5 3 3.5 -1.5 -0.75 1.75 -1.5 -0.5 3
            -0.5 -1.75 -2 0.75 3 2.5 1.25 -0.5 -1.75 -2 0.75 3 2.5 1.25 -0.5 -1.75 -2
            -2 -0.75 1.25 -2.5 3 -0.75 3 -1.25 -0.75 1.25 -2.5 3 -0.75 3 -1.25 -0.75 1.25
  - name: column 17 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 32]
          pe_mask: 1000
          valid: [17, 18]
          repeat: true
          rows: |
            -1.5 -2.5 2 -3.5 0.75 -3 -0.5
            -0.5 1.75 2.5 0.5 3 3.5 -0.75
            -1.5 1.25 2 1.25 -2.5 -1.75 -1.25
            0.75 1.5 2 1.75 -3.5 -0.75 -1.25
            3.5 -1.75 -2.5 1.5 3 3 0.5
        U#1: {dtype: FP32, pe_mask: 1000, rows: [3]}
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 32]
          pe_mask: 1000
          rows: |
            -1.5 -2.5 2 -3.5 0.75 -3 -0.5 -1.5 -2.5 2 -3.5 0.75 -3 -0.5 -1.5 -2.5 2 3
            -0.5 1.75 2.5 0.5 3 3.5 -0.75 -0.5 1.75 2.5 0.5 3 3.5 -0.75 -0.5 1.75 2.5 0.5
            -1.5 1.25 2 1.25 -2.5 -1.75 -1.25 -1.5 1.25 2 1.25 -2.5 -1.75 -1.25 -1.5 1.25 2 1.25
            0.75 1.5 2 1.75 -3.5 -0.75 -1.25 0.75 1.5 2 1.75 -3.5 -0.75 -1.25 0.75 1.5 2 1.75
            3.5 -1.75 -2.5 1.5 3 3 0.5 3.5 -1.75 -2.5 1.5 3 3 0.5 3.5 -1.75 -2.5 1.5
            -1.5 -2.5 2 -3.5 0.75 -3 -0.5 -1.5 -2.5 2 -3.5 0.75 -3 -0.5 -1.5 -2.5 2 -3.5
            -0.5 1.75 2.5 0.5 3 3.5 -0.75 -0.5 1.75 2.5 0.5 3 3.5 -0.75 -0.5 1.75 2.5 0.5
            -1.5 1.25 2 1.25 -2.5 -1.75 -1.25 -1.5 1.25 2 1.25 -2.5 -1.75 -1.25 -1.5 1.25 2 1.25
            0.75 1.5 2 1.75 -3.5 -0.75 -1.25 0.75 1.5 2 1.75 -3.5 -0.75 -1.25 0.75 1.5 2 1.75
            3.5 -1.75 -2.5 1.5 3 3 0.5 3.5 -1.75 -2.5 1.5 3 3 0.5 3.5 -1.75 -2.5 1.5
            -1.5 -2.5 2 -3.5 0.75 -3 -0.5 -1.5 -2.5 2 -3.5 0.75 -3 -0.5 -1.5 -2.5 2 -3.5
            -0.5 1.75 2.5 0.5 3 3.5 -0.75 -0.5 1.75 2.5 0.5 3 3.5 -0.75 -0.5 1.75 2.5 0.5
            -1.5 1.25 2 1.25 -2.5 -1.75 -1.25 -1.5 1.25 2 1.25 -2.5 -1.75 -1.25 -1.5 1.25 2 1.25
            0.75 1.5 2 1.75 -3.5 -0.75 -1.25 0.75 1.5 2 1.75 -3.5 -0.75 -1.25 0.75 1.5 2 1.75
            3.5 -1.75 -2.5 1.5 3 3 0.5 3.5 -1.75 -2.5 1.5 3 3 0.5 3.5 -1.75 -2.5 1.5
            -1.5 -2.5 2 -3.5 0.75 -3 -0.5 -1.5 -2.5 2 -3.5 0.75 -3 -0.5 -1.5 -2.5 2 -3.5
            -0.5 1.75 2.5 0.5 3 3.5 -0.75 -0.5 1.75 2.5 0.5 3 3.5 -0.75 -0.5 1.75 2.5 0.5
  - name: row 33 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 33]
          repeat: true
          rows: |
            0.75 1.5 0.5 3.5 -2.5 3 -2.5
            1.5 -3.5 0.75 -0.5 2.5 -1.75 2
            3 -1.5 -0.5 3 -1.25 0.75 1.25
            2.5 1.75 -2 -0.75 1.25 -3.5 3
            1.25 3.5 0.5 -1.75 2 -1.75 -1.5
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0.5]}
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [64, 64]
          pe_mask: 1000
          rows: |
            0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5
            1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5
            3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25
            2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25
            1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2
            0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5
            1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5
            3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25
            2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25
            1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2
            0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5
            1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5
            3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25
            2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25
            1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2
            0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5
            1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5
            3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25
            2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25
            1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2
            0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5
            1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5
            3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25
            2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25
            1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2
            0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5
            1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5
            3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25
            2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25
            1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2 -1.75 -1.5 1.25 3.5 0.5 -1.75 2
            0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5 3 -2.5 0.75 1.5 0.5 3.5 -2.5
            1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5 -1.75 2 1.5 -3.5 0.75 -0.5 2.5
            3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25 0.75 1.25 3 -1.5 -0.5 3 -1.25
            0.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25 -3.5 3 2.5 1.75 -2 -0.75 1.25
  - name: column 33 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 64]
          pe_mask: 1000
          valid: [33, 34]
          repeat: true
          rows: |
            2.5 1.5 -1.25 2 2 3.5 -1.25
            0.75 1.25 0.75 0.5 3.5 1.5 -2.5
            3 2.5 0.5 -3 1.75 1.75 -2.5
            -3 -3 0.75 2 -1.75 -0.5 -1.25
            -1.5 -2 0.75 -0.5 3.5 -3.5 1.5
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0.75]}
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [64, 64]
          pe_mask: 1000
          rows: |
            2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 0.75
            0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5
            3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75
            -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5
            -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5
            2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5
            0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5
            3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75
            -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5
            -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5
            2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5
            0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5
            3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75
            -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5
            -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5
            2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5
            0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5
            3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75
            -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5
            -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5
            2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5
            0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5
            3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75
            -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5
            -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5
            2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5
            0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5
            3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75
            -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5 -1.25 -3 -3 0.75 2 -1.75 -0.5
            -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5 1.5 -1.5 -2 0.75 -0.5 3.5 -3.5
            2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5 -1.25 2.5 1.5 -1.25 2 2 3.5
            0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5 -2.5 0.75 1.25 0.75 0.5 3.5 1.5
            3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75 -2.5 3 2.5 0.5 -3 1.75 1.75
  - name: row 1 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            -3.5
            0.5
        U#1: {dtype: FP64, pe_mask: 1000, rows: [1.75]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            -3.5
            1.75
  - name: column 1 of FP64
    given:
      tiles:
        T#1: {dtype: FP64, pe_mask: 1000, rows: [-2 2.5]}
        U#1: {dtype: FP64, pe_mask: 1000, rows: [-3.5]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, pe_mask: 1000, rows: [-2 -3.5]}
  - name: row 2 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            2 -1.75
            -3 0.75
            1.25 0.5
        U#1: {dtype: FP64, pe_mask: 1000, rows: [-2]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            2 -1.75
            -3 0.75
            -2 0.5
  - name: column 2 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            -1.75 0.75 -0.5
            -2 3.5 -2.5
        U#1: {dtype: FP64, pe_mask: 1000, rows: [-1.5]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            -1.75 0.75 -1.5
            -2 3.5 -2.5
  - name: row 17 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 17]
          repeat: true
          rows: |
            -3.5 -2 3 0.5 -2 2 1.5
            0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25
            2 -3 -0.75 -2.5 -1.5 -1.75 0.5
            1.25 3.5 -0.75 -1.75 2.5 0.5 0.75
            0.75 -1.75 -3 3.5 -3 2.5 3.5
        U#1: {dtype: FP64, pe_mask: 1000, rows: [-1.25]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 17, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [32, 32]
          pe_mask: 1000
          rows: |
            -3.5 -2 3 0.5 -2 2 1.5 -3.5 -2 3 0.5 -2 2 1.5 -3.5 -2 3
            0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25 0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25 0.5 1.5 -1.5
            2 -3 -0.75 -2.5 -1.5 -1.75 0.5 2 -3 -0.75 -2.5 -1.5 -1.75 0.5 2 -3 -0.75
            1.25 3.5 -0.75 -1.75 2.5 0.5 0.75 1.25 3.5 -0.75 -1.75 2.5 0.5 0.75 1.25 3.5 -0.75
            0.75 -1.75 -3 3.5 -3 2.5 3.5 0.75 -1.75 -3 3.5 -3 2.5 3.5 0.75 -1.75 -3
            -3.5 -2 3 0.5 -2 2 1.5 -3.5 -2 3 0.5 -2 2 1.5 -3.5 -2 3
            0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25 0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25 0.5 1.5 -1.5
            2 -3 -0.75 -2.5 -1.5 -1.75 0.5 2 -3 -0.75 -2.5 -1.5 -1.75 0.5 2 -3 -0.75
            1.25 3.5 -0.75 -1.75 2.5 0.5 0.75 1.25 3.5 -0.75 -1.75 2.5 0.5 0.75 1.25 3.5 -0.75
            0.75 -1.75 -3 3.5 -3 2.5 3.5 0.75 -1.75 -3 3.5 -3 2.5 3.5 0.75 -1.75 -3
            -3.5 -2 3 0.5 -2 2 1.5 -3.5 -2 3 0.5 -2 2 1.5 -3.5 -2 3
            0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25 0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25 0.5 1.5 -1.5
            2 -3 -0.75 -2.5 -1.5 -1.75 0.5 2 -3 -0.75 -2.5 -1.5 -1.75 0.5 2 -3 -0.75
            1.25 3.5 -0.75 -1.75 2.5 0.5 0.75 1.25 3.5 -0.75 -1.75 2.5 0.5 0.75 1.25 3.5 -0.75
            0.75 -1.75 -3 3.5 -3 2.5 3.5 0.75 -1.75 -3 3.5 -3 2.5 3.5 0.75 -1.75 -3
            -3.5 -2 3 0.5 -2 2 1.5 -3.5 -2 3 0.5 -2 2 1.5 -3.5 -2 3
            0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25 0.5 1.5 -1.5 -1.25 1.25 -1.75 -1.25 0.5 1.5 -1.5
            -1.25 -3 -0.75 -2.5 -1.5 -1.75 0.5 2 -3 -0.75 -2.5 -1.5 -1.75 0.5 2 -3 -0.75
  - name: column 17 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 32]
          pe_mask: 1000
          valid: [17, 18]
          repeat: true
          rows: |
            -1.25 0.5 1.5 3 -1.25 2.5 -3
            -3.5 2.5 -3 1.25 0.5 2 2.5
            0.5 1.25 1.75 0.75 -1.75 0.75 -0.75
            1.5 0.5 -0.75 3 3.5 -2 -1.5
            1.75 3.5 2 3.5 -1.75 2.5 2
        U#1: {dtype: FP64, pe_mask: 1000, rows: [-1.75]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [32, 32]
          pe_mask: 1000
          rows: |
            -1.25 0.5 1.5 3 -1.25 2.5 -3 -1.25 0.5 1.5 3 -1.25 2.5 -3 -1.25 0.5 1.5 -1.75
            -3.5 2.5 -3 1.25 0.5 2 2.5 -3.5 2.5 -3 1.25 0.5 2 2.5 -3.5 2.5 -3 1.25
            0.5 1.25 1.75 0.75 -1.75 0.75 -0.75 0.5 1.25 1.75 0.75 -1.75 0.75 -0.75 0.5 1.25 1.75 0.75
            1.5 0.5 -0.75 3 3.5 -2 -1.5 1.5 0.5 -0.75 3 3.5 -2 -1.5 1.5 0.5 -0.75 3
            1.75 3.5 2 3.5 -1.75 2.5 2 1.75 3.5 2 3.5 -1.75 2.5 2 1.75 3.5 2 3.5
            -1.25 0.5 1.5 3 -1.25 2.5 -3 -1.25 0.5 1.5 3 -1.25 2.5 -3 -1.25 0.5 1.5 3
            -3.5 2.5 -3 1.25 0.5 2 2.5 -3.5 2.5 -3 1.25 0.5 2 2.5 -3.5 2.5 -3 1.25
            0.5 1.25 1.75 0.75 -1.75 0.75 -0.75 0.5 1.25 1.75 0.75 -1.75 0.75 -0.75 0.5 1.25 1.75 0.75
            1.5 0.5 -0.75 3 3.5 -2 -1.5 1.5 0.5 -0.75 3 3.5 -2 -1.5 1.5 0.5 -0.75 3
            1.75 3.5 2 3.5 -1.75 2.5 2 1.75 3.5 2 3.5 -1.75 2.5 2 1.75 3.5 2 3.5
            -1.25 0.5 1.5 3 -1.25 2.5 -3 -1.25 0.5 1.5 3 -1.25 2.5 -3 -1.25 0.5 1.5 3
            -3.5 2.5 -3 1.25 0.5 2 2.5 -3.5 2.5 -3 1.25 0.5 2 2.5 -3.5 2.5 -3 1.25
            0.5 1.25 1.75 0.75 -1.75 0.75 -0.75 0.5 1.25 1.75 0.75 -1.75 0.75 -0.75 0.5 1.25 1.75 0.75
            1.5 0.5 -0.75 3 3.5 -2 -1.5 1.5 0.5 -0.75 3 3.5 -2 -1.5 1.5 0.5 -0.75 3
            1.75 3.5 2 3.5 -1.75 2.5 2 1.75 3.5 2 3.5 -1.75 2.5 2 1.75 3.5 2 3.5
            -1.25 0.5 1.5 3 -1.25 2.5 -3 -1.25 0.5 1.5 3 -1.25 2.5 -3 -1.25 0.5 1.5 3
            -3.5 2.5 -3 1.25 0.5 2 2.5 -3.5 2.5 -3 1.25 0.5 2 2.5 -3.5 2.5 -3 1.25
  - name: row 33 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 33]
          repeat: true
          rows: |
            1.5 3.5 -3 -2 -1.5 -2 -0.5
            -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5
            -1.25 -2 1.5 -1.75 0.75 3.5 -0.5
            -1.75 -1.25 2 -1.75 0.75 -3 1.5
            0.5 -3.5 3 0.75 2.5 0.75 2.5
        U#1: {dtype: FP64, pe_mask: 1000, rows: [0.5]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 33, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [64, 64]
          pe_mask: 1000
          rows: |
            1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5
            -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5
            -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75
            -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75
            0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5
            1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5
            -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5
            -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75
            -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75
            0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5
            1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5
            -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5
            -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75
            -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75
            0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5
            1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5
            -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5
            -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75
            -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75
            0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5
            1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5
            -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5
            -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75
            -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75
            0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5
            1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5
            -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5
            -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75
            -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75
            0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5 0.75 2.5 0.5 -3.5 3 0.75 2.5
            1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5 -2 -0.5 1.5 3.5 -3 -2 -1.5
            -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5 1.75 -0.5 -2.5 1.25 -1.25 -3.5 2.5
            -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75 3.5 -0.5 -1.25 -2 1.5 -1.75 0.75
            0.5 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75 -3 1.5 -1.75 -1.25 2 -1.75 0.75
  - name: column 33 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [64, 64]
          pe_mask: 1000
          valid: [33, 34]
          repeat: true
          rows: |
            -2.5 -2 -1.25 0.75 -0.5 1.75 -2
            1.5 -2 3.5 1.75 -3.5 -0.75 -1.75
            -2.5 -0.75 3 -1.5 -1.5 -3 3.5
            0.5 -3 -1.75 2.5 -1.25 2 3.5
            1.5 0.5 3 1.25 2.5 0.5 -0.75
        U#1: {dtype: FP64, pe_mask: 1000, rows: [-3]}
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [64, 64]
          pe_mask: 1000
          rows: |
            -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 -3
            1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75
            -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3
            0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2
            1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5
            -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75
            1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75
            -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3
            0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2
            1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5
            -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75
            1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75
            -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3
            0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2
            1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5
            -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75
            1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75
            -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3
            0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2
            1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5
            -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75
            1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75
            -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3
            0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2
            1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5
            -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75
            1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75
            -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3
            0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2 3.5 0.5 -3 -1.75 2.5 -1.25 2
            1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5 -0.75 1.5 0.5 3 1.25 2.5 0.5
            -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75 -2 -2.5 -2 -1.25 0.75 -0.5 1.75
            1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75 -1.75 1.5 -2 3.5 1.75 -3.5 -0.75
            -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3 3.5 -2.5 -0.75 3 -1.5 -1.5 -3
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  tags: [version-specific]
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
        U#1:
          dtype: FP64
          rows: |
            -0
            5e-324
    run: |
      BSTART.SFU TINSERT, FP64
      C.B.DIMI 0, ->LB0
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
            -0 1e-45 snan -0
            1e-45 snan -0 1e-45
            snan -0 1e-45 snan
        U#1: {dtype: FP32, rows: [-0]}
    run: |
      BSTART.SFU TINSERT, FP32
      C.B.DIMI 0, ->LB0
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
            -0 6e-8 snan -0
            6e-8 snan -0 6e-8
            snan -0 6e-8 snan
        U#1:
          dtype: FP16
          rows: |
            -0
            6e-8
    run: |
      BSTART.SFU TINSERT, FP16
      C.B.DIMI 0, ->LB0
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
            -0 9e-41 snan -0
            9e-41 snan -0 9e-41
            snan -0 9e-41 snan
        U#1:
          dtype: BF16
          rows: |
            -0
            9e-41
            snan
    run: |
      BSTART.SFU TINSERT, BF16
      C.B.DIMI 0, ->LB0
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
  tags: [version-specific]
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -24 6 -28
            14 36 -47
        T#2: {dtype: S16, rows: [-39]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#3:
          dtype: S16
          rows: |
            -24 6 -39
            14 36 -47
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1: {dtype: S16, rows: [-39]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions, version-specific]
  cases:
  - name: no LB0 for one element
    given:
      tiles:
        T#1: {dtype: S16, rows: [50]}
        U#1: {dtype: S16, rows: [-8]}
    run: |
      BSTART.SFU TINSERT, S16
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-8]}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-12 -21 -10 -50]}
        U#1: {dtype: S16, rows: [-18 -10]}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-18 -10 -10 -50]}
  - name: no dimensions
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -15 -45 51
            34 -55 26
        U#1: {dtype: S16, rows: [-30]}
    run: BSTART.SFU TINSERT, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -30 -45 51
            34 -55 26
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: every source by columns
    breaks: insert-keeps-layout
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -31 -54 32
            -41 23 -56
        U#1: {dtype: S16, layout: ColumnMajor, rows: [54]}
  - name: another BSTART
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -31 -54 32
            -41 23 -56
        U#1: {dtype: S16, rows: [54]}
    run: |
      BSTART.SFU TINSERT, U16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source of the other kind
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            0 0 1
            1 0 1
        U#1:
          dtype: U8
          rows: |
            55
            42
    run: |
      BSTART.SFU TINSERT, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of the other kind
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            4 12 37
            17 8 57
        U#1:
          dtype: PRED
          shape: [128, 1]
          rows: |
            1
            0
    run: |
      BSTART.SFU TINSERT, U8
      C.B.DIMI 0, ->LB0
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
            -31 -54 32
            -41 23 -56
        U#1: {dtype: S16, rows: [54]}
    run: |
      BSTART.SFU TINSERT, S16
      B.DATR FP64, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [version-specific]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -18 -58 -35
          -10 -29 -52
  cases:
  - name: the second source with more physical columns
    given:
      tiles:
        U#1: {dtype: S16, shape: [64, 2], rows: [-3]}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -18 -58 -3
            -10 -29 -52
  - name: the second source with more physical rows
    given:
      tiles:
        U#1: {dtype: S16, shape: [128, 1], rows: [-3]}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -18 -58 -3
            -10 -29 -52
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            -18 -58 -35
            -10 -29 -52
        U#1: {dtype: S16, rows: [-3], pad: 1}
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 1
          rows: |
            -18 -58 -3
            -10 -29 -52
