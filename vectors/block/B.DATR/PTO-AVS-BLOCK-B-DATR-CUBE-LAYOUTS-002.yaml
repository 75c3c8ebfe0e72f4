id: PTO-AVS-BLOCK-B-DATR-CUBE-LAYOUTS-002
summary: "B.DATR: cube layouts"
instruction: B.DATR
origin: avs fill, with the model's results
rule: A load converts to the CUBE layout that its code names, and a store from it
given: {a0: 0x406, a1: 8}
run: BSTART.TSTORE U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- name: to CUBE_M32
  given: {a0: 0x42a, memory: {0x428: a5a52f000e001300 a5a52e002a001600 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U16 shape=32x4 layout=CUBE_M32 pad=0 | 47 14 19 | 46 42 22}}
- name: from CUBE_M32
  given: {a0: 0x422, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: &tile1 U16 shape=32x4 layout=CUBE_M32 | 9 24 43 | 46 21 12}}
  run: &run2 BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x422: 090018002b00a5a5 2e0015000c00}}
- name: CUBE_M32 as another
  breaks: store-converts-from-source
  given: {a0: 0x422, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
- name: a load from CUBE_M32
  breaks: load-converts-to-cube
  given: {a0: 0x42a, memory: {0x428: a5a52f000e001300 a5a52e002a001600 a5a5}}
  run: BSTART.TLOAD U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
- name: to CUBE_M16
  given: {a0: 0x41e, memory: {0x41c: a5a5320009001f00 a5a5380027002200 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 50 9 31 | 56 39 34}}
- name: from CUBE_M16
  given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: &tile3 U16 shape=16x4 layout=CUBE_M16 | 44 52 42 | 26 54 51}}
  expect: {memory: {0x406: 2c0034002a00a5a5 1a0036003300}}
- name: CUBE_M16 as another
  breaks: store-converts-from-source
  given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile3}}
  run: *run2
- name: a load from CUBE_M16
  breaks: load-converts-to-cube
  given: {a0: 0x41e, memory: {0x41c: a5a5320009001f00 a5a5380027002200 a5a5}}
  run: BSTART.TLOAD U16; B.DATR M162ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: to CUBE_N8
  given: {a0: 0x43e, memory: {0x43c: a5a50a0003001d00 a5a5370016002300 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 pad=0 | 10 3 29 | 55 22 35}}
- name: from CUBE_N8
  given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 | 23 50 9 | 6 3 7}}
  run: BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x406: 170032000900a5a5 060003000700}}
- name: CUBE_N8 as another
  breaks: store-converts-from-source
  given: {memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 | 23 50 9 | 6 3 7}}
- name: a load from CUBE_N8
  breaks: load-converts-to-cube
  given: {a0: 0x43e, memory: {0x43c: a5a50a0003001d00 a5a5370016002300 a5a5}}
  run: BSTART.TLOAD U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
