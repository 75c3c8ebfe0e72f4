id: AVS-PROGRAM-REWRITE-001
summary: "PROGRAM: rewriting"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Any write is seen by a repeated read, and ends a reservation even if it changes no byte
given: {a0: 0x400, memory: {0x400: 0707070707070707}}
expect: {a2: 1, a4: 1, a6: 1, ra: 0x707070707070707}
cases:
- name: a load on each side of a store
  given: {a2: 0xab00000027}
  run: C.BSTART.STD FALL; ldi [a0, 0], ->a1; sdi a2, [a0, 0]; ldi [a0, 0], ->a3; C.BSTOP
  expect: {a1: 0x707070707070707, a3: 0xab00000027, memory: {0x400: 27000000ab000000}}
- name: a load on each side of an atomic
  given: {a2: 3}
  run: C.BSTART.STD FALL; ldi [a0, 0], ->a1; ld.add [a0], a2, ->a3; ldi [a0, 0], ->a4; C.BSTOP
  expect: {a1: 0x707070707070707, a3: 0x707070707070707, a4: 0x70707070707070a, memory: {0x400: 0a}}
- name: a load on each side of a pair store
  given: {a2: 0x7200000005}
  run: C.BSTART.STD FALL; ldi [a0, 0], ->a1; hl.sdip zero, a2, [a0, -1]; ldi [a0, 0], ->a3; C.BSTOP
  expect: {a1: 0x707070707070707, a3: 0x7200000005, memory: {0x400: 0500000072000000}}
- name: a load on each side of a DMA in
  given: {a2: 0x440, memory: {0x440: 214d41698184afa2}}
  run: C.BSTART.STD FALL; ldi [a0, 0], ->a1; dma [a2], a0; ldi [a0, 0], ->a3; C.BSTOP
  expect: {a1: 0x707070707070707, a3: 0xa2af848169414d21, memory: {0x400: 214d41698184afa2}}
- name: a load on each side of a copy in
  given: {a2: 0x440, a3: 8, memory: {0x440: 445392c0ca3105ad}}
  run: C.BSTART.STD FALL; ldi [a0, 0], ->a1; C.BSTOP; MCOPY [a0, a2, a3]; C.BSTART.STD FALL; ldi [a0, 0], ->a4; C.BSTOP
  expect: {a1: 0x707070707070707, a4: 0xad0531cac0925344, memory: {0x400: 445392c0ca3105ad}}
- name: a load on each side of a fill
  given: {a2: 0x8d000000d1, a3: 8}
  run: C.BSTART.STD FALL; ldi [a0, 0], ->a1; C.BSTOP; MSET [a0, a2, a3]; C.BSTART.STD FALL; ldi [a0, 0], ->a4; C.BSTOP
  expect: {a1: 0x707070707070707, a4: 0xd1d1d1d1d1d1d1d1, memory: {0x400: d1d1d1d1d1d1d1d1}}
- name: a load on each side of a tile store
  given: {a2: 8, tiles: {T#1: U32 | 188 967}}
  run: |
    C.BSTART.STD FALL
    ldi [a0, 0], ->a1
    BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a2; B.IOT T#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a0, 0], ->a3
    C.BSTOP
  expect: {a1: 0x707070707070707, a3: 0x3c7000000bc, memory: {0x400: bc000000c7030000}}
- name: a load on each side of a scatter
  given: {tiles: {T#1: U32 | 250 537, T#2: U32 | 4 0}}
  run: |
    C.BSTART.STD FALL
    ldi [a0, 0], ->a1
    BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a0, 0], ->a2
    C.BSTOP
  expect: {a1: 0x707070707070707, a2: 0xfa00000219, memory: {0x400: 19020000fa000000}}
- name: a load on each side of a Shared TSTORE
  given: {a2: 0x440, memory: {0x440: 481200004812}}
  run: |
    C.BSTART.STD FALL
    ldi [a0, 0], ->a1
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOS mask=1111, ->S1<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOS S1, mask=1111; C.BSTOP
    C.BSTART.STD FALL
    ldi [a0, 0], ->a3
    C.BSTOP
  expect: {a1: 0x707070707070707, a3: 0x124800001248, memory: {0x400: 4812000048120000}, tiles: {S1: U32 | 4680 4680}}
- name: a load on each side of MSCATTER
  given: {tiles: {T#1: U32 | 0 4, T#2: U32 | 4680 4680}}
  run: |
    C.BSTART.STD FALL
    ldi [a0, 0], ->a1
    BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, T#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a0, 0], ->a2
    C.BSTOP
  expect: {a1: 0x707070707070707, a2: 0x124800001248, memory: {0x400: 4812000048120000}}
- name: a load on each side of MSCATTER.MASK
  given: {tiles: {T#1: U32 | 0 4, T#2: U32 | 4680 4680}}
  run: |
    C.BSTART.STD FALL
    ldi [a0, 0], ->a1
    BSTART.VEC TCMP, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, T#1, mask=1111; B.IOT M#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a0, 0], ->a2
    C.BSTOP
  expect: {a1: 0x707070707070707, a2: 0x124800001248, memory: {0x400: 4812000048120000}, tiles: {M#1: PRED shape=16x2 | 1 1}}
- name: a load on each side of MGATHER.CAS
  given: {tiles: {T#1: U32 | 0 4, T#2: U32 | 0x07070707*2, T#3: U32 | 4680 4680}}
  run: |
    C.BSTART.STD FALL
    ldi [a0, 0], ->a1
    BSTART.MGATHER.CAS U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ldi [a0, 0], ->a2
    C.BSTOP
  expect: {a1: 0x707070707070707, a2: 0x124800001248, memory: {0x400: 4812000048120000}, tiles: {U#1: U32 pad=any | 0x07070707*2}}
- name: a tile load on each side of a store
  given: {a1: 8, a2: 0x7400000036}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    sdi a2, [a0, 0]
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {memory: {0x400: 3600000074000000}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 | 54 116}}
- name: a tile load on each side of an atomic
  given: {a1: 8, a2: 3}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    ld.add [a0], a2, ->a3
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {a3: 0x707070707070707, memory: {0x400: 0a}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 | 0x0707070a 0x07070707}}
- name: a tile load on each side of a pair store
  given: {a1: 8, a2: 0xc00000006d}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    hl.sdip zero, a2, [a0, -1]
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {memory: {0x400: 6d000000c0000000}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 | 109 192}}
- name: a tile load on each side of a DMA in
  given: {a1: 8, a2: 0x440, memory: {0x440: c44b8fc576583c59}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    dma [a2], a0
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {memory: {0x400: c44b8fc576583c59}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 | 0xc58f4bc4 0x593c5876}}
- name: a tile load on each side of a copy in
  given: {a1: 8, a2: 0x440, memory: {0x440: 8b241b7df41611fb}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    MCOPY [a0, a2, a1]
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {memory: {0x400: 8b241b7df41611fb}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 | 0x7d1b248b 0xfb1116f4}}
- name: a tile load on each side of a fill
  given: {a1: 8, a2: 0x1e00000010}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    MSET [a0, a2, a1]
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {memory: {0x400: 1010101010101010}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 | 0x10101010*2}}
- name: a tile load on each side of a tile store
  given: {a1: 8, tiles: {T#1: U32 | 319 2}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {memory: {0x400: 3f01000002000000}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 | 319 2}}
- name: a tile load on each side of a scatter
  given: {a1: 8, tiles: {T#1: U32 | 118 408, T#2: U32 | 4 0}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {memory: {0x400: 9801000076000000}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 | 408 118}}
- name: a tile load on each side of a Shared TSTORE
  given: {a1: 8, a2: 0x440, memory: {0x440: 481200004812}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOS mask=1111, ->S1<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOS S1, mask=1111; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {memory: {0x400: 4812000048120000}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 | 4680 4680, S1: U32 | 4680 4680}}
- name: a tile load on each side of MSCATTER
  given: {a1: 8, tiles: {T#1: U32 | 0 4, T#2: U32 | 4680 4680}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, T#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {memory: {0x400: 4812000048120000}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 | 4680 4680}}
- name: a tile load on each side of MSCATTER.MASK
  given: {a1: 8, tiles: {T#1: U32 | 0 4, T#2: U32 | 4680 4680}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.VEC TCMP, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, T#1, mask=1111; B.IOT M#1, mask=1111, <last>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {memory: {0x400: 4812000048120000}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 | 4680 4680, M#1: PRED shape=16x2 | 1 1}}
- name: a tile load on each side of MGATHER.CAS
  given: {a1: 8, tiles: {T#1: U32 | 0 4, T#2: U32 | 0x07070707*2, T#3: U32 | 4680 4680}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.MGATHER.CAS U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
  expect: {memory: {0x400: 4812000048120000}, tiles: {U#1: U32 | 0x07070707*2, U#2: U32 pad=any | 0x07070707*2, U#3: U32 | 4680 4680}}
- name: SBI of what is reserved
  given: {a1: 0x707070707070707, a2: -1, a3: 0x440, a4: -1, a5: 0x480, a6: -1, memory: {0x440: 0707070707070707, 0x480: 0707070707070707}}
  run: |
    C.BSTART.STD FALL
    lr.b [a0], ->ra
    sbi a1, [a0, 0]
    sc.b zero, [a0], ->a2
    lr.w [a3], ->ra
    sbi a1, [a3, 0]
    sc.w zero, [a3], ->a4
    lr.d [a5], ->ra
    sbi a1, [a5, 0]
    sc.d zero, [a5], ->a6
    C.BSTOP
- name: SWI of what is reserved
  given: {a1: 0x707070707070707, a2: -1, a3: 0x440, a4: -1, a5: 0x480, a6: -1, memory: {0x440: 0707070707070707, 0x480: 0707070707070707}}
  run: |
    C.BSTART.STD FALL
    lr.b [a0], ->ra
    swi a1, [a0, 0]
    sc.b zero, [a0], ->a2
    lr.w [a3], ->ra
    swi a1, [a3, 0]
    sc.w zero, [a3], ->a4
    lr.d [a5], ->ra
    swi a1, [a5, 0]
    sc.d zero, [a5], ->a6
    C.BSTOP
- name: SDI of what is reserved
  given: {a1: 0x707070707070707, a2: -1, a3: 0x440, a4: -1, a5: 0x480, a6: -1, memory: {0x440: 0707070707070707, 0x480: 0707070707070707}}
  run: |
    C.BSTART.STD FALL
    lr.b [a0], ->ra
    sdi a1, [a0, 0]
    sc.b zero, [a0], ->a2
    lr.w [a3], ->ra
    sdi a1, [a3, 0]
    sc.w zero, [a3], ->a4
    lr.d [a5], ->ra
    sdi a1, [a5, 0]
    sc.d zero, [a5], ->a6
    C.BSTOP
- name: SWAPD of what is reserved
  given: {a1: 0x707070707070707, a2: -1, a3: 0x440, a4: -1, a5: 0x480, a6: -1, memory: {0x440: 0707070707070707, 0x480: 0707070707070707}}
  run: |
    C.BSTART.STD FALL
    lr.b [a0], ->ra
    swapd [a0], a1, ->zero
    sc.b zero, [a0], ->a2
    lr.w [a3], ->ra
    swapd [a3], a1, ->zero
    sc.w zero, [a3], ->a4
    lr.d [a5], ->ra
    swapd [a5], a1, ->zero
    sc.d zero, [a5], ->a6
    C.BSTOP
- name: SD.OR of what is reserved
  given: {a1: 0x707070707070707, a2: -1, a3: 0x440, a4: -1, a5: 0x480, a6: -1, memory: {0x440: 0707070707070707, 0x480: 0707070707070707}}
  run: |
    C.BSTART.STD FALL
    lr.b [a0], ->ra
    sd.or [a0], a1
    sc.b zero, [a0], ->a2
    lr.w [a3], ->ra
    sd.or [a3], a1
    sc.w zero, [a3], ->a4
    lr.d [a5], ->ra
    sd.or [a5], a1
    sc.d zero, [a5], ->a6
    C.BSTOP
- name: TSTORE of what is reserved
  given: {a1: -1, tiles: {T#1: U32 | 0x07070707*2}}
  run: |
    C.BSTART.STD FALL
    lr.d [a0], ->ra
    BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    sc.d zero, [a0], ->a1
    C.BSTOP
  expect: {a1: 1, ra: 0x707070707070707}
- name: a Shared TSTORE of what is reserved
  given: {a1: 0x440, a2: -1, memory: {0x440: 0707070707070707}}
  run: |
    C.BSTART.STD FALL
    lr.d [a0], ->ra
    BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOS mask=1111, ->S1<128B>; C.BSTOP
    BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOS S1, mask=1111; C.BSTOP
    C.BSTART.STD FALL
    sc.d zero, [a0], ->a2
    C.BSTOP
  expect: {a2: 1, ra: 0x707070707070707, tiles: {S1: U32 | 0x07070707*2}}
- name: MSCATTER of what is reserved
  given: {a1: -1, tiles: {T#1: U32 | 0 4, T#2: U32 | 0x07070707*2}}
  run: |
    C.BSTART.STD FALL
    lr.d [a0], ->ra
    BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, T#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    sc.d zero, [a0], ->a1
    C.BSTOP
  expect: {a1: 1, ra: 0x707070707070707}
- name: MSCATTER.MASK of what is reserved
  given: {a1: -1, tiles: {T#1: U32 | 0 4, T#2: U32 | 0x07070707*2}}
  run: |
    C.BSTART.STD FALL
    lr.d [a0], ->ra
    BSTART.VEC TCMP, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
    BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#2, T#1, mask=1111; B.IOT M#1, mask=1111, <last>; C.BSTOP
    C.BSTART.STD FALL
    sc.d zero, [a0], ->a1
    C.BSTOP
  expect: {a1: 1, ra: 0x707070707070707, tiles: {M#1: PRED shape=16x2 | 1 1}}
- name: MGATHER.CAS of what is reserved
  given: {a1: -1, tiles: {T#1: U32 | 0 4, T#2: U32 | 0x07070707*2, T#3: U32 | 0x07070707*2}}
  run: |
    C.BSTART.STD FALL
    lr.d [a0], ->ra
    BSTART.MGATHER.CAS U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, T#2, mask=1111; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    C.BSTART.STD FALL
    sc.d zero, [a0], ->a1
    C.BSTOP
  expect: {a1: 1, ra: 0x707070707070707, tiles: {U#1: U32 pad=any | 0x07070707*2}}
