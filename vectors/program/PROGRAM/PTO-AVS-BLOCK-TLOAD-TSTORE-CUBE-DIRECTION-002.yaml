id: PTO-AVS-BLOCK-TLOAD-TSTORE-CUBE-DIRECTION-002
summary: "PROGRAM: TLOAD misfits, TSTORE misfits, B.DATR cube layouts"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x432, a1: 8}
run: BSTART.TSTORE U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: store-converts-from-source
  cases:
  - name: TLOAD, CUBE, from CUBE_M32 to RowMajor
    breaks: load-converts-to-cube
    given: {a0: 0x40a, memory: {0x408: a5a50e028a9506dd a5a5bbdce4afba60 a5a5}}
    run: BSTART.TLOAD U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: TLOAD, CUBE, from CUBE_N8 to RowMajor
    breaks: load-converts-to-cube
    given: {a0: 0x40a, memory: {0x408: a5a50e028a9506dd a5a5bbdce4afba60 a5a5}}
    run: BSTART.TLOAD U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: TSTORE, CUBE, from RowMajor to CUBE_M16
    given: {memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: &tile1 U16 shape=16x4 layout=CUBE_M16 | 54701 9389 19496 | 55641 23205 51053}}
    run: BSTART.TSTORE U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: TSTORE, CUBE, from CUBE_M32 to RowMajor
    given: {memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
  - name: TSTORE, CUBE, from CUBE_N8 to RowMajor
    given: {memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: *tile1}}
    run: &run2 BSTART.TSTORE U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
- rule: A load converts to the CUBE layout that its code names, and a store from it
  given: {a0: 0x41a}
  cases:
  - name: B.DATR, to CUBE_M32
    given: {memory: {0x418: a5a5340021000500 a5a5290036003300 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M32, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U16 shape=32x4 layout=CUBE_M32 pad=0 | 52 33 5 | 41 54 51}}
  - name: B.DATR, a load from CUBE_M32
    breaks: load-converts-to-cube
    given: {memory: {0x418: a5a5340021000500 a5a5290036003300 a5a5}}
    run: BSTART.TLOAD U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  - name: B.DATR, CUBE_M16 as another
    breaks: store-converts-from-source
    given: {a0: 0x406, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 24 43 45 | 19 42 36}}
  - name: B.DATR, from CUBE_N8
    given: {a0: 0x422, memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 shape=8x8 layout=CUBE_N8 | 33 7 22 | 43 9 57}}
    run: *run2
    expect: {memory: {0x422: 210007001600a5a5 2b0009003900}}
