id: PTO-AVS-BLOCK-B-DATR-LAYOUT-MAP-001
summary: "B.DATR: layouts"
instruction: B.DATR
origin: avs fill, with the model's results
rule: The source must have the first layout of the code's name, and the result has the second
run: BSTART.VEC TCVT, S32; B.DATR U32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {s2: 5}
cases:
- name: NORM in a header
  run: BSTART.VEC TADD, U32; B.DATR Zero; lsrget 2, ->s2
- name: NORM converts
  given: {tiles: {T#1: S32 | 18 43 13 | 38 41 52}}
  expect: {tiles: {U#1: U32 | 18 43 13 | 38 41 52}}
- name: NORM of another source
  breaks: source-has-converted-layout
  given: {tiles: {T#1: S32 layout=ColumnMajor | 57 26 43 | 22 34 13}}
  expect: {fault: TileLegality}
- name: ND2DN in a header
  run: BSTART.VEC TADD, U32; B.DATR ND2DN, Zero; lsrget 2, ->s2
- name: ND2DN converts
  given: {tiles: {T#1: S32 | 9 8 7 | 59 48 54}}
  run: &run1 BSTART.VEC TCVT, S32; B.DATR ND2DN, U32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 layout=ColumnMajor | 9 8 7 | 59 48 54}}
- name: ND2DN of another source
  breaks: source-has-converted-layout
  given: {tiles: {T#1: S32 layout=ColumnMajor | 16 47 34 | 48 57 6}}
  run: *run1
  expect: {fault: TileLegality}
- name: ND2ZN in a header
  run: BSTART.VEC TADD, U32; B.DATR ND2ZN, Zero; lsrget 2, ->s2
- name: ND2ZN converts
  given: {tiles: {T#1: S32 shape=16x8 | 59 31 48 | 25 12 56}}
  run: BSTART.VEC TCVT, S32; B.DATR ND2ZN, U32, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x8 layout=ZN | 59 31 48 | 25 12 56}}
- name: ND2NZ in a header
  run: BSTART.VEC TADD, U32; B.DATR ND2NZ, Zero; lsrget 2, ->s2
- name: ND2NZ converts
  given: {tiles: {T#1: S32 shape=16x8 | 7 19 48 | 11 55 33}}
  run: BSTART.VEC TCVT, S32; B.DATR ND2NZ, U32, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x8 layout=NZ | 7 19 48 | 11 55 33}}
- name: DN2ND in a header
  run: BSTART.VEC TADD, U32; B.DATR DN2ND, Zero; lsrget 2, ->s2
- name: DN2ND converts
  given: {tiles: {T#1: S32 layout=ColumnMajor | 28 49 29 | 43 40 54}}
  run: &run2 BSTART.VEC TCVT, S32; B.DATR DN2ND, U32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 28 49 29 | 43 40 54}}
- name: DN2ND of another source
  breaks: source-has-converted-layout
  given: {tiles: {T#1: S32 | 40 35 2 | 46 18 56}}
  run: *run2
  expect: {fault: TileLegality}
- name: DN2ZN in a header
  run: BSTART.VEC TADD, U32; B.DATR DN2ZN, Zero; lsrget 2, ->s2
- name: DN2ZN converts
  given: {tiles: {T#1: S32 shape=16x8 layout=ColumnMajor | 16 26 20 | 21 42 55}}
  run: BSTART.VEC TCVT, S32; B.DATR DN2ZN, U32, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x8 layout=ZN | 16 26 20 | 21 42 55}}
- name: DN2NZ in a header
  run: BSTART.VEC TADD, U32; B.DATR DN2NZ, Zero; lsrget 2, ->s2
- name: DN2NZ converts
  given: {tiles: {T#1: S32 shape=16x8 layout=ColumnMajor | 31 55 8 | 16 26 2}}
  run: BSTART.VEC TCVT, S32; B.DATR DN2NZ, U32, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x8 layout=NZ | 31 55 8 | 16 26 2}}
- name: ZN2ND in a header
  run: BSTART.VEC TADD, U32; B.DATR ZN2ND, Zero; lsrget 2, ->s2
- name: ZN2ND converts
  given: {tiles: {T#1: S32 shape=16x8 layout=ZN | 29 23 41 | 34 26 11}}
  run: BSTART.VEC TCVT, S32; B.DATR ZN2ND, U32, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x8 | 29 23 41 | 34 26 11}}
- name: ZN2ND of another source
  breaks: source-has-converted-layout
  given: {tiles: {T#1: S32 | 27 2 12 | 15 56 23}}
  run: BSTART.VEC TCVT, S32; B.DATR ZN2ND, U32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
- name: ZN2DN in a header
  run: BSTART.VEC TADD, U32; B.DATR ZN2DN, Zero; lsrget 2, ->s2
- name: ZN2DN converts
  given: {tiles: {T#1: S32 shape=16x8 layout=ZN | 17 48 5 | 39 24 13}}
  run: BSTART.VEC TCVT, S32; B.DATR ZN2DN, U32, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x8 layout=ColumnMajor | 17 48 5 | 39 24 13}}
- name: ZN2DN of another source
  breaks: source-has-converted-layout
  given: {tiles: {T#1: S32 | 26 44 56 | 54 27 45}}
  run: BSTART.VEC TCVT, S32; B.DATR ZN2DN, U32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
- name: ZN2NZ in a header
  run: BSTART.VEC TADD, U32; B.DATR ZN2NZ, Zero; lsrget 2, ->s2
- name: ZN2NZ converts
  given: {tiles: {T#1: S32 shape=16x8 layout=ZN | 54 43 55 | 52 26 5}}
  run: BSTART.VEC TCVT, S32; B.DATR ZN2NZ, U32, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x8 layout=NZ | 54 43 55 | 52 26 5}}
- name: ND2M32 in a header
  run: BSTART.VEC TADD, U32; B.DATR ND2M32, Zero; lsrget 2, ->s2
- name: ND2M16 in a header
  run: BSTART.VEC TADD, U32; B.DATR ND2M16, Zero; lsrget 2, ->s2
- name: ND2N8 in a header
  run: BSTART.VEC TADD, U32; B.DATR ND2N8, Zero; lsrget 2, ->s2
- name: M322ND in a header
  run: BSTART.VEC TADD, U32; B.DATR M322ND, Zero; lsrget 2, ->s2
- name: M162ND in a header
  run: BSTART.VEC TADD, U32; B.DATR M162ND, Zero; lsrget 2, ->s2
- name: N82ND in a header
  run: BSTART.VEC TADD, U32; B.DATR N82ND, Zero; lsrget 2, ->s2
- name: NZ2ND in a header
  run: BSTART.VEC TADD, U32; B.DATR NZ2ND, Zero; lsrget 2, ->s2
- name: NZ2ND converts
  given: {tiles: {T#1: S32 shape=16x8 layout=NZ | 6 11 22 | 16 5 23}}
  run: BSTART.VEC TCVT, S32; B.DATR NZ2ND, U32, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x8 | 6 11 22 | 16 5 23}}
- name: NZ2ND of another source
  breaks: source-has-converted-layout
  given: {tiles: {T#1: S32 | 13 2 59 | 55 21 27}}
  run: BSTART.VEC TCVT, S32; B.DATR NZ2ND, U32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
- name: NZ2DN in a header
  run: BSTART.VEC TADD, U32; B.DATR NZ2DN, Zero; lsrget 2, ->s2
- name: NZ2DN converts
  given: {tiles: {T#1: S32 shape=16x8 layout=NZ | 29 49 47 | 50 17 59}}
  run: BSTART.VEC TCVT, S32; B.DATR NZ2DN, U32, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x8 layout=ColumnMajor | 29 49 47 | 50 17 59}}
- name: NZ2DN of another source
  breaks: source-has-converted-layout
  given: {tiles: {T#1: S32 | 12 46 36 | 45 16 27}}
  run: BSTART.VEC TCVT, S32; B.DATR NZ2DN, U32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
- name: NZ2ZN in a header
  run: BSTART.VEC TADD, U32; B.DATR NZ2ZN, Zero; lsrget 2, ->s2
- name: NZ2ZN converts
  given: {tiles: {T#1: S32 shape=16x8 layout=NZ | 7 45 21 | 38 37 57}}
  run: BSTART.VEC TCVT, S32; B.DATR NZ2ZN, U32, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x8 layout=ZN | 7 45 21 | 38 37 57}}
