id: PTO-AVS-BLOCK-MGATHER-FAULT-001
summary: "BSTART.MGATHER: lane faults, rollback"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
given: {a0: 0x400, tiles: {T#1: U32 | 4}}
run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: DataAlignment, address: 0x402}
cases:
- rule: Every active lane is checked before any is transferred
  breaks: access-aligned
  given: {tiles: {T#1: U32 | 16 1}}
  cases:
  - name: lane 0 of 3 misaligned
    given: {memory: {0x3fe: a5a5a5a5f429f8a1 a5a5a5a5a5a5191a 6f1bf3f479dba5a5 a5a5}, tiles: {T#1: U32 | 2 12 16}}
  - name: lane 1 of 3 misaligned
    given: {memory: {0x3fe: a5a5a5a501d25bcf a5a513270637a5a5 a5a503ede54ba5a5 a5a5}, tiles: {T#1: U32 | 8 2 16}}
  - name: lane 2 of 3 misaligned
    given: {memory: {0x3fe: a5a5a5a5496055ed a5a5f6437ed5134f 287fa5a5a5a5}, tiles: {T#1: U32 | 8 12 2}}
  - name: lane 18 of 19 misaligned
    given:
      memory: {0x3fe: a5a5a5a594cfff04 a5a5e5827c8111eb (66e09dd9d106a888 053d94cfff0410cf cb892c7e32ffe582 7c8111eb)*2 66e09dd9d106a888 053da5a5a5a5}
      tiles:
        T#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 2
    run: &run1 BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: lane 66 of 67 misaligned
    given:
      memory: {0x3fe: a5a5a5a5b1cac348 a5a5393577fb6fd5 (7ff83a226353b1ca c34866e84283e32b 4438336cf54d3935 77fb6fd5)*9 7ff83a226353a5a5 a5a5}
      tiles:
        T#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108 112 116 120 124 128 132 136 140 144 148 152 156 160 164 168 172 176 180 184 188 192 196 200 204 208 212 216 220 224 228 232 236 240 244 248 252 256 260 264 268 2
    run: &run2 BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: lane 0 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x408: a5a5a5a584522281 f6b083d0a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 3072 12 16}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 1 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x404: a5a5a5a5502e0cc3 a5a5a5a5ac32df75 a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 8 3072 16}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 2 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x404: a5a5a5a58932ad8b b62e9c44a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 8 12 3072}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 18 of 19 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: a5a5a5a562d805d4 (0f17adf4e92c9744 2bcb60e5edc5487b f7cc27f3b2a2dc54 62d805d4)*2 0f17adf4e92c9744 2bcb60e5a5a5a5a5, 0xffc: a5a5a5a5}
      tiles:
        T#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 3072
    run: *run1
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 66 of 67 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: a5a5a5a50cb3e21f (93d717aa16a5c395 2eb2b0b6dc51aabb b33d429c0a523f37 0cb3e21f)*9 93d717aa16a5c395 a5a5a5a500000000 (00)*2788 a5a5a5a5}
      tiles:
        T#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108 112 116 120 124 128 132 136 140 144 148 152 156 160 164 168 172 176 180 184 188 192 196 200 204 208 212 216 220 224 228 232 236 240 244 248 252 256 260 264 268 3072
    run: *run2
    expect: {fault: DataPage, address: 0x1000}
  - name: U16 off by 1
    given: {memory: {0x3ff: a5a578fda5a5, 0x40e: a5a53671a5a5}}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: U32 off by 1
    given: {memory: {0x3fd: a5a5a5a59198f2b7 a5a5a5a5000000a5 a5a5a5f0be0263a5 a5a5a5}}
    run: &run3 BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: U64 off by 4
    given: {memory: {0x3fc: a5a5a5a5a5a5a5a5 6d6005ae7b3ecc21 a5a5a5a5b8e8c92d 0c819d47a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 16 4}}
    run: BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x404}
  - name: misaligned across the end
    given: {memory: {0x3fc: a5a5a5a51389e41b a5a5a5a5, 0xffa: a5a5a5a5a064}, tiles: {T#1: U32 | 0 3070}}
    run: *run3
    expect: {fault: DataAlignment, address: 0xffe}
  - name: two lanes misaligned
    given: {memory: {0x3fe: a5a523f7a5a5a576 22a5a5a9bfa5a5}, tiles: {T#1: U32 | 0 5 9}}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
    - {fault: DataAlignment, address: 0x405}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x409}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  given: {a0: 0x40f, memory: {0x410: a5a5b424a5a5}}
  run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: local, a misaligned base
    breaks: access-aligned
    given: {tile_capacity: 1024}
    expect: {fault: DataAlignment, address: 0x413}
  - name: local, again with the base mended
    tags: [tile-capacity]
    given: {a0: 0x40e, tile_capacity: 1024}
    expect: {tiles: {U#1: U16 pad=0 | 9396}}
  - name: local, a fault after a bundle that ran
    breaks: access-aligned
    given: {a4: 0x40e}
    run: |
      BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
      BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x413, tiles: {U#1: U16 pad=0 | 9396}}
