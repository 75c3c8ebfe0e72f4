id: PTO-AVS-BLOCK-BSTART-DECODE-001
summary: The fixed bits and the fields of BSTART
instruction: BSTART
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 1, pattern 1
    run: BSTART DIRECT, -0xf07d60; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffe1f0640, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 2
    run: BSTART DIRECT, -0xcb1fe9; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffe69c12e, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 3
    run: BSTART DIRECT, 0x908dba; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x1211c74, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 4
    run: BSTART DIRECT, 0x517e49; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xa2fd92, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 5
    run: BSTART DIRECT, 0xee4a40; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x1dc9580, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 6
    run: BSTART DIRECT, -0x9deed1; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffec4235e, a0: 0x100, a2: 0x90}
  - name: form 1, pattern 7
    run: BSTART DIRECT, 0x8935d4; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x1126ca8, a0: 0x100, a2: 0x90}
- rule: What the word does not name stays as it is
  cases:
  - name: form 1, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART DIRECT, 0x2b97c7; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x57308e, a0: 0x100, a2: 0x90}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 1, bit 1
    run: 0x15cbe393
  - name: form 1, bit 2
    run: 0x15cbe395
  - name: form 1, bit 4
    run: 0x15cbe381
  - name: form 1, bit 5
    run: 0x15cbe3b1
  - name: form 1, bit 6
    run: 0x15cbe3d1
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 2, pattern 1
    run: BSTART COND, -0x1bdbb1; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xffffffffffc8499e, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 2
    run: BSTART COND, 0xd25111; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x1a4a322, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 3
    run: BSTART COND, -0xe5571e; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffe3552c4, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 4
    run: BSTART COND, -0xfc7068; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xfffffffffe072030, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 5
    run: BSTART COND, 0x6c57a2; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xd8b044, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 6
    run: BSTART COND, 0x1d380d; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x3a711a, a0: 0x100, a2: 0xa0}
  - name: form 2, pattern 7
    run: BSTART COND, 0xa1c274; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0x14385e8, a0: 0x100, a2: 0xa0}
- rule: What the word does not name stays as it is
  cases:
  - name: form 2, among other values
    given: {sp: -1, a1: -3, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 0x65fbe6; setc.eq zero, zero; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {tpc: 0xcbf8cc, a0: 0x100, a2: 0xa0}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 2, bit 1
    run: 0x32fdf323
  - name: form 2, bit 2
    run: 0x32fdf325
  - name: form 2, bit 4
    run: 0x32fdf331
  - name: form 2, bit 5
    run: 0x32fdf301
  - name: form 2, bit 6
    run: 0x32fdf361
