id: PTO-AVS-BLOCK-B-IOS-ZERO-MASK-001
summary: "B.IOS: zero masks"
instruction: B.IOS
origin: avs fill, with the model's results
rule: A B.IOS for no PE is legal anywhere, and binds nothing
expect: {}
cases:
- name: with no bundle open
  run: B.IOS S1, mask=0000; B.IOS mask=0000, ->S2<128B>
- name: the only binding
  given: {a0: 0x414, a1: 12, memory: {0x410: a5a5a5a53a000000 2f000000a5a5a5a5 2400000022000000 a5a5a5a502000000 23000000a5a5a5a5 3200000004000000 a5a5a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=0000, ->S37<128B>; BSTOP
- name: the only binding, of a size that cannot fit
  given: {a0: 0x414, a1: 12, memory: {0x410: a5a5a5a53a000000 2f000000a5a5a5a5 2400000022000000 a5a5a5a502000000 23000000a5a5a5a5 3200000004000000 a5a5a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=0000, ->S37<256KB>; BSTOP
- name: the same register before and after a real one
  given: {a0: 0x414, a1: 12, memory: {0x410: a5a5a5a53a000000 2f000000a5a5a5a5 2400000022000000 a5a5a5a502000000 23000000a5a5a5a5 3200000004000000 a5a5a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=0000, ->S37<128B>; B.IOS mask=1111, ->S37<128B>; B.IOS mask=0000, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U32 shape=4x8 | 58 47 | 36 34 | 2 35 | 50 4}}
- name: five before a real one
  given: {a0: 0x414, a1: 12, memory: {0x410: a5a5a5a53a000000 2f000000a5a5a5a5 2400000022000000 a5a5a5a502000000 23000000a5a5a5a5 3200000004000000 a5a5a5a5}}
  run: |
    BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=0000, ->S0<128B>; B.IOS mask=0000, ->S1<128B>; B.IOS mask=0000, ->S2<128B>; B.IOS mask=0000, ->S3<128B>; B.IOS mask=0000, ->S4<128B>; B.IOS mask=1111, ->S37<128B>; BSTOP
  expect: {tiles: {S37: U32 shape=4x8 | 58 47 | 36 34 | 2 35 | 50 4}}
- name: beside a local destination
  given: {a0: 0x414, a1: 12, memory: {0x410: a5a5a5a53a000000 2f000000a5a5a5a5 2400000022000000 a5a5a5a502000000 23000000a5a5a5a5 3200000004000000 a5a5a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 2, 4, 8; B.IOR a0, a1; B.IOS mask=0000, ->S37<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 shape=4x8 | 58 47 | 36 34 | 2 35 | 50 4}}
