id: PTO-AVS-SCALAR-HL-LWUP-DECODE-001
summary: The fixed bits and the fields of HL.LWUP
instruction: HL.LWUP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s0: -91, s1: -91, s5: 0x86c, u: [28, 29, 13], memory: {0x93c: 9bb26c51059c4cd3}}
    run: hl.lwup [s5, u#3.sw<<4], ->s0, s1
    expect: {s0: 0x516cb29b, s1: 0xd34c9c05}
  - name: pattern 2
    given: {a2: -91, a3: 0xfffffc0000001fc0, a7: -91, s2: -6, memory: {0x7c0: 816193576b2db90e}}
    run: hl.lwup [a3, s2.uw<<10], ->a2, a7
    expect: {a2: 0x57936181, a7: 0xeb92d6b}
  - name: pattern 3
    given: {sp: 0xfffffffffea0073c, a0: -11, s5: -91, s8: -91, memory: {0x73c: 4f1db4f95593539b}}
    run: hl.lwup [sp, a0.neg<<21], ->s5, s8
    expect: {s5: 0xf9b41d4f, s8: 0x9b539355}
  - name: pattern 4
    given: {sp: -5, s0: -91, s3: 0x50690, s8: -91, memory: {0x690: f5981a7ca581fea9}}
    run: hl.lwup [s3, sp<<16], ->s0, s8
    expect: {s0: 0x7c1a98f5, s8: 0xa9fe81a5}
  - name: pattern 5
    given: {s5: -91, x1: -91, t: [3, -60], memory: {0x5c4: 275434d845720d67}}
    run: hl.lwup [t#2, t#1.sw<<9], ->x1, s5
    expect: {s5: 0x670d7245, x1: 0xd8345427}
  - name: pattern 6
    given: {a4: 0xfffffc000000311c, s3: -91, s7: -11, memory: {0x51c: 5f3e52bf6345046a}}
    run: hl.lwup [a4, s7.uw<<10], ->s7, s3
    expect: {s3: 0x6a044563, s7: 0xbf523e5f}
  - name: pattern 7
    given: {a2: -91, a3: -5, s1: -91, t: [24, 25, 0x28006b4], memory: {0x6b4: dbd4b8496db62650}}
    run: hl.lwup [t#3, a3<<23], ->s1, a2
    expect: {a2: 0x5026b66d, s1: 0x49b8d4db}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x694, a1: 12, a2: -91, a3: -91, memory: {0x6a0: 9b12b1511dd18b94}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00316209280e
  - name: bit 6
    run: 0x00316209285e
  - name: bit 7
    run: 0x00316209289e
  - name: bit 8
    run: 0x00316209291e
  - name: bit 9
    run: 0x003162092a1e
  - name: bit 10
    run: 0x003162092c1e
  - name: bit 16
    run: 0x00316208281e
  - name: bit 17
    run: 0x0031620b281e
  - name: bit 19
    run: 0x00316201281e
  - name: bit 22
    run: 0x00316249281e
