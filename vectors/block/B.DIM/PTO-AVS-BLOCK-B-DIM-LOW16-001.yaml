id: PTO-AVS-BLOCK-B-DIM-LOW16-001
summary: "B.DIM: sums"
instruction: B.DIM
origin: avs fill, with the model's results
given: {x3: 56}
expect: {fault: TileAllocation}
cases:
- rule: A dimension is the low 16 bits of the GPR, as it is then, plus the immediate
  cases:
  - name: LB0 from an immediate
    given: {x3: 7}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 4, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 7*4}}
  - name: LB0 from a GPR
    given: {s0: 4, x3: 19}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 0, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 19*4}}
  - name: LB0 from a negative GPR
    given: {s0: -3, x3: 28}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 7, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 28*4}}
  - name: LB0 from a carry out
    given: {s0: 0xffff, x3: 82}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 5, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 82*4}}
  - name: LB0 from bit 16 of the immediate
    given: {s0: 1, x3: 81}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 0x10003, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 81*4}}
  - name: LB0 from a GPR's upper bits
    given: {s0: 0x6a222db159c70003, x3: 11}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 1, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 11*4}}
  - name: LB1 from an immediate
    given: {x3: 75}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 4, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 75 | 75 | 75 | 75}}
  - name: LB1 from a GPR
    given: {s0: 4, x3: 29}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 0, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 29 | 29 | 29 | 29}}
  - name: LB1 from a negative GPR
    given: {s0: -3, x3: 28}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 7, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 28 | 28 | 28 | 28}}
  - name: LB1 from a carry out
    given: {s0: 0xffff, x3: 11}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 5, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 11 | 11 | 11 | 11}}
  - name: LB1 from bit 16 of the immediate
    given: {s0: 1, x3: 43}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 0x10003, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 43 | 43 | 43 | 43}}
  - name: LB1 from a GPR's upper bits
    given: {s0: 0x6a222db159c70003, x3: 66}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 1, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 66 | 66 | 66 | 66}}
  - name: LB2 from an immediate
    given: {x3: 73}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 4, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=32x4 | 73}}
  - name: LB2 from a GPR
    given: {s0: 4, x3: 31}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 0, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=32x4 | 31}}
  - name: LB2 from a negative GPR
    given: {s0: -3, x3: 3}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 7, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=32x4 | 3}}
  - name: LB2 from a carry out
    given: {s0: 0xffff, x3: 23}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 5, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=32x4 | 23}}
  - name: LB2 from bit 16 of the immediate
    given: {s0: 1, x3: 42}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 0x10003, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=32x4 | 42}}
  - name: LB2 from a GPR's upper bits
    given: {s0: 0x6a222db159c70003, x3: 96}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 1, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=32x4 | 96}}
  - name: LB0 of 256
    given: {s0: 1, x3: 69}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.DIM s0, 255, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U8 valid=1x256 repeat | 69}}
  - name: LB1 of 256
    given: {s0: 1, x3: 58}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 255, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U8 valid=256x1 repeat | 58}}
  - name: LB2 of 256
    given: {s0: 1, x3: 2}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 255, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U8 shape=1x256 | 2}}
  - name: a GPR that the body changes
    given: {s0: 3}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 0, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; addi zero, 2, ->s0; BSTOP
    expect: {s0: 2, tiles: {T#1: U8 | 56 56 56}}
- rule: All 16 bits count, and these make a shape that the destination cannot hold
  breaks: destination-holds-region
  given: {s0: 4}
  cases:
  - name: bit 9 of LB0
    given: {x3: 22}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 0x200, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 10 of LB0
    given: {x3: 15}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 0x400, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 11 of LB0
    given: {x3: 51}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 0x800, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 12 of LB0
    given: {x3: 39}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 0x1000, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 13 of LB0
    given: {x3: 61}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 0x2000, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 14 of LB0
    given: {x3: 53}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 0x4000, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 15 of LB0
    given: {x3: 1}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; B.DIM s0, 0x8000, ->LB0; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 9 of LB1
    given: {x3: 69}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 0x200, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 10 of LB1
    given: {x3: 8}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 0x400, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 11 of LB1
    given: {x3: 89}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 0x800, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 12 of LB1
    given: {x3: 67}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 0x1000, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 13 of LB1
    given: {x3: 41}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 0x2000, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 14 of LB1
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 0x4000, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 15 of LB1
    given: {x3: 31}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.DIM s0, 0x8000, ->LB1; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 9 of LB2
    breaks: destination-whole-rows
    given: {x3: 54}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 0x200, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 10 of LB2
    breaks: destination-whole-rows
    given: {x3: 74}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 0x400, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 11 of LB2
    breaks: destination-whole-rows
    given: {x3: 34}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 0x800, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 12 of LB2
    breaks: destination-whole-rows
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 0x1000, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 13 of LB2
    breaks: destination-whole-rows
    given: {x3: 17}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 0x2000, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 14 of LB2
    breaks: destination-whole-rows
    given: {x3: 51}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 0x4000, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: bit 15 of LB2
    breaks: destination-whole-rows
    given: {x3: 70}
    run: BSTART.VEC TEXPANDS, U8; C.B.DIMI 1, 1; B.DIM s0, 0x8000, ->LB2; B.IOR x3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
