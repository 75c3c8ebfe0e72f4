id: PTO-AVS-BLOCK-B-IOR-DEFAULTS-EXEC-001
summary: "B.IOR: defaults"
instruction: B.IOR
origin: avs fill, with the model's results
rule: Without B.IOR each operand has the operation's own default; one that B.IOR leaves out is `zero`
cases:
- name: a stride of zero
  given: {a0: 0x400, memory: {0x0: 372932f000969f54 b4661a999b9f, 0x400: 84d3c90e16449a02 9ff43bfcb2ab}}
  run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 (| 54148 3785 17430)*2}}
- name: dense rows from address 0
  given: {memory: {0x0: 372932f000969f54 b4661a999b9f, 0x400: 84d3c90e16449a02 9ff43bfcb2ab}}
  run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 | 10551 61490 38400 | 26292 39194 40859}}
- name: a B.IOR of zeros
  given: {memory: {0x0: 372932f000969f54 b4661a999b9f, 0x400: 84d3c90e16449a02 9ff43bfcb2ab}}
  run: BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 (| 10551 61490 38400)*2}}
- name: a count up from 0
  run: BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 0 1 2}}
- name: after another bundle's B.IOR
  given: {a0: 9, a1: 1}
  run: |
    BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 9 8 7, U#1: U32 | 0 1 2}}
