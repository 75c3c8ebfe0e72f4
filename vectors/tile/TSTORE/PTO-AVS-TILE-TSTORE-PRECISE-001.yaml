id: PTO-AVS-TILE-TSTORE-PRECISE-001
summary: "TSTORE: faults, rollback"
instruction: TSTORE
origin: avs fill, with the model's results
given: {a0: 0x401, a1: 8}
run: BSTART.TSTORE U64; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {fault: DataPage, address: 0x1000}
cases:
- rule: Every valid element, and no other, is checked before any is transferred
  cases:
  - name: local, the first row misaligned
    breaks: access-aligned
    given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U32 | 0x93abc664 | 0x8f2be14a}}
    run: BSTART.TSTORE U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: local, the middle row misaligned
    breaks: access-aligned
    given: {a0: 0x400, a1: 6, memory: {0x3fc: (a5)*24}, tiles: {T#1: U32 | 0xf162b8a5 | 0xf34dc803 | 0xabe895eb}}
    run: BSTART.TSTORE U32; C.B.DIMI 1, 3, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x406}
  - name: local, the last row misaligned
    breaks: access-aligned
    given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {T#1: U16 | 44394 | 762}}
    run: BSTART.TSTORE U16; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x405}
  - name: local, misaligned across the end
    breaks: access-aligned
    given: {a0: 0xffe, memory: {0xffa: a5a5a5a5a5a5}, tiles: {T#1: U32 | 0x67092a5f}}
    run: BSTART.TSTORE U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
  - name: local, FP16 off by 1
    breaks: access-aligned
    given: {a1: 4, memory: {0x3ff: a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan}}
    run: BSTART.TSTORE FP16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: local, FP32 off by 1
    breaks: access-aligned
    given: {memory: {0x3fd: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan}}
    run: &run1 BSTART.TSTORE FP32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: local, FP32 off by 2
    breaks: access-aligned
    given: {a0: 0x402, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan}}
    run: *run1
    expect: {fault: DataAlignment, address: 0x402}
  - name: local, U64 off by 1
    breaks: access-aligned
    given: {a1: 16, memory: {0x3f9: (a5)*24}, tiles: {T#1: U64 | 0xa96fe7ba49c71123}}
    expect: {fault: DataAlignment, address: 0x401}
  - name: local, U64 off by 2
    breaks: access-aligned
    given: {a0: 0x402, a1: 16, memory: {0x3fa: (a5)*24}, tiles: {T#1: U64 | 0xc98fd87783a78b26}}
    expect: {fault: DataAlignment, address: 0x402}
  - name: local, U64 off by 4
    breaks: access-aligned
    given: {a0: 0x404, a1: 16, memory: {0x3fc: (a5)*24}, tiles: {T#1: U64 | 0x0f5123f8d920fe3f}}
    expect: {fault: DataAlignment, address: 0x404}
  - name: local, all misaligned
    breaks: access-aligned
    given: {memory: {0x3ff: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 50893 9399 | 6235 65076}}
    run: BSTART.TSTORE U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: DataAlignment, address: 0x401}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
  - name: local, the first row past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 7990 | 54644 | 29515}}
    run: &run2 BSTART.TSTORE U16; C.B.DIMI 1, 3, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, the middle row past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x41e, a1: 0x8000000000000000, memory: {0x41c: a5a5a5a5a5a5}, tiles: {T#1: U16 | 14777 | 30302 | 46808}}
    run: *run2
    expect: {fault: DataPage, address: 0x800000000000041e}
  - name: local, the last element past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff4, memory: {0xff2: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}, tiles: {T#1: U16 | 48097 45928 6194 | 15363 8300 49740}}
    run: &run3 BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, the last of 2 KiB past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      a0: 0x844
      a1: 64
      memory: {0x840: (a5)*1984}
      tiles:
        T#1: U32 valid=31x16 repeat
         | 0xf6ecc1d6 0xdad5218a 0x2c04872c 0xfe730d3f 0x60eeb021 0x369f0515 0x6ec40f7e
         | 0xcbda120d 0x67520e9b 0xf74a15af 0x0e216941 0xa88b8082 0x47fa5ed4 0xb612187c
         | 0x54266194 0xe900fc44 0x8c451f0d 0x023e2c88 0xfec503bd 0x866e25b2 0x69414dd4
         | 0x81e60c8f 0x00d19dd2 0xb24d114d 0xfe8a87c9 0x78ae5eeb 0x3864be4a 0x51a0a2ce
         | 0xac45b120 0xa53592b5 0x690de3a2 0xcaa46913 0x135755ba 0x7863fb02 0xa8e1fe8a
    run: BSTART.TSTORE U32; C.B.DIMI 16, 31, 16; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: local, the last element ends memory
    tags: [memory-bound]
    given: {a0: 0xff2, memory: {0xff0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 29335 25433 63991 | 5130 52073 37910}}
    run: *run3
    expect: {memory: {0xff2: 97725963f7f9a5a5 0a1469cb1694}}
  - name: Shared, the first row misaligned
    breaks: access-aligned
    given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U32 pad=5 | 0x11cd5206 | 0xf56af33a}}
    run: BSTART.TSTORE U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: Shared, the middle row misaligned
    breaks: access-aligned
    given: {a0: 0x400, a1: 6, memory: {0x3fc: (a5)*24}, tiles: {S37: U32 pad=5 | 0x55224c99 | 0xd8e2066c | 0x15e61f30}}
    run: BSTART.TSTORE U32; C.B.DIMI 1, 3, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0x406}
  - name: Shared, the last row misaligned
    breaks: access-aligned
    given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {S37: U16 pad=5 | 35771 | 18286}}
    run: BSTART.TSTORE U16; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0x405}
  - name: Shared, misaligned across the end
    breaks: access-aligned
    given: {a0: 0xffe, memory: {0xffa: a5a5a5a5a5a5}, tiles: {S37: U32 pad=5 | 0x587a28b5}}
    run: BSTART.TSTORE U32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
  - name: Shared, FP16 off by 1
    breaks: access-aligned
    given: {a1: 4, memory: {0x3ff: a5a5a5a5a5a5}, tiles: {S37: FP16 pad=3e-7 | snan}}
    run: BSTART.TSTORE FP16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: Shared, FP32 off by 1
    breaks: access-aligned
    given: {memory: {0x3fd: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: FP32 pad=7e-45 | snan}}
    run: &run4 BSTART.TSTORE FP32; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: Shared, FP32 off by 2
    breaks: access-aligned
    given: {a0: 0x402, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {S37: FP32 pad=7e-45 | snan}}
    run: *run4
    expect: {fault: DataAlignment, address: 0x402}
  - name: Shared, U64 off by 1
    breaks: access-aligned
    given: {a1: 16, memory: {0x3f9: (a5)*24}, tiles: {S37: U64 pad=5 | 0x2f72a00f5dafe45f}}
    run: &run5 BSTART.TSTORE U64; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: Shared, U64 off by 2
    breaks: access-aligned
    given: {a0: 0x402, a1: 16, memory: {0x3fa: (a5)*24}, tiles: {S37: U64 pad=5 | 0x1faabe22d50f8659}}
    run: *run5
    expect: {fault: DataAlignment, address: 0x402}
  - name: Shared, U64 off by 4
    breaks: access-aligned
    given: {a0: 0x404, a1: 16, memory: {0x3fc: (a5)*24}, tiles: {S37: U64 pad=5 | 0x1b0a365c34d09c99}}
    run: *run5
    expect: {fault: DataAlignment, address: 0x404}
  - name: Shared, all misaligned
    breaks: access-aligned
    given: {memory: {0x3ff: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 2653 19520 | 10548 45562}}
    run: BSTART.TSTORE U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect:
    - {fault: DataAlignment, address: 0x401}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
  - name: Shared, the first row past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a5a5a5a5a5a5a5 a5a5}, tiles: {S37: U16 pad=5 | 57252 | 1812 | 40929}}
    run: &run6 BSTART.TSTORE U16; C.B.DIMI 1, 3, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, the middle row past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x436, a1: 0x8000000000000000, memory: {0x434: a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 34832 | 36560 | 38862}}
    run: *run6
    expect: {fault: DataPage, address: 0x8000000000000436}
  - name: Shared, the last element past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff4, memory: {0xff2: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 18305 21510 11165 | 41059 60686 41703}}
    run: &run7 BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, the last of 2 KiB past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      a0: 0x844
      a1: 64
      memory: {0x840: (a5)*1984}
      tiles:
        S37: U32 valid=31x16 repeat pad=5
         | 0x3ae8f382 0x95b5b01e 0x9b387a3b 0xde8dd2cf 0x52e7446a 0xfc53f313 0xf3eca54e
         | 0xbe50ee82 0xd4f81a6f 0xb5e89647 0xf393fd11 0x36ed46d4 0x4cf14b19 0x2e06137f
         | 0xfb50230c 0x6dcaf0e8 0x2c9a4258 0x8ce1936b 0x40512037 0x478fc4fa 0x91f2871a
         | 0x6f5e6ccc 0xb2f5e99a 0x6407d455 0xe1fc3615 0xcbb7f4f0 0xaf704f85 0xb1b598d4
         | 0x1f0292c3 0x1e7c5c6a 0x36238af4 0x424a111c 0x097064af 0x78c2011a 0xb5a78296
    run: BSTART.TSTORE U32; C.B.DIMI 16, 31, 16; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
  - name: Shared, the last element ends memory
    tags: [memory-bound]
    given: {a0: 0xff2, memory: {0xff0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 18637 13263 64809 | 5457 32332 51894}}
    run: *run7
    expect: {memory: {0xff2: cd48cf3329fda5a5 51154c7eb6ca}}
  - name: CUBE, the first row misaligned
    breaks: access-aligned
    given: {a0: 0x402, a1: 6, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U32 shape=32x1 layout=CUBE_M32 | 0xb55aa90c | 0x62898fda}}
    run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: CUBE, the middle row misaligned
    breaks: access-aligned
    given: {a0: 0x400, a1: 6, memory: {0x3fc: (a5)*24}, tiles: {T#1: U32 shape=32x1 layout=CUBE_M32 | 0x237b94e1 | 0x3fc3b12c | 0x4cf0bb3f}}
    run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x406}
  - name: CUBE, the last row misaligned
    breaks: access-aligned
    given: {a0: 0x400, a1: 5, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5}, tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 | 36961 | 39744}}
    run: BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x405}
  - name: CUBE, misaligned across the end
    breaks: access-aligned
    given: {a0: 0xffe, memory: {0xffa: a5a5a5a5a5a5}, tiles: {T#1: U32 shape=32x1 layout=CUBE_M32 | 0xccd8cedd}}
    run: BSTART.TSTORE U32; B.DATR M322ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
  - name: CUBE, FP16 off by 1
    breaks: access-aligned
    given: {a1: 4, memory: {0x3ff: a5a5a5a5a5a5}, tiles: {T#1: FP16 shape=32x2 layout=CUBE_M32 | snan}}
    run: BSTART.TSTORE FP16; B.DATR M322ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: CUBE, FP32 off by 1
    breaks: access-aligned
    given: {memory: {0x3fd: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 shape=32x1 layout=CUBE_M32 | snan}}
    run: BSTART.TSTORE FP32; B.DATR M322ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: CUBE, FP32 off by 2
    breaks: access-aligned
    given: {a0: 0x402, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 shape=4x8 layout=CUBE_N8 | snan}}
    run: BSTART.TSTORE FP32; B.DATR N82ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: CUBE, all misaligned
    breaks: access-aligned
    given: {memory: {0x3ff: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 | 42718 10774 | 23163 63659}}
    run: BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: DataAlignment, address: 0x401}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
    - {fault: DataAlignment, address: 0x403}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x40b}
  - name: CUBE, the first row past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x1000, a1: -4, memory: {0xff6: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 | 37934 | 23580 | 30650}}
    run: &run8 BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 1, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, the middle row past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x41e, a1: 0x8000000000000000, memory: {0x41c: a5a5a5a5a5a5}, tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 | 63355 | 41450 | 22063}}
    run: *run8
    expect: {fault: DataPage, address: 0x800000000000041e}
  - name: CUBE, the last element past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0xff4, memory: {0xff2: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}, tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 | 12404 51629 56158 | 55756 53594 46935}}
    run: &run9 BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, the last of 2 KiB past memory
    tags: [memory-bound]
    breaks: access-in-memory
    given:
      a0: 0x844
      a1: 64
      memory: {0x840: (a5)*1984}
      tiles:
        T#1: U32 shape=32x16 layout=CUBE_N8 valid=31x16 repeat
         | 0xbf88f930 0x93415e97 0x86144033 0xb2c6eb10 0x730bce1a 0x145dd84f 0x8b886dce
         | 0x6743f219 0x347ae1ba 0x546b4b68 0xe1afd1d7 0x0eba49bb 0x31d80e85 0xd13084fd
         | 0x56ad80a0 0x5b8b8258 0xfe4e9757 0x482833a2 0x50f4ea3f 0x4dc204ba 0xb7375709
         | 0x9ce282a1 0x3b5cf1fe 0x8368153e 0x9e283041 0x56b67927 0xeeca6b03 0x9f5b750b
         | 0x07259edf 0x9d177bab 0xd9d84d4d 0x54baf3cc 0x711a11f5 0x77dc274e 0x0156b21a
    run: BSTART.TSTORE U32; B.DATR N82ND, Zero; C.B.DIMI 16, 31; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: CUBE, the last element ends memory
    tags: [memory-bound]
    given: {a0: 0xff2, memory: {0xff0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 | 51353 4599 30485 | 51208 24992 48153}}
    run: *run9
    expect: {memory: {0xff2: 99c8f7111577a5a5 08c8a06119bc}}
- rule: A bundle that faults in memory takes nothing, and undoes no other
  given: {a0: 0x433, a1: 4}
  run: BSTART.TSTORE U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  cases:
  - name: local, a misaligned base
    breaks: access-aligned
    given: {tile_capacity: 512, memory: {0x430: a5a5a5a5a5a5}, tiles: {T#1: U16 | 26040}}
    expect: {fault: DataAlignment, address: 0x433}
  - name: local, again with the base mended
    tags: [tile-capacity]
    given: {a0: 0x432, tile_capacity: 512, memory: {0x430: a5a5a5a5a5a5}, tiles: {T#1: U16 | 26040}}
    expect: {memory: {0x432: b865}}
  - name: local, a fault after a bundle that ran
    breaks: access-aligned
    given: {a4: 0x432, memory: {0x430: a5a5a5a5a5a5}, tiles: {T#1: U16 | 26040}}
    run: |
      BSTART.TSTORE U16; C.B.DIMI 1, 1, 1; B.IOR a4, a1; B.IOT T#1, mask=1111, <last>; BSTOP
      BSTART.TSTORE U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x433, memory: {0x432: b865}}
  - name: Shared, a misaligned base
    breaks: access-aligned
    given: {a0: 0x427, tile_capacity: 512, memory: {0x424: a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 35270}}
    run: &run10 BSTART.TSTORE U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0x427}
  - name: Shared, again with the base mended
    tags: [tile-capacity]
    given: {a0: 0x426, tile_capacity: 512, memory: {0x424: a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 35270}}
    run: *run10
    expect: {memory: {0x426: c689}}
  - name: Shared, a fault after a bundle that ran
    breaks: access-aligned
    given: {a0: 0x427, a4: 0x426, memory: {0x424: a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 35270}}
    run: BSTART.TSTORE U16; C.B.DIMI 1, 1, 1; B.IOR a4, a1; B.IOS S37, mask=1111; BSTOP; BSTART.TSTORE U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0x427, memory: {0x426: c689}}
  - name: SPART, a misaligned base
    breaks: access-aligned
    given: {a0: 0x41b, tile_capacity: 512, memory: {0x418: a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 26868}}
    run: &run11 BSTART.TSTORE.SPART U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0x41b}
  - name: SPART, again with the base mended
    tags: [tile-capacity]
    given: {a0: 0x41a, tile_capacity: 512, memory: {0x418: a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 26868}}
    run: *run11
    expect: {memory: {0x41a: f468}}
  - name: SPART, a fault after a bundle that ran
    breaks: access-aligned
    given: {a0: 0x41b, a4: 0x41a, memory: {0x418: a5a5a5a5a5a5}, tiles: {S37: U16 pad=5 | 26868}}
    run: |
      BSTART.TSTORE.SPART U16; C.B.DIMI 1, 1, 1; B.IOR a4, a1; B.IOS S37, mask=1111; BSTOP
      BSTART.TSTORE.SPART U16; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOS S37, mask=1111; BSTOP
    expect: {fault: DataAlignment, address: 0x41b, memory: {0x41a: f468}}
  - name: CUBE, a misaligned base
    breaks: access-aligned
    given: {a0: 0x413, tile_capacity: 512, memory: {0x410: a5a5a5a5a5a5}, tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 | 39699}}
    run: &run12 BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x413}
  - name: CUBE, again with the base mended
    tags: [tile-capacity]
    given: {a0: 0x412, tile_capacity: 512, memory: {0x410: a5a5a5a5a5a5}, tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 | 39699}}
    run: *run12
    expect: {memory: {0x412: 139b}}
  - name: CUBE, a fault after a bundle that ran
    breaks: access-aligned
    given: {a0: 0x413, a4: 0x412, memory: {0x410: a5a5a5a5a5a5}, tiles: {T#1: U16 shape=32x2 layout=CUBE_M32 | 39699}}
    run: |
      BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 1, 1; B.IOR a4, a1; B.IOT T#1, mask=1111, <last>; BSTOP
      BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 1, 1; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {fault: DataAlignment, address: 0x413, memory: {0x412: 139b}}
