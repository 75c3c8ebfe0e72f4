id: PTO-AVS-TILE-TLSU-INDEXED-BOUND-002
summary: "PROGRAM: MGATHER lane faults, MSCATTER lane faults, MGATHER rollback"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x400}
run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: DataAlignment, address: 0x402}
cases:
- rule: Every active lane is checked before any is transferred
  breaks: access-aligned
  cases:
  - name: MGATHER, lane 0 of 3 misaligned
    given: {memory: {0x3fe: a5a5a5a5732418d7 a5a5a5a5a5a56664 ee366001d0d3a5a5 a5a5}, tiles: {T#1: U32 | 2 12 16}}
  - name: MGATHER, lane 0 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x408: a5a5a5a5b143807d f5fdd159a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 3072 12 16}}
    expect: {fault: DataPage, address: 0x1000}
  - name: MGATHER, U16 off by 1
    given: {memory: {0x3ff: a5a52d7da5a5, 0x40e: a5a5f0d8a5a5}, tiles: {T#1: U32 | 16 1}}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: MSCATTER, lane 0 of 3 misaligned
    given: {memory: {0x3fe: (a5)*26}, tiles: {T#1: U32 | 0xd7182473 0x36ee6466 0xd3d00160, U#1: U32 | 2 12 16}}
    run: &run1 BSTART.MSCATTER U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: MSCATTER, lane 0 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 0x94a05eed 0x4e854ad3 0x9c36ffb1, U#1: U32 | 3072 12 16}}
    run: *run1
    expect: {fault: DataPage, address: 0x1000}
  - name: MSCATTER, U16 off by 1
    given: {memory: {0x3ff: a5a5a5a5a5a5, 0x40e: a5a5a5a5a5a5}, tiles: {T#1: U16 | 65145 35022, U#1: U32 | 16 1}}
    run: BSTART.MSCATTER U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  cases:
  - name: MGATHER, local, a misaligned base
    breaks: access-aligned
    given: {a0: 0x43b, tile_capacity: 1024, memory: {0x438: a5a52ff1a5a5}, tiles: {T#1: U32 | 0}}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x43b}
