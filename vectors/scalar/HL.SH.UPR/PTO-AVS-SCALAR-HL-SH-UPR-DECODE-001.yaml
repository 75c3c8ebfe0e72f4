id: PTO-AVS-SCALAR-HL-SH-UPR-DECODE-001
summary: The fixed bits and the fields of HL.SH.UPR
instruction: HL.SH.UPR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: 0xd3a81fae60d9d5ae, a3: 2, ra: 0x90e, memory: {0x910: 9d2d}}
    run: hl.sh.upr sp, [ra, a3.sw], ->t
    expect: {t: [0x910], memory: {0x910: aed5}}
  - name: pattern 2
    given: {a4: 0x5ca, s4: 0x28394f6196421f1, x0: -91, t: [24, 25, -2], memory: {0x5c8: 9bdb}}
    run: hl.sh.upr s4, [a4, t#3], ->x0
    expect: {x0: 0x5c8, memory: {0x5c8: f121}}
  - name: pattern 3
    given: {a0: -91, a6: 0x306bbb41eba63402, s1: -11, x1: 0x865, memory: {0x85a: 5536}}
    run: hl.sh.upr a6, [x1, s1], ->a0
    expect: {a0: 0x85a, memory: {0x85a: 0234}}
  - name: pattern 4
    given: {sp: -91, a5: -1, s7: 0x66b, u: [28, 29, 0xea41539d6db15ffb], memory: {0x66a: ad75}}
    run: hl.sh.upr u#3, [s7, a5], ->sp
    expect: {sp: 0x66a, memory: {0x66a: fb5f}}
  - name: pattern 5
    given: {sp: 0xaf5, a0: 0xc8d11c8a8aa599e3, s1: -91, s6: 5, memory: {0xaf0: e7e0}}
    run: hl.sh.upr a0, [sp, s6.neg], ->s1
    expect: {s1: 0xaf0, memory: {0xaf0: e399}}
  - name: pattern 6
    given: {ra: -91, s1: 0xffffffff000009b3, s6: 0xe26ad370f6e96dca, s7: -7, memory: {0x9ac: 31e0}}
    run: hl.sh.upr s6, [s1, s7.uw], ->ra
    expect: {ra: 0x9ac, memory: {0x9ac: ca6d}}
  - name: pattern 7
    given: {a6: -9, s6: -91, x0: 0xed76c68db517f105, t: [24, 0x797], memory: {0x7a0: 0b42}}
    run: hl.sh.upr x0, [t#2, a6.neg], ->s6
    expect: {s6: 0x7a0, memory: {0x7a0: 05f1}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x1d6a9c967d93bea8, a1: 0xa87, a2: -15, a3: -91, memory: {0xa78: 9fea}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x1041d049280e
  - name: bit 6
    run: 0x1041d049286e
  - name: bit 7
    run: 0x1041d04928ae
  - name: bit 8
    run: 0x1041d049292e
  - name: bit 9
    run: 0x1041d0492a2e
  - name: bit 10
    run: 0x1041d0492c2e
  - name: bit 16
    run: 0x1041d048282e
  - name: bit 17
    run: 0x1041d04b282e
  - name: bit 18
    run: 0x1041d04d282e
  - name: bit 19
    run: 0x1041d041282e
  - name: bit 21
    run: 0x1041d069282e
  - name: bit 23
    run: 0x1041d0c9282e
  - name: bit 24
    run: 0x1041d149282e
  - name: bit 25
    run: 0x1041d249282e
  - name: bit 26
    run: 0x1041d449282e
  - name: bit 27
    run: 0x1041d849282e
  - name: bit 28
    run: 0x1041c049282e
