id: PTO-AVS-TILE-TCI-WRAP-001
summary: "TCI: wrapping in each type"
instruction: TCI
origin: avs fill, with the model's results
rule: The sequence starts at the GPR's low bits, and wraps at the element's width
run: |
  BSTART.SFU TCI, S32
  C.B.DIMI 5, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- name: S32 upward
  given: {a0: 0x91cabba47ffffffe}
  expect:
    tiles:
      T#1: {dtype: S32, rows: [0x7ffffffe 0x7fffffff 0x80000000 0x80000001 0x80000002]}
- name: S32 downward
  given: {a0: 0x91cabba480000001, a1: 1}
  expect:
    tiles:
      T#1: {dtype: S32, rows: [0x80000001 0x80000000 0x7fffffff 0x7ffffffe 0x7ffffffd]}
- name: S16 upward
  given: {a0: 0x9c4fceb3c88a7ffe}
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, rows: [32766 32767 -32768 -32767 -32766]}
- name: S16 downward
  given: {a0: 0x9c4fceb3c88a8001, a1: 1}
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, rows: [-32767 -32768 32767 32766 32765]}
- name: U32 upward
  given: {a0: 0x1dc39b0afffffffe}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [0xfffffffe 0xffffffff 0 1 2]}
- name: U32 downward
  given: {a0: 0x1dc39b0a00000001, a1: 1}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, rows: [1 0 0xffffffff 0xfffffffe 0xfffffffd]}
- name: U16 upward
  given: {a0: 0x78b6b1be95e6fffe}
  run: |
    BSTART.SFU TCI, U16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [65534 65535 0 1 2]}
- name: U16 downward
  given: {a0: 0x78b6b1be95e60001, a1: 1}
  run: |
    BSTART.SFU TCI, U16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0, a1
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, rows: [1 0 65535 65534 65533]}
- name: past 256 elements
  run: |
    BSTART.SFU TCI, U16
    B.DIM zero, 0x104, ->LB0
    C.B.DIMI 1, ->LB1
    B.DIM zero, 0x200, ->LB2
    B.IOR a0, a1
    B.IOT mask=1000, <last>, ->T<1KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U16, shape: [1, 512], pe_mask: 1000, valid: [1, 260], cycle: 0, step: 1}
- name: down past 64
  given: {a0: 33, a1: 1}
  run: |
    BSTART.SFU TCI, S32
    C.B.DIMI 67, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 128, ->LB2
    B.IOR a0, a1
    B.IOT mask=0010, <last>, ->T<512B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S32, shape: [1, 128], pe_mask: 0010, rows: [33 32 31 30 29 28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0 -1 -2 -3 -4 -5 -6 -7 -8 -9 -10 -11 -12 -13 -14 -15 -16 -17 -18 -19 -20 -21 -22 -23 -24 -25 -26 -27 -28 -29 -30 -31 -32 -33]}
- name: one element
  given: {a0: 7, a1: 1}
  run: |
    BSTART.SFU TCI, S16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0, a1
    B.IOT mask=0001, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: S16, pe_mask: 0001, rows: [7]}
- name: no padding
  given: {a0: 1}
  run: |
    BSTART.SFU TCI, U32
    C.B.DIMI 32, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOR a0, a1
    B.IOT mask=1100, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, pe_mask: 1100, rows: [1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32]}
