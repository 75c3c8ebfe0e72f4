id: PTO-AVS-SCALAR-TLB-IAV-DECODE-001
summary: The fixed bits and the fields of TLB.IAV
instruction: TLB.IAV
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {t: [24, 25, 0x79d712c52069]}
    run: BSTART.SYS FALL; tlb.iav t#3
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
  - name: pattern 2
    given: {x1: 0x5d9cf51d0433}
    run: BSTART.SYS FALL; tlb.iav x1
    expect: {}
  - name: pattern 3
    given: {s1: 0x64b4647aa6a2}
    run: BSTART.SYS FALL; tlb.iav s1
    expect: {}
  - name: pattern 4
    given: {a1: 0x31519487e5f9}
    run: BSTART.SYS FALL; tlb.iav a1
    expect: {}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x7244dbc91344, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; tlb.iav a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7244dbc91344}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00217023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0021703b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0021706b
  - name: bit 7
    run: BSTART.SYS FALL; 0x002170ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0021712b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0021722b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0021742b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0021782b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0021502b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0021302b
  - name: bit 20
    run: BSTART.SYS FALL; 0x0031702b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0061702b
  - name: bit 23
    run: BSTART.SYS FALL; 0x00a1702b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0121702b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0221702b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0421702b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0821702b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1021702b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2021702b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4021702b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8021702b
