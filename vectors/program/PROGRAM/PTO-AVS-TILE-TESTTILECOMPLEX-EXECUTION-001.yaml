id: PTO-AVS-TILE-TESTTILECOMPLEX-EXECUTION-001
summary: "PROGRAM: TPARTADD overlap, TSORT groups, THISTOGRAM running counts"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Where only one source is valid its element is copied, and raises no flag
  cases:
  - name: TPARTADD, a narrower right, in FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 pad=1e-44 | -0.5 -0.75 3.5 | 3 -1.5 -2, U#1: FP32 shape=8x4 pad=1e-44 | -2 | 1.25}}
    run: BSTART.SFU TPARTADD, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | -2.5 -0.75 3.5 | 4.25 -1.5 -2}}
  - name: TPARTADD, a smaller left, in U16
    given: {tiles: {T#1: U16 shape=16x4 pad=7 | 25 48 | 37 39, U#1: U16 pad=7 | 22 3 12 45 | 53 35 50 46 | 9 4 8 42}}
    run: BSTART.SFU TPARTADD, U16; C.B.DIMI 4, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 47 51 12 45 | 90 74 50 46 | 9 4 8 42}}
- rule: Each group of each row is sorted alone, and an index counts from its group's start
  cases:
  - name: TSORT, a group of three and a trailing one
    given: {tiles: {T#1: FP32 | 3 1 2 5 4}}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 3, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 1 2 3 4 5, M#1: U32 | 1 2 0 1 0}}
- rule: Column n counts the row's elements whose chosen byte is n or less
  cases:
  - name: THISTOGRAM, the high byte of U16
    given: {tiles: {T#1: U16 | 65281 128 32768 32767 32773, U#1: U8 | 128}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 | 1*127 2 4*127 5}}
