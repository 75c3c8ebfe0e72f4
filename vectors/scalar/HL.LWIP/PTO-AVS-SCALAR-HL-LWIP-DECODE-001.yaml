id: PTO-AVS-SCALAR-HL-LWIP-DECODE-001
summary: "HL.LWIP: encoding"
instruction: HL.LWIP
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.lwip [a2, -0x533b], ->s5, a1
    given: {a1: -91, a2: 0x15180, s5: -91, memory: {0x494: b5c97d360b69e1d1}}
    run: hl.lwip [a2, -0x533b], ->s5, a1
    expect: {a1: 0xffffffffd1e1690b, s5: 0x367dc9b5}
  - name: the fields of hl.lwip [a1, -0x67e8], ->s0, discard25
    given: {a1: 0x1a99c, s0: -91, memory: {0x9fc: 2363db64f7bb624d}}
    run: hl.lwip [a1, -0x67e8], ->s0, discard25
    expect: {s0: 0x64db6323}
  - name: the fields of hl.lwip [s1, -0xf8ea], ->u, s5
    given: {s1: 0x3e88c, s5: -91, memory: {0x4e4: 1b7412a307dd5bc7}}
    run: hl.lwip [s1, -0xf8ea], ->u, s5
    expect: {s5: 0xffffffffc75bdd07, u: [0xffffffffa312741b]}
  - name: the fields of hl.lwip [s4, 0x49e2], ->a1, a2
    given: {a1: -91, a2: -91, s4: 0xfffffffffffee224, memory: {0x9ac: 0d6c196f8dc741fa}}
    run: hl.lwip [s4, 0x49e2], ->a1, a2
    expect: {a1: 0x6f196c0d, a2: 0xfffffffffa41c78d}
  - name: the fields of hl.lwip [t#3, 0x6608], ->s1, s3
    given: {s1: -91, s3: -91, t: [24, 25, 0xfffffffffffe6df4], memory: {0x614: ed34b7103d2b6d19}}
    run: hl.lwip [t#3, 0x6608], ->s1, s3
    expect: {s1: 0x10b734ed, s3: 0x196d2b3d}
  - name: the fields of hl.lwip [s6, 0xd273], ->s5, ra
    given: {ra: -91, s5: -91, s6: 0xfffffffffffcbacc, memory: {0x498: cd9298753bd4cb13}}
    run: hl.lwip [s6, 0xd273], ->s5, ra
    expect: {ra: 0x13cbd43b, s5: 0x759892cd}
  - name: the fields of hl.lwip [s5, 0x31ad], ->a3, x1
    given: {a3: -91, s5: 0xffffffffffff41b8, x1: -91, memory: {0x86c: 1f0e6980e50e6781}}
    run: hl.lwip [s5, 0x31ad], ->a3, x1
    expect: {a3: 0xffffffff80690e1f, x1: 0xffffffff81670ee5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x570, a1: -91, a2: -91, memory: {0x554: b120e15e1179ce93}}
  cases:
  - name: bit 16 inverted
    run: 0xff91219827de
  - name: bit 17 inverted
    run: 0xff91219b27de
  - name: bit 19 inverted
    run: 0xff91219127de
  - name: bit 20 inverted
    run: 0xff91218927de
