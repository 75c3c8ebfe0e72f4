id: PTO-AVS-SCALAR-ACRC-DECODE-001
summary: The fixed bits and the fields of ACRC
instruction: ACRC
origin: avs fill, with the model's results
given: {ring: 2}
cases:
- rule: Each bit of each field is read from its own place
  breaks: no-service-request
  cases:
  - name: pattern 1
    run: BSTART.SYS FALL; acrc 1
    expect: {fault: ServiceRequest, ring: 1}
  - name: pattern 2
    run: BSTART.SYS FALL; acrc 2
    expect: {fault: ServiceRequest, ring: 0}
- rule: What the word does not name stays as it is
  breaks: no-service-request
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; acrc 0
    expect: {fault: ServiceRequest, ring: 0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction, ring: 1}
  cases:
  - name: bit 3
    run: BSTART.SYS FALL; 0x00003023
  - name: bit 7
    run: BSTART.SYS FALL; 0x000030ab
  - name: bit 8
    run: BSTART.SYS FALL; 0x0000312b
  - name: bit 9
    run: BSTART.SYS FALL; 0x0000322b
  - name: bit 10
    run: BSTART.SYS FALL; 0x0000342b
  - name: bit 11
    run: BSTART.SYS FALL; 0x0000382b
  - name: bit 15
    run: BSTART.SYS FALL; 0x0000b02b
  - name: bit 16
    run: BSTART.SYS FALL; 0x0001302b
  - name: bit 17
    run: BSTART.SYS FALL; 0x0002302b
  - name: bit 18
    run: BSTART.SYS FALL; 0x0004302b
  - name: bit 19
    run: BSTART.SYS FALL; 0x0008302b
  - name: bit 25
    run: BSTART.SYS FALL; 0x0200302b
  - name: bit 26
    run: BSTART.SYS FALL; 0x0400302b
  - name: bit 27
    run: BSTART.SYS FALL; 0x0800302b
  - name: bit 28
    run: BSTART.SYS FALL; 0x1000302b
  - name: bit 29
    run: BSTART.SYS FALL; 0x2000302b
  - name: bit 30
    run: BSTART.SYS FALL; 0x4000302b
  - name: bit 31
    run: BSTART.SYS FALL; 0x8000302b
