id: PTO-AVS-SCALAR-HL-SSRSET-DECODE-001
summary: The fixed bits and the fields of HL.SSRSET
instruction: HL.SSRSET
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {x3: 0x533189c83f9653ae}
    run: BSTART.SYS FALL; hl.ssrset x3, TRAPARG0_ACR0; hl.ssrget TRAPARG0_ACR0, ->x2
    expect: {x2: 0x533189c83f9653ae}
  - name: pattern 2
    given: {a2: 0x54c0fb2a56da974e}
    run: BSTART.SYS FALL; hl.ssrset a2, EBARG_LC_ACR11; hl.ssrget EBARG_LC_ACR11, ->x2
    expect: {x2: 0x54c0fb2a56da974e}
  - name: pattern 3
    given: {a7: 0x4f2d6f5d5b9b4ef8}
    run: BSTART.SYS FALL; hl.ssrset a7, EBARG_TQ0_ACR0; hl.ssrget EBARG_TQ0_ACR0, ->x2
    expect: {x2: 0x4f2d6f5d5b9b4ef8}
  - name: pattern 4
    given: {a6: 0x5cc4c19885b1b924}
    run: BSTART.SYS FALL; hl.ssrset a6, EBARG_UQ2_ACR8; hl.ssrget EBARG_UQ2_ACR8, ->x2
    expect: {x2: 0x5cc4c19885b1b924}
  - name: pattern 5
    given: {t: [24, 25, 0x52b057dfbfcb2dd4]}
    run: BSTART.SYS FALL; hl.ssrset t#3, EBARG_BPC_CUR_ACR11; hl.ssrget EBARG_BPC_CUR_ACR11, ->x2
    expect:
    - {x2: 0x52b057dfbfcb2dd4}
    - {fault: IllegalInstruction, retired: 1, t: []}
    - {t: [0, 0, 0]}
  - name: pattern 6
    given: {s5: 0x58a905444f239ac2}
    run: BSTART.SYS FALL; hl.ssrset s5, EBARG_EXTCTX_PTR_ACR7; hl.ssrget EBARG_EXTCTX_PTR_ACR7, ->x2
    expect: {x2: 0x58a905444f239ac2}
  - name: pattern 7
    given: {a5: 0x4caeac8db88adfd1}
    run: BSTART.SYS FALL; hl.ssrset a5, EBARG_TQ0_ACR15; hl.ssrget EBARG_TQ0_ACR15, ->x2
    expect: {x2: 0x4caeac8db88adfd1}
  - name: pattern 8
    given: {s3: 0x4a5c4cf344a5454a}
    run: BSTART.SYS FALL; hl.ssrset s3, EBARG_TPLFLAGS_ACR2; hl.ssrget EBARG_TPLFLAGS_ACR2, ->x2
    expect: {x2: 0x4a5c4cf344a5454a}
  - name: pattern 9
    given: {a3: 0x5834b8589fbd2477}
    run: BSTART.SYS FALL; hl.ssrset a3, THREAD_PTR; hl.ssrget THREAD_PTR, ->x2
    expect: {x2: 0x5834b8589fbd2477}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x5f4b926db9687fc2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; hl.ssrset a0, EBARG_TQ0_ACR8; hl.ssrget EBARG_TQ0_ACR8, ->x2
    expect: {x2: 0x5f4b926db9687fc2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x5f4b926db9687fc2}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: BSTART.SYS FALL; 0xf451103a008e
  - name: bit 18
    run: BSTART.SYS FALL; 0xf451103f008e
  - name: bit 19
    run: BSTART.SYS FALL; 0xf4511033008e
  - name: bit 20
    run: BSTART.SYS FALL; 0xf451102b008e
  - name: bit 21
    run: BSTART.SYS FALL; 0xf451101b008e
  - name: bit 22
    run: BSTART.SYS FALL; 0xf451107b008e
  - name: bit 23
    run: BSTART.SYS FALL; 0xf45110bb008e
  - name: bit 24
    run: BSTART.SYS FALL; 0xf451113b008e
  - name: bit 25
    run: BSTART.SYS FALL; 0xf451123b008e
  - name: bit 26
    run: BSTART.SYS FALL; 0xf451143b008e
  - name: bit 27
    run: BSTART.SYS FALL; 0xf451183b008e
  - name: bit 28
    run: BSTART.SYS FALL; 0xf451003b008e
  - name: bit 29
    run: BSTART.SYS FALL; 0xf451303b008e
  - name: bit 30
    run: BSTART.SYS FALL; 0xf451503b008e
