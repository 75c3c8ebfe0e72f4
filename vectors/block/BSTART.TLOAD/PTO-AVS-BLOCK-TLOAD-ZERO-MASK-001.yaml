id: PTO-AVS-BLOCK-TLOAD-ZERO-MASK-001
summary: "BSTART.TLOAD: zero mask, cancelled"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
given: {a0: 0x40a}
expect: {}
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x432, a1: 8, memory: {0x430: a5a5e2fff1ffcdff a5a5e9ff0c00faff a5a5}}
  cases:
  - name: a legal bundle for no PE
    run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.TLOAD S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  cases:
  - name: local, for no PE
    given: {a1: 8, memory: {0x408: a5a561cddbeec880 a5a5d074d0bb6e9f a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: local, for no PE, with a bad GPR and dimension
    given: {a0: -3, memory: {0x408: a5a561cddbeec880 a5a5d074d0bb6e9f a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: local, for no PE, with operands too many
    given: {a1: 8, memory: {0x408: a5a561cddbeec880 a5a5d074d0bb6e9f a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: local, after a bundle for no PE
    given: {a1: 8, memory: {0x408: a5a561cddbeec880 a5a5d074d0bb6e9f a5a5}}
    run: |
      BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
      BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 52577 61147 32968 | 29904 48080 40814}}
  - name: Shared, for no PE
    given: {a0: 0x402, a1: 8, memory: {0x400: a5a5b210598e6ccb a5a55410f827096e a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0000, ->S37<128B>; BSTOP
  - name: Shared, for no PE, with a bad GPR and dimension
    given: {a0: -3, memory: {0x400: a5a5b210598e6ccb a5a55410f827096e a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOS mask=0000, ->S37<128B>; BSTOP
  - name: Shared, for no PE, with operands too many
    given: {a0: 0x402, a1: 8, memory: {0x400: a5a5b210598e6ccb a5a55410f827096e a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, mask=0000, <last>; BSTOP
  - name: Shared, after a bundle for no PE
    given: {a0: 0x402, a1: 8, memory: {0x400: a5a5b210598e6ccb a5a55410f827096e a5a5}}
    run: |
      BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=0000, ->S37<128B>; BSTOP
      BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U16 | 4274 36441 52076 | 4180 10232 28169}}
  - name: CUBE, for no PE
    given: {a0: 0x422, a1: 8, memory: {0x420: a5a5c4701026765e a5a542b4913fbe7b a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: CUBE, for no PE, with a bad GPR and dimension
    given: {a0: -3, memory: {0x420: a5a5c4701026765e a5a542b4913fbe7b a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: CUBE, for no PE, with operands too many
    given: {a0: 0x422, a1: 8, memory: {0x420: a5a5c4701026765e a5a542b4913fbe7b a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: CUBE, after a bundle for no PE
    given: {a0: 0x422, a1: 8, memory: {0x420: a5a5c4701026765e a5a542b4913fbe7b a5a5}}
    run: |
      BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
      BSTART.TLOAD U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 pad=0 | 28868 9744 24182 | 46146 16273 31678}}
