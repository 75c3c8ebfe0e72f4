id: PTO-AVS-SCALAR-HL-LHP-DECODE-001
summary: The fixed bits and the fields of HL.LHP
instruction: HL.LHP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: -8, a7: 0xfffffffe0000091c, s1: -91, memory: {0x90c: b1e6ed0b}}
    run: hl.lhp [a7, a0.uw<<1], ->discard29, s1
    expect: {s1: 0xbed}
  - name: pattern 2
    given: {s3: 9, s7: -91, s8: -91, u: [28, 29, 0x5f8], memory: {0x568: 1fe2e79a}}
    run: hl.lhp [u#3, s3.neg<<4], ->s8, s7
    expect: {s7: 0xffffffffffff9ae7, s8: 0xffffffffffffe21f}
  - name: pattern 3
    given: {a0: -91, a3: 0x20c0, a6: -91, u: [28, 29, -6], memory: {0x8c0: bdfb494f}}
    run: hl.lhp [a3, u#3<<10], ->a0, a6
    expect: {a0: 0xfffffffffffffbbd, a6: 0x4f49}
  - name: pattern 4
    given: {sp: -4, a2: -91, s6: -91, x0: 0xfffffffffffffd32, memory: {0x532: 5998b994}}
    run: hl.lhp [x0, sp.neg<<9], ->a2, s6
    expect: {a2: 0xffffffffffff9859, s6: 0xffffffffffff94b9}
  - name: pattern 5
    given: {a2: -91, ra: 0xfffffffffffd08f2, s3: -91, t: [24, 3], memory: {0x8f2: d5cfcd73}}
    run: hl.lhp [ra, t#2.sw<<16], ->a2, s3
    expect: {a2: 0xffffffffffffcfd5, s3: 0x73cd}
  - name: pattern 6
    given: {a0: 0x3800a34, a2: -14, x1: -91, memory: {0xa34: 814a4fd6}}
    run: hl.lhp [a0, a2<<22], ->discard24, x1
    expect: {x1: 0xffffffffffffd64f}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5f4, a1: -14, a2: -91, a3: -91, memory: {0x5e6: 7ba59d5f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00311209280e
  - name: bit 6
    run: 0x00311209285e
  - name: bit 7
    run: 0x00311209289e
  - name: bit 8
    run: 0x00311209291e
  - name: bit 9
    run: 0x003112092a1e
  - name: bit 10
    run: 0x003112092c1e
  - name: bit 16
    run: 0x00311208281e
  - name: bit 17
    run: 0x0031120b281e
  - name: bit 19
    run: 0x00311201281e
  - name: bit 22
    run: 0x00311249281e
