id: PTO-AVS-BLOCK-B-DIM-LOW16-001
summary: B.DIM keeps 16 bits of its sum
instruction: B.DIM
origin: avs fill, with the model's results
cases:
- rule: A dimension is the low 16 bits of the GPR plus the immediate
  cases:
  - name: LB0 from an immediate
    given: {a0: 11}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 4, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [11*4]}
  - name: LB0 from a GPR
    given: {a0: 52, s0: 4}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 0, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [52*4]}
  - name: LB0 from a negative GPR
    given: {a0: 15, s0: -3}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 7, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [15*4]}
  - name: LB0 from a carry out
    given: {a0: 92, s0: 0xffff}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 5, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [92*4]}
  - name: LB0 from bit 16 of the immediate
    given: {a0: 98, s0: 1}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 0x10003, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [98*4]}
  - name: LB0 from a GPR's upper bits
    given: {a0: 77, s0: 0x10a2e7b94e390003}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 1, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [77*4]}
  - name: LB1 from an immediate
    given: {a0: 86}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 4, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            86
            86
            86
            86
  - name: LB1 from a GPR
    given: {a0: 40, s0: 4}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 0, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            40
            40
            40
            40
  - name: LB1 from a negative GPR
    given: {a0: 11, s0: -3}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 7, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            11
            11
            11
            11
  - name: LB1 from a carry out
    given: {a0: 47, s0: 0xffff}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 5, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            47
            47
            47
            47
  - name: LB1 from bit 16 of the immediate
    given: {a0: 52, s0: 1}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 0x10003, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            52
            52
            52
            52
  - name: LB1 from a GPR's upper bits
    given: {a0: 46, s0: 0x10a2e7b94e390003}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 1, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            46
            46
            46
            46
  - name: LB2 from an immediate
    given: {a0: 18}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [18]}
  - name: LB2 from a GPR
    given: {a0: 56, s0: 4}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 0, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [56]}
  - name: LB2 from a negative GPR
    given: {a0: 80, s0: -3}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 7, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [80]}
  - name: LB2 from a carry out
    given: {a0: 85, s0: 0xffff}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 5, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [85]}
  - name: LB2 from bit 16 of the immediate
    given: {a0: 83, s0: 1}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 0x10003, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [83]}
  - name: LB2 from a GPR's upper bits
    given: {a0: 81, s0: 0x10a2e7b94e390003}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [81]}
  - name: LB0 of 256
    given: {a0: 41, s0: 1}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.DIM s0, 255, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [1, 256], valid: [1, 256], repeat: true, rows: [41]}
  - name: LB1 of 256
    given: {a0: 21, s0: 1}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 255, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [256, 1], valid: [256, 1], repeat: true, rows: [21]}
  - name: LB2 of 256
    given: {a0: 96, s0: 1}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 255, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [1, 256], rows: [96]}
- rule: The GPR is read at once
  cases:
  - name: a GPR that the body changes
    given: {a0: 3}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM a0, 0, ->LB0
      B.IOT mask=1111, <last>, ->T<128B>
      addi zero, 2, ->a0
      BSTOP
    expect:
      a0: 2
      tiles:
        T#1: {dtype: U8, rows: [0 0 0]}
- rule: All 16 bits count, and these make a shape that the destination cannot hold
  given: {s0: 4}
  expect: {fault: TileAllocation}
  cases:
  - name: bit 9 of LB0
    breaks: destination-holds-region
    given: {a0: 89}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 0x200, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 10 of LB0
    breaks: destination-holds-region
    given: {a0: 43}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 0x400, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 11 of LB0
    breaks: destination-holds-region
    given: {a0: 4}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 0x800, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 12 of LB0
    breaks: destination-holds-region
    given: {a0: 47}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 0x1000, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 13 of LB0
    breaks: destination-holds-region
    given: {a0: 67}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 0x2000, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 14 of LB0
    breaks: destination-holds-region
    given: {a0: 33}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 0x4000, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 15 of LB0
    breaks: destination-holds-region
    given: {a0: 37}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.DIM s0, 0x8000, ->LB0
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 9 of LB1
    breaks: destination-holds-region
    given: {a0: 59}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 0x200, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 10 of LB1
    breaks: destination-holds-region
    given: {a0: 82}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 0x400, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 11 of LB1
    breaks: destination-holds-region
    given: {a0: 73}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 0x800, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 12 of LB1
    breaks: destination-holds-region
    given: {a0: 12}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 0x1000, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 13 of LB1
    breaks: destination-holds-region
    given: {a0: 60}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 0x2000, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 14 of LB1
    breaks: destination-holds-region
    given: {a0: 82}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 0x4000, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 15 of LB1
    breaks: destination-holds-region
    given: {a0: 37}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB2
      B.DIM s0, 0x8000, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 9 of LB2
    breaks: destination-whole-rows
    given: {a0: 87}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 0x200, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 10 of LB2
    breaks: destination-whole-rows
    given: {a0: 49}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 0x400, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 11 of LB2
    breaks: destination-whole-rows
    given: {a0: 47}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 0x800, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 12 of LB2
    breaks: destination-whole-rows
    given: {a0: 3}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 0x1000, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 13 of LB2
    breaks: destination-whole-rows
    given: {a0: 47}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 0x2000, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 14 of LB2
    breaks: destination-whole-rows
    given: {a0: 38}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 0x4000, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: bit 15 of LB2
    breaks: destination-whole-rows
    given: {a0: 77}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM s0, 0x8000, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
