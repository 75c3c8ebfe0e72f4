id: PTO-AVS-BLOCK-BSTART-FP-DECODE-001
summary: The fixed bits and the fields of BSTART.FP
instruction: BSTART.FP
origin: avs fill, with the model's results
run: BSTART.FP FALL; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, pattern 1
    expect:
    - {a0: 0x100, a2: 0x81}
    - {a0: 0x100, a2: 1}
- rule: What the word does not name stays as it is
  cases:
  - name: form 1, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
    - {a0: 0x100, a2: 0x81}
    - {a0: 0x100, a2: 1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 1, bit 1
    run: 0x00001103
  - name: form 1, bit 7
    run: 0x00001181
  - name: form 1, bit 9
    run: 0x00001301
  - name: form 1, bit 10
    run: 0x00001501
  - name: form 1, bit 11
    run: 0x00001901
  - name: form 1, bit 12
    run: 0x00000101
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 1, simm17 1
    run: 0x00009101
  - name: form 1, simm17 2
    run: 0x00011101
  - name: form 1, simm17 4
    run: 0x00021101
  - name: form 1, simm17 8
    run: 0x00041101
  - name: form 1, simm17 16
    run: 0x00081101
  - name: form 1, simm17 32
    run: 0x00101101
  - name: form 1, simm17 64
    run: 0x00201101
  - name: form 1, simm17 128
    run: 0x00401101
  - name: form 1, simm17 256
    run: 0x00801101
  - name: form 1, simm17 512
    run: 0x01001101
  - name: form 1, simm17 1024
    run: 0x02001101
  - name: form 1, simm17 2048
    run: 0x04001101
  - name: form 1, simm17 4096
    run: 0x08001101
  - name: form 1, simm17 8192
    run: 0x10001101
  - name: form 1, simm17 16384
    run: 0x20001101
  - name: form 1, simm17 32768
    run: 0x40001101
  - name: form 1, simm17 65536
    run: 0x80001101
  - name: form 1, simm17 131071
    run: 0xffff9101
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, pattern 1
    run: BSTART.FP DIRECT, -0xcb4e; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffe6a64, a0: 0x100, a2: 0x91}
  - name: form 2, pattern 2
    run: BSTART.FP DIRECT, 0x9f25; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x13f4a, a0: 0x100, a2: 0x91}
  - name: form 2, pattern 3
    run: BSTART.FP DIRECT, 0x6ae6; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xd6cc, a0: 0x100, a2: 0x91}
  - name: form 2, pattern 4
    run: BSTART.FP DIRECT, 0xed58; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x1dbb0, a0: 0x100, a2: 0x91}
  - name: form 2, pattern 5
    run: BSTART.FP DIRECT, -0x3d77; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xffffffffffff8612, a0: 0x100, a2: 0x91}
  - name: form 2, pattern 6
    run: BSTART.FP DIRECT, -0xeea1; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffe23be, a0: 0x100, a2: 0x91}
- rule: What the word does not name stays as it is
  cases:
  - name: form 2, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.FP DIRECT, 0x9f37; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x13f6e, a0: 0x100, a2: 0x91}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 2, bit 1
    run: 0x4f9ba103
  - name: form 2, bit 7
    run: 0x4f9ba181
  - name: form 2, bit 9
    run: 0x4f9ba301
  - name: form 2, bit 10
    run: 0x4f9ba501
  - name: form 2, bit 11
    run: 0x4f9ba901
  - name: form 2, bit 13
    run: 0x4f9b8101
  - name: form 2, bit 14
    run: 0x4f9be101
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 3, pattern 1
    run: BSTART.FP COND, 0xf252; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x1e5a4, a0: 0x100, a2: 0xa1}
  - name: form 3, pattern 2
    run: BSTART.FP COND, -0x1e54; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xffffffffffffc458, a0: 0x100, a2: 0xa1}
  - name: form 3, pattern 3
    run: BSTART.FP COND, -0x772b; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xffffffffffff12aa, a0: 0x100, a2: 0xa1}
  - name: form 3, pattern 4
    run: BSTART.FP COND, 0x2f0f; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x5f1e, a0: 0x100, a2: 0xa1}
  - name: form 3, pattern 5
    run: BSTART.FP COND, 0x1fe0; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x40c0, a0: 0x100, a2: 0xa1}
  - name: form 3, pattern 6
    run: BSTART.FP COND, -0xabc5; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffffea976, a0: 0x100, a2: 0xa1}
- rule: What the word does not name stays as it is
  cases:
  - name: form 3, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.FP COND, -0x2d45; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xffffffffffffa676, a0: 0x100, a2: 0xa1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 3, bit 1
    run: 0xe95db103
  - name: form 3, bit 7
    run: 0xe95db181
  - name: form 3, bit 9
    run: 0xe95db301
  - name: form 3, bit 10
    run: 0xe95db501
  - name: form 3, bit 11
    run: 0xe95db901
  - name: form 3, bit 14
    run: 0xe95df101
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 4, pattern 1
    given: {a7: 0xa8c}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.FP IND; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xa8c, a0: 0x108, a2: 0xd1}
- rule: What the word does not name stays as it is
  cases:
  - name: form 4, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: 0xa1c, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.FP IND; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xa1c, a0: 0x108, a2: 0xd1}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a7: 0xa1c}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 4, bit 1
    run: BSTART.STD FALL; setc.tgt a7; 0x00005103
  - name: form 4, bit 6
    run: BSTART.STD FALL; setc.tgt a7; 0x00005141
  - name: form 4, bit 7
    run: BSTART.STD FALL; setc.tgt a7; 0x00005181
  - name: form 4, bit 9
    run: BSTART.STD FALL; setc.tgt a7; 0x00005301
  - name: form 4, bit 10
    run: BSTART.STD FALL; setc.tgt a7; 0x00005501
  - name: form 4, bit 11
    run: BSTART.STD FALL; setc.tgt a7; 0x00005901
  - name: form 4, bit 12
    run: BSTART.STD FALL; setc.tgt a7; 0x00004101
  - name: form 4, bit 15
    run: BSTART.STD FALL; setc.tgt a7; 0x0000d101
  - name: form 4, bit 16
    run: BSTART.STD FALL; setc.tgt a7; 0x00015101
  - name: form 4, bit 17
    run: BSTART.STD FALL; setc.tgt a7; 0x00025101
  - name: form 4, bit 18
    run: BSTART.STD FALL; setc.tgt a7; 0x00045101
  - name: form 4, bit 19
    run: BSTART.STD FALL; setc.tgt a7; 0x00085101
  - name: form 4, bit 20
    run: BSTART.STD FALL; setc.tgt a7; 0x00105101
  - name: form 4, bit 21
    run: BSTART.STD FALL; setc.tgt a7; 0x00205101
  - name: form 4, bit 22
    run: BSTART.STD FALL; setc.tgt a7; 0x00405101
  - name: form 4, bit 23
    run: BSTART.STD FALL; setc.tgt a7; 0x00805101
  - name: form 4, bit 24
    run: BSTART.STD FALL; setc.tgt a7; 0x01005101
  - name: form 4, bit 25
    run: BSTART.STD FALL; setc.tgt a7; 0x02005101
  - name: form 4, bit 26
    run: BSTART.STD FALL; setc.tgt a7; 0x04005101
  - name: form 4, bit 27
    run: BSTART.STD FALL; setc.tgt a7; 0x08005101
  - name: form 4, bit 28
    run: BSTART.STD FALL; setc.tgt a7; 0x10005101
  - name: form 4, bit 29
    run: BSTART.STD FALL; setc.tgt a7; 0x20005101
  - name: form 4, bit 30
    run: BSTART.STD FALL; setc.tgt a7; 0x40005101
  - name: form 4, bit 31
    run: BSTART.STD FALL; setc.tgt a7; 0x80005101
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 5, pattern 1
    run: setret 0x4c4, ->ra; BSTART.FP RET; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xa88, a0: 0x104, a2: 0xc1, ra: 0xa88}
- rule: What the word does not name stays as it is
  cases:
  - name: form 5, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: setret 0x4f1, ->ra; BSTART.FP RET; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xae2, a0: 0x104, a2: 0xc1, ra: 0xae2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction, ra: 0xae2}
  cases:
  - name: form 5, bit 1
    run: setret 0x4f1, ->ra; 0x00007103
  - name: form 5, bit 6
    run: setret 0x4f1, ->ra; 0x00007141
  - name: form 5, bit 7
    run: setret 0x4f1, ->ra; 0x00007181
  - name: form 5, bit 9
    run: setret 0x4f1, ->ra; 0x00007301
  - name: form 5, bit 10
    run: setret 0x4f1, ->ra; 0x00007501
  - name: form 5, bit 11
    run: setret 0x4f1, ->ra; 0x00007901
  - name: form 5, bit 12
    run: setret 0x4f1, ->ra; 0x00006101
  - name: form 5, bit 15
    run: setret 0x4f1, ->ra; 0x0000f101
  - name: form 5, bit 16
    run: setret 0x4f1, ->ra; 0x00017101
  - name: form 5, bit 17
    run: setret 0x4f1, ->ra; 0x00027101
  - name: form 5, bit 18
    run: setret 0x4f1, ->ra; 0x00047101
  - name: form 5, bit 19
    run: setret 0x4f1, ->ra; 0x00087101
  - name: form 5, bit 20
    run: setret 0x4f1, ->ra; 0x00107101
  - name: form 5, bit 21
    run: setret 0x4f1, ->ra; 0x00207101
  - name: form 5, bit 22
    run: setret 0x4f1, ->ra; 0x00407101
  - name: form 5, bit 23
    run: setret 0x4f1, ->ra; 0x00807101
  - name: form 5, bit 24
    run: setret 0x4f1, ->ra; 0x01007101
  - name: form 5, bit 25
    run: setret 0x4f1, ->ra; 0x02007101
  - name: form 5, bit 26
    run: setret 0x4f1, ->ra; 0x04007101
  - name: form 5, bit 27
    run: setret 0x4f1, ->ra; 0x08007101
  - name: form 5, bit 28
    run: setret 0x4f1, ->ra; 0x10007101
  - name: form 5, bit 29
    run: setret 0x4f1, ->ra; 0x20007101
  - name: form 5, bit 30
    run: setret 0x4f1, ->ra; 0x40007101
  - name: form 5, bit 31
    run: setret 0x4f1, ->ra; 0x80007101
