id: PTO-AVS-SCALAR-HL-SH-PO-DECODE-001
summary: "HL.SH.PO: encoding"
instruction: HL.SH.PO
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.sh.po t#3, [a1, x0.neg<<1], ->s5
    given: {a1: 0x97a, s5: -91, x0: -2, t: [24, 25, 0xade813695196e77d], memory: {0x97a: 5552}}
    run: hl.sh.po t#3, [a1, x0.neg<<1], ->s5
    expect: {s5: 0x97e, memory: {0x97a: 7de7}}
  - name: the fields of hl.sh.po x2, [a2, a7.neg<<1], ->s5
    given: {a2: 0x988, a7: 4, s5: -91, x2: 0x6d1868f3a00ad8b0, memory: {0x988: 33d6}}
    run: hl.sh.po x2, [a2, a7.neg<<1], ->s5
    expect: {s5: 0x980, memory: {0x988: b0d8}}
  - name: the fields of hl.sh.po s1, [t#1, s5.sw<<1], ->s0
    given: {s0: -91, s1: 0x64730a999c7c0c67, s5: 9, t: [0x982], memory: {0x982: e908}}
    run: hl.sh.po s1, [t#1, s5.sw<<1], ->s0
    expect: {s0: 0x994, memory: {0x982: 670c}}
  - name: the fields of hl.sh.po s6, [x2, a4<<1], ->ra
    given: {a4: -9, ra: -91, s6: 0x6039e50b95f87509, x2: 0x712, memory: {0x712: 4160}}
    run: hl.sh.po s6, [x2, a4<<1], ->ra
    expect: {ra: 0x700, memory: {0x712: 0975}}
  - name: the fields of hl.sh.po a6, [s0, a1<<1], ->discard29
    given: {a1: -2, a6: 0x299229a4b64af1a6, s0: 0x510, memory: {0x510: 7762}}
    run: hl.sh.po a6, [s0, a1<<1], ->discard29
    expect: {memory: {0x510: a6f1}}
  - name: the fields of hl.sh.po sp, [x1, t#1.uw<<1], ->a3
    given: {sp: 0x9257a4dbfa690e36, a3: -91, x1: 0x6a4, t: [-6], memory: {0x6a4: b97a}}
    run: hl.sh.po sp, [x1, t#1.uw<<1], ->a3
    expect: {a3: 0x200000698, memory: {0x6a4: 360e}}
  - name: the fields of hl.sh.po a5, [a6, s4<<1], ->a4
    given: {a4: -91, a5: 0xc774383f8621cecd, a6: 0x9e8, s4: -1, memory: {0x9e8: 653e}}
    run: hl.sh.po a5, [a6, s4<<1], ->a4
    expect: {a4: 0x9e6, memory: {0x9e8: cdce}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xba032086ab42a750, a1: 0x8f0, a2: -10, a3: -91, memory: {0x8f0: 4be0}}
  cases:
  - name: bit 5 inverted
    run: 0x10419049281e
  - name: bit 6 inverted
    run: 0x10419049287e
  - name: bit 7 inverted
    run: 0x1041904928be
  - name: bit 8 inverted
    run: 0x10419049293e
  - name: bit 9 inverted
    run: 0x104190492a3e
  - name: bit 10 inverted
    run: 0x104190492c3e
  - name: bit 16 inverted
    run: 0x10419048283e
  - name: bit 17 inverted
    run: 0x1041904b283e
  - name: bit 19 inverted
    run: 0x10419041283e
  - name: bit 23 inverted
    run: 0x104190c9283e
  - name: bit 24 inverted
    run: 0x10419149283e
  - name: bit 25 inverted
    run: 0x10419249283e
  - name: bit 26 inverted
    run: 0x10419449283e
  - name: bit 27 inverted
    run: 0x10419849283e
