id: PTO-AVS-TILE-TCVT-LAYOUT-001
summary: "TCVT: changes of layout, layouts"
instruction: TCVT
origin: avs fill, with the model's results
run: BSTART.VEC TCVT, S16; B.DATR ND2DN, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Each element keeps its row and column, from the one layout that the code names to the other
  cases:
  - name: RowMajor to ColumnMajor
    given: {tiles: {T#1: S16 shape=16x16 | -43 57 3 | 53 40 -21}}
    expect: {tiles: {U#1: S32 shape=16x16 layout=ColumnMajor | -43 57 3 | 53 40 -21}}
  - name: RowMajor to ColumnMajor, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | -43 57 3 | 53 40 -21}}
  - name: RowMajor to ZN
    given: {tiles: {T#1: S16 shape=16x16 | -35 28 -18 | -30 -59 -47}}
    run: &run1 BSTART.VEC TCVT, S16; B.DATR ND2ZN, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 layout=ZN | -35 28 -18 | -30 -59 -47}}
  - name: RowMajor to ZN, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | -35 28 -18 | -30 -59 -47}}
    run: *run1
  - name: RowMajor to NZ
    given: {tiles: {T#1: S16 shape=16x16 | -16 57 -15 | -7 45 -2}}
    run: &run2 BSTART.VEC TCVT, S16; B.DATR ND2NZ, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 layout=NZ | -16 57 -15 | -7 45 -2}}
  - name: RowMajor to NZ, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | -16 57 -15 | -7 45 -2}}
    run: *run2
  - name: ColumnMajor to RowMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | -47 -44 13 | -51 -22 -56}}
    run: &run3 BSTART.VEC TCVT, S16; B.DATR DN2ND, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 | -47 -44 13 | -51 -22 -56}}
  - name: ColumnMajor to RowMajor, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | -47 -44 13 | -51 -22 -56}}
    run: *run3
  - name: ColumnMajor to ZN
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | 20 -48 -30 | 26 -52 35}}
    run: &run4 BSTART.VEC TCVT, S16; B.DATR DN2ZN, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 layout=ZN | 20 -48 -30 | 26 -52 35}}
  - name: ColumnMajor to ZN, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 | 20 -48 -30 | 26 -52 35}}
    run: *run4
  - name: ColumnMajor to NZ
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | -33 51 19 | 39 17 -18}}
    run: &run5 BSTART.VEC TCVT, S16; B.DATR DN2NZ, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 layout=NZ | -33 51 19 | 39 17 -18}}
  - name: ColumnMajor to NZ, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | -33 51 19 | 39 17 -18}}
    run: *run5
  - name: ZN to RowMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | 55 36 57 | -47 8 12}}
    run: &run6 BSTART.VEC TCVT, S16; B.DATR ZN2ND, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 | 55 36 57 | -47 8 12}}
  - name: ZN to RowMajor, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | 55 36 57 | -47 8 12}}
    run: *run6
  - name: ZN to ColumnMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | -17 23 49 | 51 -59 3}}
    run: &run7 BSTART.VEC TCVT, S16; B.DATR ZN2DN, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 layout=ColumnMajor | -17 23 49 | 51 -59 3}}
  - name: ZN to ColumnMajor, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | -17 23 49 | 51 -59 3}}
    run: *run7
  - name: ZN to NZ
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | -18 -59 5 | 10 36 48}}
    run: &run8 BSTART.VEC TCVT, S16; B.DATR ZN2NZ, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 layout=NZ | -18 -59 5 | 10 36 48}}
  - name: ZN to NZ, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | -18 -59 5 | 10 36 48}}
    run: *run8
  - name: NZ to RowMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | 21 -58 45 | 11 -13 -32}}
    run: &run9 BSTART.VEC TCVT, S16; B.DATR NZ2ND, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 | 21 -58 45 | 11 -13 -32}}
  - name: NZ to RowMajor, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 layout=ZN | 21 -58 45 | 11 -13 -32}}
    run: *run9
  - name: NZ to ColumnMajor
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | -2 21 4 | 33 -55 -37}}
    run: &run10 BSTART.VEC TCVT, S16; B.DATR NZ2DN, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 layout=ColumnMajor | -2 21 4 | 33 -55 -37}}
  - name: NZ to ColumnMajor, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 | -2 21 4 | 33 -55 -37}}
    run: *run10
  - name: NZ to ZN
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | -54 51 -41 | -49 -20 -24}}
    run: &run11 BSTART.VEC TCVT, S16; B.DATR NZ2ZN, S32, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x16 layout=ZN | -54 51 -41 | -49 -20 -24}}
  - name: NZ to ZN, of another layout
    breaks: source-has-converted-layout
    given: {tiles: {T#1: S16 shape=16x16 layout=ColumnMajor | -54 51 -41 | -49 -20 -24}}
    run: *run11
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in E8M0
    breaks: source-has-converted-layout
    given: {tiles: {T#1: E8M0 layout=ColumnMajor | 4 2 2 | 4 2 1}}
    run: BSTART.VEC TCVT, E8M0; B.DATR BF16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: the first source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {T#1: FP32 layout=NZ | 0.75 1.5 -3.5 | -2 -3 -1.25}}
    run: BSTART.VEC TCVT, FP32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
