id: PTO-AVS-BLOCK-MGATHER-MASK-PRED-001
summary: "BSTART.MGATHER.MASK: predicates"
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
rule: A lane accesses memory only if its bit of a packed predicate is set
given: {a0: 0x412, tiles: {T#1: U32 | 14 0 2 | 12 8 4}}
run: BSTART.MGATHER.MASK U8; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: none active
  given:
    a0: 0x40f
    memory: {0x40e: a52a3649afa58ca5 cf34c0e4ff5934a2 c0e422a53acfa543 9949c15f1bf7a5}
    tiles:
      T#1: U32
       | 16 18 25 11 28 23 27 10 21
       | 8 7 1 26 3 5 14 13 20
       | 15 24 12 0 17 19 22 9 2
      U#1: PRED shape=3x16 valid=3x9 repeat | 0
  expect: {tiles: {M#1: U8 valid=3x9 repeat pad=255 | 255}}
- name: all active
  given:
    a0: 0x401
    memory: {0x400: a5c83e51a5e3f1c8 ea7df5e5a4ba52f1 64e3a5935e93fdea 8c7d34f7abc9a5}
    tiles:
      T#1: U32
       | 5 8 12 15 25 2 27 14 24
       | 22 4 1 19 11 13 21 7 16
       | 6 20 26 28 10 9 23 0 18
      U#1: PRED shape=3x16 valid=3x9 repeat | 1
  expect:
    tiles:
      M#1: U8 valid=3x9 repeat pad=255
       | 241 125 186 100 52 81 171
       | 234 227 62 94 164 82 253
       | 200 147 247 201 229 245 140
- name: lane 0 active
  given:
    a0: 0x409
    memory: {0x408: a5eca506899eacea 2afcfc5b83efcc13 b3aac62eece95b89 e93b6113a5e4a5}
    tiles:
      T#1: U32
       | 23 14 25 5 18 15 11 20 26
       | 22 21 2 12 4 6 16 3 10
       | 8 19 24 17 7 13 28 9 0
      U#1: PRED shape=3x16 | 1 0*8 | 0*9 | 0*9
  expect: {tiles: {M#1: U8 pad=255 | 233 255*8 | 255*9 | 255*9}}
- name: lane 7 active
  given:
    a0: 0x41f
    memory: {0x41e: a53c2fd46554842f 243326ccf291aa3c b892a66ba5547ea5 b80d26ddc5c5a5}
    tiles:
      T#1: U32
       | 25 20 10 26 11 16 17 9 4
       | 14 6 13 5 8 18 24 0 1
       | 23 27 2 12 21 7 3 15 28
      U#1: PRED shape=3x16 valid=3x9 cycle | 0*7 1 0*12
  expect: {tiles: {M#1: U8 valid=3x9 cycle pad=255 | 255*7 38 255*12}}
- name: lane 8 active
  given:
    a0: 0x401
    memory: {0x400: a5c896c03840c7a5 a51880936f960979 59818da3d2750c0c ea8129d24029a5}
    tiles:
      T#1: U32
       | 27 22 8 17 11 13 10 4 21
       | 24 26 23 15 9 14 5 16 19
       | 25 12 20 0 3 18 2 28 1
      U#1: PRED shape=3x16 valid=3x9 cycle | 0*8 1 0*10
  expect: {tiles: {M#1: U8 valid=3x9 cycle pad=255 | 255*8 12 255*10}}
- name: lane 9 active
  given:
    a0: 0x41b
    memory: {0x41a: a566fd53435a8af5 b46683a580f8a605 eb9eefa6f88d5a7f 2286228f86a5}
    tiles:
      T#1: U32
       | 25 13 3 26 9 1 15 23 18
       | 19 27 22 2 7 16 6 12 24
       | 0 21 11 5 14 20 17 8 4
      U#1: PRED shape=3x16 valid=3x9 repeat | 0*9 | 1 0*8
  expect: {tiles: {M#1: U8 valid=3x9 repeat pad=255 | 255*9 | 248 255*8}}
- name: lane 26 active
  given:
    a0: 0x413
    memory: {0x412: a599264bdfa5689c 26df7cd5a5224612 60c7c6aa98128008 08db6ac70899a5}
    tiles:
      T#1: U32
       | 27 28 10 5 21 24 25 23 0
       | 3 7 2 13 9 12 17 8 1
       | 14 26 22 19 15 18 6 20 16
      U#1: PRED shape=3x16 | 0*9 | 0*9 | 0*8 1
  expect: {tiles: {M#1: U8 pad=255 | 255*9 | 255*9 | 255*8 199}}
- name: padding that is set
  given: {memory: {0x410: a5a5291d7cf82eb7 a5a51c96a5a5491a e1cda5a5}, tiles: {U#1: PRED shape=2x16 pad=1 | 0 1 1 | 1 0 1}}
  run: &run1 BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: U16 pad=0 | 0 7465 63612 | 6729 0 46894}}
- name: U8 ones and zeros
  breaks: mask-is-predicate
  given: {memory: {0x410: a5a5291d7cf82eb7 a5a51c96a5a5491a e1cda5a5}, tiles: {U#1: U8 | 0 1 1 | 1 0 1}}
  run: *run1
- name: U16 ones and zeros
  breaks: mask-is-predicate
  given: {memory: {0x410: a5a5291d7cf82eb7 a5a51c96a5a5491a e1cda5a5}, tiles: {U#1: U16 | 0 1 1 | 1 0 1}}
  run: *run1
- name: U32 ones and zeros
  breaks: mask-is-predicate
  given: {memory: {0x410: a5a5291d7cf82eb7 a5a51c96a5a5491a e1cda5a5}, tiles: {U#1: U32 | 0 1 1 | 1 0 1}}
  run: *run1
