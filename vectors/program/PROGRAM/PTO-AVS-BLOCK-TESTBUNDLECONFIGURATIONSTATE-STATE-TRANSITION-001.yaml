id: PTO-AVS-BLOCK-TESTBUNDLECONFIGURATIONSTATE-STATE-TRANSITION-001
summary: "PROGRAM: B.DIM sums, B.CATR fields, B.DATR together"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: A dimension is the low 16 bits of the GPR, as it is then, plus the immediate
  cases:
  - name: B.DIM, LB0 from an immediate
    given: {x3: 56}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 4, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 56*4}}
  - name: B.DIM, a GPR that the body changes
    given: {s0: 3, x3: 34}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 0, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; addi zero, 2, ->s0; BSTOP
    expect: {s0: 2, tiles: {T#1: U8 | 34 34 34}}
- rule: Each of atomic, aq, rl, far and dr has a bit of its own in the control word, and trap has none
  cases:
  - name: B.CATR, none
    run: BSTART.TLOAD U32; B.CATR; lsrget 2, ->s2
    expect: {s2: 6}
  - name: B.CATR, atomic, aqrl, far, dr
    run: BSTART.TLOAD U32; B.CATR atomic, aq, rl, far, dr; lsrget 2, ->s2
    expect: {s2: 0x1f06}
- rule: One B.DATR sets several fields, and none disturbs another
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | -2.5 1.5 2.75}}
  cases:
  - name: B.DATR, U32 padded with Max
    run: BSTART.VEC TCVT, FP32; B.DATR U32, Max, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: "invalid? overflow? inexact?", tiles: {U#1: U32 pad=0xffffffff | 0 2 3}}
  - name: B.DATR, S32 padded with Min
    run: BSTART.VEC TCVT, FP32; B.DATR ND2DN, S32, Min, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 layout=ColumnMajor pad=0x80000000 | -3 1 2}}
