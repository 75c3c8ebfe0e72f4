id: PTO-AVS-SCALAR-TLB-IV-DECODE-001
summary: The fixed bits and the fields of TLB.IV
instruction: TLB.IV
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x1f67c01fe092}
    run: BSTART.SYS FALL; tlb.iv a7
    expect: {}
  - name: pattern 2
    given: {s7: 0x14b710ddda9d}
    run: BSTART.SYS FALL; tlb.iv s7
    expect: {}
  - name: pattern 3
    given: {s3: 0x1ceb52d6555b}
    run: BSTART.SYS FALL; tlb.iv s3
    expect: {}
  - name: pattern 4
    given: {x1: 0x5cdf70ffa08b}
    run: BSTART.SYS FALL; tlb.iv x1
    expect: {}
  - name: pattern 5
    given: {t: [0x3e3234ce4922]}
    run: BSTART.SYS FALL; tlb.iv t#1
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
  - name: pattern 6
    given: {u: [28, 0x3f4f5bb8ad2b]}
    run: BSTART.SYS FALL; tlb.iv u#2
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x4981f5cbb131, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; tlb.iv a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4981f5cbb131}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00117023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0011703b
  - name: bit 6
    run: BSTART.SYS FALL; 0x0011706b
  - name: bit 7
    run: BSTART.SYS FALL; 0x001170ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0011712b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0011722b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0011742b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0011782b
  - name: bit 12
    run: BSTART.SYS FALL; 0x0011602b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0011502b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0011302b
  - name: bit 21
    run: BSTART.SYS FALL; 0x0031702b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0051702b
  - name: bit 23
    run: BSTART.SYS FALL; 0x0091702b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0111702b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0211702b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0411702b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0811702b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1011702b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2011702b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4011702b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8011702b
