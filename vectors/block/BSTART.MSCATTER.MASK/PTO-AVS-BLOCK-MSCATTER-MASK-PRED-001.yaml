id: PTO-AVS-BLOCK-MSCATTER-MASK-PRED-001
summary: "BSTART.MSCATTER.MASK: predicates"
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
rule: A lane accesses memory only if its bit of a packed predicate is set
given: {a0: 0x436, tiles: {T#1: U16 | 29758 19937 49333 | 8746 4021 50112, U#1: U32 | 8 4 0 | 6 12 14}}
run: BSTART.MSCATTER.MASK U8; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- name: none active
  given:
    a0: 0x41f
    memory: {0x41e: (a5)*31}
    tiles:
      T#1: U8 valid=3x9 repeat
       | 213 110 52 153 223 194 168
       | 155 156 228 220 224 151 66
       | 173 54 209 124 179 102 103
      U#1: U32
       | 20 13 3 1 14 28 21 22 12
       | 18 15 9 6 0 10 11 2 7
       | 17 16 5 8 24 19 25 23 26
      M#1: PRED shape=3x16 valid=3x9 repeat | 0
  expect: {}
- name: all active
  given:
    a0: 0x401
    memory: {0x400: (a5)*31}
    tiles:
      T#1: U8 valid=3x9 repeat
       | 153 198 152 141 89 167 224
       | 248 206 147 135 82 119 64
       | 38 128 129 196 101 131 242
      U#1: U32
       | 5 19 1 9 16 13 28 10 6
       | 0 2 22 21 3 7 14 15 18
       | 24 23 12 27 26 11 20 4 25
      M#1: PRED shape=3x16 valid=3x9 repeat | 1
  expect: {memory: {0x401: f898ce522699c677 a58d998381a740f8 59a5cec6f2879380 268065c4e0}}
- name: lane 0 active
  given:
    a0: 0x405
    memory: {0x404: (a5)*31}
    tiles:
      T#1: U8 valid=3x9 repeat
       | 251 244 36 158 249 187 242
       | 113 164 140 245 105 78 56
       | 177 58 120 96 91 90 99
      U#1: U32
       | 20 28 7 19 3 24 22 26 13
       | 5 15 9 23 25 4 11 14 21
       | 17 1 8 2 10 6 0 18 27
      M#1: PRED shape=3x16 | 1 0*8 | 0*9 | 0*9
  expect: {memory: {0x419: fb}}
- name: lane 7 active
  given:
    a0: 0x413
    memory: {0x412: (a5)*31}
    tiles:
      T#1: U8 valid=3x9 repeat
       | 11 23 99 169 107 246 60
       | 206 96 64 215 218 231 196
       | 203 102 178 47 103 116 36
      U#1: U32
       | 4 21 12 19 14 28 25 15 1
       | 8 5 18 7 16 20 24 22 27
       | 6 0 17 9 2 26 3 23 11
      M#1: PRED shape=3x16 valid=3x9 cycle | 0*7 1 0*12
  expect: {memory: {0x422: 0b}}
- name: lane 8 active
  given:
    a0: 0x407
    memory: {0x406: (a5)*31}
    tiles:
      T#1: U8 valid=3x9 repeat
       | 250 173 212 92 76 47 150
       | 116 2 218 107 241 105 207
       | 134 96 208 75 167 175 9
      U#1: U32
       | 11 24 21 23 19 4 12 14 13
       | 26 10 28 18 15 0 27 2 6
       | 16 17 20 8 25 3 7 22 1
      M#1: PRED shape=3x16 valid=3x9 cycle | 0*8 1 0*10
  expect: {memory: {0x414: ad}}
- name: lane 9 active
  given:
    a0: 0x401
    memory: {0x400: (a5)*31}
    tiles:
      T#1: U8 valid=3x9 repeat
       | 52 121 150 149 155 28 99
       | 168 42 250 71 194 207 59
       | 84 15 54 121 161 219 35
      U#1: U32
       | 9 0 19 24 4 12 18 20 16
       | 23 14 27 7 5 10 22 6 21
       | 11 13 15 25 1 28 3 8 17
      M#1: PRED shape=3x16 valid=3x9 repeat | 0*9 | 1 0*8
  expect: {memory: {0x418: a8}}
- name: lane 26 active
  given:
    a0: 0x413
    memory: {0x412: (a5)*31}
    tiles:
      T#1: U8 valid=3x9 repeat
       | 195 193 10 213 201 52 18
       | 68 237 5 229 40 132 105
       | 74 194 116 48 49 191 10
      U#1: U32
       | 16 3 9 21 23 27 26 11 20
       | 15 10 0 14 22 2 7 19 25
       | 28 4 6 1 24 18 13 8 17
      M#1: PRED shape=3x16 | 0*9 | 0*9 | 0*8 1
  expect: {memory: {0x424: c2}}
- name: padding that is set
  given: {memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {M#1: PRED shape=2x16 pad=1 | 1 1 0 | 1 0 1}}
  run: &run1 BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43a: e14d2a223e74a5a5 a5a5c0c3}}
- name: U8 ones and zeros
  breaks: mask-is-predicate
  given: {memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {M#1: U8 | 1 1 0 | 1 0 1}}
  run: *run1
- name: U16 ones and zeros
  breaks: mask-is-predicate
  given: {memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {M#1: U16 | 1 1 0 | 1 0 1}}
  run: *run1
- name: U32 ones and zeros
  breaks: mask-is-predicate
  given: {memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {M#1: U32 | 1 1 0 | 1 0 1}}
  run: *run1
