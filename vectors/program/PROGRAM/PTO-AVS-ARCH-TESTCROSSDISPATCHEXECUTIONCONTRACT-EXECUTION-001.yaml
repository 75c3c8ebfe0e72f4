id: PTO-AVS-ARCH-TESTCROSSDISPATCHEXECUTIONCONTRACT-EXECUTION-001
summary: "PROGRAM: alu forms, header commands, opcode holes"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each form runs, with legal operands and in its own kind of bundle
  cases:
  - name: ADD
    given: {a0: 0x875527a7ae775a51, a1: 0xc08d16ebd04aa150, a2: -91}
    run: add a0, a1.neg<<23, ->a2
    expect: {a2: 0x116d025706775a51}
  - name: HL.LUI
    given: {a0: -91}
    run: hl.lui 0x558dc48a, ->a0
    expect: {a0: 0x558dc48a00000000}
  - name: B.IOT, form 1
    given: {tiles: {T#1: PRED shape=16x4 | 1 0 0 | 1 1 0, U#1: S16 | -36 -14 58 | 53 47 16, M#1: S16 | 18 -38 -49 | -56 -51 41}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -36 -38 -49 | 53 47 41}}
  - name: B.DATR
    given: {tiles: {T#1: S32 | -49 12 22 | 8 -36 -37, U#1: S32 | 28 20 22 | -21 27 -13}}
    run: BSTART.VEC TCMP, S32; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: PRED shape=8x4 pad=0 | 0 0 1 | 1 0 0}}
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
