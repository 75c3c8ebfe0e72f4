id: PTO-AVS-SCALAR-ACRE-DECODE-001
summary: The fixed bits and the fields of ACRE
instruction: ACRE
origin: avs fill, with the model's results
run: BSTART.SYS FALL; acre 0
cases:
- rule: Each bit of each field is read from its own place
  breaks: context-saved
  expect: {fault: ExecutionStateCheck}
  cases:
  - name: pattern 1
  - name: pattern 2
    run: BSTART.SYS FALL; acre 1
- rule: What the word does not name stays as it is
  breaks: context-saved
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {fault: ExecutionStateCheck, ring: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x01003023
  - name: bit 6
    run: BSTART.SYS FALL; 0x0100306b
  - name: bit 7
    run: BSTART.SYS FALL; 0x010030ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0100312b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0100322b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0100342b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0100382b
  - name: bit 13
    run: BSTART.SYS FALL; 0x0100102b
  - name: bit 14
    run: BSTART.SYS FALL; 0x0100702b
  - name: bit 15
    run: BSTART.SYS FALL; 0x0100b02b
  - name: bit 16
    run: BSTART.SYS FALL; 0x0101302b
  - name: bit 17
    run: BSTART.SYS FALL; 0x0102302b
  - name: bit 18
    run: BSTART.SYS FALL; 0x0104302b
  - name: bit 19
    run: BSTART.SYS FALL; 0x0108302b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0300302b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0500302b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0900302b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1100302b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2100302b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4100302b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8100302b
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: RRA_Type 2
    run: BSTART.SYS FALL; 0x0120302b
  - name: RRA_Type 3
    run: BSTART.SYS FALL; 0x0130302b
  - name: RRA_Type 4
    run: BSTART.SYS FALL; 0x0140302b
  - name: RRA_Type 5
    run: BSTART.SYS FALL; 0x0150302b
  - name: RRA_Type 6
    run: BSTART.SYS FALL; 0x0160302b
  - name: RRA_Type 7
    run: BSTART.SYS FALL; 0x0170302b
  - name: RRA_Type 8
    run: BSTART.SYS FALL; 0x0180302b
  - name: RRA_Type 9
    run: BSTART.SYS FALL; 0x0190302b
  - name: RRA_Type 10
    run: BSTART.SYS FALL; 0x01a0302b
  - name: RRA_Type 11
    run: BSTART.SYS FALL; 0x01b0302b
  - name: RRA_Type 12
    run: BSTART.SYS FALL; 0x01c0302b
  - name: RRA_Type 13
    run: BSTART.SYS FALL; 0x01d0302b
  - name: RRA_Type 14
    run: BSTART.SYS FALL; 0x01e0302b
  - name: RRA_Type 15
    run: BSTART.SYS FALL; 0x01f0302b
