id: PTO-AVS-SCALAR-HL-SBI-PR-DECODE-001
summary: The fixed bits and the fields of HL.SBI.PR
instruction: HL.SBI.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a6: 0xffffffffffffceeb, s7: 0x5dd796855cbd1be4, memory: {0x822: b1}}
    run: hl.sbi.pr s7, [a6, 0x3937], ->discard24
    expect: {memory: {0x822: e4}}
  - name: pattern 2
    given: {a7: 0x2ad7fc2d1cf7f02f, s7: 0xffffffffffffe9b0, x3: -91, memory: {0x854: 21}}
    run: hl.sbi.pr a7, [s7, 0x1ea4], ->x3
    expect: {x3: 0x854, memory: {0x854: 2f}}
  - name: pattern 3
    given: {a2: -91, s7: 0xffffffffffff2304, x0: 0xc818cec76f6f2fe4, memory: {0x4a0: 19}}
    run: hl.sbi.pr x0, [s7, 0xe19c], ->a2
    expect: {a2: 0x4a0, memory: {0x4a0: e4}}
  - name: pattern 4
    given: {sp: 0x3722, s0: 0x8d102ec3e7443347, s3: -91, memory: {0x773: 9d}}
    run: hl.sbi.pr s0, [sp, -0x2faf], ->s3
    expect: {s3: 0x773, memory: {0x773: 47}}
  - name: pattern 5
    given: {a6: 0xe5ce4903ee48a5a2, s4: 0xffffffffffff63ee, s6: -91, memory: {0x639: df}}
    run: hl.sbi.pr a6, [s4, 0xa24b], ->s6
    expect: {s6: 0x639, memory: {0x639: a2}}
  - name: pattern 6
    given: {a3: 0xb79be8b5b5f4f061, a7: -91, s1: 0xc4dd, memory: {0xabd: 0f}}
    run: hl.sbi.pr a3, [s1, -0xba20], ->a7
    expect: {a7: 0xabd, memory: {0xabd: 61}}
  - name: pattern 7
    given: {a0: -91, x1: 0xfb3a, x2: 0x1ff14944d12ea20b, memory: {0x944: 3f}}
    run: hl.sbi.pr x2, [x1, -0xf1f6], ->a0
    expect: {a0: 0x944, memory: {0x944: 0b}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4610845aad14527c, a1: 0x5b7, a2: -91, memory: {0x5c2: 03}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x16310058202e
  - name: bit 17
    run: 0x1631005b202e
  - name: bit 18
    run: 0x1631005d202e
  - name: bit 19
    run: 0x16310051202e
  - name: bit 21
    run: 0x16310079202e
  - name: bit 30
    run: 0x16314059202e
