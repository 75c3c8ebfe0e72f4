id: PTO-AVS-SCALAR-ALU-MULTI-ALIAS-EXEC-003
summary: "PROGRAM: MADD aliasing, HL.BFI aliasing, CSEL aliasing"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
cases:
- name: MADD, RegDst is SrcL
  given: {a0: 0x95f21b3e8508a636, a1: 0xe117d9abcf039fd3, x3: 0x561e141f3ad31dc3}
  run: madd x3, a0, a1, ->x3
  expect: {x3: 0x8ba0a3b059f058f5}
- name: MADD, RegDst is SrcR
  given: {a0: 0xf571da5558c58740, a1: 0x529582fae5707c94, x3: 0xe9755901b21b0f41}
  run: madd a0, x3, a1, ->x3
  expect: {x3: 0xc40d6ef9c64493d4}
- name: MADD, RegDst is SrcD
  given: {a0: 0xd8b7735b77383781, a1: 0xddc83210aa8003c2, x3: 0x4722252a6ba973d2}
  run: madd a0, a1, x3, ->x3
  expect: {x3: 0x3b8b3de7d76a0694}
- name: HL.BFI, RegDst is SrcL
  given: {a0: 0xe117d9abcf039fd3, x3: 0x95f21b3e8508a636}
  run: hl.bfi x3, a0, 14, 21, ->x3
  expect: {x3: 0x95f21b3e8534e636}
- name: HL.BFI, RegDst is SrcR
  given: {a0: 0xe9755901b21b0f41, x3: 0x529582fae5707c94}
  run: hl.bfi a0, x3, 22, 61, ->x3
  expect: {x3: 0xfeb95c1f251b0f41}
- name: CSEL, RegDst is SrcP
  given: {a0: 0x561e141f3ad31dc3, a1: 0x95f21b3e8508a636, x3: 0xe117d9abcf039fd3}
  run: csel x3, a0, a1.alias2, ->x3
  expect: {x3: 0x561e141f3ad31dc3}
- name: CSEL, RegDst is SrcL
  given: {a1: 0xd0ab10ab03f487b4, x3: 0x5707c53adf2ed9f2}
  run: csel a0, x3, a1.neg, ->x3
  expect: {x3: 0x2f54ef54fc0b784c}
- name: CSEL, RegDst is SrcR
  given: {a1: 0x2dbd195137ef47dc, x3: 0xd96af0e976970b81}
  run: csel a0, a1, x3, ->x3
  expect: {}
