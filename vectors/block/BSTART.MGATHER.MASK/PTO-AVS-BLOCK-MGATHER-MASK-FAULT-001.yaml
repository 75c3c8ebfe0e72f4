id: PTO-AVS-BLOCK-MGATHER-MASK-FAULT-001
summary: "BSTART.MGATHER.MASK: lane faults, rollback"
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
given: {a0: 0x400, tiles: {T#1: U32 | 4, U#1: PRED shape=1x4 | 1 1 1}}
run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: DataAlignment, address: 0x402}
cases:
- rule: Every active lane is checked before any is transferred
  given: {tiles: {T#1: U32 | 16 1}}
  cases:
  - name: lane 0 of 3 misaligned
    breaks: access-aligned
    given: {memory: {0x3fe: a5a5a5a51c460c0e a5a5a5a5a5a500ee 11d21746b242a5a5 a5a5}, tiles: {T#1: U32 | 2 12 16}}
  - name: lane 1 of 3 misaligned
    breaks: access-aligned
    given: {memory: {0x3fe: a5a5a5a5958b4503 a5a585a3911ea5a5 a5a56ed21419a5a5 a5a5}, tiles: {T#1: U32 | 8 2 16}}
  - name: lane 2 of 3 misaligned
    breaks: access-aligned
    given: {memory: {0x3fe: a5a5a5a590176b66 a5a5aedf7f02d20d 2c23a5a5a5a5}, tiles: {T#1: U32 | 8 12 2}}
  - name: lane 18 of 19 misaligned
    breaks: access-aligned
    given:
      memory: {0x3fe: a5a5a5a5e89a67f2 a5a504f29a79c41f (13cbf0f7e3ad9c30 263ee89a67f2808a c3caaf24437604f2 9a79c41f)*2 13cbf0f7e3ad9c30 263ea5a5a5a5}
      tiles:
        T#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 2
        U#1: PRED shape=1x32 valid=1x19 repeat | 1
    run: &run1 BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: lane 66 of 67 misaligned
    breaks: access-aligned
    given:
      memory: {0x3fe: a5a5a5a50c36a391 a5a528042e914ca7 (a0e853c173a60c36 a391778171659787 a85a5f512c1e2804 2e914ca7)*9 a0e853c173a6a5a5 a5a5}
      tiles:
        T#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108 112 116 120 124 128 132 136 140 144 148 152 156 160 164 168 172 176 180 184 188 192 196 200 204 208 212 216 220 224 228 232 236 240 244 248 252 256 260 264 268 2
        U#1: PRED shape=1x128 valid=1x67 repeat | 1
    run: &run2 BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  - name: lane 0 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x408: a5a5a5a5369c57f2 e2936bb2a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 3072 12 16}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 1 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x404: a5a5a5a582e83789 a5a5a5a531b48b07 a5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 8 3072 16}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 2 of 3 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {memory: {0x404: a5a5a5a5c33d4792 eda214cba5a5a5a5, 0xffc: a5a5a5a5}, tiles: {T#1: U32 | 8 12 3072}}
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 18 of 19 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: a5a5a5a5e97db60e (f531d39240e83eb5 63d408580d45b812 1bc1b54fc4b4fda4 e97db60e)*2 f531d39240e83eb5 63d40858a5a5a5a5, 0xffc: a5a5a5a5}
      tiles:
        T#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 3072
        U#1: PRED shape=1x32 valid=1x19 repeat | 1
    run: *run1
    expect: {fault: DataPage, address: 0x1000}
  - name: lane 66 of 67 past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      memory: {0x404: a5a5a5a5a3c06dc5 (4c3040aaa10e0a50 8a231029d086cd03 c0209524c4bc0c4d a3c06dc5)*9 4c3040aaa10e0a50 a5a5a5a500000000 (00)*2788 a5a5a5a5}
      tiles:
        T#1: U32 | 8 12 16 20 24 28 32 36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108 112 116 120 124 128 132 136 140 144 148 152 156 160 164 168 172 176 180 184 188 192 196 200 204 208 212 216 220 224 228 232 236 240 244 248 252 256 260 264 268 3072
        U#1: PRED shape=1x128 valid=1x67 repeat | 1
    run: *run2
    expect: {fault: DataPage, address: 0x1000}
  - name: U16 off by 1
    breaks: access-aligned
    given: {memory: {0x3ff: a5a56f46a5a5, 0x40e: a5a5a474a5a5}, tiles: {U#1: PRED shape=1x2 | 1 1}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: U32 off by 1
    breaks: access-aligned
    given: {memory: {0x3fd: a5a5a5a51c6cf412 a5a5a5a5000000a5 a5a5a57607e510a5 a5a5a5}, tiles: {U#1: PRED shape=1x2 | 1 1}}
    run: &run3 BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: U64 off by 4
    breaks: access-aligned
    given: {memory: {0x3fc: a5a5a5a5a5a5a5a5 1f7f349b115213dc a5a5a5a522d215e4 51675c93a5a5a5a5 a5a5a5a5}, tiles: {T#1: U32 | 16 4, U#1: PRED shape=1x2 | 1 1}}
    run: BSTART.MGATHER.MASK U64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x404}
  - name: misaligned across the end
    breaks: access-aligned
    given: {memory: {0x3fc: a5a5a5a5c3c2a656 a5a5a5a5, 0xffa: a5a5a5a5d748}, tiles: {T#1: U32 | 0 3070, U#1: PRED shape=1x2 | 1 1}}
    run: *run3
    expect: {fault: DataAlignment, address: 0xffe}
  - name: two lanes misaligned
    breaks: access-aligned
    given: {memory: {0x3fe: a5a5ca9fa5a5a54f 25a5a51a43a5a5}, tiles: {T#1: U32 | 0 5 9}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: DataAlignment, address: 0x405}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x409}
  - name: bad lanes that are not active
    given: {memory: {0x3fc: a5a5a5a5b81815e0 e79ba3a5338bbbb6 a5a5a5a5}, tiles: {T#1: U32 | 0 3 0x80000000 8, U#1: PRED shape=1x4 | 1 0 0 1}}
    run: &run4 BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0 | 0xe01518b8 0 0 0xb6bb8b33}}
  - name: a bad active lane after them
    breaks: access-aligned
    given: {memory: {0x3ff: a5a5a5a55d153db0 a5a55333ca59a5a5 a59f2d1508a5a5a5 a5}, tiles: {T#1: U32 | 0x80000000 3 16 9, U#1: PRED shape=1x4 | 0 0 1 1}}
    run: *run4
    expect: {fault: DataAlignment, address: 0x409}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  given: {a0: 0x41f, memory: {0x420: a5a51019a5a5}, tiles: {U#1: PRED shape=1x1 | 1}}
  run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: local, a misaligned base
    breaks: access-aligned
    given: {tile_capacity: 1536}
    expect: {fault: DataAlignment, address: 0x423}
  - name: local, again with the base mended
    tags: [tile-capacity]
    given: {a0: 0x41e, tile_capacity: 1536}
    expect: {tiles: {M#1: U16 pad=0 | 6416}}
  - name: local, a fault after a bundle that ran
    breaks: access-aligned
    given: {a4: 0x41e}
    run: |
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: DataAlignment, address: 0x423, tiles: {M#1: U16 pad=0 | 6416}}
