id: PTO-AVS-ARCH-DECODER-COVERAGE-001
summary: "PROGRAM: opcode holes, scalar starts, alu forms"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A word that is no instruction is illegal
  breaks: word-decodes
  given: {a0: 0x400, a1: 0x400, a2: -1}
  cases:
  - name: 0xf880
    run: 0xf880
  - name: 0x00310223
    run: 0x00310223
  - name: 0x00316237
    run: 0x00316237
  - name: 0x00310253
    run: 0x00310253
  - name: 0x0031026d
    run: 0x0031026d
  - name: 0x0031627d
    run: 0x0031627d
- rule: Each form runs, with legal operands and in its own kind of bundle
  cases:
  - name: BSTART.STD, form 1
    run: BSTART.STD FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {s0: 0x100, s1: 0x104, s2: 0x80}
    - {s0: 0x100, s1: 0x104}
  - name: BSTART.SYS
    run: BSTART.SYS FALL; lsrget 0, ->s0; lsrget 2, ->s2; BSTOP
    expect: {s0: 0x100, s2: 2}
  - name: ADD
    given: {a0: 0x9d3915537a55611e, a1: 0x71b60aa9df61b413, a2: -91}
    run: add a0, a1.neg<<10, ->a2
    expect: {a2: 0xc50e6dd5f385151e}
  - name: HL.XORI
    given: {a0: 0x9ec523ceb6746f8f, a1: -91}
    run: hl.xori a0, 0x71441d, ->a1
    expect: {a1: 0x9ec523ceb6052b92}
  - name: HL.LUI
    given: {a0: -91}
    run: hl.lui 0x62061a94, ->a0
    expect: {a0: 0x62061a9400000000}
  - name: REM
    given: {a0: 0xff402b7b4bfa40c9, a1: 0x5421, a2: -91}
    run: rem a0, a1, ->a2
    expect: {a2: 0xffffffffffffad89}
