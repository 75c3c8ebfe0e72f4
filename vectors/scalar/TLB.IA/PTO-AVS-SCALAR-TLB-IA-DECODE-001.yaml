id: PTO-AVS-SCALAR-TLB-IA-DECODE-001
summary: The fixed bits and the fields of TLB.IA
instruction: TLB.IA
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a7: 0x2849}
    run: BSTART.SYS FALL; tlb.ia a7
    expect: {}
  - name: pattern 2
    given: {u: [0x5bb3]}
    run: BSTART.SYS FALL; tlb.ia u#1
    expect:
    - {}
    - {fault: IllegalInstruction, u: []}
  - name: pattern 3
    given: {a4: 0x987f}
    run: BSTART.SYS FALL; tlb.ia a4
    expect: {}
  - name: pattern 4
    given: {s8: 0x2657}
    run: BSTART.SYS FALL; tlb.ia s8
    expect: {}
  - name: pattern 5
    given: {t: [24, 25, 0xe31a]}
    run: BSTART.SYS FALL; tlb.ia t#3
    expect:
    - {}
    - {fault: IllegalInstruction, t: []}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0xe17, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; tlb.ia a0
    expect: {}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xe17}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00017023
  - name: bit 4
    run: BSTART.SYS FALL; 0x0001703b
  - name: bit 7
    run: BSTART.SYS FALL; 0x000170ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0001712b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0001722b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0001742b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0001782b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0001302b
  - name: bit 22
    run: BSTART.SYS FALL; 0x0041702b
  - name: bit 23
    run: BSTART.SYS FALL; 0x0081702b
  - name: bit 24
    run: BSTART.SYS FALL; 0x0101702b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0201702b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0401702b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0801702b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1001702b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2001702b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4001702b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8001702b
