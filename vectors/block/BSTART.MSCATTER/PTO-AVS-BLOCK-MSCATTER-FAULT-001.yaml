id: PTO-AVS-BLOCK-MSCATTER-FAULT-001
summary: "BSTART.MSCATTER: lane faults, rollback"
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
given: {a0: 0x400, tiles: {T#1: U16 | 30376, U#1: U32 | 0}}
run: BSTART.MSCATTER U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
expect: {fault: DataAlignment, address: 0x402}
cases:
- rule: Every active lane is checked before any is transferred
  breaks: access-aligned
  given: {tiles: {U#1: U32 | 16 1}}
  cases:
  - name: lane 0 of 3 misaligned
    given: {memory: {0x3fe: (a5)*26}, tiles: {T#1: U32 | 0xb2b0c37e 0xca906c8b 0x2fbc4477, U#1: U32 | 2 12 16}}
  - name: lane 1 of 3 misaligned
    given: {memory: {0x3fe: (a5)*26}, tiles: {T#1: U32 | 0x5c1d755e 0x28d31c90 0xcf45c1b5, U#1: U32 | 8 2 16}}
  - name: lane 2 of 3 misaligned
    given: {memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}, tiles: {T#1: U32 | 0xae3f14ee 0xc2c84509 0xe3f0af0d, U#1: U32 | 8 12 2}}
  - name: lane 18 of 19 misaligned
    given:
      memory: {0x3fe: (a5)*86}
      tiles:
        T#1: U32 valid=1x19 repeat | 0x3901161f 0x9dff0e24 0x0b993107 0x49e7b4b7 0x185d713c 0xbdbd4227 0xfc33a8a7
        U#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 2
    run: &run1 BSTART.MSCATTER U32; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: lane 66 of 67 misaligned
    given:
      memory: {0x3fe: (a5)*278}
      tiles:
        T#1: U32 valid=1x67 repeat | 0x2b8f2b64 0xa0313499 0xc6c826e7 0x10d2e403 0xeaa1bf99 0x4fbe1bc0 0xcc37499d
        U#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108 112 116 120 124 128 132 136 140 144 148 152 156 160 164 168 172 176 180 184 188 192 196 200 204 208 212 216 220 224 228 232 236 240 244 248 252 256 260 264 268 2
    run: &run2 BSTART.MSCATTER U32; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: lane 0 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 0x2e249db2 0x807efe07 0xd155a18e, U#1: U32 | 3072 12 16}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 1 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 0x5776d968 0x1293c133 0xed7a3b1d, U#1: U32 | 8 3072 16}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 2 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 0xe3ecf409 0xe073e6d0 0x37c9aa8c, U#1: U32 | 8 12 3072}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 18 of 19 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: (a5)*80, 0xffc: a5a5a5a5}
      tiles:
        T#1: U32 valid=1x19 repeat | 0xbdf74d62 0x421c9fd5 0x206114f4 0xeac706e2 0x21b2c1c9 0x53b4c4d0 0x2c1a3abf
        U#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 3072
    run: *run1
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 66 of 67 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: (a5)*272 (00)*2792 a5a5a5a5}
      tiles:
        T#1: U32 valid=1x67 repeat | 0xba72109e 0x0a1cea94 0xf1f34b07 0xf665ccf5 0xfec98762 0x1e824d5b 0xc6302e05
        U#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108 112 116 120 124 128 132 136 140 144 148 152 156 160 164 168 172 176 180 184 188 192 196 200 204 208 212 216 220 224 228 232 236 240 244 248 252 256 260 264 268 3072
    run: *run2
    expect: {fault: DataPage, address: 0x1000}
  - name: U16 off by 1
    given: {memory: {0x3ff: a5a5a5a5a5a5, 0x40e: a5a5a5a5a5a5}, tiles: {T#1: U16 | 10008 53856}}
    run: BSTART.MSCATTER U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: U32 off by 1
    given: {memory: {0x3fd: a5a5a5a5a5a5a5a5 a5a5a5a5000000a5 a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {T#1: U32 | 0xd87c03fb 0xb4564a2b}}
    run: &run3 BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: U64 off by 4
    given: {memory: {0x3fc: (a5)*36}, tiles: {T#1: U64 | 0x18a9875498f1f1a1 0x7e2db7e1f9c9ae44, U#1: U32 | 16 4}}
    run: BSTART.MSCATTER U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x404}
  - name: misaligned across the end
    given: {memory: {0x3fc: a5a5a5a5a5a5a5a5 a5a5a5a5, 0xffa: a5a5a5a5a5a5}, tiles: {T#1: U32 | 0x0af97869 0xc3054fb4, U#1: U32 | 0 3070}}
    run: *run3
    expect: {fault: DataAlignment, address: 0xffe}
  - name: two lanes misaligned
    given: {memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 22020 32295 2636, U#1: U32 | 0 5 9}}
    run: BSTART.MSCATTER U16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: DataAlignment, address: 0x405}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x409}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  given: {a0: 0x433, memory: {0x430: a5a5a5a5a5a5}}
  run: BSTART.MSCATTER U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  cases:
  - name: local, a misaligned base
    breaks: access-aligned
    given: {tile_capacity: 1024}
    expect: {fault: DataAlignment, address: 0x433}
  - name: local, again with the base mended
    tags: [tile-capacity]
    given: {a0: 0x432, tile_capacity: 1024}
    expect: {memory: {0x432: a876}}
  - name: local, a fault after a bundle that ran
    breaks: access-aligned
    given: {a4: 0x432}
    run: |
      BSTART.MSCATTER U16; C.B.DIMI 1, 1, 1; B.IOR a4; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
      BSTART.MSCATTER U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x433, memory: {0x432: a876}}
