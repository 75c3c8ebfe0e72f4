id: PTO-AVS-ARCH-TESTUNIFIEDINSTRUCTIONDISPATCH-EXECUTION-001
summary: "PROGRAM: alu forms, header commands, opcode holes"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each form runs, with legal operands and in its own kind of bundle
  cases:
  - name: ADD
    given: {a0: 0x4b99fc94fcee8b98, a1: 0x788747e4d345f553, a2: -91}
    run: add a0, a1.neg<<11, ->a2
    expect: {a2: 0x115ad5facd43f398}
  - name: HL.LUI
    given: {a0: -91}
    run: hl.lui 0x8fbfd8d6, ->a0
    expect: {a0: 0x8fbfd8d600000000}
  - name: B.IOT, form 1
    given: {tiles: {T#1: PRED shape=16x4 | 1 0 0 | 0 1 1, U#1: S16 | 38 -35 -47 | 44 -24 -49, M#1: S16 | 53 13 -55 | -24 8 40}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | 38 13 -55 | -24 -24 -49}}
  - name: B.DATR
    given: {tiles: {T#1: S32 shape=32x4 | 42 -34 -41 | -55 31 21}}
    run: BSTART.VEC TCVT, S32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 42 222 215 | 201 31 21}}
- rule: A word that is no instruction is illegal
  breaks: word-decodes
  given: {a0: 0x400, a1: 0x400, a2: -1}
  cases:
  - name: 0xf880
    run: 0xf880
  - name: 0x00316237
    run: 0x00316237
  - name: 0x0031026d
    run: 0x0031026d
