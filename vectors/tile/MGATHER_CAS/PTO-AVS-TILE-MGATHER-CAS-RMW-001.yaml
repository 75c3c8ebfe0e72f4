id: PTO-AVS-TILE-MGATHER-CAS-RMW-001
summary: MGATHER.CAS compares bits, and swaps where they match
instruction: MGATHER_CAS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U32, rows: [0 4]}
run: |
  BSTART.MGATHER.CAS U32
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 2, ->LB2
  B.IOT T#1, U#1, mask=1000
  B.IOT M#1, mask=1000, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: A lane stores its replacement if memory holds the expected bits, and returns the old ones either way
  given: {a0: 0x400}
  cases:
  - name: every lane matches
    given:
      memory: {0x400: 0700000000000080 7acca1de}
      tiles:
        U#1: {dtype: U32, rows: [7 0x80000000]}
        M#1: {dtype: U32, rows: [0x5d5b8f4b 0xa553556d]}
    expect:
      memory: {0x400: 4b8f5b5d6d5553a5}
      tiles:
        N#1: {dtype: U32, pe_mask: 1000, rows: [7 0x80000000], pad: 0}
  - name: no lane matches
    given:
      memory: {0x400: 0700000009000000 cddc9915}
      tiles:
        U#1: {dtype: U32, rows: [9 7]}
        M#1: {dtype: U32, rows: [0x68a80a5f 0x8d157bf9]}
    expect:
      tiles:
        N#1: {dtype: U32, pe_mask: 1000, rows: [7 9], pad: 0}
  - name: negative bytes
    given:
      memory: {0x400: 80ff7fa7}
      tiles:
        T#1: {dtype: U32, rows: [0 1 2]}
        U#1: {dtype: S8, rows: [-128 127 127]}
        M#1: {dtype: S8, rows: [-109 -96 82]}
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x400: 93ff52}
      tiles:
        N#1: {dtype: S8, pe_mask: 1000, rows: [-128 -1 127], pad: 0}
  - name: a difference in the high word
    given:
      memory: {0x400: 0100000001, 0x40f: 803a7ab039bab97b 4a}
      tiles:
        T#1: {dtype: U32, rows: [0 8]}
        U#1: {dtype: U64, rows: [1 0x8000000000000000]}
        M#1: {dtype: U64, rows: [0x4bd30a789c3fa0f1 0x4893ec7198a8cd6c]}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x408: 6ccda89871ec9348}
      tiles:
        N#1: {dtype: U64, pe_mask: 1000, rows: [0x0000000100000001 0x8000000000000000], pad: 0}
  - name: zeros of either sign
    given:
      memory: {0x407: 8000000080e8f199 81}
      tiles:
        T#1: {dtype: U32, rows: [0 4 8]}
        U#1: {dtype: FP32, rows: [-0 0 -0]}
        M#1: {dtype: FP32, rows: [snan 0x92a18832 0x321fa4af]}
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x408: afa41f32}
      tiles:
        N#1: {dtype: FP32, pe_mask: 1000, rows: [0 -0 -0], pad: 0}
  - name: NaNs
    given:
      memory: {0x401: 7e017e1eab}
      tiles:
        T#1: {dtype: U32, rows: [0 2]}
        U#1: {dtype: FP16, rows: [nan nan]}
        M#1: {dtype: FP16, rows: [snan 639.5]}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x400: 017c}
      tiles:
        N#1: {dtype: FP16, pe_mask: 1000, rows: [nan 0x7e01], pad: 0}
- rule: An index counts bytes from the base, whatever the element's size
  cases:
  - name: U8
    given:
      a0: 0x431
      memory: {0x432: 1387b942a8f8d80c}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 2 5
            1 3 7
        U#1:
          dtype: U8
          rows: |
            66 134 168
            147 185 217
        M#1:
          dtype: U8
          rows: |
            208 181 69
            190 77 2
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x434: 4dd045}
      tiles:
        N#1:
          dtype: U8
          pe_mask: 1000
          pad: 0
          rows: |
            66 135 168
            19 185 216
  - name: FP16
    given:
      a0: 0x41a
      memory: {0x41a: 017ce912067c33ad 20f4e1f80589}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 6 0
            2 8 4
        U#1:
          dtype: FP16
          rows: |
            -39968 -0.0812 snan
            0x92e9 -16896 0x7c07
        M#1:
          dtype: FP16
          rows: |
            snan 0.3513 0.0731
            0x092e 0x18e2 785.5
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x41a: ae2ce912067c33ad e218017c}
      tiles:
        N#1:
          dtype: FP16
          pe_mask: 1000
          pad: 0
          rows: |
            -39968 0xad33 snan
            0x12e9 -16896 0x7c06
  - name: FP32
    given:
      a0: 0x434
      memory: {0x434: 0100807f2961949b e2cbb8be66c7b41f 78ac0e4b38574784 90ff8ceafe4487b6 1d59718a}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 4 8
            0 16 28
        U#1:
          dtype: FP32
          rows: |
            0x84475738 0x9b946128 0xbeb8cbe2
            0xff800001 9350264 0xb68744ff
        M#1:
          dtype: FP32
          rows: |
            snan 0x138dc485 0x39252991
            0xfebe02ed 0x5aff9a03 0x2552805c
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x43c: 9129253966c7b41f 039aff5a0100807f}
      tiles:
        N#1:
          dtype: FP32
          pe_mask: 1000
          pad: 0
          rows: |
            0x84475738 0x9b946129 0xbeb8cbe2
            snan 9350264 0xb68744fe
  - name: U64
    given:
      a0: 0x488
      memory: {0x488: a017cd1e1e40ebb9 5b86ab040ad6c448 28a5cadc075faacf 4b71a11ea1b94e51 d7e9dbee66d2b87c c9c6f2bce115e10d f934f10aea4d03c0 9a35395aa0b29499}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 16 48
            24 0 32
        U#1:
          dtype: U64
          rows: |
            0x48c4d60a04ab865b 0xcfaa5f07dccaa529 0xc0034dea0af134f9
            0xd14eb9a11ea1714b 0xb9eb401e1ecd17a0 0x7cb8d266eedbe9d6
        M#1:
          dtype: U64
          rows: |
            0x88fa561297570aec 0x5448b56b4615ef1e 0x80fd1ca21f68e371
            0xe4b5f944d9e3e2ea 0x3321e0c1e65f949c 0x4c8066a0dd30ce09
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x488: 9c945fe6c1e02133 ec0a57971256fa88, 0x4b8: 71e3681fa21cfd80}
      tiles:
        N#1:
          dtype: U64
          pe_mask: 1000
          pad: 0
          rows: |
            0x48c4d60a04ab865b 0xcfaa5f07dccaa528 0xc0034dea0af134f9
            0x514eb9a11ea1714b 0xb9eb401e1ecd17a0 0x7cb8d266eedbe9d7
- rule: The base is the first GPR of B.IOR
  cases:
  - name: the zero register
    given:
      a0: 64
      memory: {0x402: 02f557ba000061f4 b2ab}
      tiles:
        T#1: {dtype: U32, rows: [1032 1026]}
        U#1: {dtype: U16, rows: [62561 62723]}
        M#1: {dtype: U16, rows: [13106 30606]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR
      BSTOP
    expect:
      memory: {0x408: 3233}
      tiles:
        N#1: {dtype: U16, pe_mask: 1000, rows: [62561 62722], pad: 0}
  - name: another register
    given:
      s8: 0x400
      memory: {0x402: ac119e410000a3dc dbbc}
      tiles:
        T#1: {dtype: U32, rows: [8 2]}
        U#1: {dtype: U16, rows: [56483 4525]}
        M#1: {dtype: U16, rows: [12321 34804]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR s8
      BSTOP
    expect:
      memory: {0x408: 2130}
      tiles:
        N#1: {dtype: U16, pe_mask: 1000, rows: [56483 4524], pad: 0}
- rule: Only the valid region of the indices is read, by row and column
  cases:
  - name: a wider index tile with wild padding
    given:
      a0: 0x41e
      memory: {0x420: 08c193a35ad5c080 c7b01e6155d0814d}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 16]
          pad: 0xffffffff
          rows: |
            4 6 8
            14 2 12
        U#1:
          dtype: U16
          rows: |
            41875 54619 32960
            20565 49416 24863
        M#1:
          dtype: U16
          rows: |
            56283 51399 28172
            64468 8477 8155
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x420: 1d21dbdb5ad50c6e}
      tiles:
        N#1:
          dtype: U16
          pe_mask: 1000
          pad: 0
          rows: |
            41875 54618 32960
            53333 49416 24862
