id: PTO-AVS-SCALAR-HL-SW-UPO-DECODE-001
summary: "HL.SW.UPO: encoding"
instruction: HL.SW.UPO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sw.upo u#1, [ra, x0.sw], ->sp
    given: {sp: -91, ra: 0xaa4, x0: 11, u: [0xa363f5ca17f7bd29], memory: {0xaa4: 535b9ac5}}
    run: hl.sw.upo u#1, [ra, x0.sw], ->sp
    expect: {sp: 0xaaf, memory: {0xaa4: 29bdf717}}
  - name: the fields of hl.sw.upo a6, [s3, s0.uw], ->a2
    given: {a2: -91, a6: 0x87a0459b969601f1, s0: -14, s3: 0x470, memory: {0x470: eb96446e}}
    run: hl.sw.upo a6, [s3, s0.uw], ->a2
    expect: {a2: 0x100000462, memory: {0x470: f1019696}}
  - name: the fields of hl.sw.upo ra, [sp, s5.uw], ->s3
    given: {sp: 0x558, ra: 0x6d68633b896f8029, s3: -91, s5: -12, memory: {0x558: 9dee7a2e}}
    run: hl.sw.upo ra, [sp, s5.uw], ->s3
    expect: {s3: 0x10000054c, memory: {0x558: 29806f89}}
  - name: the fields of hl.sw.upo s6, [sp, a3.sw], ->x0
    given: {sp: 0x750, a3: -10, s6: 0xa1c0dddde4d2d9aa, x0: -91, memory: {0x750: 61859e16}}
    run: hl.sw.upo s6, [sp, a3.sw], ->x0
    expect: {x0: 0x746, memory: {0x750: aad9d2e4}}
  - name: the fields of hl.sw.upo a3, [s6, u#3], ->discard26
    given: {a3: 0x6cf928438ec9f3cb, s6: 0x8fc, u: [28, 29, -13], memory: {0x8fc: d3556623}}
    run: hl.sw.upo a3, [s6, u#3], ->discard26
    expect: {memory: {0x8fc: cbf3c98e}}
  - name: the fields of hl.sw.upo a4, [x2, a7.sw], ->s8
    given: {a4: 0x5bb65e1a256f039c, a7: -12, s8: -91, x2: 0x8e4, memory: {0x8e4: 39ac7210}}
    run: hl.sw.upo a4, [x2, a7.sw], ->s8
    expect: {s8: 0x8d8, memory: {0x8e4: 9c036f25}}
  - name: the fields of hl.sw.upo s8, [u#1, a0.uw], ->a7
    given: {a0: -13, a7: -91, s8: 0xd3d228c39d2fce9c, u: [0x494], memory: {0x494: 03d921af}}
    run: hl.sw.upo s8, [u#1, a0.uw], ->a7
    expect: {a7: 0x100000487, memory: {0x494: 9cce2f9d}}
  - name: the fields of hl.sw.upo t#3, [x1, s0.neg], ->a2
    given: {a2: -91, s0: 12, x1: 0x534, t: [24, 25, 0xbde5df24d425fc45], memory: {0x534: 0d3aa4a8}}
    run: hl.sw.upo t#3, [x1, s0.neg], ->a2
    expect: {a2: 0x528, memory: {0x534: 45fc25d4}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x38620b2f57c3900f, a1: 0x59c, a2: 10, a3: -91, memory: {0x59c: 2dec7e9c}}
  cases:
  - name: bit 5 inverted
    run: 0x1041e049281e
  - name: bit 6 inverted
    run: 0x1041e049287e
  - name: bit 7 inverted
    run: 0x1041e04928be
  - name: bit 8 inverted
    run: 0x1041e049293e
  - name: bit 9 inverted
    run: 0x1041e0492a3e
  - name: bit 10 inverted
    run: 0x1041e0492c3e
  - name: bit 16 inverted
    run: 0x1041e048283e
  - name: bit 17 inverted
    run: 0x1041e04b283e
  - name: bit 18 inverted
    run: 0x1041e04d283e
  - name: bit 19 inverted
    run: 0x1041e041283e
  - name: bit 21 inverted
    run: 0x1041e069283e
  - name: bit 23 inverted
    run: 0x1041e0c9283e
  - name: bit 24 inverted
    run: 0x1041e149283e
  - name: bit 25 inverted
    run: 0x1041e249283e
  - name: bit 26 inverted
    run: 0x1041e449283e
  - name: bit 27 inverted
    run: 0x1041e849283e
  - name: bit 29 inverted
    run: 0x1041c049283e
