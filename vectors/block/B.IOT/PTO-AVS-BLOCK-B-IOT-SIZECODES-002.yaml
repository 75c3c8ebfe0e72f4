id: PTO-AVS-BLOCK-B-IOT-SIZECODES-002
summary: The ten sizes of a destination
instruction: B.IOT
origin: avs fill, with the model's results
rule: Size code n is 64 << n bytes for each PE, from which the rows follow
cases:
- name: 128B
  given: {a0: 58}
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<128B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, pe_mask: 1000, rows: [58 58 58]}
- name: 256B
  given: {a0: 34}
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<256B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, shape: [16, 4], pe_mask: 1000, rows: [34 34 34]}
- name: 512B
  given: {a0: 25}
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<512B>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, shape: [32, 4], pe_mask: 1000, rows: [25 25 25]}
- name: 1KB
  given: {a0: 40}
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<1KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, shape: [64, 4], pe_mask: 1000, rows: [40 40 40]}
- name: 2KB
  given: {a0: 60}
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<2KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, shape: [128, 4], pe_mask: 1000, rows: [60 60 60]}
- name: 4KB
  given: {a0: 55}
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<4KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, shape: [256, 4], pe_mask: 1000, rows: [55 55 55]}
- name: 8KB
  given: {a0: 53}
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<8KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, shape: [512, 4], pe_mask: 1000, rows: [53 53 53]}
- name: 16KB
  given: {a0: 5}
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<16KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, shape: [1024, 4], pe_mask: 1000, rows: [5 5 5]}
- name: 32KB
  given: {a0: 17}
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<32KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, shape: [2048, 4], pe_mask: 1000, rows: [17 17 17]}
- name: 64KB
  given: {a0: 27}
  run: |
    BSTART.VEC TEXPANDS, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT mask=1000, <last>, ->T<64KB>
    BSTOP
  expect:
    tiles:
      T#1: {dtype: U32, shape: [4096, 4], pe_mask: 1000, rows: [27 27 27]}
