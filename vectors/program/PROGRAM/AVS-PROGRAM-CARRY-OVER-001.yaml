id: AVS-PROGRAM-CARRY-OVER-001
summary: "PROGRAM: attributes end, control ends"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {a7: 1}
cases:
- rule: A bundle's header says nothing of the next bundle
  expect: {tiles: {T#1: PRED shape=16x2 | 1 0, T#2: PRED shape=16x2 pad=0 | 0 1, T#3: PRED shape=16x2 | 1 0}}
  cases:
  - name: a pad value, ended by a stop
    given: {tiles: {N#1: U32 | 46 50}}
    run: |
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; B.DATR Max; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 0xffffffd1 0xffffffcd, T#2: U32 pad=0xffffffff | 0xffffffd1 0xffffffcd, T#3: U32 | 0xffffffd1 0xffffffcd}}
  - name: a pad value, ended by the next start
    given: {tiles: {N#1: U32 | 58 35}}
    run: |
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; B.DATR Max; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 0xffffffc5 0xffffffdc, T#2: U32 pad=0xffffffff | 0xffffffc5 0xffffffdc, T#3: U32 | 0xffffffc5 0xffffffdc}}
  - name: a pad value, ended by a scalar bundle
    given: {tiles: {N#1: U32 | 13 45}}
    run: |
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TNOT, U32; B.DATR Max; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, tiles: {T#1: U32 | 0xfffffff2 0xffffffd2, T#2: U32 pad=0xffffffff | 0xfffffff2 0xffffffd2, T#3: U32 | 0xfffffff2 0xffffffd2}}
  - name: a comparison, ended by a stop
    given: {tiles: {N#1: U32 | 1 2, N#2: U32 | 1 3}}
    run: |
      BSTART.VEC TCMP, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCMP, U32; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCMP, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
  - name: a comparison, ended by the next start
    given: {tiles: {N#1: U32 | 1 2, N#2: U32 | 1 3}}
    run: |
      BSTART.VEC TCMP, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCMP, U32; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>
      BSTART.VEC TCMP, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
  - name: a comparison, ended by a scalar bundle
    given: {tiles: {N#1: U32 | 1 2, N#2: U32 | 1 3}}
    run: |
      BSTART.VEC TCMP, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TCMP, U32; B.DATR Zero, LT; C.B.DIMI 2, 1, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TCMP, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, tiles: {T#1: PRED shape=16x2 | 1 0, T#2: PRED shape=16x2 pad=0 | 0 1, T#3: PRED shape=16x2 | 1 0}}
  - name: a rounding mode, ended by a stop
    tags: [numeric-profile]
    given: {tiles: {N#1: FP32 shape=32x2 | 0x3f800001 3}}
    run: |
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero, RTP; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {flags: inexact, tiles: {T#1: FP16 pad=0 | 1 3, T#2: FP16 pad=0 | 1.001 3, T#3: FP16 pad=0 | 1 3}}
  - name: a rounding mode, ended by the next start
    tags: [numeric-profile]
    given: {tiles: {N#1: FP32 shape=32x2 | 0x3f800001 3}}
    run: |
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero, RTP; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {flags: inexact, tiles: {T#1: FP16 pad=0 | 1 3, T#2: FP16 pad=0 | 1.001 3, T#3: FP16 pad=0 | 1 3}}
  - name: a rounding mode, ended by a scalar bundle
    tags: [numeric-profile]
    given: {tiles: {N#1: FP32 shape=32x2 | 0x3f800001 3}}
    run: |
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero, RTP; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, flags: inexact, tiles: {T#1: FP16 pad=0 | 1 3, T#2: FP16 pad=0 | 1.001 3, T#3: FP16 pad=0 | 1 3}}
  - name: saturation, ended by a stop
    tags: [numeric-profile]
    given: {tiles: {N#1: FP32 shape=32x2 | 0x7f7fffff 3}}
    run: |
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero, sat; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 pad=0 | inf 3, T#2: FP16 pad=0 | 65504 3, T#3: FP16 pad=0 | inf 3}}
  - name: saturation, ended by the next start
    tags: [numeric-profile]
    given: {tiles: {N#1: FP32 shape=32x2 | 0x7f7fffff 3}}
    run: |
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero, sat; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {flags: overflow inexact, tiles: {T#1: FP16 pad=0 | inf 3, T#2: FP16 pad=0 | 65504 3, T#3: FP16 pad=0 | inf 3}}
  - name: saturation, ended by a scalar bundle
    tags: [numeric-profile]
    given: {tiles: {N#1: FP32 shape=32x2 | 0x7f7fffff 3}}
    run: |
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero, sat; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TCVT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, flags: overflow inexact, tiles: {T#1: FP16 pad=0 | inf 3, T#2: FP16 pad=0 | 65504 3, T#3: FP16 pad=0 | inf 3}}
  - name: a second type, ended by a stop
    tags: [numeric-profile]
    given: {tiles: {N#1: FP32 | 2 3}}
    run: |
      BSTART.VEC TCVT, FP32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCVT, FP32; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCVT, FP32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: FP32 | 2 3, T#2: S32 pad=0 | 2 3, T#3: FP32 | 2 3}}
  - name: a second type, ended by the next start
    tags: [numeric-profile]
    given: {tiles: {N#1: FP32 | 2 3}}
    run: |
      BSTART.VEC TCVT, FP32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TCVT, FP32; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTART.VEC TCVT, FP32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: FP32 | 2 3, T#2: S32 pad=0 | 2 3, T#3: FP32 | 2 3}}
  - name: a second type, ended by a scalar bundle
    tags: [numeric-profile]
    given: {tiles: {N#1: FP32 | 2 3}}
    run: |
      BSTART.VEC TCVT, FP32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TCVT, FP32; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TCVT, FP32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, tiles: {T#1: FP32 | 2 3, T#2: S32 pad=0 | 2 3, T#3: FP32 | 2 3}}
  - name: a layout, ended by a stop
    given: {a0: 0x400, a1: 8, memory: {0x400: 470000002b000000 07}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; B.DATR ND2DN, Zero; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 71 43 | 7 0, T#2: U32 layout=ColumnMajor | 71 43 | 7 0, T#3: U32 | 71 43 | 7 0}}
  - name: a layout, ended by the next start
    given: {a0: 0x400, a1: 8, memory: {0x400: 1900000005000000 1b}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; B.DATR ND2DN, Zero; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 25 5 | 27 0, T#2: U32 layout=ColumnMajor | 25 5 | 27 0, T#3: U32 | 25 5 | 27 0}}
  - name: a layout, ended by a scalar bundle
    given: {a0: 0x400, a1: 8, memory: {0x400: 4d00000043000000 4f}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; B.DATR ND2DN, Zero; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, tiles: {T#1: U32 | 77 67 | 79 0, T#2: U32 layout=ColumnMajor | 77 67 | 79 0, T#3: U32 | 77 67 | 79 0}}
  - name: a type, ended by a stop
    given: {a0: -2}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 0xfffffffe*2, T#2: S16 | -2 -2, T#3: U32 | 0xfffffffe*2}}
  - name: a type, ended by the next start
    given: {a0: -2}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 0xfffffffe*2, T#2: S16 | -2 -2, T#3: U32 | 0xfffffffe*2}}
  - name: a type, ended by a scalar bundle
    given: {a0: -2}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, tiles: {T#1: U32 | 0xfffffffe*2, T#2: S16 | -2 -2, T#3: U32 | 0xfffffffe*2}}
  - name: dimensions, ended by a stop
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 7 7, T#2: U32 | 7 7 7 | 7 7 7, T#3: U32 | 7 7}}
  - name: dimensions, ended by the next start
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 7 7, T#2: U32 | 7 7 7 | 7 7 7, T#3: U32 | 7 7}}
  - name: dimensions, ended by a scalar bundle
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, tiles: {T#1: U32 | 7 7, T#2: U32 | 7 7 7 | 7 7 7, T#3: U32 | 7 7}}
  - name: an omitted LB1, ended by a stop
    tags: [default-dimensions]
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 7 7, T#2: U32 | 7 7 | 7 7, T#3: U32 | 7 7}}
  - name: an omitted LB1, ended by the next start
    tags: [default-dimensions]
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 7 7, T#2: U32 | 7 7 | 7 7, T#3: U32 | 7 7}}
  - name: an omitted LB1, ended by a scalar bundle
    tags: [default-dimensions]
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, tiles: {T#1: U32 | 7 7, T#2: U32 | 7 7 | 7 7, T#3: U32 | 7 7}}
  - name: an omitted LB2, ended by a stop
    tags: [default-dimensions]
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 7 7, T#2: U32 shape=8x4 | 7 7, T#3: U32 | 7 7}}
  - name: an omitted LB2, ended by the next start
    tags: [default-dimensions]
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 7 7, T#2: U32 shape=8x4 | 7 7, T#3: U32 | 7 7}}
  - name: an omitted LB2, ended by a scalar bundle
    tags: [default-dimensions]
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, tiles: {T#1: U32 | 7 7, T#2: U32 shape=8x4 | 7 7, T#3: U32 | 7 7}}
  - name: a scalar, ended by a stop
    given: {a0: 7, tiles: {N#1: U32 | 47 13}}
    run: |
      BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 47 13, T#2: U32 | 54 20, T#3: U32 | 47 13}}
  - name: a scalar, ended by the next start
    given: {a0: 7, tiles: {N#1: U32 | 57 18}}
    run: |
      BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 57 18, T#2: U32 | 64 25, T#3: U32 | 57 18}}
  - name: a scalar, ended by a scalar bundle
    given: {a0: 7, tiles: {N#1: U32 | 24 8}}
    run: |
      BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TADDS, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, tiles: {T#1: U32 | 24 8, T#2: U32 | 31 15, T#3: U32 | 24 8}}
  - name: a stride, ended by a stop
    given: {a0: 0x400, a1: 4, memory: {0x400: 2300000041000000 16}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 35 65 | 35 65, T#2: U32 | 35 65 | 65 22, T#3: U32 | 35 65 | 35 65}}
  - name: a stride, ended by the next start
    given: {a0: 0x400, a1: 4, memory: {0x400: 2300000040000000 12}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 35 64 | 35 64, T#2: U32 | 35 64 | 64 18, T#3: U32 | 35 64 | 35 64}}
  - name: a stride, ended by a scalar bundle
    given: {a0: 0x400, a1: 4, memory: {0x400: 160000001b000000 1b}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TLOAD U32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, tiles: {T#1: U32 | 22 27 | 22 27, T#2: U32 | 22 27 | 27 27, T#3: U32 | 22 27 | 22 27}}
  - name: a capacity, ended by a stop
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<256B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 7 7, T#2: U32 shape=32x2 | 7 7, T#3: U32 | 7 7}}
  - name: a capacity, ended by the next start
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<256B>
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 7 7, T#2: U32 shape=32x2 | 7 7, T#3: U32 | 7 7}}
  - name: a capacity, ended by a scalar bundle
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<256B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect: {x3: 3, tiles: {T#1: U32 | 7 7, T#2: U32 shape=32x2 | 7 7, T#3: U32 | 7 7}}
  - name: an activation, ended by a stop
    tags: [numeric-profile]
    given: {tiles: {N#1: S8 shape=16x8 layout=CUBE_M16 | 1 2 | 3 4, N#2: S8 shape=16x8 layout=CUBE_N8 | -5 6 | -7 8}}
    run: |
      BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TMATMUL S8; B.FPATR ReLU; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#1: &tile1 S32 shape=16x2 layout=CUBE_M16 | -19 22 | -43 50
        T#2: S32 shape=16x2 layout=CUBE_M16 | 0 22 | 0 50
        T#3: *tile1
  - name: an activation, ended by the next start
    tags: [numeric-profile]
    given: {tiles: {N#1: S8 shape=16x8 layout=CUBE_M16 | 1 2 | 3 4, N#2: S8 shape=16x8 layout=CUBE_N8 | -5 6 | -7 8}}
    run: |
      BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TMATMUL S8; B.FPATR ReLU; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>
      BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#1: *tile1
        T#2: S32 shape=16x2 layout=CUBE_M16 | 0 22 | 0 50
        T#3: *tile1
  - name: an activation, ended by a scalar bundle
    tags: [numeric-profile]
    given: {tiles: {N#1: S8 shape=16x8 layout=CUBE_M16 | 1 2 | 3 4, N#2: S8 shape=16x8 layout=CUBE_N8 | -5 6 | -7 8}}
    run: |
      BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMATMUL S8; B.FPATR ReLU; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      C.BSTOP
    expect:
      x3: 3
      tiles:
        T#1: *tile1
        T#2: S32 shape=16x2 layout=CUBE_M16 | 0 22 | 0 50
        T#3: *tile1
  - name: the mask 1000, ended by a stop
    given: {tiles: {N#1: U32 | 21 38}}
    run: |
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 0xffffffea 0xffffffd9, U#1: U32 pe_mask=1000 | 0xffffffea 0xffffffd9}}
  - name: the mask 1000, ended by the next start
    given: {tiles: {N#1: U32 | 52 11}}
    run: |
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->U<128B>
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 0xffffffcb 0xfffffff4, U#1: U32 pe_mask=1000 | 0xffffffcb 0xfffffff4}}
  - name: the mask 0001, ended by a stop
    given: {tiles: {N#1: U32 | 27 6}}
    run: |
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=0001, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 0xffffffe4 0xfffffff9, U#1: U32 pe_mask=0001 | 0xffffffe4 0xfffffff9}}
  - name: the mask 0001, ended by the next start
    given: {tiles: {N#1: U32 | 38 21}}
    run: |
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=0001, <last>, ->U<128B>
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 0xffffffd9 0xffffffea, U#1: U32 pe_mask=0001 | 0xffffffd9 0xffffffea}}
  - name: the mask 0000, ended by a stop
    given: {tiles: {N#1: U32 | 36 19}}
    run: |
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=0000, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 0xffffffdb 0xffffffec}}
  - name: the mask 0000, ended by the next start
    given: {tiles: {N#1: U32 | 26 28}}
    run: |
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=0000, <last>, ->U<128B>
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 0xffffffe5 0xffffffe3}}
- rule: A bundle's condition, target and control attributes say nothing of the next bundle
  cases:
  - name: taken, then a conditional bundle
    run: C.BSTART COND, 128; setc.eq zero, zero; C.BSTOP; C.BSTART COND, 128; c.movi 1, ->a7; C.BSTOP
    expect: {tpc: 0x206, a7: 1}
  - name: taken, then a conditional bundle that reads its state
    run: C.BSTART COND, 128; setc.eq zero, zero; C.BSTOP; C.BSTART COND, 128; lsrget 2, ->a0; C.BSTOP
    expect: {tpc: 0x208, a0: 32}
  - name: taken, then a direct bundle
    run: C.BSTART COND, 128; setc.eq zero, zero; C.BSTOP; C.BSTART DIRECT, 128; c.movi 1, ->a7; C.BSTOP
    expect: {tpc: 0x300, a7: 1}
  - name: taken, then a direct bundle that reads its state
    run: C.BSTART COND, 128; setc.eq zero, zero; C.BSTOP; C.BSTART DIRECT, 128; lsrget 2, ->a0; C.BSTOP
    expect: {tpc: 0x300, a0: 0x90}
  - name: taken, then a standard bundle
    run: C.BSTART COND, 128; setc.eq zero, zero; C.BSTOP; C.BSTART.STD FALL; c.movi 1, ->a7; C.BSTOP
    expect: {tpc: 0x206, a7: 1}
  - name: taken, then a standard bundle that reads its state
    run: C.BSTART COND, 128; setc.eq zero, zero; C.BSTOP; C.BSTART.STD FALL; lsrget 2, ->a0; C.BSTOP
    expect:
    - {tpc: 0x208, a0: 0x80}
    - {tpc: 0x208}
  - name: not taken, then a conditional bundle
    run: C.BSTART COND, 128; setc.ne zero, zero; C.BSTOP; C.BSTART COND, 128; c.movi 1, ->a7; C.BSTOP
  - name: not taken, then a conditional bundle that reads its state
    run: C.BSTART COND, 128; setc.ne zero, zero; C.BSTOP; C.BSTART COND, 128; lsrget 2, ->a0; C.BSTOP
    expect: {a0: 32}
  - name: not taken, then a direct bundle
    run: C.BSTART COND, 128; setc.ne zero, zero; C.BSTOP; C.BSTART DIRECT, 128; c.movi 1, ->a7; C.BSTOP
    expect: {tpc: 0x208, a7: 1}
  - name: not taken, then a direct bundle that reads its state
    run: C.BSTART COND, 128; setc.ne zero, zero; C.BSTOP; C.BSTART DIRECT, 128; lsrget 2, ->a0; C.BSTOP
    expect: {tpc: 0x208, a0: 0x90}
  - name: not taken, then a standard bundle
    run: C.BSTART COND, 128; setc.ne zero, zero; C.BSTOP; C.BSTART.STD FALL; c.movi 1, ->a7; C.BSTOP
  - name: not taken, then a standard bundle that reads its state
    run: C.BSTART COND, 128; setc.ne zero, zero; C.BSTOP; C.BSTART.STD FALL; lsrget 2, ->a0; C.BSTOP
    expect:
    - {a0: 0x80}
    - {}
  - name: a new target, then a conditional bundle
    given: {a0: 0x180}
    run: C.BSTART DIRECT, 128; c.setc.tgt a0; C.BSTOP; C.BSTART COND, 128; c.movi 1, ->a7; C.BSTOP
    expect: {tpc: 0x186, a7: 1}
  - name: a new target, then a conditional bundle that reads its state
    given: {a0: 0x180}
    run: C.BSTART DIRECT, 128; c.setc.tgt a0; C.BSTOP; C.BSTART COND, 128; lsrget 2, ->a1; C.BSTOP
    expect: {tpc: 0x188, a1: 32}
  - name: a new target, then a direct bundle
    given: {a0: 0x180}
    run: C.BSTART DIRECT, 128; c.setc.tgt a0; C.BSTOP; C.BSTART DIRECT, 128; c.movi 1, ->a7; C.BSTOP
    expect: {tpc: 0x280, a7: 1}
  - name: a new target, then a direct bundle that reads its state
    given: {a0: 0x180}
    run: C.BSTART DIRECT, 128; c.setc.tgt a0; C.BSTOP; C.BSTART DIRECT, 128; lsrget 2, ->a1; C.BSTOP
    expect: {tpc: 0x280, a1: 0x90}
  - name: a new target, then a standard bundle
    given: {a0: 0x180}
    run: C.BSTART DIRECT, 128; c.setc.tgt a0; C.BSTOP; C.BSTART.STD FALL; c.movi 1, ->a7; C.BSTOP
    expect: {tpc: 0x186, a7: 1}
  - name: a new target, then a standard bundle that reads its state
    given: {a0: 0x180}
    run: C.BSTART DIRECT, 128; c.setc.tgt a0; C.BSTOP; C.BSTART.STD FALL; lsrget 2, ->a1; C.BSTOP
    expect:
    - {tpc: 0x188, a1: 0x80}
    - {tpc: 0x188}
  - name: B.CATR, then a conditional bundle
    run: C.BSTART.STD FALL; B.CATR aq, rl, far; C.BSTOP; C.BSTART COND, 128; c.movi 1, ->a7; C.BSTOP
  - name: B.CATR, then a conditional bundle that reads its state
    run: C.BSTART.STD FALL; B.CATR aq, rl, far; C.BSTOP; C.BSTART COND, 128; lsrget 2, ->a0; C.BSTOP
    expect: {a0: 32}
  - name: B.CATR, then a direct bundle
    run: C.BSTART.STD FALL; B.CATR aq, rl, far; C.BSTOP; C.BSTART DIRECT, 128; c.movi 1, ->a7; C.BSTOP
    expect: {tpc: 0x208, a7: 1}
  - name: B.CATR, then a direct bundle that reads its state
    run: C.BSTART.STD FALL; B.CATR aq, rl, far; C.BSTOP; C.BSTART DIRECT, 128; lsrget 2, ->a0; C.BSTOP
    expect: {tpc: 0x208, a0: 0x90}
  - name: B.CATR, then a standard bundle
    run: C.BSTART.STD FALL; B.CATR aq, rl, far; C.BSTOP; C.BSTART.STD FALL; c.movi 1, ->a7; C.BSTOP
  - name: B.CATR, then a standard bundle that reads its state
    run: C.BSTART.STD FALL; B.CATR aq, rl, far; C.BSTOP; C.BSTART.STD FALL; lsrget 2, ->a0; C.BSTOP
    expect:
    - {a0: 0x80}
    - {}
