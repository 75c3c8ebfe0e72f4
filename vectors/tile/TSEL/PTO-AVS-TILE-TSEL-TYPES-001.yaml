id: PTO-AVS-TILE-TSEL-TYPES-001
instruction: TSEL
summary: TSEL takes sixteen data types, rejects the other nine, and needs one type throughout
origin: derived from the contract

# A rejection leaves the state as given. The contract allows either code in `rejected`, at the word that breaks the
# rule or at any later one up to the commit, so `retired` lists those positions, counting from 0.
define:
  - &dims B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=4
  - &bind B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>
  - &rejected [TileLegality, TileAllocation]
  - &bits {dtype: PRED, rows: [1 0 1, 0 0 1]}
  - &trues {rows: [0x1 0x2 0x3, 0x4 0x5 0x6]}
  - &falses {rows: [0x7 0x9 0xa, 0xb 0xc 0xd]}
  - &from_second {fault: *rejected, retired: [5, 6]}

given:
  a0: 0xa0
  t: [0x71]
  u: [0x81, 0x82]
  core_state: 0xa_0000_0000
  memory: {0x800: 01 23 45 67 89 ab cd ef}

cases:
  # No byte of a selected element is the same in the other source, but for the spare bits of TF32 and HF32.
  - name: accepted
    rule: The type is one of the sixteen. Elements of its width are selected whole, and the destination has that type.
    cases:
      - name: FP64
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 2], rows: [1 0, 0 1]}
            U#1: {dtype: FP64, rows: [0x1112131415161718 0x191a1b1c1d1e1f20, 0x2122232425262728 0x292a2b2c2d2e2f30]}
            M#1: {dtype: FP64, rows: [0xc1c2c3c4c5c6c7c8 0xc9cacbcccdcecfd0, 0xd1d2d3d4d5d6d7d8 0xd9dadbdcdddedfe0]}
        run: ["BSTART.VEC TSEL, FP64", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect:
          tiles:
            N#1: {dtype: FP64, rows: [0x1112131415161718 0xc9cacbcccdcecfd0, 0xd1d2d3d4d5d6d7d8 0x292a2b2c2d2e2f30]}
      - name: FP32
        given:
          tiles:
            T#1: {dtype: PRED, shape: [16, 2], rows: [1 0, 0 1]}
            U#1: {dtype: FP32, rows: [0x11121314 0x15161718, 0x191a1b1c 0x1d1e1f20]}
            M#1: {dtype: FP32, rows: [0xc1c2c3c4 0xc5c6c7c8, 0xc9cacbcc 0xcdcecfd0]}
        run: ["BSTART.VEC TSEL, FP32", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: FP32, rows: [0x11121314 0xc5c6c7c8, 0xc9cacbcc 0x1d1e1f20]}}}
      - name: TF32
        given:
          tiles:
            T#1: {dtype: PRED, shape: [16, 2], rows: [1 0, 0 1]}
            U#1: {dtype: TF32, rows: [0x1112e000 0x1516e000, 0x191ae000 0x1d1ee000]}
            M#1: {dtype: TF32, rows: [0xc1c2e000 0xc5c6e000, 0xc9cae000 0xcdcee000]}
        run: ["BSTART.VEC TSEL, TF32", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: TF32, rows: [0x1112e000 0xc5c6e000, 0xc9cae000 0x1d1ee000]}}}
      - name: HF32
        given:
          tiles:
            T#1: {dtype: PRED, shape: [16, 2], rows: [1 0, 0 1]}
            U#1: {dtype: HF32, rows: [0x1112e000 0x1516e000, 0x191ae000 0x1d1ee000]}
            M#1: {dtype: HF32, rows: [0xc1c2e000 0xc5c6e000, 0xc9cae000 0xcdcee000]}
        run: ["BSTART.VEC TSEL, HF32", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: HF32, rows: [0x1112e000 0xc5c6e000, 0xc9cae000 0x1d1ee000]}}}
      - name: FP16
        given:
          tiles:
            T#1: {dtype: PRED, shape: [32, 2], rows: [1 0, 0 1]}
            U#1: {dtype: FP16, rows: [0x1112 0x1314, 0x1516 0x1718]}
            M#1: {dtype: FP16, rows: [0xc1c2 0xc3c4, 0xc5c6 0xc7c8]}
        run: ["BSTART.VEC TSEL, FP16", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: FP16, rows: [0x1112 0xc3c4, 0xc5c6 0x1718]}}}
      - name: BF16
        given:
          tiles:
            T#1: {dtype: PRED, shape: [32, 2], rows: [1 0, 0 1]}
            U#1: {dtype: BF16, rows: [0x1112 0x1314, 0x1516 0x1718]}
            M#1: {dtype: BF16, rows: [0xc1c2 0xc3c4, 0xc5c6 0xc7c8]}
        run: ["BSTART.VEC TSEL, BF16", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: BF16, rows: [0x1112 0xc3c4, 0xc5c6 0x1718]}}}
      - name: E4M3
        given:
          tiles:
            T#1: {dtype: PRED, shape: [64, 2], rows: [1 0, 0 1]}
            U#1: {dtype: E4M3, rows: [0x11 0x12, 0x13 0x14]}
            M#1: {dtype: E4M3, rows: [0xc1 0xc2, 0xc3 0xc4]}
        run: ["BSTART.VEC TSEL, E4M3", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: E4M3, rows: [0x11 0xc2, 0xc3 0x14]}}}
      - name: E5M2
        given:
          tiles:
            T#1: {dtype: PRED, shape: [64, 2], rows: [1 0, 0 1]}
            U#1: {dtype: E5M2, rows: [0x11 0x12, 0x13 0x14]}
            M#1: {dtype: E5M2, rows: [0xc1 0xc2, 0xc3 0xc4]}
        run: ["BSTART.VEC TSEL, E5M2", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: E5M2, rows: [0x11 0xc2, 0xc3 0x14]}}}
      - name: S64
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 2], rows: [0 1, 1 0]}
            U#1: {dtype: S64, rows: [0x1112131415161718 0x191a1b1c1d1e1f20, 0x2122232425262728 0x292a2b2c2d2e2f30]}
            M#1: {dtype: S64, rows: [0xc1c2c3c4c5c6c7c8 0xc9cacbcccdcecfd0, 0xd1d2d3d4d5d6d7d8 0xd9dadbdcdddedfe0]}
        run: ["BSTART.VEC TSEL, S64", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect:
          tiles:
            N#1: {dtype: S64, rows: [0xc1c2c3c4c5c6c7c8 0x191a1b1c1d1e1f20, 0x2122232425262728 0xd9dadbdcdddedfe0]}
      - name: S32
        given:
          tiles:
            T#1: {dtype: PRED, shape: [16, 2], rows: [0 1, 1 0]}
            U#1: {dtype: S32, rows: [0x11121314 0x15161718, 0x191a1b1c 0x1d1e1f20]}
            M#1: {dtype: S32, rows: [0xc1c2c3c4 0xc5c6c7c8, 0xc9cacbcc 0xcdcecfd0]}
        run: ["BSTART.VEC TSEL, S32", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S32, rows: [0xc1c2c3c4 0x15161718, 0x191a1b1c 0xcdcecfd0]}}}
      - name: S16
        given:
          tiles:
            T#1: {dtype: PRED, shape: [32, 2], rows: [0 1, 1 0]}
            U#1: {dtype: S16, rows: [0x1112 0x1314, 0x1516 0x1718]}
            M#1: {dtype: S16, rows: [0xc1c2 0xc3c4, 0xc5c6 0xc7c8]}
        run: ["BSTART.VEC TSEL, S16", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S16, rows: [0xc1c2 0x1314, 0x1516 0xc7c8]}}}
      - name: S8
        given:
          tiles:
            T#1: {dtype: PRED, shape: [64, 2], rows: [0 1, 1 0]}
            U#1: {dtype: S8, rows: [0x11 0x12, 0x13 0x14]}
            M#1: {dtype: S8, rows: [0xc1 0xc2, 0xc3 0xc4]}
        run: ["BSTART.VEC TSEL, S8", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S8, rows: [0xc1 0x12, 0x13 0xc4]}}}
      - name: U64
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 2], rows: [1 0, 0 0]}
            U#1: {dtype: U64, rows: [0x1112131415161718 0x191a1b1c1d1e1f20, 0x2122232425262728 0x292a2b2c2d2e2f30]}
            M#1: {dtype: U64, rows: [0xc1c2c3c4c5c6c7c8 0xc9cacbcccdcecfd0, 0xd1d2d3d4d5d6d7d8 0xd9dadbdcdddedfe0]}
        run: ["BSTART.VEC TSEL, U64", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect:
          tiles:
            N#1: {dtype: U64, rows: [0x1112131415161718 0xc9cacbcccdcecfd0, 0xd1d2d3d4d5d6d7d8 0xd9dadbdcdddedfe0]}
      - name: U32
        given:
          tiles:
            T#1: {dtype: PRED, shape: [16, 2], rows: [1 0, 0 0]}
            U#1: {dtype: U32, rows: [0x11121314 0x15161718, 0x191a1b1c 0x1d1e1f20]}
            M#1: {dtype: U32, rows: [0xc1c2c3c4 0xc5c6c7c8, 0xc9cacbcc 0xcdcecfd0]}
        run: ["BSTART.VEC TSEL, U32", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: U32, rows: [0x11121314 0xc5c6c7c8, 0xc9cacbcc 0xcdcecfd0]}}}
      - name: U16
        given:
          tiles:
            T#1: {dtype: PRED, shape: [32, 2], rows: [1 0, 0 0]}
            U#1: {dtype: U16, rows: [0x1112 0x1314, 0x1516 0x1718]}
            M#1: {dtype: U16, rows: [0xc1c2 0xc3c4, 0xc5c6 0xc7c8]}
        run: ["BSTART.VEC TSEL, U16", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: U16, rows: [0x1112 0xc3c4, 0xc5c6 0xc7c8]}}}
      - name: U8
        given:
          tiles:
            T#1: {dtype: PRED, shape: [64, 2], rows: [1 0, 0 0]}
            U#1: {dtype: U8, rows: [0x11 0x12, 0x13 0x14]}
            M#1: {dtype: U8, rows: [0xc1 0xc2, 0xc3 0xc4]}
        run: ["BSTART.VEC TSEL, U8", B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: U8, rows: [0x11 0xc2, 0xc3 0xc4]}}}

  - name: rejected
    rule: Any other type is rejected, though all the operands agree on it. That includes E3M2 (E5).
    breaks: type-accepted
    expect: &from_start {fault: *rejected, retired: [0, 1, 2, 3, 4, 5, 6]}
    cases:
      - name: HiF8
        given:
          tiles:
            T#1: {<<: *bits, shape: [32, 4]}
            U#1: {<<: *trues, dtype: HiF8}
            M#1: {<<: *falses, dtype: HiF8}
        run: ["BSTART.VEC TSEL, HiF8", *dims, *bind, BSTOP]
      - name: E3M2
        given:
          tiles:
            T#1: {<<: *bits, shape: [32, 4]}
            U#1: {<<: *trues, dtype: E3M2}
            M#1: {<<: *falses, dtype: E3M2}
        run: ["BSTART.VEC TSEL, E3M2", *dims, *bind, BSTOP]
      - name: E2M3
        given:
          tiles:
            T#1: {<<: *bits, shape: [32, 4]}
            U#1: {<<: *trues, dtype: E2M3}
            M#1: {<<: *falses, dtype: E2M3}
        run: ["BSTART.VEC TSEL, E2M3", *dims, *bind, BSTOP]
      - name: E8M0
        given:
          tiles:
            T#1: {<<: *bits, shape: [32, 4]}
            U#1: {<<: *trues, dtype: E8M0}
            M#1: {<<: *falses, dtype: E8M0}
        run: ["BSTART.VEC TSEL, E8M0", *dims, *bind, BSTOP]
      - name: E2M1X2
        given:
          tiles:
            T#1: {<<: *bits, shape: [64, 4]}
            U#1: {<<: *trues, dtype: E2M1X2}
            M#1: {<<: *falses, dtype: E2M1X2}
        run: ["BSTART.VEC TSEL, E2M1X2", *dims, *bind, BSTOP]
      - name: E1M2X2
        given:
          tiles:
            T#1: {<<: *bits, shape: [64, 4]}
            U#1: {<<: *trues, dtype: E1M2X2}
            M#1: {<<: *falses, dtype: E1M2X2}
        run: ["BSTART.VEC TSEL, E1M2X2", *dims, *bind, BSTOP]
      - name: HiF4X2
        given:
          tiles:
            T#1: {<<: *bits, shape: [64, 4]}
            U#1: {<<: *trues, dtype: HiF4X2}
            M#1: {<<: *falses, dtype: HiF4X2}
        run: ["BSTART.VEC TSEL, HiF4X2", *dims, *bind, BSTOP]
      - name: S4X2
        given:
          tiles:
            T#1: {<<: *bits, shape: [64, 4]}
            U#1: {<<: *trues, dtype: S4X2}
            M#1: {<<: *falses, dtype: S4X2}
        run: ["BSTART.VEC TSEL, S4X2", *dims, *bind, BSTOP]
      - name: U4X2
        given:
          tiles:
            T#1: {<<: *bits, shape: [64, 4]}
            U#1: {<<: *trues, dtype: U4X2}
            M#1: {<<: *falses, dtype: U4X2}
        run: ["BSTART.VEC TSEL, U4X2", *dims, *bind, BSTOP]
      - name: E3M2 over sources of U8
        given:
          tiles:
            T#1: {<<: *bits, shape: [32, 4]}
            U#1: {<<: *trues, dtype: U8}
            M#1: {<<: *falses, dtype: U8}
        run: ["BSTART.VEC TSEL, E3M2", *dims, *bind, BSTOP]

  - name: mismatch with FP64
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [4, 4]}
        U#1: {<<: *trues, dtype: FP64}
        M#1: {<<: *falses, dtype: FP64}
    run: ["BSTART.VEC TSEL, FP64", *dims, *bind, BSTOP]
    expect: &from_first {fault: *rejected, retired: [4, 5, 6]}
    cases:
      - {name: SrcTrue is S64, given: {tiles: {U#1: {<<: *trues, dtype: S64}}}}
      - {name: SrcFalse is S64, given: {tiles: {M#1: {<<: *falses, dtype: S64}}}, expect: *from_second}
      - {name: SrcTrue is U64, given: {tiles: {U#1: {<<: *trues, dtype: U64}}}}
      - {name: SrcFalse is U64, given: {tiles: {M#1: {<<: *falses, dtype: U64}}}, expect: *from_second}
      - {name: both are U64, given: {tiles: {U#1: {<<: *trues, dtype: U64}, M#1: {<<: *falses, dtype: U64}}}}

  - name: mismatch with FP32
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: FP32}
        M#1: {<<: *falses, dtype: FP32}
    run: ["BSTART.VEC TSEL, FP32", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is TF32, given: {tiles: {U#1: {<<: *trues, dtype: TF32}}}}
      - {name: SrcFalse is TF32, given: {tiles: {M#1: {<<: *falses, dtype: TF32}}}, expect: *from_second}
      - {name: SrcTrue is HF32, given: {tiles: {U#1: {<<: *trues, dtype: HF32}}}}
      - {name: SrcFalse is HF32, given: {tiles: {M#1: {<<: *falses, dtype: HF32}}}, expect: *from_second}
      - {name: SrcTrue is S32, given: {tiles: {U#1: {<<: *trues, dtype: S32}}}}
      - {name: SrcFalse is S32, given: {tiles: {M#1: {<<: *falses, dtype: S32}}}, expect: *from_second}
      - {name: SrcTrue is U32, given: {tiles: {U#1: {<<: *trues, dtype: U32}}}}
      - {name: SrcFalse is U32, given: {tiles: {M#1: {<<: *falses, dtype: U32}}}, expect: *from_second}
      - {name: both are U32, given: {tiles: {U#1: {<<: *trues, dtype: U32}, M#1: {<<: *falses, dtype: U32}}}}

  - name: mismatch with TF32
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: TF32}
        M#1: {<<: *falses, dtype: TF32}
    run: ["BSTART.VEC TSEL, TF32", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is FP32, given: {tiles: {U#1: {<<: *trues, dtype: FP32}}}}
      - {name: SrcFalse is FP32, given: {tiles: {M#1: {<<: *falses, dtype: FP32}}}, expect: *from_second}
      - {name: SrcTrue is HF32, given: {tiles: {U#1: {<<: *trues, dtype: HF32}}}}
      - {name: SrcFalse is HF32, given: {tiles: {M#1: {<<: *falses, dtype: HF32}}}, expect: *from_second}
      - {name: SrcTrue is S32, given: {tiles: {U#1: {<<: *trues, dtype: S32}}}}
      - {name: SrcFalse is S32, given: {tiles: {M#1: {<<: *falses, dtype: S32}}}, expect: *from_second}
      - {name: SrcTrue is U32, given: {tiles: {U#1: {<<: *trues, dtype: U32}}}}
      - {name: SrcFalse is U32, given: {tiles: {M#1: {<<: *falses, dtype: U32}}}, expect: *from_second}
      - {name: both are U32, given: {tiles: {U#1: {<<: *trues, dtype: U32}, M#1: {<<: *falses, dtype: U32}}}}

  - name: mismatch with HF32
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: HF32}
        M#1: {<<: *falses, dtype: HF32}
    run: ["BSTART.VEC TSEL, HF32", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is FP32, given: {tiles: {U#1: {<<: *trues, dtype: FP32}}}}
      - {name: SrcFalse is FP32, given: {tiles: {M#1: {<<: *falses, dtype: FP32}}}, expect: *from_second}
      - {name: SrcTrue is TF32, given: {tiles: {U#1: {<<: *trues, dtype: TF32}}}}
      - {name: SrcFalse is TF32, given: {tiles: {M#1: {<<: *falses, dtype: TF32}}}, expect: *from_second}
      - {name: SrcTrue is S32, given: {tiles: {U#1: {<<: *trues, dtype: S32}}}}
      - {name: SrcFalse is S32, given: {tiles: {M#1: {<<: *falses, dtype: S32}}}, expect: *from_second}
      - {name: SrcTrue is U32, given: {tiles: {U#1: {<<: *trues, dtype: U32}}}}
      - {name: SrcFalse is U32, given: {tiles: {M#1: {<<: *falses, dtype: U32}}}, expect: *from_second}
      - {name: both are U32, given: {tiles: {U#1: {<<: *trues, dtype: U32}, M#1: {<<: *falses, dtype: U32}}}}

  - name: mismatch with FP16
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [16, 4]}
        U#1: {<<: *trues, dtype: FP16}
        M#1: {<<: *falses, dtype: FP16}
    run: ["BSTART.VEC TSEL, FP16", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is BF16, given: {tiles: {U#1: {<<: *trues, dtype: BF16}}}}
      - {name: SrcFalse is BF16, given: {tiles: {M#1: {<<: *falses, dtype: BF16}}}, expect: *from_second}
      - {name: SrcTrue is S16, given: {tiles: {U#1: {<<: *trues, dtype: S16}}}}
      - {name: SrcFalse is S16, given: {tiles: {M#1: {<<: *falses, dtype: S16}}}, expect: *from_second}
      - {name: SrcTrue is U16, given: {tiles: {U#1: {<<: *trues, dtype: U16}}}}
      - {name: SrcFalse is U16, given: {tiles: {M#1: {<<: *falses, dtype: U16}}}, expect: *from_second}
      - {name: both are U16, given: {tiles: {U#1: {<<: *trues, dtype: U16}, M#1: {<<: *falses, dtype: U16}}}}

  - name: mismatch with BF16
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [16, 4]}
        U#1: {<<: *trues, dtype: BF16}
        M#1: {<<: *falses, dtype: BF16}
    run: ["BSTART.VEC TSEL, BF16", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is FP16, given: {tiles: {U#1: {<<: *trues, dtype: FP16}}}}
      - {name: SrcFalse is FP16, given: {tiles: {M#1: {<<: *falses, dtype: FP16}}}, expect: *from_second}
      - {name: SrcTrue is S16, given: {tiles: {U#1: {<<: *trues, dtype: S16}}}}
      - {name: SrcFalse is S16, given: {tiles: {M#1: {<<: *falses, dtype: S16}}}, expect: *from_second}
      - {name: SrcTrue is U16, given: {tiles: {U#1: {<<: *trues, dtype: U16}}}}
      - {name: SrcFalse is U16, given: {tiles: {M#1: {<<: *falses, dtype: U16}}}, expect: *from_second}
      - {name: both are U16, given: {tiles: {U#1: {<<: *trues, dtype: U16}, M#1: {<<: *falses, dtype: U16}}}}

  - name: mismatch with E4M3
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [32, 4]}
        U#1: {<<: *trues, dtype: E4M3}
        M#1: {<<: *falses, dtype: E4M3}
    run: ["BSTART.VEC TSEL, E4M3", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is E5M2, given: {tiles: {U#1: {<<: *trues, dtype: E5M2}}}}
      - {name: SrcFalse is E5M2, given: {tiles: {M#1: {<<: *falses, dtype: E5M2}}}, expect: *from_second}
      - {name: SrcTrue is S8, given: {tiles: {U#1: {<<: *trues, dtype: S8}}}}
      - {name: SrcFalse is S8, given: {tiles: {M#1: {<<: *falses, dtype: S8}}}, expect: *from_second}
      - {name: SrcTrue is U8, given: {tiles: {U#1: {<<: *trues, dtype: U8}}}}
      - {name: SrcFalse is U8, given: {tiles: {M#1: {<<: *falses, dtype: U8}}}, expect: *from_second}
      - {name: SrcTrue is E3M2, given: {tiles: {U#1: {<<: *trues, dtype: E3M2}}}}
      - {name: SrcFalse is E3M2, given: {tiles: {M#1: {<<: *falses, dtype: E3M2}}}, expect: *from_second}
      - {name: both are E3M2, given: {tiles: {U#1: {<<: *trues, dtype: E3M2}, M#1: {<<: *falses, dtype: E3M2}}}}

  - name: mismatch with E5M2
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [32, 4]}
        U#1: {<<: *trues, dtype: E5M2}
        M#1: {<<: *falses, dtype: E5M2}
    run: ["BSTART.VEC TSEL, E5M2", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is E4M3, given: {tiles: {U#1: {<<: *trues, dtype: E4M3}}}}
      - {name: SrcFalse is E4M3, given: {tiles: {M#1: {<<: *falses, dtype: E4M3}}}, expect: *from_second}
      - {name: SrcTrue is S8, given: {tiles: {U#1: {<<: *trues, dtype: S8}}}}
      - {name: SrcFalse is S8, given: {tiles: {M#1: {<<: *falses, dtype: S8}}}, expect: *from_second}
      - {name: SrcTrue is U8, given: {tiles: {U#1: {<<: *trues, dtype: U8}}}}
      - {name: SrcFalse is U8, given: {tiles: {M#1: {<<: *falses, dtype: U8}}}, expect: *from_second}
      - {name: both are U8, given: {tiles: {U#1: {<<: *trues, dtype: U8}, M#1: {<<: *falses, dtype: U8}}}}

  - name: mismatch with S64
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [4, 4]}
        U#1: {<<: *trues, dtype: S64}
        M#1: {<<: *falses, dtype: S64}
    run: ["BSTART.VEC TSEL, S64", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is FP64, given: {tiles: {U#1: {<<: *trues, dtype: FP64}}}}
      - {name: SrcFalse is FP64, given: {tiles: {M#1: {<<: *falses, dtype: FP64}}}, expect: *from_second}
      - {name: SrcTrue is U64, given: {tiles: {U#1: {<<: *trues, dtype: U64}}}}
      - {name: SrcFalse is U64, given: {tiles: {M#1: {<<: *falses, dtype: U64}}}, expect: *from_second}
      - {name: both are U64, given: {tiles: {U#1: {<<: *trues, dtype: U64}, M#1: {<<: *falses, dtype: U64}}}}

  - name: mismatch with S32
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: S32}
        M#1: {<<: *falses, dtype: S32}
    run: ["BSTART.VEC TSEL, S32", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is FP32, given: {tiles: {U#1: {<<: *trues, dtype: FP32}}}}
      - {name: SrcFalse is FP32, given: {tiles: {M#1: {<<: *falses, dtype: FP32}}}, expect: *from_second}
      - {name: SrcTrue is TF32, given: {tiles: {U#1: {<<: *trues, dtype: TF32}}}}
      - {name: SrcFalse is TF32, given: {tiles: {M#1: {<<: *falses, dtype: TF32}}}, expect: *from_second}
      - {name: SrcTrue is HF32, given: {tiles: {U#1: {<<: *trues, dtype: HF32}}}}
      - {name: SrcFalse is HF32, given: {tiles: {M#1: {<<: *falses, dtype: HF32}}}, expect: *from_second}
      - {name: SrcTrue is U32, given: {tiles: {U#1: {<<: *trues, dtype: U32}}}}
      - {name: SrcFalse is U32, given: {tiles: {M#1: {<<: *falses, dtype: U32}}}, expect: *from_second}
      - {name: both are U32, given: {tiles: {U#1: {<<: *trues, dtype: U32}, M#1: {<<: *falses, dtype: U32}}}}

  - name: mismatch with S16
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [16, 4]}
        U#1: {<<: *trues, dtype: S16}
        M#1: {<<: *falses, dtype: S16}
    run: ["BSTART.VEC TSEL, S16", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is FP16, given: {tiles: {U#1: {<<: *trues, dtype: FP16}}}}
      - {name: SrcFalse is FP16, given: {tiles: {M#1: {<<: *falses, dtype: FP16}}}, expect: *from_second}
      - {name: SrcTrue is BF16, given: {tiles: {U#1: {<<: *trues, dtype: BF16}}}}
      - {name: SrcFalse is BF16, given: {tiles: {M#1: {<<: *falses, dtype: BF16}}}, expect: *from_second}
      - {name: SrcTrue is U16, given: {tiles: {U#1: {<<: *trues, dtype: U16}}}}
      - {name: SrcFalse is U16, given: {tiles: {M#1: {<<: *falses, dtype: U16}}}, expect: *from_second}
      - {name: both are U16, given: {tiles: {U#1: {<<: *trues, dtype: U16}, M#1: {<<: *falses, dtype: U16}}}}

  - name: mismatch with S8
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [32, 4]}
        U#1: {<<: *trues, dtype: S8}
        M#1: {<<: *falses, dtype: S8}
    run: ["BSTART.VEC TSEL, S8", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is E4M3, given: {tiles: {U#1: {<<: *trues, dtype: E4M3}}}}
      - {name: SrcFalse is E4M3, given: {tiles: {M#1: {<<: *falses, dtype: E4M3}}}, expect: *from_second}
      - {name: SrcTrue is E5M2, given: {tiles: {U#1: {<<: *trues, dtype: E5M2}}}}
      - {name: SrcFalse is E5M2, given: {tiles: {M#1: {<<: *falses, dtype: E5M2}}}, expect: *from_second}
      - {name: SrcTrue is U8, given: {tiles: {U#1: {<<: *trues, dtype: U8}}}}
      - {name: SrcFalse is U8, given: {tiles: {M#1: {<<: *falses, dtype: U8}}}, expect: *from_second}
      - {name: both are U8, given: {tiles: {U#1: {<<: *trues, dtype: U8}, M#1: {<<: *falses, dtype: U8}}}}

  - name: mismatch with U64
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [4, 4]}
        U#1: {<<: *trues, dtype: U64}
        M#1: {<<: *falses, dtype: U64}
    run: ["BSTART.VEC TSEL, U64", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is FP64, given: {tiles: {U#1: {<<: *trues, dtype: FP64}}}}
      - {name: SrcFalse is FP64, given: {tiles: {M#1: {<<: *falses, dtype: FP64}}}, expect: *from_second}
      - {name: SrcTrue is S64, given: {tiles: {U#1: {<<: *trues, dtype: S64}}}}
      - {name: SrcFalse is S64, given: {tiles: {M#1: {<<: *falses, dtype: S64}}}, expect: *from_second}
      - {name: both are S64, given: {tiles: {U#1: {<<: *trues, dtype: S64}, M#1: {<<: *falses, dtype: S64}}}}

  - name: mismatch with U32
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: U32}
        M#1: {<<: *falses, dtype: U32}
    run: ["BSTART.VEC TSEL, U32", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is FP32, given: {tiles: {U#1: {<<: *trues, dtype: FP32}}}}
      - {name: SrcFalse is FP32, given: {tiles: {M#1: {<<: *falses, dtype: FP32}}}, expect: *from_second}
      - {name: SrcTrue is TF32, given: {tiles: {U#1: {<<: *trues, dtype: TF32}}}}
      - {name: SrcFalse is TF32, given: {tiles: {M#1: {<<: *falses, dtype: TF32}}}, expect: *from_second}
      - {name: SrcTrue is HF32, given: {tiles: {U#1: {<<: *trues, dtype: HF32}}}}
      - {name: SrcFalse is HF32, given: {tiles: {M#1: {<<: *falses, dtype: HF32}}}, expect: *from_second}
      - {name: SrcTrue is S32, given: {tiles: {U#1: {<<: *trues, dtype: S32}}}}
      - {name: SrcFalse is S32, given: {tiles: {M#1: {<<: *falses, dtype: S32}}}, expect: *from_second}
      - {name: both are S32, given: {tiles: {U#1: {<<: *trues, dtype: S32}, M#1: {<<: *falses, dtype: S32}}}}

  - name: mismatch with U16
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [16, 4]}
        U#1: {<<: *trues, dtype: U16}
        M#1: {<<: *falses, dtype: U16}
    run: ["BSTART.VEC TSEL, U16", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is FP16, given: {tiles: {U#1: {<<: *trues, dtype: FP16}}}}
      - {name: SrcFalse is FP16, given: {tiles: {M#1: {<<: *falses, dtype: FP16}}}, expect: *from_second}
      - {name: SrcTrue is BF16, given: {tiles: {U#1: {<<: *trues, dtype: BF16}}}}
      - {name: SrcFalse is BF16, given: {tiles: {M#1: {<<: *falses, dtype: BF16}}}, expect: *from_second}
      - {name: SrcTrue is S16, given: {tiles: {U#1: {<<: *trues, dtype: S16}}}}
      - {name: SrcFalse is S16, given: {tiles: {M#1: {<<: *falses, dtype: S16}}}, expect: *from_second}
      - {name: both are S16, given: {tiles: {U#1: {<<: *trues, dtype: S16}, M#1: {<<: *falses, dtype: S16}}}}

  - name: mismatch with U8
    rule: Both data sources have the type that BSTART names. One of the same width will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [32, 4]}
        U#1: {<<: *trues, dtype: U8}
        M#1: {<<: *falses, dtype: U8}
    run: ["BSTART.VEC TSEL, U8", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is E4M3, given: {tiles: {U#1: {<<: *trues, dtype: E4M3}}}}
      - {name: SrcFalse is E4M3, given: {tiles: {M#1: {<<: *falses, dtype: E4M3}}}, expect: *from_second}
      - {name: SrcTrue is E5M2, given: {tiles: {U#1: {<<: *trues, dtype: E5M2}}}}
      - {name: SrcFalse is E5M2, given: {tiles: {M#1: {<<: *falses, dtype: E5M2}}}, expect: *from_second}
      - {name: SrcTrue is S8, given: {tiles: {U#1: {<<: *trues, dtype: S8}}}}
      - {name: SrcFalse is S8, given: {tiles: {M#1: {<<: *falses, dtype: S8}}}, expect: *from_second}
      - {name: both are S8, given: {tiles: {U#1: {<<: *trues, dtype: S8}, M#1: {<<: *falses, dtype: S8}}}}

  - name: mismatch of width
    rule: Both data sources have the type that BSTART names. One of the same shape will not do.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: FP32}
        M#1: {<<: *falses, dtype: FP32}
    run: ["BSTART.VEC TSEL, FP32", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue is FP64, given: {tiles: {U#1: {<<: *trues, dtype: FP64, shape: [8, 4]}}}}
      - name: SrcFalse is FP64
        given: {tiles: {M#1: {<<: *falses, dtype: FP64, shape: [8, 4]}}}
        expect: {fault: *rejected, retired: [5, 6]}
      - name: both are FP64
        given:
          tiles:
            U#1: {<<: *trues, dtype: FP64, shape: [8, 4]}
            M#1: {<<: *falses, dtype: FP64, shape: [8, 4]}

  - name: predicate as data
    rule: The data sources are numeric tiles. A predicate of the same shape is not a tile of U8.
    breaks: source-type
    given:
      tiles:
        T#1: {<<: *bits, shape: [32, 4]}
        U#1: {<<: *trues, dtype: U8}
        M#1: {<<: *falses, dtype: U8}
    run: ["BSTART.VEC TSEL, U8", *dims, *bind, BSTOP]
    expect: *from_first
    cases:
      - {name: SrcTrue, given: {tiles: {U#1: {<<: *bits, shape: [32, 4]}}}}
      - name: SrcFalse
        given: {tiles: {M#1: {<<: *bits, shape: [32, 4]}}}
        expect: {fault: *rejected, retired: [5, 6]}
      - {name: both, given: {tiles: {U#1: {<<: *bits, shape: [32, 4]}, M#1: {<<: *bits, shape: [32, 4]}}}}

  - name: reserved code
    rule: A DataType code that names no type is illegal in BSTART, and so is 31, "inherit".
    breaks: field-not-reserved
    given:
      tiles:
        T#1: {<<: *bits, shape: [32, 4]}
        U#1: {<<: *trues, dtype: U8}
        M#1: {<<: *falses, dtype: U8}
    expect:
      - {fault: IllegalInstruction, retired: 0}
      - *from_start
    cases:
      - {name: code 15, run: [0x79a19181, *dims, *bind, BSTOP]}
      - {name: code 21, run: [0xa9a19181, *dims, *bind, BSTOP]}
      - {name: code 22, run: [0xb1a19181, *dims, *bind, BSTOP]}
      - {name: code 23, run: [0xb9a19181, *dims, *bind, BSTOP]}
      - {name: code 29, run: [0xe9a19181, *dims, *bind, BSTOP]}
      - {name: code 30, run: [0xf1a19181, *dims, *bind, BSTOP]}
      - {name: code 31, run: [0xf9a19181, *dims, *bind, BSTOP]}

  - name: a signed type, among system registers and a reservation
    rule: TSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
      tiles:
        T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1]}
        U#1: {dtype: S32, rows: [-1 -2 -3]}
        M#1: {dtype: S32, rows: [4 5 6]}
    run:
      - BSTART.VEC TSEL, S32
      - B.DIM LB0=3; B.DIM LB1=1; B.DIM LB2=4
      - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>
      - BSTOP
    expect: {tiles: {N#1: {dtype: S32, rows: [-1 5 -3]}}}
