id: PTO-AVS-TILE-TSTORE-PRECISE-001
summary: A TSTORE that faults writes nothing
instruction: TSTORE
origin: avs fill, with the model's results
run: |
  BSTART.TSTORE U16
  B.DIM zero, 1, ->LB0
  B.DIM zero, 3, ->LB1
  B.DIM zero, 1, ->LB2
  B.IOT T#1, mask=1111, <last>
  B.IOR a0, a1
  BSTOP
cases:
- rule: Every element is checked before any is transferred
  breaks: access-aligned
  cases:
  - name: the first element misaligned
    given:
      a0: 0x402
      a1: 6
      memory: {0x402: 51c3090d0f43f856 b0484610}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x5a5a827d
            0xa27932f2
    run: |
      BSTART.TSTORE U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: the middle element misaligned
    given:
      a0: 0x400
      a1: 6
      memory: {0x400: 46816cbf631ffc4c b57c71aab71fa41d 9f77d4de}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xbc25a0ad
            0x1713f0c0
            0x2d99a4de
    run: |
      BSTART.TSTORE U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 3, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x406}
  - name: the last element misaligned
    given:
      a0: 0x400
      a1: 5
      memory: {0x400: 678e0e67850be3f5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            10700
            58817
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x405}
  - name: every element misaligned
    given:
      a0: 0x401
      a1: 8
      memory: {0x401: daf01b67b0af8f3f cb7b4552af7c}
      tiles:
        T#1:
          dtype: U16
          rows: |
            65092 48315
            61749 53559
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x401}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
- rule: Every element is checked before any is transferred
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the first element past memory
    given:
      a0: 0x1000
      a1: -4
      memory: {0xff8: 6f2bf4bde129542f}
      tiles:
        T#1:
          dtype: U16
          rows: |
            50156
            14654
            35121
    expect: {fault: DataPage, address: 0x1000}
  - name: the middle element past memory
    given:
      a0: 0x45e
      a1: 0x8000000000000000
      memory: {0x45e: a57f6469}
      tiles:
        T#1:
          dtype: U16
          rows: |
            50419
            24836
            43606
    expect: {fault: DataPage, address: 0x800000000000045e}
  - name: the last element past memory
    given:
      a0: 0xff4
      a1: 8
      memory: {0xff4: e9b92bfd22d3b4aa 0231ba41}
      tiles:
        T#1:
          dtype: U16
          rows: |
            33081 61709 39125
            10059 32265 31665
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
- rule: Misalignment outranks the end of memory
  breaks: access-aligned
  cases:
  - name: misaligned across the end
    given:
      a0: 0xffe
      a1: 12
      tiles:
        T#1: {dtype: U32, rows: [0x5f56e86f]}
    run: |
      BSTART.TSTORE U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
- rule: Only the valid region is checked
  tags: [memory-bound]
  cases:
  - name: the last element ends memory
    given:
      a0: 0xff2
      a1: 8
      memory: {0xff2: 5aa22be43843a8a8 389e95c2f6f0}
      tiles:
        T#1:
          dtype: U16
          rows: |
            54461 14723 38844
            470 44726 46789
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0xff2: bdd48339bc97a8a8 d601b6aec5b6}}
