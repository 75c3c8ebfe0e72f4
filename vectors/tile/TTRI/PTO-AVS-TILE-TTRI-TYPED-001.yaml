id: PTO-AVS-TILE-TTRI-TYPED-001
summary: "TTRI: types, shapes"
instruction: TTRI
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, FP64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary FP32
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, FP32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 0 1}}
  - name: TF32 is refused
    breaks: type-accepted
    run: BSTART.SFU TTRI, TF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    run: BSTART.SFU TTRI, HF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary FP16
    given: {a1: 1}
    run: BSTART.SFU TTRI, FP16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP16 | 1 1}}
  - name: BF16 is refused
    breaks: type-accepted
    given: {a1: 1}
    run: BSTART.SFU TTRI, BF16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: HiF8 is refused
    breaks: type-accepted
    given: {a0: 1}
    run: BSTART.SFU TTRI, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E4M3 is refused
    breaks: type-accepted
    given: {a1: 1}
    run: BSTART.SFU TTRI, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E5M2 is refused
    breaks: type-accepted
    run: BSTART.SFU TTRI, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E3M2 is refused
    breaks: type-accepted
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {a1: 1}
    run: BSTART.SFU TTRI, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {a0: 1}
    run: BSTART.SFU TTRI, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: E8M0 is refused
    breaks: type-accepted
    given: {a0: 1}
    run: BSTART.SFU TTRI, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    run: BSTART.SFU TTRI, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {a1: 1}
    run: BSTART.SFU TTRI, S64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary S32
    given: {a0: 1}
    run: BSTART.SFU TTRI, S32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 | 1 1}}
  - name: ordinary S16
    given: {a1: 1}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 1 1}}
  - name: S8 is refused
    breaks: type-accepted
    given: {a1: 1}
    run: BSTART.SFU TTRI, S8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {a0: 1}
    run: BSTART.SFU TTRI, U64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: ordinary U32
    run: BSTART.SFU TTRI, U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 1 0}}
  - name: ordinary U16
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, U16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 0 1}}
  - name: U8 is refused
    breaks: type-accepted
    given: {a1: 1}
    run: BSTART.SFU TTRI, U8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given: {a0: 1}
    run: BSTART.SFU TTRI, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U16
    run: BSTART.SFU TTRI, U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 pe_mask=0001 | 1}}
  - name: one row, in FP16
    given: {a0: 4}
    run: BSTART.SFU TTRI, FP16; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP16 pe_mask=1100 | 1*5 0}}
  - name: one column, in S16
    given: {a0: -6}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 1, 6, 1; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 (| 0)*6}}
  - name: past 8 columns, in U16
    given: {a0: 6, a1: 1}
    run: BSTART.SFU TTRI, U16; C.B.DIMI 9, 3, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x9 cycle | 0*6 1 1 1 0*7 1 1 0 0}}
  - name: past 16 columns, in S16
    given: {a0: 17, a1: 1}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 19, 2, 32; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=1000 valid=2x19 cycle | 0*17 1 1 0}}
  - name: past 32 columns, in FP16
    given: {a0: 31, a1: 1}
    run: BSTART.SFU TTRI, FP16; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 pe_mask=0010 valid=2x33 cycle | 0*31 1 1 0}}
  - name: past 64 columns, in FP16
    given: {a0: 66}
    run: BSTART.SFU TTRI, FP16; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 pe_mask=1110 valid=1x67 repeat | 1}}
  - name: past 128 columns, in S16
    given: {a0: 0x80}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0001 valid=2x131 cycle | 1*129 0 0 1}}
  - name: past 16 rows, in U16
    given: {a0: -17, a1: 1}
    run: BSTART.SFU TTRI, U16; C.B.DIMI 2, 19, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 pe_mask=1000 (| 1 1)*18 | 0 1}}
  - name: past 128 rows, in S16
    given: {a0: -130, a1: 1}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 2, 131, 2; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0010 valid=131x2 repeat | 1}}
  - name: an odd shape in wide rows, in U16
    given: {a0: 1}
    run: BSTART.SFU TTRI, U16; C.B.DIMI 5, 3, 32; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U16 shape=4x32 pe_mask=1110 | 1 1 0 0 0 | 1 1 1 0 0 | 1*4 0}}
  - name: no padding, in FP16
    given: {a0: -13, a1: 1}
    run: BSTART.SFU TTRI, FP16; C.B.DIMI 4, 16, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP16 (| 1*4)*14 | 0 1 1 1 | 0 0 1 1}}
  - name: one element, in U32
    given: {a1: 1}
    run: BSTART.SFU TTRI, U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 pe_mask=0100 | 1}}
  - name: one row, in S32
    given: {a0: 5, a1: 1}
    run: BSTART.SFU TTRI, S32; C.B.DIMI 6, 1, 8; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 pe_mask=1000 | 0*5 1}}
  - name: one column, in FP32
    given: {a0: -5}
    run: BSTART.SFU TTRI, FP32; C.B.DIMI 1, 6, 1; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 pe_mask=1100 (| 0)*5 | 1}}
  - name: past 8 columns, in FP32
    given: {a0: 5}
    run: BSTART.SFU TTRI, FP32; C.B.DIMI 9, 3, 16; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 pe_mask=0010 valid=3x9 cycle | 1*6 0 0 0 1*7 0 0 1 1}}
  - name: past 16 columns, in S32
    given: {a0: 16, a1: 1}
    run: BSTART.SFU TTRI, S32; C.B.DIMI 19, 2, 32; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 pe_mask=0001 valid=2x19 cycle | 0*16 1 1 1 0}}
  - name: past 32 columns, in U32
    given: {a0: 30}
    run: BSTART.SFU TTRI, U32; C.B.DIMI 33, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U32 valid=2x33 cycle | 1*31 0 0 1}}
  - name: past 64 columns, in U32
    given: {a0: 65, a1: 1}
    run: BSTART.SFU TTRI, U32; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U32 pe_mask=1100 | 0*65 1 1}}
  - name: past 128 columns, in S32
    given: {a0: 0x82, a1: 1}
    run: BSTART.SFU TTRI, S32; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S32 pe_mask=0100 | 0*130 1}}
  - name: past 16 rows, in FP32
    given: {a0: -17, a1: 1}
    run: BSTART.SFU TTRI, FP32; C.B.DIMI 2, 19, 2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP32 pe_mask=1110 (| 1 1)*18 | 0 1}}
  - name: past 128 rows, in S32
    given: {a0: -131}
    run: BSTART.SFU TTRI, S32; C.B.DIMI 1, 131, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S32 valid=131x1 repeat | 0}}
  - name: an odd shape in wide rows, in FP32
    given: {a0: 2}
    run: BSTART.SFU TTRI, FP32; C.B.DIMI 5, 3, 32; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 shape=4x32 pe_mask=1000 | 1 1 1 0 0 | 1*4 0 | 1*5}}
  - name: no padding, in U32
    given: {a0: -4, a1: 1}
    run: BSTART.SFU TTRI, U32; C.B.DIMI 4, 8, 4; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 pe_mask=0001 (| 1*4)*5 | 0 1 1 1 | 0 0 1 1 | 0 0 0 1}}
