id: PTO-AVS-TILE-TROWARGMIN-SHAPE-001
summary: "TROWARGMIN: shapes, small destination"
instruction: TROWARGMIN
origin: avs fill, with the model's results
expect: {tiles: {U#1: U32 pe_mask=0010 | 0}}
cases:
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U8
    given: {tiles: {T#1: U8 pe_mask=0001 | 29}}
    run: BSTART.SFU TROWARGMIN, U8; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0xffffffff | 0}}
  - name: one row, in S8
    given: {tiles: {T#1: S8 pe_mask=1110 | 18 44 8 51 49 59}}
    run: BSTART.SFU TROWARGMIN, S8; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 | 2}}
  - name: past 8 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0100 valid=3x9 repeat
         | 27 28 42 5 54 4 59
         | 44 12 21 55 9 32 19
         | 25 43 24 13 30 20 3
    run: BSTART.SFU TROWARGMIN, S8; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 pad=0 | 5 | 4 | 6}}
  - name: past 16 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1000 valid=2x19 repeat | 18 27 58 26 7 12 42 | 2 15 52 23 29 3 11}}
    run: BSTART.SFU TROWARGMIN, U8; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0 | 4 | 0}}
  - name: past 32 columns, in S8
    given: {tiles: {T#1: S8 valid=2x33 repeat | 48 42 27 16 37 20 55 | 3 30 6 21 40 50 15}}
    run: BSTART.SFU TROWARGMIN, S8; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 3 | 0}}
  - name: past 64 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0010 valid=1x67 repeat | 25 44 34 32 51 33 48}}
    run: BSTART.SFU TROWARGMIN, U8; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
  - name: past 128 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1100 valid=2x131 repeat | 25 55 36 45 52 48 58 | 31 11 18 32 27 39 28}}
    run: BSTART.SFU TROWARGMIN, S8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0 | 0 | 1}}
  - name: past 128 rows, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 valid=131x2 repeat | 36 55 | 51 48 | 3 4 | 41 35 | 9 57}}
    run: BSTART.SFU TROWARGMIN, U8; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 valid=131x1 repeat pad=0 | 0 | 1 | 0 | 1 | 0}}
  - name: an odd shape in wide rows, in S8
    given: {tiles: {T#1: S8 shape=4x32 pe_mask=1000 | 43 38 57 25 56 | 48 13 52 21 37 | 40 29 31 6 19}}
    run: BSTART.SFU TROWARGMIN, S8; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0 | 3 | 1 | 3}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1110 valid=32x4 repeat
         | 50 49 4 2
         | 19 53 30 15
         | 25 14 34 18
         | 38 16 5 20
         | 47 6 7 45
    run: BSTART.SFU TROWARGMIN, U8; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 valid=32x1 repeat | 3 | 3 | 1 | 2 | 1}}
  - name: one element, in S32
    given: {tiles: {T#1: S32 pe_mask=0010 | 29}}
    run: BSTART.SFU TROWARGMIN, S32; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
  - name: one column, in U32
    given: {tiles: {T#1: U32 pe_mask=0001 | 27 | 43 | 7 | 8 | 40 | 27}}
    run: BSTART.SFU TROWARGMIN, U32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0xffffffff (| 0)*6}}
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1: FP32 valid=3x9 repeat
         | 1.5 -0.75 -2.5 -1.25 -1.5 -2 -2
         | -3 3 -0.5 1.25 -0.5 1.75 -1.75
         | -2.5 0.75 -3.5 1.75 -2 -3.5 -1.25
    run: BSTART.SFU TROWARGMIN, FP32; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 2 | 0 | 2}}
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0100 valid=2x33 repeat
         | -1.75 -3.5 2.5 -1.5 -2.5 1.25 -0.5
         | -3 -1.25 3 3.5 0.75 0.5 -0.75
    run: BSTART.SFU TROWARGMIN, FP32; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 pad=0 | 1 | 0}}
  - name: past 64 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=1000 valid=1x67 repeat | 10 34 58 55 33 41 29}}
    run: BSTART.SFU TROWARGMIN, U32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0 | 0}}
  - name: past 128 columns, in S32
    given: {tiles: {T#1: S32 valid=1x131 repeat | 41 55 36 5 20 24 42}}
    run: BSTART.SFU TROWARGMIN, S32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 3}}
  - name: past 16 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 valid=19x2 repeat | 43 11 | 52 2 | 10 34 | 17 12 | 46 42}}
    run: BSTART.SFU TROWARGMIN, U32; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=19x1 repeat | 1 | 1 | 0 | 1 | 1}}
  - name: past 128 rows, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1110 valid=131x1 repeat | 0.5 | -1.75 | -3.5 | -1.25 | -3}}
    run: BSTART.SFU TROWARGMIN, FP32; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 valid=131x1 repeat | 0}}
  - name: no padding, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1100 valid=8x4 repeat
         | 13 7 57 23
         | 56 20 43 48
         | 51 27 24 58
         | 4 55 26 28
         | 44 8 3 47
    run: BSTART.SFU TROWARGMIN, S32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0 | 1 | 1 | 2 | 0 | 2 | 1 | 1 | 2}}
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 | 19 27 45 55 7 10}}
    run: BSTART.SFU TROWARGMIN, U16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 pad=0 | 4}}
  - name: one column, in S16
    given: {tiles: {T#1: S16 pe_mask=1110 | 47 | 32 | 43 | 58 | 18 | 47}}
    run: BSTART.SFU TROWARGMIN, S16; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 pad=0 (| 0)*6}}
  - name: past 16 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0001 valid=2x19 repeat
         | -1.5 1.25 -3 1.25 2.5 -3.5 -1.5
         | 1.75 2.5 1.75 -3 -0.75 0.5 0.75
    run: BSTART.SFU TROWARGMIN, BF16; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0xffffffff | 5 | 3}}
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=2x33 repeat
         | 3 -1.5 2 0.75 -1.25 1.75 -3.5
         | 3.5 -3 -0.5 1.5 2.5 -2.5 1.75
    run: BSTART.SFU TROWARGMIN, FP16; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 | 6 | 1}}
  - name: past 128 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=0100 valid=2x131 repeat | 14 9 31 29 42 39 43 | 58 57 17 48 20 15 24}}
    run: BSTART.SFU TROWARGMIN, S16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 | 1 | 5}}
  - name: past 16 rows, in U16
    given: {tiles: {T#1: U16 pe_mask=0001 valid=19x2 repeat | 24 15 | 38 47 | 40 31 | 54 55 | 53 50}}
    run: BSTART.SFU TROWARGMIN, U16; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 valid=19x1 repeat pad=0xffffffff | 1 | 0 | 1 | 0 | 1}}
  - name: past 128 rows, in FP16
    given: {tiles: {T#1: FP16 pe_mask=1000 valid=131x2 repeat | -2.5 -0.75 | 2.5 -3 | 2 0.75 | 1.75 -2 | 1.25 -1.5}}
    run: BSTART.SFU TROWARGMIN, FP16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=131x1 repeat pad=0 | 0 | 1 | 1 | 1 | 1}}
  - name: an odd shape in wide rows, in BF16
    given:
      tiles:
        T#1: BF16 shape=4x32 pe_mask=0010
         | -0.75 1.5 2 -0.5 -1.5
         | 0.5 1.25 3 -2 2.5
         | -3 -0.75 -3.5 2.5 1.25
    run: BSTART.SFU TROWARGMIN, BF16; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 pad=0 | 4 | 3 | 2}}
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 valid=16x4 repeat
         | 3 -2.5 2.5 3.5
         | 1.25 0.5 -3.5 -1.75
         | 1.5 -0.5 1.5 3
         | 0.75 3.5 -1.5 -0.75
         | -2 -2 -1.75 1.75
    run: BSTART.SFU TROWARGMIN, FP16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 valid=16x1 repeat pad=0xffffffff | 1 | 2 | 1 | 2 | 0}}
- rule: A result of another shape than its source still holds its valid region
  cases:
  - name: a destination too small
    breaks: destination-holds-region
    given: {tiles: {T#1: S32 valid=33x1 repeat | 22 | 41 | 31 | 58 | 35}}
    run: BSTART.SFU TROWARGMIN, S32; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileAllocation}
