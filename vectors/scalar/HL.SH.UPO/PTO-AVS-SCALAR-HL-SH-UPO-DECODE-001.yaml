id: PTO-AVS-SCALAR-HL-SH-UPO-DECODE-001
summary: "HL.SH.UPO: encoding"
instruction: HL.SH.UPO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sh.upo a0, [t#1, t#4.uw], ->a6
    given: {a0: 0x6d42a7aba9c7a3a8, a6: -91, t: [0x590, 25, 26, 4], memory: {0x590: 9d67}}
    run: hl.sh.upo a0, [t#1, t#4.uw], ->a6
    expect: {a6: 0x594, memory: {0x590: a8a3}}
  - name: the fields of hl.sh.upo s6, [u#2, a0.sw], ->a1
    given: {a0: -3, a1: -91, s6: 0xc9cda44898f8880a, u: [28, 0xa3c], memory: {0xa3c: f151}}
    run: hl.sh.upo s6, [u#2, a0.sw], ->a1
    expect: {a1: 0xa39, memory: {0xa3c: 0a88}}
  - name: the fields of hl.sh.upo a4, [a6, x0.sw], ->a3
    given: {a3: -91, a4: 0x4384c8732c605fa2, a6: 0x506, x0: -9, memory: {0x506: 9daf}}
    run: hl.sh.upo a4, [a6, x0.sw], ->a3
    expect: {a3: 0x4fd, memory: {0x506: a25f}}
  - name: the fields of hl.sh.upo a7, [sp, s1], ->s5
    given: {sp: 0x6aa, a7: 0xa9a307ca54d34966, s1: -14, s5: -91, memory: {0x6aa: d95c}}
    run: hl.sh.upo a7, [sp, s1], ->s5
    expect: {s5: 0x69c, memory: {0x6aa: 6649}}
  - name: the fields of hl.sh.upo a4, [a5, a2.uw], ->discard26
    given: {a2: -6, a4: 0xdc19c30cdf76324f, a5: 0x664, memory: {0x664: b1f9}}
    run: hl.sh.upo a4, [a5, a2.uw], ->discard26
    expect: {memory: {0x664: 4f32}}
  - name: the fields of hl.sh.upo u#1, [x2, s6], ->s2
    given: {s2: -91, s6: 10, x2: 0x870, u: [0x505255fbba0dfe88], memory: {0x870: bfc7}}
    run: hl.sh.upo u#1, [x2, s6], ->s2
    expect: {s2: 0x87a, memory: {0x870: 88fe}}
  - name: the fields of hl.sh.upo t#2, [a0, s0.neg], ->x2
    given: {a0: 0x836, s0: -2, x2: -91, t: [24, 0xd10947b752bf2033], memory: {0x836: b7ad}}
    run: hl.sh.upo t#2, [a0, s0.neg], ->x2
    expect: {x2: 0x838, memory: {0x836: 3320}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xdf417d99011ebd27, a1: 0xace, a2: 3, a3: -91, memory: {0xace: 2f41}}
  cases:
  - name: bit 5 inverted
    run: 0x1041d049281e
  - name: bit 6 inverted
    run: 0x1041d049287e
  - name: bit 7 inverted
    run: 0x1041d04928be
  - name: bit 8 inverted
    run: 0x1041d049293e
  - name: bit 9 inverted
    run: 0x1041d0492a3e
  - name: bit 10 inverted
    run: 0x1041d0492c3e
  - name: bit 16 inverted
    run: 0x1041d048283e
  - name: bit 17 inverted
    run: 0x1041d04b283e
  - name: bit 18 inverted
    run: 0x1041d04d283e
  - name: bit 19 inverted
    run: 0x1041d041283e
  - name: bit 21 inverted
    run: 0x1041d069283e
  - name: bit 23 inverted
    run: 0x1041d0c9283e
  - name: bit 24 inverted
    run: 0x1041d149283e
  - name: bit 25 inverted
    run: 0x1041d249283e
  - name: bit 26 inverted
    run: 0x1041d449283e
  - name: bit 27 inverted
    run: 0x1041d849283e
  - name: bit 28 inverted
    run: 0x1041c049283e
