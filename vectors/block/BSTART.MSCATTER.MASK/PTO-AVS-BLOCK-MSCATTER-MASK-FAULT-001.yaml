id: PTO-AVS-BLOCK-MSCATTER-MASK-FAULT-001
summary: "BSTART.MSCATTER.MASK: lane faults, rollback"
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given: {a0: 0x400, tiles: {T#1: U16 | 28484, U#1: U32 | 4, M#1: PRED shape=1x4 | 1 1 1}}
run: BSTART.MSCATTER.MASK U32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
expect: {fault: DataAlignment, address: 0x402}
cases:
- rule: Every active lane is checked before any is transferred
  given: {tiles: {U#1: U32 | 16 1}}
  cases:
  - name: lane 0 of 3 misaligned
    breaks: access-aligned
    given: {memory: {0x3fe: (a5)*26}, tiles: {T#1: U32 | 0xeca4606d 0x155d2c7a 0x8ff199ad, U#1: U32 | 2 12 16}}
  - name: lane 1 of 3 misaligned
    breaks: access-aligned
    given: {memory: {0x3fe: (a5)*26}, tiles: {T#1: U32 | 0x6cfffe3c 0xbf9cf2be 0x198fb125, U#1: U32 | 8 2 16}}
  - name: lane 2 of 3 misaligned
    breaks: access-aligned
    given: {memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}, tiles: {T#1: U32 | 0xf7f95310 0x6f6067f3 0x7f060cf3, U#1: U32 | 8 12 2}}
  - name: lane 18 of 19 misaligned
    breaks: access-aligned
    given:
      memory: {0x3fe: (a5)*86}
      tiles:
        T#1: U32 valid=1x19 repeat | 0x49989608 0xae5124ea 0x14c65a8d 0x0d4b064a 0x2917ce8b 0x2e6237d7 0x4e617e88
        U#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 2
        M#1: PRED shape=1x32 valid=1x19 repeat | 1
    run: &run1 BSTART.MSCATTER.MASK U32; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: lane 66 of 67 misaligned
    breaks: access-aligned
    given:
      memory: {0x3fe: (a5)*278}
      tiles:
        T#1: U32 valid=1x67 repeat | 0x258c5bec 0x2fb11009 0x392ee631 0xd09b8a22 0x36acdc53 0x469e49b5 0x961d34ec
        U#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108 112 116 120 124 128 132 136 140 144 148 152 156 160 164 168 172 176 180 184 188 192 196 200 204 208 212 216 220 224 228 232 236 240 244 248 252 256 260 264 268 2
        M#1: PRED shape=1x128 valid=1x67 repeat | 1
    run: &run2 BSTART.MSCATTER.MASK U32; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  - name: lane 0 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 0x88c2f584 0xcf3949fa 0x07eff10f, U#1: U32 | 3072 12 16}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 1 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 0x54be75cd 0x6ce72e03 0x7d53d091, U#1: U32 | 8 3072 16}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 2 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 0xaf81698f 0x50af930e 0x87d9926b, U#1: U32 | 8 12 3072}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 18 of 19 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: (a5)*80, 0xffc: a5a5a5a5}
      tiles:
        T#1: U32 valid=1x19 repeat | 0x5193d208 0xa7b31bab 0x6a3ee54c 0x3853a095 0xa8356bf9 0xe335068b 0xba0da4fa
        U#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 3072
        M#1: PRED shape=1x32 valid=1x19 repeat | 1
    run: *run1
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 66 of 67 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: (a5)*272 (00)*2792 a5a5a5a5}
      tiles:
        T#1: U32 valid=1x67 repeat | 0x812a15b6 0x36e5968e 0xa411e76e 0xc23f9371 0xb535b340 0x93deca18 0x66859ecb
        U#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108 112 116 120 124 128 132 136 140 144 148 152 156 160 164 168 172 176 180 184 188 192 196 200 204 208 212 216 220 224 228 232 236 240 244 248 252 256 260 264 268 3072
        M#1: PRED shape=1x128 valid=1x67 repeat | 1
    run: *run2
    expect: {fault: DataPage, address: 0x1000}
  - name: U16 off by 1
    breaks: access-aligned
    given: {memory: {0x3ff: a5a5a5a5a5a5, 0x40e: a5a5a5a5a5a5}, tiles: {T#1: U16 | 38737 52882, M#1: PRED shape=1x2 | 1 1}}
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: U32 off by 1
    breaks: access-aligned
    given: {memory: {0x3fd: a5a5a5a5a5a5a5a5 a5a5a5a5000000a5 a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {T#1: U32 | 0xf32c25a3 0x9912fb73, M#1: PRED shape=1x2 | 1 1}}
    run: &run3 BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: U64 off by 4
    breaks: access-aligned
    given: {memory: {0x3fc: (a5)*36}, tiles: {T#1: U64 | 0x9e772994efeace37 0x3b37c04e364e4de4, U#1: U32 | 16 4, M#1: PRED shape=1x2 | 1 1}}
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x404}
  - name: misaligned across the end
    breaks: access-aligned
    given: {memory: {0x3fc: a5a5a5a5a5a5a5a5 a5a5a5a5, 0xffa: a5a5a5a5a5a5}, tiles: {T#1: U32 | 0x9a20e09c 0x6eb3e845, U#1: U32 | 0 3070, M#1: PRED shape=1x2 | 1 1}}
    run: *run3
    expect: {fault: DataAlignment, address: 0xffe}
  - name: two lanes misaligned
    breaks: access-aligned
    given: {memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 54942 52799 64058, U#1: U32 | 0 5 9}}
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: DataAlignment, address: 0x405}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x409}
  - name: bad lanes that are not active
    given:
      memory: {0x3fc: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: U32 | 0x2e451fa0 0x232a890b 0xa97081a5 0x922097e8
        U#1: U32 | 0 3 0x80000000 8
        M#1: PRED shape=1x4 | 1 0 0 1
    run: &run4 BSTART.MSCATTER.MASK U32; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x400: a01f452ea5a5a5a5 e8972092}}
  - name: a bad active lane after them
    breaks: access-aligned
    given: {memory: {0x3ff: (a5)*25}, tiles: {T#1: U32 | 0x64dcff8c 0x0e73fbbd 0xcebe516e 0x319c92e9, U#1: U32 | 0x80000000 3 16 9, M#1: PRED shape=1x4 | 0 0 1 1}}
    run: *run4
    expect: {fault: DataAlignment, address: 0x409}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  given: {a0: 0x433, memory: {0x434: a5a5a5a5a5a5}, tiles: {M#1: PRED shape=1x1 | 1}}
  run: BSTART.MSCATTER.MASK U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  cases:
  - name: local, a misaligned base
    breaks: access-aligned
    given: {tile_capacity: 1536}
    expect: {fault: DataAlignment, address: 0x437}
  - name: local, again with the base mended
    tags: [tile-capacity]
    given: {a0: 0x432, tile_capacity: 1536}
    expect: {memory: {0x436: 446f}}
  - name: local, a fault after a bundle that ran
    breaks: access-aligned
    given: {a4: 0x432}
    run: |
      BSTART.MSCATTER.MASK U16; C.B.DIMI 1, 1, 1; B.IOR a4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
      BSTART.MSCATTER.MASK U16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x437, memory: {0x436: 446f}}
