id: PTO-AVS-TILE-TESTTILEELEMENTDEFINEDNESS-EXECUTION-001
summary: "TADD: unreadable sources, padding"
instruction: TADD
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in BF16
    given: {tiles: {T#1: BF16 | -3 1.75 -2.5 | 1.25 2 _, U#1: BF16 | 2.5 0.75 -2 | -3.5 1.5 -1.75}}
    run: BSTART.VEC TADD, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the second source partly undefined, in TF32
    given: {tiles: {T#1: TF32 | 2.5 0.75 -3.5 | -1.25 0.5 -1.5, U#1: TF32 | -2 -1.5 -1.75 | -0.75 -0.5 _}}
    run: BSTART.VEC TADD, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: FP64 padded with Zero
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | 0.5 -3.5 -3, U#1: FP64 pad=0 | -3.5 0.5 1.25}}
    run: BSTART.VEC TADD, FP64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0 | -3 -3 -1.75}}
  - name: TF32 padded with Max
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | -1.5 1.25 -2.5, U#1: TF32 pad=0x7f7fe000 | -3 -1.5 3.5}}
    run: BSTART.VEC TADD, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0x7f7fe000 | -4.5 -0.25 1}}
  - name: E5M2 padded with Min
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 pad=57344 | 2 -1.5 -1.25, U#1: E5M2 pad=57344 | 1.75 0.75 2}}
    run: BSTART.VEC TADD, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: "inexact?", tiles: {M#1: E5M2 pad=-57344 | 4 -0.75 0.75}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0xffffffff | 16 24 44, U#1: U32 pad=0 | 6 55 56}}
    run: BSTART.VEC TADD, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0xffffffff | 22 79 100}}
