id: PTO-AVS-TILE-TESTTILEREDUCTION-EXECUTION-001
summary: "PROGRAM: TROWSUM signed integers, TCOLMAX floats, TROWARGMAX ties"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {tiles: {U#1: U32 | 1 | 0 | 0 | 1 | 2}}
cases:
- rule: From +0, the elements are added in index order, each step in the element type
  cases:
  - name: TROWSUM, S64 lines of four
    given:
      tiles:
        T#1: S64
         | 0x7fffffffffffffff 1 1 -1
         | -1*4
         | 0x10cf70a36d90f58a 0xcf30f4b5c9c503b3 0xbb4e85827c96e843 0x5195914659af81aa
         | 0x0000000100000001 0x00000000ffffffff 3 5
         | 2 3 5 7
         | 0x8000000000000001 -2 -1 1
         | 3 0 5 7
    run: BSTART.SFU TROWSUM, S64; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0x8000000000000000 | -4 | 0xece47c220d9c632a | 0x0000000200000008 | 17 | 0x7fffffffffffffff | 15}}
  - name: TROWSUM, S16 lines of four
    given:
      tiles:
        T#1: S16
         | 32767 1 1 -1
         | -1*4
         | -32613 28356 31315 24386
         | 257 255 3 5
         | 2 3 5 7
         | -32767 -2 -1 1
         | 3 0 5 7
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -32768 | -4 | -14092 | 520 | 17 | 32767 | 15}}
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
  cases:
  - name: TCOLMAX, FP64 lines of four
    given:
      tiles:
        T#1: FP64
         | -1 1 -0 0 0x7ff8000000000001 5e-324 0x7ff8000000000001 -inf -inf inf 0x3ff0000000000001 -1 0x7ff8000000000001 0xfff8000000000001 0xffefffffffffffff
         | 0xbff0000000000001 3 0 0 2 -5e-324 0xfff8000000000001 snan -inf inf 1 -0 -2 0x0010000000000000 -inf
         | -3 0x3ff0000000000001 -0 -0 -2 0 0x7ff8000000000001 0x7fefffffffffffff -inf inf 0x3ff0000000000001 -3 -1 1e-323 -1
         | -2 3 0 -0 0xfff8000000000001 1e-323 0xfff8000000000001 inf -inf inf 1 -0 0xfff8000000000001 5e-324 0
    run: BSTART.SFU TCOLMAX, FP64; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP64 | -1 3 0 0 2 1e-323 nan inf -inf inf 0x3ff0000000000001 -0 -1 0x0010000000000000 0}}
- rule: Of equal extremes, the lowest index wins
  cases:
  - name: TROWARGMAX, ties of U8
    given: {tiles: {T#1: U8 | 2 7 7 2 | 7 2 2 7 | 4*4 | 5 7 2 7 | 5 2 7 2}}
    run: BSTART.SFU TROWARGMAX, U8; C.B.DIMI 4, 5, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TROWARGMAX, ties of S32
    given: {tiles: {T#1: S32 | 2 7 7 2 | 7 2 2 7 | 4*4 | 5 7 2 7 | 5 2 7 2}}
    run: BSTART.SFU TROWARGMAX, S32; C.B.DIMI 4, 5, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
